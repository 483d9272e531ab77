import { readForm } from "./form.js";
import type { DashboardOptions } from "./options.js";
import { createPage } from "./page.js";

/**
 * A page to see what arrived in the inboxes, why it failed, and to run it again. It suits a Next.js route, Deno and Bun.
 *
 * @example
 * const page = dashboard({ inboxes: [crm], authorize: (request) => (isAdmin(request) ? "write" : false) });
 * export { page as GET, page as POST };
 */
export function dashboard(options: DashboardOptions<Request>): (request: Request) => Promise<Response> {
  const page = createPage(options);
  return function hooklatchDashboard(request) {
    const { method, url, headers } = request;
    // A request that came over HTTP/2 has its host in the URL alone.
    const header = (name: string): string | undefined =>
      headers.get(name) ?? (name === "host" ? new URL(url).host : undefined);
    return page({ method, url, header, form: () => readForm(request.bodyUsed ? null : request.body) }, request);
  };
}
