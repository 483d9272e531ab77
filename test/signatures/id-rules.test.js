// Requests for which a sender's usual id would lose an event or run it twice. They are signed with node:crypto alone.

import { createHmac } from "node:crypto";
import { DatabaseSync } from "@photostructure/sqlite";
import { verify } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { abacatePay, deskcomm, evolutionApi, mercadoPago, shopify } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { expect, test } from "vitest";
import { captureLog } from "../support/control.js";
import { inMemory } from "../support/in-memory.js";
import { inboxIn, openSqlite } from "../support/inbox.js";
import { fromDeskcomm } from "../support/senders.js";

const secret = "a-secret-for-the-tests";
const hmac = (text, encoding) => createHmac("sha256", secret).update(text).digest(encoding);

/** Says for each request whether it reached the handler. */
async function whichRun(provider, requests) {
  const hook = webhook({ provider, secret, ...inMemory() }, () => new Response("ran"));
  const ran = [];
  for (const { query = "", headers, body } of requests) {
    const response = await hook(new Request(`https://example.com/${query}`, { method: "POST", headers, body }));
    expect(response.status).toBe(200);
    ran.push((await response.text()) === "ran");
  }
  return ran;
}

test("two of Shopify's Events with equal bodies both run, and a retry does not", async () => {
  const body = '{"topic":"Product","action":"update"}';
  const of = (id) => ({
    body,
    headers: { "shopify-hmac-sha256": hmac(body, "base64"), "shopify-topic": "Product", "shopify-webhook-id": id },
  });
  expect(await whichRun(shopify(), [of("a"), of("b"), of("a")])).toEqual([true, true, false]);
});

const fromEvolution = (event, data, second) => ({
  headers: { authorization: secret },
  body: JSON.stringify({ event, instance: "main", data, date_time: `2026-01-01T00:00:0${second}.000Z` }),
});

test("a message that Evolution API emits twice runs once, but not an edit or a connection that opens twice", async () => {
  const message = (text, second) => fromEvolution("messages.upsert", { key: { id: "m" }, message: { text } }, second);
  const opened = (second) => fromEvolution("connection.update", { state: "open" }, second);
  const requests = [message("a", 1), message("a", 2), message("b", 3), opened(4), opened(5), opened(5)];
  expect(await whichRun(evolutionApi(), requests)).toEqual([true, false, true, true, true, false]);
});

test("a video of 16 MiB fits in a body from Evolution API", async () => {
  const base64 = Buffer.alloc(16 * 2 ** 20).toString("base64");
  expect(await whichRun(evolutionApi(), [fromEvolution("messages.upsert", { message: { base64 } }, 1)])).toEqual([
    true,
  ]);
});

test("an AbacatePay body with no id runs once", async () => {
  const of = (id) => ({
    query: `?webhookSecret=${secret}`,
    body: JSON.stringify({ event: "billing.paid", data: { id } }),
  });
  expect(await whichRun(abacatePay(), [of("a"), of("a"), of("b")])).toEqual([true, false, true]);
});

test("Mercado Pago's long numeric id is accepted with its digits, and another number is not", async () => {
  const [id, ts] = ["233000061680860123", Date.now()];
  const headers = { "x-signature": `ts=${ts},v1=${hmac(`id:${id};ts:${ts};`, "hex")}` };
  const check = (inBody) =>
    verify({
      provider: mercadoPago(),
      secret,
      headers,
      url: `/?data.id=${id}`,
      body: `{"type":"payment","data":{"id":${inBody}}}`,
    });
  expect((await check(id)).event.data.id).toBe(id);
  const signed = await sign({ provider: mercadoPago(), secret, url: "/", body: `{"data":{"id":${id}}}` });
  expect(signed.url).toBe(`/?data.id=${id}`);
  await expect(check("233000061690860123")).rejects.toMatchObject({ code: "invalid_signature" });
});

test("Deskcomm's sample of an assignment has only what it sends today", () => {
  expect(Object.keys(sample(deskcomm(), "lead.assigned").data)).toEqual(["lead", "owner", "contact", "lead_id"]);
});

test.each([
  ["the body's time cannot be read", { happened_at: "yesterday" }, undefined, 1],
  ["about gives text", {}, () => ({ happenedAt: "1767225600" }), 1],
  ["about gives microseconds", {}, () => ({ happenedAt: 1_767_225_600e6 }), 1],
  ["there is no time", {}, undefined, 0],
])("where %s, the receipt's time is taken", async (_name, fields, about, lines) => {
  const log = captureLog();
  const { send, one } = await inboxIn(openSqlite(DatabaseSync), { about });
  await send(fromDeskcomm({ id: "a", body: JSON.stringify({ event: "lead.won", ...fields }) }));
  const { happenedAt, receivedAt } = await one("a");
  expect([happenedAt, log.filter((line) => line.includes("ordered by its receipt")).length]).toEqual([
    receivedAt,
    lines,
  ]);
});

test("a time in seconds is named in the log", async () => {
  const log = captureLog();
  const { send } = await inboxIn(openSqlite(DatabaseSync), { about: () => ({ happenedAt: 1_767_225_600 }) });
  await send(fromDeskcomm());
  expect(log.join()).toContain("seems to be in seconds");
});
