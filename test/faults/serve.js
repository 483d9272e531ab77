import { createServer } from "node:http";
import { importFrom } from "../support/released-build.js";

const SERVERS = {
  async express(webhook, routes, handle) {
    const app = (await import("express")).default();
    const handler = handle && ((req, res) => handle(req.webhook, req.get("x-plan")).then(() => res.send("handled")));
    for (const [path, options] of routes) app.post(path, webhook(options, handler));
    return createServer(app);
  },
  async fastify(webhook, routes, handle) {
    const app = (await import("fastify")).default();
    const handler = handle && ((request) => handle(request.webhook, request.headers["x-plan"]));
    for (const [prefix, options] of routes) app.register(webhook(options, handler), { prefix });
    return (await app.ready()).server;
  },
  async hono(webhook, routes, handle) {
    const app = new (await import("hono")).Hono();
    const handler = (c) => handle(c.var.webhook, c.req.header("x-plan")).then(() => c.text("handled"));
    for (const [path, options] of routes) app.post(path, webhook(options), ...(handle ? [handler] : []));
    return (await import("@hono/node-server")).createAdaptorServer(app);
  },
};

/** Serves each `[path, options]`, and tells the parent process the port. Routes with an inbox need no `handle`. */
export async function serve(framework, routes, handle, build) {
  const { webhook } = await importFrom(build, `hooklatch/${framework}`);
  const server = await SERVERS[framework](webhook, routes, handle);
  server.listen(0, "127.0.0.1", () => process.send(server.address().port));
}
