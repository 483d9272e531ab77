// An inbox behind each adapter, over HTTP, and with each sender.
import { getRequestListener } from "@hono/node-server";
import { DatabaseSync } from "@photostructure/sqlite";
import Fastify from "fastify";
import { Hono } from "hono";
import { webhook as onExpress } from "hooklatch/express";
import { webhook as onFastify } from "hooklatch/fastify";
import { webhook as onFetch } from "hooklatch/fetch";
import { webhook as onHono } from "hooklatch/hono";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { asaas, deskcomm, hmacProvider } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { describe, expect, test, vi } from "vitest";
import { EXPRESSES, TARGETS } from "../support/apps.js";
import { down, fakeTimers, gate, silent } from "../support/control.js";
import { DUPLICATE, listen, post, refusal } from "../support/http.js";
import { aboutLead, endpointOf, inboxIn, openSqlite, QUIET, STORED } from "../support/inbox.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

const start = (options, endpointOptions) => inboxIn(openSqlite(DatabaseSync), options, endpointOptions);
const toListener = (fetch) => getRequestListener(fetch, { overrideGlobalObjects: false });

describe.each([
  ...EXPRESSES.map(([name, express]) => [name, (options) => express().post("/hook", onExpress(options))]),
  ["Fastify", async (options) => (await Fastify().register(onFastify(options), { prefix: "/hook" }).ready()).server],
  ["Hono", (options) => toListener(new Hono().post("/hook", onHono(options)).fetch)],
  ["fetch", (options) => toListener(onFetch(options))],
])("%s", (_name, serve) => {
  test("it stores, answers by itself, and refuses a forgery", async () => {
    const { inbox, once } = await start();
    const { origin } = await listen(await serve({ inbox, tenant: () => ({ id: "acme", secret: SECRET }), ...QUIET }));
    const answers = [];
    for (const secret of [SECRET, SECRET, "x"])
      answers.push(await post(`${origin}/hook`, fromDeskcomm({ id: "a", secret })));
    expect(answers).toMatchObject([STORED, DUPLICATE, refusal(401, "invalid_signature")]);
    expect(await once((job) => expect(job.tenant).toBe("acme"))).toEqual({ handled: 1, failed: 0 });
  });

  test("it takes a list of inboxes", async () => {
    const { inbox, another } = await start();
    const inboxes = [inbox, another({ name: "analytics" })];
    const { origin } = await listen(await serve({ inbox: inboxes, secret: SECRET }));
    expect(await post(`${origin}/hook`, fromDeskcomm())).toMatchObject(STORED);
    for (const one of inboxes) expect(await one.count()).toBe(1);
  });
});

test.each([
  ["fails", down, "The inbox could not store the delivery: connection refused"],
  ["is silent", silent, "has not stored"],
])("a database that %s gives 503 within the sender's timeout, with few calls", async (_how, fault, message) => {
  fakeTimers(["setTimeout", "clearTimeout", "setImmediate", "performance"]);
  const tables = { server: "150000", version: 1, sender: "deskcomm" };
  const query = vi.fn((text) => (/_format|server_version/.test(text) ? Promise.resolve({ rows: [tables] }) : fault()));
  const { send, outcomes } = endpointOf(postgresInbox({ query }, { name: "crm", provider: deskcomm() }));
  const answers = [send(fromDeskcomm()), send(fromDeskcomm())];
  while (outcomes.length < 2) await vi.advanceTimersByTimeAsync(100);
  expect(await Promise.all(answers)).toEqual(Array(2).fill(refusal(503, "store_unavailable")));
  expect(outcomes[0].durationMs).toBeLessThan(8200);
  expect(outcomes[0].error.message).toContain(message);
  expect(query.mock.calls.filter(([text]) => text.includes("_receive")).length).toBeLessThan(fault === silent ? 5 : 60);
});

test("on the way over from an inline handler, no id runs on both sides", async () => {
  const [store, held] = [memoryStore(), gate()];
  const inline = await TARGETS[1].start({ store, name: "crm" }, ({ id }) => (id === "running" ? held.opened : 200));
  const { send, drain, ran } = await start({}, { store });
  await inline.send(aboutLead("before", "lead"));
  const running = inline.send(aboutLead("running", "lead"));
  await expect.poll(() => inline.runs.length).toBe(2);
  const answers = ["before", "running", "new"].map((id) => send(aboutLead(id, "lead")));
  await answers[2];
  held.open();
  expect(await Promise.all(answers)).toEqual([DUPLICATE, DUPLICATE, STORED]);
  await Promise.all([running, drain()]);
  expect(await inline.send(aboutLead("new", "lead"))).toMatchObject(DUPLICATE);
  expect(await ran()).toEqual(["new"]);
});

test.each([
  ["lead.won", { lead_id: "l", contact: { id: "c" } }, "l", "c"],
  ["appointment.created", { appointment_id: "a", contact_id: "c", lead: { id: "l" } }, "a", "c"],
  ["contact.birthday", { contact: { id: "c" } }, "c", "c"],
  ["message.failed", { conversation_id: "v", contact_id: "c", contact: "+5511900000000" }, "v", "c"],
  ["invoice.paid", null, undefined, undefined],
])("Deskcomm's %s has its subject and person, and an old installation's time", async (event, data, subject, person) => {
  const { send, one } = await start();
  await send(fromDeskcomm({ id: "a", body: JSON.stringify({ event, data, occurred_at: "2026-01-01T00:00:00Z" }) }));
  expect(await one("a")).toMatchObject({ subject, person, happenedAt: Date.UTC(2026, 0, 1) });
});

const db = new DatabaseSync(":memory:");
const inboxWith = (options) => sqliteInbox(db, { name: "crm", provider: deskcomm(), ...options });
const readsHeaders = {
  name: "a",
  headers: { s: "{signature}" },
  signedText: "{body}",
  id: (_event, header) => header("x-id"),
};

test.each([
  [() => inboxWith({ name: undefined }), '"name"'],
  [() => inboxWith({ table: "a b" }), '"table"'],
  [() => inboxWith({ keepBody: 1 }), "Did you mean keepBodyMs?"],
  [() => inboxWith({ keepRefused: { maxBytes: 0 } }), '"maxBytes"'],
  [() => inboxWith({ provider: asaas(), keepRefused: true }), "carry a secret"],
  [() => inboxWith({ provider: hmacProvider(readsHeaders), keepRefused: true }), "can read headers"],
  [() => onFetch({ inbox: inboxWith({ keepRefused: true }), secret: SECRET, id: () => "a" }), "another id"],
  [() => onFetch({ inbox: inboxWith(), secret: SECRET, provider: deskcomm() }), "Give it to sqliteInbox"],
  [() => onExpress({ inbox: inboxWith(), secret: SECRET }, () => {}), "Give it to inbox.work"],
  [() => onFetch({ inbox: undefined, secret: SECRET }), '"inbox" must be'],
  [() => inboxWith().work(() => {}, { concurrency: 0 }), '"concurrency"'],
  [() => inboxWith().work(), '"handler"'],
])("a mistake is a TypeError at once: %#", (make, message) => {
  expect(make).toThrow(TypeError);
  expect(make).toThrow(message);
});

test("a sender whose id is read from any header gets no keepRefused by default", async () => {
  const { send, drain, query } = await inboxIn(openSqlite(DatabaseSync), { provider: hmacProvider(readsHeaders) });
  const answer = await send({ headers: { s: "0".repeat(64) }, body: "{}" });
  expect(answer.text).toContain("invalid_signature");
  await drain();
  expect(await query("SELECT 1 FROM @refused")).toEqual([]);
});

test.each([
  [{ burst: 3000 }, /"burst" must be an object such as/],
  [{ burst: {} }, /"quietMs" must be a whole number/],
  [{ burst: { quietMs: 3000, maxWaitMs: 1000 } }, /"maxWaitMs" must be at least quietMs \(3000\)/],
  [{ burst: { quietMs: 1, maxEvents: 0 } }, /"maxEvents"/],
  [{ burst: { quiet: 1 } }, /quietMs/],
  [{ concurrencyPerTenant: 0 }, /"concurrencyPerTenant"/],
])("the worker's options %j throw at once", async (options, message) => {
  const { inbox } = await start();
  expect(() => inbox.work(() => {}, options)).toThrow(message);
});
