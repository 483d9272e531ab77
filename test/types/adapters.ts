// A user's code, which must compile in strict mode with no cast. Each expected error must really be one.
import express, { type Request as ExpressRequest } from "express";
import Fastify, { type FastifyRequest } from "fastify";
import { type Context, Hono } from "hono";
import { type Delivery, tenants, verify, WebhookError } from "hooklatch";
import { webhook as onExpress } from "hooklatch/express";
import hooklatch, { webhook as onFastify } from "hooklatch/fastify";
import { webhook as onFetch } from "hooklatch/fetch";
import { webhook as onHono } from "hooklatch/hono";
import { postgresInbox } from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm, deskcommLegacy, hmacProvider, zazz } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { sign } from "hooklatch/testing";
import pg from "pg";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function exactly<Expected>(): <Actual>(
  value: Actual,
  ...wrong: Same<Actual, Expected> extends true ? [] : [never]
) => void;
const secret = process.env.SECRET;
const stored = { name: "crm", store: memoryStore() };

const app = express();
app.post(
  "/crm",
  onExpress({ ...stored, provider: deskcomm(), secret }, async (req, res) => {
    if (req.webhook.type === "lead.stage_changed")
      exactly<number | undefined>()(req.webhook.event.data.position_in_stage);
    if (req.webhook.type === "appointment.no_show") exactly<string | null | undefined>()(req.webhook.event.data.inicio);
    // @ts-expect-error: a misspelt name
    if (req.webhook.type === "lead.craeted") return;
    res.sendStatus(200);
  }),
);
const chat = onExpress({ ...stored, provider: zazz(), secret: (req) => req.get("x-key") });
app.use("/chat", chat, (req, _res, next) => next(req.webhook?.id));
app.post("/chat/:channel", chat, (req, res) => {
  const delivery = chat.from(req);
  exactly<string>()(req.params.channel);
  if (delivery.type === "message_received") exactly<string | undefined>()(delivery.event.content.text);
  // @ts-expect-error: the body's spelling is not the type's
  if (delivery.type === "message.incoming") return;
  res.end();
});
app.post(
  "/crm/:tenant",
  onExpress({
    ...stored,
    provider: deskcomm(),
    tenant: async (req) =>
      req.params.tenant ? { id: req.params.tenant, secret, provider: deskcommLegacy() } : undefined,
    id: (delivery) => (delivery.type === "lead.won" ? delivery.event.data.lead_id : delivery.id),
  }),
);
// @ts-expect-error: a tenant's provider has the endpoint's events
onExpress({ ...stored, provider: deskcomm(), tenant: () => ({ id: "a", secret, provider: zazz() }) });
// @ts-expect-error: an inline endpoint needs a store
onExpress({ provider: deskcomm(), secret });
// @ts-expect-error: an unknown option
onExpress({ ...stored, provider: deskcomm(), secret, tolerance: 1 });

const server = Fastify();
server.register(
  onFastify({ ...stored, provider: deskcomm(), secret: (request) => request.hostname }, async (request, reply) => {
    if (request.webhook.type === "lead.created") exactly<string | undefined>()(request.webhook.event.data.lead?.id);
    // @ts-expect-error: a misspelt name
    if (request.webhook.type === "lead.craeted") return;
    return reply.code(204).send();
  }),
  { prefix: "/crm" },
);
server.register(async (scope) => {
  const guard = onFastify({ ...stored, provider: zazz(), secret });
  scope.register(guard).register(hooklatch, { ...stored, provider: zazz(), secret });
  scope.post<{ Params: { id: string } }>("/chat/:id", async (request) => {
    exactly<unknown>()(request.webhook.event);
    const delivery = guard.from(request);
    return delivery.type === "webhook.test" ? exactly<string>()(delivery.event.channelId) : null;
  });
});

type Env = { Bindings: { SECRET: string }; Variables: { user: number } };
const hono = new Hono<Env>();
hono.post("/crm/:id", onHono({ ...stored, provider: deskcomm(), secret: (c: Context<Env>) => c.env.SECRET }), (c) => {
  if (c.var.webhook.type === "lead.tag_added") exactly<string[] | undefined>()(c.var.webhook.event.data.added_tags);
  // @ts-expect-error: a misspelt name
  if (c.var.webhook.type === "lead.craeted") return c.text("");
  exactly<string>()(c.env.SECRET);
  exactly<number>()(c.var.user);
  return c.json({ id: c.var.webhook.id, route: c.req.param("id") });
});
hono.post(
  "/chat",
  onHono({ ...stored, provider: zazz(), secret: (c: Context<Env>) => c.env.SECRET }, (c) => {
    if (c.var.webhook.type === "message_sent") exactly<string | undefined>()(c.var.webhook.event.messageId);
    exactly<string>()(c.env.SECRET);
    return c.text("ok");
  }),
);
const everywhere = onHono({ ...stored, provider: zazz(), secret });
hono.use("/chat/*", everywhere).post("/chat/a", (c) => c.text(everywhere.from(c).type));
// @ts-expect-error: nothing sets it on other routes
hono.get("/other", (c) => c.json(c.var.webhook));

export function route(delivery: Delivery<DeskcommEvent>): unknown {
  switch (delivery.type) {
    case "lead.lost":
      return delivery.event.data.lost_reason;
    // @ts-expect-error: a misspelt name
    case "lead.lots":
      return;
    default:
      return delivery.event.data;
  }
}

export async function withoutFramework(): Promise<void> {
  const provider = deskcomm<{ event: "invoice.paid"; data: { total: number } }>();
  const { headers, body } = await sign({ provider, secret, body: { event: "invoice.paid" } });
  exactly<string>()(body);
  try {
    const delivery = await verify({ provider, secret, headers, body });
    if (delivery.type === "invoice.paid") exactly<number>()(delivery.event.data.total);
    if (delivery.type === "lead.created") exactly<string | undefined>()(delivery.event.data.title);
  } catch (error) {
    // @ts-expect-error: a misspelt code
    if (error instanceof WebhookError && error.code === "stale") return;
  }
  // @ts-expect-error: a provider is opaque
  provider.name;
}

export async function declared(): Promise<void> {
  const common = { name: "acme", headers: { sig: "{signature}" }, signedText: "{body}" } as const;
  const request = { secret, headers: {}, body: "" };
  type Acme = { kind: "paid"; total: number } | { kind: "refunded" };
  const typed = await verify({ provider: hmacProvider<Acme, "kind">({ ...common, type: "kind" }), ...request });
  if (typed.type === "paid") exactly<number>()(typed.event.total);
  // @ts-expect-error: a misspelt name
  if (typed.type === "payed") return;
  const plain = await verify({
    provider: hmacProvider({ ...common, type: "event", id: (event) => event.id }),
    ...request,
  });
  exactly<string>()(plain.type);
  // @ts-expect-error: the body must be signed
  hmacProvider({ ...common, signedText: "{time}" });
}

const pool = new pg.Pool();
const crmInbox = postgresInbox(pool, { name: "crm", provider: deskcomm() });
const tenant = tenants({
  key: (req) => req.params.tenant,
  load: async () => (await pool.query("SELECT id, secret FROM customers")).rows,
});
app.post("/hooks/crm/:tenant", onExpress({ inbox: crmInbox, tenant }));
app.post("/hooks/both/:tenant", onExpress({ inbox: [crmInbox, crmInbox], tenant }));
server.register(onFastify({ inbox: crmInbox, tenant }), { prefix: "/hooks/crm/:tenant" });
onExpress({ ...stored, provider: zazz(), tenant }, (req) => {
  if (req.webhook.type === "message_received") exactly<string | undefined>()(req.webhook.event.content.text);
});
// @ts-expect-error: Hono's context has no params
onHono({ inbox: crmInbox, tenant });
// @ts-expect-error: a Request has no params
onFetch({ inbox: crmInbox, tenant });

const load = () => [
  { id: 1, secret: null },
  { id: "acme", secret },
];
onExpress({ inbox: crmInbox, tenant: tenants({ key: (req) => req.get("x-tenant"), load }) });
onFastify({ inbox: crmInbox, tenant: tenants({ key: (request) => request.params.tenant ?? request.hostname, load }) });
onHono({ inbox: crmInbox, tenant: tenants({ key: (c) => c.req.param("tenant"), load }) });
onFetch({ inbox: crmInbox, tenant: tenants({ key: (request) => new URL(request.url).searchParams.get("t"), load }) });

const forExpress = tenants({ key: (req: ExpressRequest<{ shop: string }>) => req.params.shop, load });
const forFastify = tenants({ key: (req: FastifyRequest<{ Params: { shop: string } }>) => req.params.shop, load });
const forHono = tenants({ key: (c: Context) => c.req.param("tenant"), load });
onExpress({ inbox: crmInbox, tenant: forExpress });
onFastify({ inbox: crmInbox, tenant: forFastify });
onHono({ inbox: crmInbox, tenant: forHono });

const legacy = tenants({ key: (req) => req.params.id, load: () => [{ id: 1, secret, provider: deskcommLegacy() }] });
onExpress({ inbox: crmInbox, tenant: legacy });
// @ts-expect-error: a listed tenant's provider has the endpoint's events
onExpress({ ...stored, provider: zazz(), tenant: legacy });
// @ts-expect-error: a row needs a secret
tenants({ key: (req) => req.params.tenant, load: () => [{ id: 1 }] });
// @ts-expect-error: the rows are needed, and not the whole result
tenants({ key: (req) => req.params.tenant, load: () => pool.query("SELECT id, secret FROM customers") });
// @ts-expect-error: the request has a type
tenants({ key: (req) => req.parmas.tenant, load });
