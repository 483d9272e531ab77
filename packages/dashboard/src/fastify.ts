import type { FastifyPluginAsync, FastifyRequest } from "fastify";
import { readForm } from "./form.js";
import type { DashboardOptions } from "./options.js";
import { createPage } from "./page.js";

/**
 * A page to see what arrived in the inboxes, why it failed, and to run it again.
 *
 * @example
 * app.register(dashboard({ inboxes: [crm], authorize: (request) => (isAdmin(request) ? "write" : false) }), { prefix: "/admin/webhooks" });
 */
export function dashboard(options: DashboardOptions<FastifyRequest>): FastifyPluginAsync {
  const page = createPage(options);
  return async function hooklatchDashboard(scope) {
    // Fastify refuses a form that it has no parser for. This holds inside the plugin only.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, stream, done) => done(null, stream));
    scope.route({
      method: ["GET", "POST"],
      url: "/",
      async handler(request, reply) {
        const { method, url, headers } = request;
        const form = (): Promise<URLSearchParams> => readForm(request.body);
        const response = await page({ method, url, header: (name) => headers[name], form }, request);
        const body = Buffer.from(await response.arrayBuffer());
        return reply.code(response.status).headers(Object.fromEntries(response.headers)).send(body);
      },
    });
  };
}
