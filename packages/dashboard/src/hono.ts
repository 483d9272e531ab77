import type { Context, Env, MiddlewareHandler } from "hono";
import { parsedForm, readForm } from "./form.js";
import type { DashboardOptions } from "./options.js";
import { createPage } from "./page.js";

/**
 * A page to see what arrived in the inboxes, why it failed, and to run it again.
 *
 * @example
 * app.all("/admin/webhooks", dashboard({ inboxes: [crm], authorize: (c) => (isAdmin(c) ? "write" : false) }));
 */
export function dashboard<E extends Env = Env>(options: DashboardOptions<Context<E>>): MiddlewareHandler<E> {
  const page = createPage(options);
  return async function hooklatchDashboard(c) {
    const { method, url } = c.req;
    // A request that came over HTTP/2 has its host in the URL alone.
    const header = (name: string): string | undefined => (name === "host" ? new URL(url).host : c.req.header(name));
    const form = async (): Promise<URLSearchParams> =>
      c.req.raw.bodyUsed ? parsedForm(await c.req.parseBody({ all: true })) : readForm(c.req.raw.body);
    const response = await page({ method, url, header, form }, c);
    // This keeps the headers that the app has set, such as a renewed session's cookie.
    return c.newResponse(response.body, response);
  };
}
