import type { Request, RequestHandler } from "express";
import { parsedForm, readForm } from "./form.js";
import type { DashboardOptions } from "./options.js";
import { createPage } from "./page.js";

/**
 * A page to see what arrived in the inboxes, why it failed, and to run it again.
 *
 * @example
 * app.use("/admin/webhooks", dashboard({ inboxes: [crm], authorize: (req) => (isAdmin(req) ? "write" : false) }));
 */
export function dashboard(options: DashboardOptions<Request>): RequestHandler {
  const page = createPage(options);
  return function hooklatchDashboard(req, res, next) {
    // `app.use` also sends it the paths below its own, which stay the app's.
    if (req.path !== "/" && !req.route) return next();
    const form = async (): Promise<URLSearchParams> => (req.readableEnded ? parsedForm(req.body) : readForm(req));
    page({ method: req.method, url: req.url, header: (name) => req.headers[name], form }, req)
      .then(async (response) => {
        const body = Buffer.from(await response.arrayBuffer());
        // The app may have set a cookie too, such as a renewed session's.
        for (const [name, value] of response.headers) res[name === "set-cookie" ? "append" : "setHeader"](name, value);
        res.status(response.status).end(body);
      })
      .catch(next);
  };
}
