// An app with inboxes, their routes and the page, filled by signed deliveries and real tries.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import { dashboard } from "hooklatch/dashboard/express";
import { webhook } from "hooklatch/express";
import { NonRetryableError, postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm, evolutionApi, zazz } from "hooklatch/providers";
import { describe, expect, onTestFinished } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { listen, post } from "../support/http.js";
import { endpointOf } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";

export function onSqlite(path = ":memory:") {
  const db = new DatabaseSync(path);
  const sql = async (text) => db.exec(text.replaceAll("@", "hooklatch_inbox_"));
  return Object.assign((options) => sqliteInbox(db, options), { sql, place: { path } });
}

export function onPostgres(url) {
  const pool = connectPostgres(url);
  onTestFinished(() => pool.end());
  const table = `page_${randomUUID().slice(0, 8)}`;
  const sql = (text) => pool.query(text.replaceAll("@", `${table}_`));
  return Object.assign((options) => postgresInbox(pool, { ...options, table }), { sql, place: { url, table } });
}

/** Declares the same tests on SQLite and on Postgres. */
export function onBothDatabases(declare) {
  describe("on SQLite", () => declare((options) => startSite(onSqlite(), options)));
  describeWith("postgres")("on Postgres", () => {
    const server = shared(startPostgres);
    declare((options) => startSite(onPostgres(server.url), options));
  });
}

/** An event's body says how its handler ends. */
export function byOrders({ event }) {
  const { dies, fails } = event.data ?? {};
  if (dies !== undefined) throw new NonRetryableError(dies);
  if (fails !== undefined) throw new Error(fails);
}

export const QUIET = { onOutcome() {} };
export const SAME_ORIGIN = { "sec-fetch-site": "same-origin" };

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
export const unescaped = (html) => html.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);
const textOf = (html) => unescaped(html.replace(/<[^>]*>/g, " ")).replace(/\s+/g, " ");

export async function request(url, options) {
  const response = await fetch(url, options);
  const bytes = Buffer.from(await response.arrayBuffer());
  const html = String(bytes);
  const all = (pattern) => [...html.matchAll(pattern)].map(([, value]) => unescaped(value));
  return {
    status: response.status,
    headers: response.headers,
    url: response.url,
    bytes,
    html,
    text: textOf(html),
    links: all(/<a [^>]*href="(\?[^"]*)"/g),
    actions: all(/ action="([^"]*)"/g),
    refs: all(/class="muted">#(\d+)</g),
  };
}

/** What the overview's first line says of an inbox, and whether it is red. */
export async function firstLine(site, { name = "crm", language = "en" } = {}) {
  const { html } = await site.get("", { "accept-language": language });
  const [, tone, said] = new RegExp(`<li class="(\\w+)" data-key="${name}"><b>.*?</b>(.*?)</li>`, "s").exec(html);
  return { isRed: tone === "urgent", text: textOf(said).trim() };
}

export const linkWith = ({ links }, ...parts) => links.find((link) => parts.every((part) => link.includes(part)));

export async function startSite(inboxOf = onSqlite(), crmOptions = {}) {
  const crm = inboxOf({ name: "crm", provider: deskcomm(), ...crmOptions });
  const chat = inboxOf({ name: "chat", provider: zazz(), keepRefused: false });
  const whatsapp = inboxOf({ name: "whatsapp", provider: evolutionApi() });
  await crm.migrate();

  const site = { crm, chat, whatsapp, access: "write" };
  const app = express()
    .post("/crm", webhook({ inbox: crm, secret: SECRET, ...QUIET }))
    .post(
      "/crm/:tenant",
      webhook({ inbox: crm, tenant: (req) => ({ id: req.params.tenant, secret: SECRET }), ...QUIET }),
    )
    .post("/chat", webhook({ inbox: chat, secret: SECRET, ...QUIET }))
    .post("/whatsapp", webhook({ inbox: whatsapp, secret: "a-token-for-the-tests", ...QUIET }))
    .use("/admin/webhooks", dashboard({ inboxes: [crm, chat, whatsapp], authorize: async () => site.access }));
  const { origin } = await listen(app);
  const url = `${origin}/admin/webhooks`;

  // An action leaves out what changed in the very millisecond of its screen, which no person is fast enough to meet.
  const nextMoment = () => sleep(3);
  return Object.assign(site, {
    origin,
    url,
    get: (query = "", headers) => request(url + query, { headers }),
    post: (query, headers = SAME_ORIGIN) => request(url + query, { method: "POST", headers }),
    /** Gives the event's ref. */
    async send({
      tenant,
      id = randomUUID(),
      lead = randomUUID(),
      type = "lead.created",
      at = Date.now(),
      body,
      ...data
    } = {}) {
      body ??= JSON.stringify({ event: type, happened_at: new Date(at), data: { lead: { id: lead }, ...data } });
      const path = tenant === undefined ? "/crm" : `/crm/${encodeURIComponent(tenant)}`;
      expect(await post(origin + path, fromDeskcomm({ id, body }))).toMatchObject({ status: 200 });
      await nextMoment();
      return (await crm.find({ id, ...(tenant !== undefined && { tenant }) })).events[0].ref;
    },
    /** Sends a message of a Zazz chat, and gives its ref. */
    async say(content, { chatId = "chat-1", isOwn = false, at = Date.now(), respell = (json) => json } = {}) {
      const body = JSON.stringify({
        eventType: isOwn ? "message.outgoing" : "message.incoming",
        messageId: randomUUID(),
        chatId,
        contactId: "contact-1",
        timestamp: new Date(at),
        content: typeof content === "string" ? { type: "text", text: content } : content,
      });
      expect(await post(`${origin}/chat`, fromZazz({ body: respell(body) }))).toMatchObject({ status: 200 });
      await nextMoment();
      return (await chat.find({}, { limit: 1 })).events[0].ref;
    },
    /** Stores many events without a request each. `dataOf` gives each one's `data`. */
    async fill(count, dataOf) {
      const endpoint = endpointOf(crm);
      const one = (_, index) => endpoint.send(fromDeskcomm({ data: { lead: { id: randomUUID() }, ...dataOf(index) } }));
      await Promise.all(Array.from({ length: count }, one));
      await nextMoment();
    },
    /** Moves every stored time back, as if that long had passed. Leases stay, as a live worker renews them. */
    async pass(ms) {
      await crm.close();
      const times = {
        events: ["received_at"],
        states: ["received_at", "changed_at", "last_try_at", "handled_at", "ended_at"],
        refusals: ["first_at", "last_at"],
        refused: ["received_at"],
        inboxes: ["resumed_at"],
      };
      for (const [table, columns] of Object.entries(times))
        await site.sql(`UPDATE @${table} SET ${columns.map((one) => `${one} = ${one} - ${ms}`).join(", ")}`);
      await site.sql(`UPDATE @lanes SET due_at = due_at - ${ms} WHERE status <> 'leased'`);
    },
    place: inboxOf.place,
    async work(handler = byOrders) {
      await crm.workOnce(handler, { ...QUIET, backoffMs: () => 3_600_000 });
      await nextMoment();
    },
    /** Runs the due events' handlers, and leaves them running until `fail` is called or the test ends. */
    async hold(count) {
      const started = [];
      let fail;
      const failure = new Promise((_, reject) => {
        fail = () => reject(new Error("slow"));
      });
      const handler = (job) => started.push(job) && failure;
      const working = crm.workOnce(handler, {
        ...QUIET,
        concurrency: count,
        leaseMs: 600_000,
        backoffMs: () => 3_600_000,
      });
      const end = () => fail() ?? working;
      onTestFinished(end);
      await expect.poll(() => started.length).toBe(count);
      await nextMoment();
      return { fail: end };
    },
    /** Makes each event fail once, and be due again at once. */
    async failOnce() {
      await site.work(() => Promise.reject(new Error("slow")));
      await site.sql("UPDATE @states SET next_try_at = 1 WHERE state = 'retrying'");
      await site.sql("UPDATE @lanes SET due_at = 1");
    },
    /** Runs SQL in which `@states` and the like name the tables. */
    sql: inboxOf.sql,
    stateOf: async (ref) => (await crm.get(ref)).state,
  });
}
