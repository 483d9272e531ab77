import type { FastifyInstance, HTTPMethods } from "fastify";
import { restoreContentType } from "./content-type.js";
import { type Handler, watchHandler } from "./watch-handler.js";

/** Adds the handler form's route, to a scope that holds nothing else. */
export function addOwnRoute(scope: FastifyInstance, senderMethods: readonly string[], handler: Handler): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser("*", (request, _payload, done) => {
    restoreContentType(request);
    done(null, request.body);
  });
  // It takes other methods only to refuse them with an explanation, so it leaves HEAD, and whatever the app has routed, to the app.
  const isFree = (method: string): boolean =>
    method !== "HEAD" && !scope.hasRoute({ url: scope.prefix || "/", method: method as HTTPMethods });
  const methods = scope.supportedMethods.filter((method) => senderMethods.includes(method) || isFree(method));
  scope.route({ method: methods, url: "/", exposeHeadRoute: false, handler: watchHandler(handler) });
}
