// One receiver, ours or hand-written, that reports the CPU time it has used.
import { createHmac, timingSafeEqual } from "node:crypto";
import { join } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import { connectPostgres, connectRedis } from "../support/clients.js";
import { importFrom } from "../support/released-build.js";
import { SECRET } from "../support/senders.js";

const { framework, kind, url, ours, build } = JSON.parse(process.argv[2]);
const { deskcomm } = await importFrom(build, "hooklatch/providers");
const { memoryStore, postgresStore, redisStore, sqliteStore } = await importFrom(build, "hooklatch/stores");

/** For each kind: our store, and the two bare calls that stand beside it. */
const STORES = {
  memory() {
    const seen = new Set();
    return { store: memoryStore(), claim: (id) => !seen.has(id), complete: (id) => seen.add(id) };
  },
  sqlite() {
    const db = new DatabaseSync(join(url, `${process.pid}.db`));
    db.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE bare (id TEXT PRIMARY KEY, done INTEGER)",
    );
    const insert = db.prepare("INSERT INTO bare VALUES (?, 0) ON CONFLICT DO NOTHING");
    const update = db.prepare("UPDATE bare SET done = 1 WHERE id = ?");
    return { store: sqliteStore(db), claim: (id) => insert.run(id).changes, complete: (id) => update.run(id) };
  },
  redis() {
    const client = connectRedis(url);
    return {
      store: redisStore(client),
      claim: (id) => client.set(id, "claimed", "PX", 10_000, "NX"),
      complete: (id) => client.set(id, "done", "PX", 600_000),
    };
  },
  async postgres() {
    const pool = connectPostgres(url);
    const store = postgresStore(pool);
    await pool.query("CREATE TABLE IF NOT EXISTS bare (id text PRIMARY KEY, done boolean)");
    return {
      store,
      claim: async (id) =>
        (await pool.query("INSERT INTO bare VALUES ($1, false) ON CONFLICT DO NOTHING", [id])).rowCount,
      complete: (id) => pool.query("UPDATE bare SET done = true WHERE id = $1", [id]),
    };
  },
};
const { store, claim, complete } = await STORES[kind]();
if (ours) await store.migrate?.();

let handled = 0;
const handle = (event) => {
  if (event.event === "lead.created") handled++;
};

/** Raw body, HMAC, age, a record of ids, JSON.parse. Gives the status. */
async function byHand(signature, id, body) {
  const [, time, v1] = /^t=(\d+),v1=([\da-f]{64})$/.exec(signature) ?? [];
  if (!v1 || Math.abs(Date.now() / 1000 - time) > 300) return 401;
  const expected = createHmac("sha256", SECRET).update(`${time}.${id}.`).update(body).digest();
  if (!timingSafeEqual(expected, Buffer.from(v1, "hex"))) return 401;
  if (!(await claim(id))) return 200;
  handle(JSON.parse(body.toString()));
  await complete(id);
  return 200;
}

const options = { provider: deskcomm(), secret: SECRET, name: "bench", store };
const { webhook } = await importFrom(build, `hooklatch/${framework}`);

const SERVERS = {
  express() {
    const app = express();
    if (ours)
      app.post(
        "/",
        webhook(options, (req, res) => res.status(200).end(handle(req.webhook.event))),
      );
    else {
      app.post("/", express.raw({ type: "*/*" }), async (req, res) => {
        res.status(await byHand(req.headers["x-webhook-signature"], req.headers["x-webhook-delivery"], req.body)).end();
      });
    }
    return app;
  },
  async fastify() {
    const app = Fastify();
    if (ours)
      app.register(webhook(options, async (request, reply) => reply.code(200).send(handle(request.webhook.event))));
    else {
      app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
      app.post("/", async ({ headers, body }, reply) =>
        reply.code(await byHand(headers["x-webhook-signature"], headers["x-webhook-delivery"], body)).send(),
      );
    }
    return (await app.ready()).server;
  },
  hono() {
    const app = new Hono();
    if (ours) app.post("/", webhook(options), (c) => c.body(handle(c.var.webhook.event) ?? null, 200));
    else {
      app.post("/", async (c) => {
        const body = Buffer.from(await c.req.arrayBuffer());
        return c.body(
          null,
          await byHand(c.req.header("x-webhook-signature"), c.req.header("x-webhook-delivery"), body),
        );
      });
    }
    return createAdaptorServer(app);
  },
};

const server = (await SERVERS[framework]()).listen(0, "127.0.0.1", () => process.send(server.address().port));
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpu: user + system, handled });
});
process.on("disconnect", () => process.exit());
