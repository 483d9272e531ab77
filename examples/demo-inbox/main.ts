// Serves the page on 127.0.0.1, over four inboxes in SQLite with three days of history and live traffic. Nothing is saved.
import { randomInt, randomUUID } from "node:crypto";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "@hono/node-server";
import { DatabaseSync } from "@photostructure/sqlite";
import { Hono } from "hono";
import type { Provider } from "hooklatch";
import { dashboard } from "hooklatch/dashboard/hono";
import { webhook } from "hooklatch/hono";
import { type InboxJob, NonRetryableError, sqliteInbox } from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm, meta, stripe, type ZazzEvent, zazz } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { chatBurst, crmEvent, LIA, liaAsLead, payment, TENANTS, whatsappBatch } from "./traffic.js";

const MINUTE = 60_000;
const HOUR = 3_600_000;

// The history is made by running the real thing with the clock set back.
const realNow = Date.now;
let behindMs = 72 * HOUR;
Date.now = (): number => realNow() - behindMs;

const db = new DatabaseSync(":memory:");
const crm = sqliteInbox(db, { name: "crm", provider: deskcomm() });
const chat = sqliteInbox(db, { name: "chat", provider: zazz() });
const whatsappCloud = meta({ verifyToken: "a token for the demo" });
const whatsapp = sqliteInbox(db, { name: "whatsapp", provider: whatsappCloud });
const payments = sqliteInbox(db, { name: "payments", provider: stripe() });

const secret = "a secret for the demo";
const stripeSecret = "whsec_ForTheDemo";
const quiet = { onOutcome: (): void => {} };
const app = new Hono()
  .post("/hooks/crm", webhook({ inbox: crm, secret, ...quiet }))
  .post(
    "/hooks/chat/:tenant",
    webhook({ inbox: chat, tenant: (c) => ({ id: c.req.param("tenant") ?? "", secret }), ...quiet }),
  )
  .post("/hooks/whatsapp", webhook({ inbox: whatsapp, secret, ...quiet }))
  .post("/hooks/payments", webhook({ inbox: payments, secret: stripeSecret, ...quiet }))
  // Only because the events are made up. A real app checks its own session here.
  .all("/", dashboard({ inboxes: [crm, chat, whatsapp, payments], authorize: () => "write" }));

/** Live handlers are slow enough to be seen running. */
async function takeTime(): Promise<void> {
  if (behindMs === 0) await sleep(randomInt(50, 1500));
}

async function handleLead(job: InboxJob<DeskcommEvent>): Promise<void> {
  await takeTime();
  // A bad deploy, since mended: replaying these succeeds.
  if (behindMs < 9 * HOUR && behindMs > 5 * HOUR && job.type === "lead.stage_changed")
    throw new TypeError("Cannot read properties of undefined (reading 'stage_id')");
  if (job.type === "lead.won" && job.event.data.lead?.value_cents === null)
    throw new NonRetryableError("The lead has no value, so no invoice can be issued.");
  if (behindMs < 2 * HOUR && job.type === "lead.assigned" && job.tries < 8) callBilling();
}

/** It fails as `fetch` does when nothing listens at an address. */
function callBilling(): never {
  const cause = Object.assign(new Error("connect ECONNREFUSED billing.example:443"), { code: "ECONNREFUSED" });
  throw new TypeError("fetch failed", { cause });
}

async function handleMessages(jobs: readonly InboxJob<ZazzEvent>[]): Promise<void> {
  await takeTime();
  if (jobs.some((job) => job.type === "message_received" && job.event.content.type === "audio"))
    throw new NonRetryableError("Audio messages are not supported yet.");
  if (randomInt(15) === 0) throw new Error("The help desk did not answer in 5 s.");
}

type Mishap = { secret?: string; now?: number };

async function send(path: string, provider: Provider, body: object, mishap: Mishap = {}): Promise<void> {
  await app.request(path, { method: "POST", ...(await sign({ provider, secret, body, ...mishap })) });
}

async function deliver(mishap?: Mishap, tenant?: string): Promise<void> {
  if (!tenant && randomInt(2) === 0) return send("/hooks/crm", deskcomm(), crmEvent(), mishap);
  const burst = chatBurst(tenant);
  for (const body of burst.messages) await send(`/hooks/chat/${burst.tenant}`, zazz(), body, mishap);
}

const work = { ...quiet, retryForMs: 2 * HOUR, backoffMs: (tries: number) => (tries < 2 ? 5000 : 20 * MINUTE) };
const inBursts = { ...work, burst: { quietMs: 0 } };
console.log("Making three days of history…");
let nextPaymentAt = 0;
while (behindMs > 0) {
  // This sender went silent six hours ago.
  if (behindMs > 6 * HOUR && Date.now() >= nextPaymentAt) {
    nextPaymentAt = Date.now() + 30 * MINUTE;
    await send("/hooks/payments", stripe(), payment(), { secret: stripeSecret });
    await payments.workOnce(takeTime, work);
  }
  await deliver();
  if (randomInt(100) === 0) await deliver({ secret: "the secret before the last change" });
  if (randomInt(200) === 0) await deliver({ now: Date.now() - HOUR });
  await crm.workOnce(handleLead, work);
  await chat.workOnce(handleMessages, inBursts);
  // It is busiest in Brazil's afternoon.
  const quietness = 1 - Math.cos(((Date.now() / HOUR - 17) / 12) * Math.PI);
  behindMs = Math.max(0, behindMs - randomInt(Math.round((3 + 6 * quietness) * MINUTE)));
}

// Whatever chance has made, the page opens on a failure with a cause, a tenant whose secret has changed, and a paused tenant with a backlog.
await send("/hooks/crm", deskcomm(), { ...crmEvent(), event: "lead.assigned", data: { lead: { id: randomUUID() } } });
await crm.workOnce(handleLead, work);
for (const body of [...chatBurst().messages, ...chatBurst().messages])
  await send("/hooks/chat/academia-primavera", zazz(), body, { secret: "a secret that the app has not been given" });
await chat.pause({ tenant: TENANTS[0] });
for (let count = 0; count < 8; count++) await deliver({}, TENANTS[0]);
await send("/hooks/crm", deskcomm(), liaAsLead());
for (const turn of [0, 1]) await send("/hooks/whatsapp", whatsappCloud, whatsappBatch(turn));

whatsapp.work(takeTime, work);
crm.work(handleLead, work);
chat.work(handleMessages, inBursts);
setInterval(deliver, 3000);
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000) }, ({ port }: AddressInfo) =>
  console.log(
    `The page is at http://127.0.0.1:${port}/ until you press Ctrl+C. Try searching for ${LIA.phone}, or erasing it.`,
  ),
);
