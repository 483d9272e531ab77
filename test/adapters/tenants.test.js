// `tenants()` on each framework, with the id in the route.
import { getRequestListener } from "@hono/node-server";
import { DatabaseSync } from "@photostructure/sqlite";
import Fastify from "fastify";
import { Hono } from "hono";
import { tenants } from "hooklatch";
import { webhook as onExpress } from "hooklatch/express";
import { webhook as onFastify } from "hooklatch/fastify";
import { webhook as onFetch } from "hooklatch/fetch";
import { webhook as onHono } from "hooklatch/hono";
import { sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { describe, expect, test } from "vitest";
import { EXPRESSES } from "../support/apps.js";
import { listen, post, refusal } from "../support/http.js";
import { inMemory } from "../support/in-memory.js";
import { fromDeskcomm } from "../support/senders.js";
import { lastPart } from "../support/tenants.js";

const toListener = (fetch) => getRequestListener(fetch, { overrideGlobalObjects: false });
const fromParams = (req) => req.params.tenant;

const FRAMEWORKS = [
  ...EXPRESSES.map(([name, express]) => ({
    name,
    key: fromParams,
    webhook: onExpress,
    handler: (req, res) => res.send(req.webhook.tenant),
    serve: (hook) => express().post("/:tenant", hook),
  })),
  {
    name: "Fastify",
    key: fromParams,
    webhook: onFastify,
    handler: async (request) => request.webhook.tenant,
    async serve(hook) {
      const app = Fastify().register(hook, { prefix: "/:tenant" });
      await app.ready();
      return app.server;
    },
  },
  {
    name: "Hono",
    key: (c) => c.req.param("tenant"),
    webhook: onHono,
    handler: (c) => c.text(c.var.webhook.tenant),
    serve: (hook) => toListener(new Hono().post("/:tenant", hook).fetch),
  },
  { name: "fetch", key: lastPart, webhook: onFetch, handler: ({ tenant }) => new Response(tenant), serve: toListener },
];

describe.each(FRAMEWORKS)("$name", ({ key, webhook, handler, serve }) => {
  async function start(options, handle) {
    const rows = [{ id: 1, secret: "first" }];
    const hook = webhook({ ...options, tenant: tenants({ key, load: () => rows }), onOutcome() {} }, handle);
    const { origin } = await listen(await serve(hook));
    return { rows, hook, send: (id, secret) => post(`${origin}/${id}`, fromDeskcomm({ id: `for-${id}`, secret })) };
  }

  test("inline, a changed secret works at once", async () => {
    const { rows, send } = await start({ provider: deskcomm(), ...inMemory() }, handler);
    expect(await send(1, "second")).toMatchObject(refusal(401, "invalid_signature"));
    rows[0].secret = "second";
    expect(await send(1, "second")).toMatchObject({ status: 200, text: "1" });
  });

  test("each inbox of a list readmits the request of a tenant that was added late", async () => {
    const db = new DatabaseSync(":memory:");
    const logger = { warn() {}, error() {} };
    const inboxes = ["sales", "audit"].map((name) => sqliteInbox(db, { name, provider: deskcomm(), logger }));
    const { rows, hook, send } = await start({ inbox: inboxes });
    expect(await send(2, "late")).toMatchObject(refusal(401, "invalid_signature"));
    rows.push({ id: 2, secret: "late" }, { id: 3, secret: "third" });
    expect((await send(3, "third")).status).toBe(200);
    await hook.drain();
    for (const inbox of inboxes) {
      const { events } = await inbox.find({});
      expect(events.map(({ tenant, id }) => `${tenant} ${id}`).sort()).toEqual(["2 for-2", "3 for-3"]);
      await inbox.close();
    }
  });
});
