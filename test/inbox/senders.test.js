import { DatabaseSync } from "@photostructure/sqlite";
import { verify } from "hooklatch";
import { schemeOf } from "hooklatch/internal/inbox";
import { github, hubspot, kiwify, shopify, slack, square, svix, twilio } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { inboxIn, openSqlite } from "../support/inbox.js";
import { ALL_SENDERS, NOW } from "../support/other-senders.js";

const plain = ({ type, id, event, signedAt, attempt }) => ({ type, id, event, signedAt, attempt });

describe.each(ALL_SENDERS)("$title", ({ provider, newKeys, request }) => {
  const [keys, scheme] = [newKeys(), schemeOf(provider)];
  const sent = request(keys);

  async function expectJob({ once }) {
    const jobs = [];
    await once((job) => jobs.push(plain(job)));
    const delivery = plain(await verify({ provider, secret: keys.secret, now: NOW, ...sent }));
    if (scheme.name !== "sendgrid") return expect(jobs).toEqual([delivery]);
    // SendGrid's request is the one here that holds two items.
    expect(jobs.flatMap(({ event }) => event)).toEqual(delivery.event);
    expect(jobs).toHaveLength(2);
  }

  test("its job is its delivery, and it gets an answer that it takes as success", async () => {
    const made = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret: keys.secret, now: () => NOW });
    expect(scheme.successStatuses ?? [200, 202, 204]).toContain((await made.send(sent)).status);
    await expectJob(made);
  });

  test.skipIf(scheme.sendsSecret)("a readmitted request gives the same job", async () => {
    const made = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret: newKeys().secret });
    expect((await made.send(sent)).status).toBe(401);
    await made.drain();
    await made.inbox.readmit({ secret: keys.secret, toleranceMs: Infinity });
    await expectJob(made);
  });

  test.runIf(scheme.sendsSecret)("a refused request is not kept, since it carries the secret", async () => {
    const made = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret: newKeys().secret });
    expect((await made.send(sent)).status).toBe(401);
    await made.drain();
    expect(await made.query("SELECT 1 FROM @refused")).toEqual([]);
  });
});

test.each([
  [github(), "payload=%7B%22action%22%3A%22opened%22%7D", { action: "opened" }],
  [slack(), "command=%2Fgo", { command: "/go" }],
  [shopify(), "<order/>", { text: "<order/>" }],
  [svix(), "not\0 JSON", { text: "not\0 JSON" }],
  [twilio(), "", { From: "1" }],
])("a body that is not JSON comes back as the same event: %#", async (provider, body, event) => {
  const [secret, url] = ["whsec_a2V5", "https://example.com/hook?From=1"];
  const { inbox, send } = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret });
  await send({ url, ...(await sign({ provider, secret, body, url })) });
  expect((await inbox.find()).events).toMatchObject([{ event, rawBody: Buffer.from(body) }]);
});

test.each([
  ["GitHub, which signs no URL,", github(), /hook$/],
  ["Kiwify, whose signature is a parameter,", kiwify(), /hook\?signature=\w+$/],
  ["Square, which signs the URL,", square(), /hook\?token=private&to=1$/],
  ["HubSpot, which signs the URL,", hubspot(), /hook\?token=private&to=1$/],
])("of a refused request from %s only the query that verifying needs is kept", async (_who, provider, kept) => {
  const url = "https://example.com/hook?token=private&to=1";
  const { inbox, send, drain, query } = await inboxIn(openSqlite(DatabaseSync), { provider });
  const body = schemeOf(provider).name === "hubspot" ? "[{}]" : "{}";
  await send({ url, ...(await sign({ provider, secret: "new", body, url })) }).then(drain);
  expect(await query("SELECT url FROM @refused")).toEqual([{ url: expect.stringMatching(kept) }]);
  expect((await inbox.readmit({ secret: "new" })).admitted).toBe(1);
});
