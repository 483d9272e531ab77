// A user's code, which must compile in strict mode with no cast. Each expected error must really be one.

import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import { webhook as onExpress } from "hooklatch/express";
import { webhook as onFastify } from "hooklatch/fastify";
import { webhook as onFetch } from "hooklatch/fetch";
import { webhook as onHono } from "hooklatch/hono";
import {
  type Inbox,
  type InboxJob,
  type JobOf,
  type PostgresInbox,
  postgresInbox,
  type SqliteInbox,
  sqliteInbox,
} from "hooklatch/inbox";
import { type DeskcommEvent, deskcomm, deskcommLegacy, stripe, zazz } from "hooklatch/providers";
import pg from "pg";

const [secret, db, pool] = ["key", new DatabaseSync(":memory:"), new pg.Pool()];
const crm = postgresInbox(pool, { name: "crm", provider: deskcomm() });
const chat = sqliteInbox(db, {
  name: "chat",
  provider: zazz(),
  about: (delivery) => (delivery.type === "message_sent" ? { person: delivery.event.chatId } : undefined),
});
export const all: Inbox[] = [crm, chat];

express().post(
  "/:tenant",
  onExpress({ inbox: crm, tenant: (req) => ({ id: `${req.params.tenant}`, secret, provider: deskcommLegacy() }) }),
);
Fastify().register(onFastify({ inbox: chat, secret: (request) => request.id }), { prefix: "/chat" });
new Hono().post("/", onHono({ inbox: crm, secret: (c) => c.req.header("x") }));
export const POST: (request: Request) => Promise<Response> = onFetch({ inbox: chat, secret });
// @ts-expect-error: the handler belongs to the worker
onExpress({ inbox: crm, secret }, () => {});
// @ts-expect-error: the provider belongs to the inbox
onFetch({ inbox: crm, secret, provider: deskcomm() });

async function handle(job: InboxJob<DeskcommEvent>): Promise<number | null | undefined> {
  await crm.completeIn(await pool.connect(), job);
  // @ts-expect-error: a misspelt name
  if (job.type === "lead.wno") return 0;
  return job.type === "lead.won" && !job.late ? job.event.data.value_cents : job.tries;
}
crm.work(handle);
// @ts-expect-error: another sender's handler
chat.work(handle);
chat.work((job) => {
  chat.completeIn(db, job);
  return job.type === "message_received" && job.event.content.text?.length;
});

const [found] = (await crm.find({ state: "dead" })).events;
export const cents: number | null | undefined = found?.type === "lead.won" ? found.event?.data.value_cents : 0;
// @ts-expect-error: no such state
await crm.count({ state: "failed" });

const burst = { quietMs: 3000 };
chat.work(
  (jobs) => {
    chat.completeIn(db, jobs);
    const [first] = jobs;
    return first.type === "message_received" && first.event.content.text?.length;
  },
  { burst, concurrencyPerTenant: 2 },
);
await crm.workOnce((jobs) => jobs.map(handle), { burst });
await crm.workOnce((job) => job.tries, { concurrency: 1 });
// @ts-expect-error: a burst's handler gets a list
crm.work(handle, { burst });
// @ts-expect-error: without the option it gets one job
crm.work((jobs: InboxJob[]) => jobs.length);
sqliteInbox(db, { name: "bot", provider: zazz(), ignore: ({ type }) => type === "message_sent" });
// @ts-expect-error: it must not mean everyone
await crm.pause({ tenant: undefined });

crm.work((job) => crm.transaction(job, (client) => client.query<{ id: string }>("SELECT 1", [job.replayed])));
crm.work(async (job) =>
  (await crm.transaction(job, (client) => client.query<{ n: number }>("SELECT 1"))).rows[0]?.n.toFixed(),
);
chat.work((jobs) => chat.transaction(jobs, (open) => open.prepare("SELECT 1").run().changes), { burst });
// @ts-expect-error: on SQLite the work is synchronous
chat.work((job) => chat.transaction(job, async () => 1));
export const annotated: [PostgresInbox<DeskcommEvent>, SqliteInbox] = [crm, chat];

const won = (job: JobOf<typeof crm, "lead.won">): number | null | undefined => job.event.data.value_cents;
crm.work((job: JobOf<typeof crm>) => job.type === "lead.won" && won(job));
// @ts-expect-error: a handler for one event cannot take them all
crm.work(won);
// @ts-expect-error: a misspelt name
export type Misspelt = JobOf<typeof crm, "lead.wno">;
const payments = sqliteInbox(db, { name: "payments", provider: stripe() });
export const paid = (job: JobOf<typeof payments, "invoice.paid">): "invoice.paid" => job.type;
export const codes: string[] = (await crm.health({ tenant: "a" })).problems.map(({ code }) => code);
