import { DatabaseSync } from "@photostructure/sqlite";
import { verify } from "hooklatch";
import { schemeOf } from "hooklatch/internal/inbox";
import { github, shopify, slack, svix, twilio } from "hooklatch/providers";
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
    expect(jobs).toEqual([plain(await verify({ provider, secret: keys.secret, now: NOW, ...sent }))]);
  }

  test("its job is its delivery, and it gets an answer that it takes as success", async () => {
    const made = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret: keys.secret, now: () => NOW });
    expect(scheme.successStatuses ?? [200, 202, 204]).toContain((await made.send(sent)).status);
    await expectJob(made);
  });

  test.skipIf(scheme.sendsSecret)("a readmitted request gives the same job", async () => {
    const made = await inboxIn(openSqlite(DatabaseSync), { provider, keepRefused: true }, { secret: newKeys().secret });
    expect((await made.send(sent)).status).toBe(401);
    await made.drain();
    await made.inbox.readmit({ secret: keys.secret, toleranceMs: Infinity });
    await expectJob(made);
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
