// The guard form has to see its routes' handlers end, and keep their parsers off a body that has been read. The public ways do
// not reach every route: `onRoute` misses those declared before the plugin has loaded, and a child scope has parsers of its own.
// So the route's record is reached through its request, under a private symbol. The handler form needs none of this.
import type { FastifyReply, FastifyRequest } from "fastify";
import { restoreContentType } from "./content-type.js";
import { type Handler, watchHandler } from "./watch-handler.js";

type Proceed = (request: FastifyRequest, reply: FastifyReply) => void;

interface RouteRecord {
  handler: Handler;
  contentTypeParser: { run(type: string, proceed: Proceed, request: FastifyRequest, reply: FastifyReply): void };
}

const NO_PARSER: RouteRecord["contentTypeParser"] = {
  run(_type, proceed, request, reply) {
    restoreContentType(request);
    proceed(request, reply);
  },
};

let recordKey: symbol | undefined;

export function adoptRoute(request: FastifyRequest): void {
  recordKey ??= Object.getOwnPropertySymbols(request).find((key) => key.description === "fastify.context");
  const route = recordKey && (Reflect.get(request, recordKey) as RouteRecord | undefined);
  if (!route?.contentTypeParser) {
    throw new Error(
      "hooklatch's guard form does not work on this version of Fastify. Update hooklatch, or use the handler form: webhook(options, handler).",
    );
  }
  if (route.contentTypeParser === NO_PARSER) return;
  route.contentTypeParser = NO_PARSER;
  route.handler = watchHandler(route.handler);
}
