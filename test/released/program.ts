// A user's program, written against commit 3b67487. It names every export and option of that release, and must compile and
// pass on every later one. Edit it only where a wrong result has been corrected, and list that in docs/upgrading.md.
import assert from "node:assert/strict";
import { createHmac, generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Queue } from "bullmq";
import express from "express";
import Fastify from "fastify";
import { type Context, Hono } from "hono";
import {
  type Delivery,
  type ErrorCode,
  type Outcome,
  type Provider,
  type Secret,
  type Store,
  type Tenant,
  type TypedEvent,
  type UnlistedEvent,
  verify,
  WebhookError,
  type WebhookOptions,
} from "hooklatch";
import {
  type WebhookMiddleware as ExpressMiddleware,
  type WebhookRequest as ExpressRequest,
  webhook as onExpress,
} from "hooklatch/express";
import plainPlugin, {
  type WebhookRequest as FastifyRequest,
  webhook as onFastify,
  type WebhookPlugin,
} from "hooklatch/fastify";
import { webhook as onFetch } from "hooklatch/fetch";
import { type WebhookMiddleware as HonoMiddleware, webhook as onHono } from "hooklatch/hono";
import {
  asaas,
  clerk,
  type DeskcommContact,
  type DeskcommEvent,
  type DeskcommLead,
  deskcomm,
  deskcommLegacy,
  discord,
  dodoPayments,
  github,
  gitlab,
  grafana,
  hmacProvider,
  lemonSqueezy,
  linear,
  meta,
  openai,
  paddle,
  polar,
  razorpay,
  replicate,
  resend,
  sanity,
  sendgrid,
  sentry,
  shopify,
  slack,
  standardWebhooks,
  stripe,
  svix,
  telegram,
  twilio,
  vercel,
  waha,
  workos,
  type ZazzEvent,
  type ZazzMessage,
  zazz,
} from "hooklatch/providers";
import { type Job, readJob, toBullMQ, toCloudflareQueue, toPgBoss } from "hooklatch/queues";
import {
  d1Store,
  memoryStore,
  type PostgresStore,
  postgresStore,
  redisStore,
  type SqliteStore,
  type SqlStore,
  sqliteStore,
} from "hooklatch/stores";
import { checkStore, sign } from "hooklatch/testing";
import { Redis } from "ioredis";
import Database from "libsql";
import pg from "pg";
import PgBoss from "pg-boss";

const { REDIS_URL = "", DATABASE_URL = "" } = process.env;
const secret: Secret = ["new secret", undefined, Buffer.from("old secret")];
const lead: DeskcommLead = { id: "lead-1", title: "Orçamento", status: "won" };
const contact: DeskcommContact = { id: "contact-1", email: null };
const DUPLICATE = '200 {"status":"duplicate"}';

type Signed = { headers: Record<string, string>; body: string };
const fromCrm = (id: string, key: Secret = secret): Promise<Signed> =>
  sign({ provider: deskcomm(), secret: key, id, body: { event: "lead.won", data: { lead, contact } } });
const toRequest = (signed: Signed, url = "http://localhost/"): Request =>
  new Request(url, { method: "POST", ...signed });
const shown = async (response: Response): Promise<string> => `${response.status} ${await response.text()}`;

async function serve(server: Server): Promise<(path: string, signed: Signed) => Promise<string>> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  server.on("connection", (socket) => socket.unref());
  const { port } = server.address() as AddressInfo;
  return async (path, signed) => shown(await fetch(toRequest(signed, `http://127.0.0.1:${port}${path}`)));
}

// These records stop compiling if a member is added to, or taken from, either union.
const STATUSES: Record<ErrorCode, number> = {
  already_handled: 200,
  invalid_payload: 400,
  missing_signature: 401,
  malformed_signature: 401,
  invalid_signature: 401,
  stale_timestamp: 401,
  method_not_allowed: 405,
  body_too_large: 413,
  unsupported_encoding: 415,
  body_already_consumed: 500,
  invalid_secret: 500,
  resolver_failed: 500,
  in_flight: 503,
  store_unavailable: 503,
  body_timeout: 503,
};
const counts: Record<Outcome["outcome"], number> = { handled: 0, duplicate: 0, failed: 0, refused: 0, handshake: 0 };

function errors(): void {
  for (const code of Object.keys(STATUSES) as ErrorCode[]) {
    const error = new WebhookError(code, "text", { cause: 1 });
    assert.deepEqual([error.name, error.code, error.status, error.cause], ["WebhookError", code, STATUSES[code], 1]);
  }
}

/** Values that a user builds by hand, as a test of their own would. A new required field would break each. */
function handMade(): void {
  const outcome: Outcome = {
    outcome: "handled",
    status: 200,
    code: undefined,
    provider: "zazz",
    tenant: undefined,
    id: "1",
    type: "a",
    durationMs: 1,
    error: undefined,
  };
  const delivery: Delivery<TypedEvent<"a", number>> = {
    provider: "zazz",
    tenant: undefined,
    id: "1",
    key: "zazz::1",
    type: "a",
    event: 1,
    rawBody: new Uint8Array(),
    signedAt: undefined,
    attempt: undefined,
    secretIndex: 0,
    signal: new AbortController().signal,
  };
  const job: Job<TypedEvent<"a", number>> = { provider: "zazz", tenant: undefined, id: "1", type: "a", event: 1 };
  const unlisted: UnlistedEvent["event"] = { anything: true };
  const middleware: HonoMiddleware<TypedEvent<"a", number>> = Object.assign(async () => {}, { from: () => delivery });
  const forExpress: ExpressMiddleware<TypedEvent<"a", number>> = Object.assign(() => {}, { from: () => delivery });
  const forFastify: WebhookPlugin<TypedEvent<"a", number>> = Object.assign(async () => {}, { from: () => delivery });
  assert.ok([outcome, job, unlisted, middleware, forExpress, forFastify].every(Boolean));
}

async function everyOption(): Promise<void> {
  const inner = memoryStore({ maxEntries: 100 });
  const ownStore: Store = {
    claim: (key, token, leaseMs) => inner.claim(key, token, leaseMs),
    renew: async (key, token, leaseMs) => inner.renew(key, token, leaseMs),
    complete: (key, retentionMs) => inner.complete(key, retentionMs),
    release: (key, token) => inner.release(key, token),
  };
  const tenant: Tenant<DeskcommEvent> = { id: "acme", secret, provider: deskcomm() };
  const options: WebhookOptions<DeskcommEvent, Request> = {
    provider: deskcomm(),
    tenant: async (request) => (request.url.endsWith("/acme") ? tenant : null),
    store: () => ownStore,
    name: "crm",
    id: (delivery, request) => `${request.method}-${delivery.id}`,
    toleranceMs: 600_000,
    maxBodyBytes: 1000,
    retentionMs: Infinity,
    leaseMs: 600_000,
    waitMs: 0,
    maxHandlerMs: Infinity,
    onStoreError: "process",
    onOutcome: ({ outcome }) => counts[outcome]++,
    now: Date.now,
  };
  const seen: Delivery<DeskcommEvent>[] = [];
  const hook = onFetch(options, (delivery, request) => {
    if (seen.push(delivery) === 1) throw new Error(`The first ${request.method} fails.`);
    return delivery.type === "lead.won" ? new Response(delivery.event.data.lead?.title, { status: 202 }) : undefined;
  });
  const signed = await fromCrm("d-1", "old secret");
  const send = async (path: string): Promise<string> => shown(await hook(toRequest(signed, `http://localhost${path}`)));
  assert.deepEqual(
    [await send("/acme"), await send("/acme"), await send("/acme"), await send("/nobody")],
    ['500 {"status":"failed"}', "202 Orçamento", DUPLICATE, '401 {"error":"invalid_signature"}'],
  );
  assert.deepEqual(counts, { handled: 1, duplicate: 1, failed: 1, refused: 1, handshake: 0 });
  const { signal, rawBody, signedAt, event, ...plain } = seen[1] as Delivery<DeskcommEvent>;
  assert.deepEqual(plain, {
    provider: "deskcomm",
    tenant: "acme",
    id: "POST-d-1",
    key: "crm:acme:POST-d-1",
    type: "lead.won",
    attempt: 1,
    secretIndex: 2,
  });
  assert.deepEqual([signal.aborted, typeof signedAt], [false, "number"]);
  assert.deepEqual(JSON.parse(Buffer.from(rawBody).toString()), event);

  const route: (request: Request, env: object, context: object) => Promise<Response> = hook;
  assert.equal((await route(new Request("http://localhost/"), {}, {})).status, 405);
}

async function adapters(): Promise<void> {
  const options = () => ({ provider: deskcomm(), secret, name: "crm", store: memoryStore(), onOutcome: () => {} });

  const expressGuard: ExpressMiddleware<DeskcommEvent> = onExpress({
    ...options(),
    secret: (req) => req.path && secret,
  });
  const app = express()
    .post(
      "/handler",
      onExpress(options(), (req: ExpressRequest<DeskcommEvent>, res) => res.send(req.body.event)),
    )
    .post("/guard", expressGuard, (req, res) => void res.send(req.webhook && expressGuard.from(req).type));

  const fastifyGuard: WebhookPlugin<DeskcommEvent> = onFastify(options());
  const server = Fastify()
    .register(
      onFastify(options(), async (request: FastifyRequest<DeskcommEvent>) => request.body.event),
      { prefix: "/handler" },
    )
    .register(async (scope) => {
      scope.register(fastifyGuard).post("/guard", async (request) => fastifyGuard.from(request).type);
    })
    .register(async (scope) => {
      scope.register(plainPlugin, options()).post("/plain", async (request) => request.webhook.type);
    });
  await server.ready();

  type Env = { Bindings: { SECRET: Secret } };
  const honoGuard: HonoMiddleware<DeskcommEvent> = onHono({ ...options(), secret: (c: Context<Env>) => c.env.SECRET });
  const hono = new Hono<Env>()
    .post(
      "/handler",
      onHono(options(), (c) => c.text(c.var.webhook.type)),
    )
    .post("/guard", honoGuard, (c) => c.text(c.var.webhook && honoGuard.from(c).type));
  const toHono = async (path: string, signed: Signed): Promise<string> =>
    shown(await hono.request(path, { method: "POST", ...signed }, { SECRET: secret }));

  for (const [send, paths] of [
    [await serve(createServer(app)), ["/handler", "/guard"]],
    [await serve(server.server), ["/handler", "/guard", "/plain"]],
    [toHono, ["/handler", "/guard"]],
  ] as const) {
    for (const path of paths) {
      const signed = await fromCrm("d-1");
      assert.deepEqual(
        [await send(path, signed), await send(path, signed), await send(path, await fromCrm("d-2", "forged"))],
        ["200 lead.won", DUPLICATE, '401 {"error":"invalid_signature"}'],
      );
    }
  }
  const unguarded = onFetch({ ...options(), store: false, onStoreError: "reject" }, () => ({ id: 1, status: "saved" }));
  for (const _ of [1, 2]) assert.equal(await shown(await unguarded(toRequest(await fromCrm("d-1")))), "200 ");
}

async function senders(): Promise<void> {
  const key = `whsec_${Buffer.from("a key of some length").toString("base64")}`;
  const url = "https://example.com/hook";
  const withSharedKey: Provider[] = [
    ...[asaas<{ event: "A" }>(), clerk<{ type: "a" }>(), deskcomm<{ event: "a" }>(), deskcommLegacy()],
    ...[dodoPayments(), github<{ push: object }>(), gitlab(), gitlab({ secretToken: true }), grafana()],
    ...[grafana({ header: "X-Signature", timestampHeader: "X-Time" }), lemonSqueezy(), linear()],
    ...[meta({ verifyToken: "token" }), openai(), paddle(), polar(), razorpay(), replicate(), resend(), sanity()],
    ...[sentry(), shopify<{ "orders/create": object }>(), slack<{ type: "a" }, { type: "b" }>(), standardWebhooks()],
    ...[stripe<{ type: "a" }>(), svix(), telegram<{ update_id: number }>(), twilio({ url }), vercel(), waha()],
    ...[workos(), zazz<{ eventType: "a" }>()],
  ];
  for (const provider of withSharedKey) {
    const signed = await sign({ provider, secret: key, body: { event: "a", eventType: "a" }, url, now: Date.now });
    assert.equal((await verify({ provider, secret: key, ...signed, url, method: "post" })).secretIndex, 0);
    await assert.rejects(verify({ provider, secret: "whsec_b3RoZXI=", ...signed, url }), { code: "invalid_signature" });
  }

  const edwards = generateKeyPairSync("ed25519");
  const curve = generateKeyPairSync("ec", { namedCurve: "P-256" });
  for (const [provider, pair, body, publicKey] of [
    [discord(), edwards, { type: 2 }, edwards.publicKey.export({ type: "spki", format: "der" }).toString("hex", 12)],
    [sendgrid(), curve, [], curve.publicKey.export({ type: "spki", format: "der" }).toString("base64")],
  ] as const) {
    const privateKey = pair.privateKey.export({ type: "pkcs8", format: "der" }).toString("base64");
    const signed = await sign({ provider, secret: privateKey, body });
    assert.deepEqual((await verify({ provider: provider as Provider, secret: publicKey, ...signed })).event, body);
  }

  const subscribe = new Request(`${url}?hub.mode=subscribe&hub.verify_token=token&hub.challenge=42`);
  assert.equal(
    await shown(await onFetch({ provider: meta({ verifyToken: "token" }), secret, store: false }, () => {})(subscribe)),
    "200 42",
  );

  const message: ZazzMessage = { eventType: "message.incoming", direction: "incoming", timestamp: "", content: {} };
  const { headers, body } = await sign({
    provider: zazz(),
    secret,
    body: Buffer.from(JSON.stringify(message)),
    now: 5000,
  });
  const chat: Delivery<ZazzEvent> = await verify({
    provider: zazz(),
    secret,
    headers: new Headers(headers),
    body: new Uint8Array(body).buffer,
    toleranceMs: 1000,
    now: 6000,
  });
  assert.equal(chat.type === "message_received" && chat.event.direction, "incoming");
}

async function declaredSenders(): Promise<void> {
  const acme = hmacProvider<{ kind: "paid"; total: string }, "kind">({
    name: "acme",
    headers: { "Acme-Signature": "t={time};s={signature}", "Acme-Id": "{id}" },
    separator: ";",
    signedText: "{id}.{time}.{body}",
    algorithm: "sha512",
    encoding: "base64url",
    secretEncoding: "hex",
    secretPrefix: "key_",
    timeUnit: "ms",
    bodyFormat: "form",
    id: (event, header) => `${event.total}-${header("Acme-Id")}`,
    type: "kind",
    toleranceMs: 600_000,
    retentionMs: 1_200_000,
    timeoutMs: 20_000,
    maxBodyBytes: 100,
    successStatuses: [202],
    retryStatus: 429,
  });
  const [time, body] = [Date.now(), "kind=paid&total=5"];
  const signature = createHmac("sha512", Buffer.from([1, 2]))
    .update(`a.${time}.${body}`)
    .digest("base64url");
  const hook = onFetch({ provider: acme, secret: "key_0102", name: "acme", store: memoryStore() }, (delivery) =>
    delivery.type === "paid" ? new Response(`${delivery.id} ${delivery.event.total}`) : undefined,
  );
  const request = toRequest({ headers: { "acme-signature": `t=${time};s=${signature}`, "acme-id": "a" }, body });
  assert.equal(await shown(await hook(request)), "202 5-a 5");

  const provider = hmacProvider({
    name: "timed",
    headers: { signature: "{signature}" },
    signedText: "{body}",
    timeField: "sent_at",
    id: "id",
    type: (event) => event.name,
  });
  const signed = await sign({ provider, secret, body: { id: 7, name: "a" }, now: 9000 });
  const { id, type, signedAt } = await verify({ provider, secret, ...signed, now: () => 9000 });
  assert.deepEqual([id, type, signedAt], ["7", "a", 9000]);
}

async function storesAndQueues(): Promise<void> {
  const redis = new Redis(REDIS_URL, { maxRetriesPerRequest: null });
  const pool = new pg.Pool({ connectionString: DATABASE_URL });
  const db = new Database(":memory:");
  const onPostgres: PostgresStore = postgresStore(pool, { table: "public.program_ids" });
  const onSqlite: SqliteStore = sqliteStore(db, { table: "program_ids" });
  // D1 itself is in the runtime tests. Its binding has this shape.
  const binding = {
    prepare: (sql: string) => ({ bind: (...values: unknown[]) => ({ sql, values }) }),
    batch: async (statements: { sql: string; values: unknown[] }[]) =>
      statements.map(({ sql, values }) => ({ results: db.prepare(sql).all(...values) })),
  };
  const sqlStores: SqlStore[] = [onPostgres, onSqlite, d1Store(binding, { table: "d1_ids" })];
  for (const store of sqlStores) await store.migrate();
  for (const store of sqlStores) assert.equal(await store.prune(), 0);
  await Promise.all([memoryStore(), redisStore(redis, { prefix: "program:" }), ...sqlStores].map(checkStore));

  const delivery = await verify({ provider: deskcomm(), secret, ...(await fromCrm("d-1")) });
  const client = await pool.connect();
  await client.query("BEGIN");
  await onPostgres.completeIn(client, delivery);
  await client.query("COMMIT");
  client.release();
  const mark = db.transaction((): void => onSqlite.completeIn(db, { key: delivery.key }));
  mark();
  assert.throws(() => mark(), { code: "already_handled" });
  for (const store of [onPostgres, onSqlite]) {
    const hook = onFetch({ provider: deskcomm(), secret, store, name: "deskcomm" }, () => {});
    assert.equal(await shown(await hook(toRequest(await fromCrm("d-1")))), DUPLICATE);
  }

  const queue = new Queue("program", { connection: redis });
  const boss = await new PgBoss(DATABASE_URL).start();
  await boss.createQueue("program");
  const data: unknown[] = [];
  const helpers: ((delivery: Delivery) => Promise<void>)[] = [
    toBullMQ(queue),
    toPgBoss(boss, "program", { retryLimit: 2, retryDelay: 1, retryBackoff: false }),
    toCloudflareQueue({ send: async (job) => data.push(job) }),
  ];
  for (const enqueue of helpers) await enqueue(delivery);
  data.push((await queue.getJobs())[0]?.data, (await boss.fetch("program"))[0]?.data);
  for (const one of data) {
    const job: Job<DeskcommEvent> = readJob(deskcomm(), one);
    assert.deepEqual([job.provider, job.tenant, job.id], ["deskcomm", undefined, "d-1"]);
    assert.deepEqual(job.type === "lead.won" && job.event.data.lead, lead);
  }
  assert.equal(data.length, 3);
  await Promise.all([boss.stop({ graceful: false }), queue.close(), pool.end()]);
  redis.disconnect();
}

for (const part of [errors, handMade, everyOption, adapters, senders, declaredSenders, storesAndQueues]) {
  await part();
  console.log(`${part.name} passed`);
}
