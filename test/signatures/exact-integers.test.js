import { DatabaseSync } from "@photostructure/sqlite";
import { verify } from "hooklatch";
import { testJob } from "hooklatch/inbox/testing";
import { deskcomm, evolutionApi, github, hmacProvider, mercadoPago, slack, zazz } from "hooklatch/providers";
import { readJob, toCloudflareQueue } from "hooklatch/queues";
import { sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { inboxIn, openSqlite } from "../support/inbox.js";
import { ALL_SENDERS, NOW } from "../support/other-senders.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";

const LONG = "820982911946154508";
const NEIGHBOURS = ["9007199254740992", "9007199254740993"];
const BODY = `{"event":"lead.won", "data":{"order":${LONG},"total":1.5}}`;
const EVENT = { event: "lead.won", data: { order: LONG, total: 1.5 } };

async function verified(provider, body, url = "https://example.com/hook") {
  return verify({ provider, secret: SECRET, url, ...(await sign({ provider, secret: SECRET, body, url })) });
}

test.each(TARGETS)("$title gives the digits, in the event and in the framework's body", async ({ start }) => {
  const app = await start();
  await app.send(fromDeskcomm({ body: BODY }));
  expect(app.runs[0].event).toEqual(EVENT);
  expect(app.bodies[0]).toEqual(EVENT);
});

const sendersOfJson = ALL_SENDERS.filter(({ newKeys, request }) => String(request(newKeys()).body).includes('{"'));

test.each(sendersOfJson)("an event from $title has the digits", async ({ provider, newKeys, request }) => {
  const keys = newKeys();
  const body = String(request(keys).body).replace('{"', `{"long":${LONG},"`);
  const { event } = await verify({ provider, secret: keys.secret, now: NOW, ...request(keys, { body }) });
  expect([event].flat()[0].long).toBe(LONG);
});

test.each([
  ["GitHub", github()],
  ["Slack", slack()],
])("the JSON in %s's form has the digits", async (_name, provider) => {
  expect((await verified(provider, String(new URLSearchParams({ payload: BODY })))).event).toEqual(EVENT);
});

test("a queue's job has the digits in its event, and the signed text beside it", async () => {
  const jobs = [];
  await toCloudflareQueue({ send: async (job) => jobs.push(job) })(await verified(deskcomm(), BODY));
  expect(readJob(deskcomm(), jobs[0])).toMatchObject({ event: EVENT, eventText: BODY });
});

describe("ids", () => {
  test.each(NEIGHBOURS)("a declared sender's id %s is its digits", async (id) => {
    const provider = hmacProvider({ name: "acme", headers: { sig: "{signature}" }, signedText: "{body}", id: "id" });
    expect((await verified(provider, `{"id":${id}}`)).id).toBe(id);
  });

  test("two Evolution API messages that differ only in a long integer are two events", async () => {
    const idOf = async (n) =>
      (await verified(evolutionApi(), `{"event":"messages.upsert","data":{"key":{"id":"a"},"n":${n}}}`)).id;
    expect(await idOf(NEIGHBOURS[0])).not.toBe(await idOf(NEIGHBOURS[1]));
  });

  test("a Mercado Pago body may not name the neighbour of the signed resource", async () => {
    const signed = await sign({ provider: mercadoPago(), secret: SECRET, body: `{"data":{"id":${NEIGHBOURS[1]}}}` });
    const request = { provider: mercadoPago(), secret: SECRET, ...signed };
    expect((await verify(request)).event.data.id).toBe(NEIGHBOURS[1]);
    await expect(verify({ ...request, body: `{"data":{"id":${NEIGHBOURS[0]}}}` })).rejects.toMatchObject({
      code: "invalid_signature",
    });
  });
});

describe("an inbox", () => {
  test("gives the digits in a job, in find and get, and in testJob", async () => {
    const { inbox, send, once, one } = await inboxIn(openSqlite(DatabaseSync));
    await send(fromDeskcomm({ id: "a", body: BODY }));
    const events = [];
    await once((job) => events.push(job.event));
    expect(events).toEqual([EVENT]);
    expect((await inbox.find()).events[0].event).toEqual(EVENT);
    expect((await one("a")).event).toEqual(EVENT);
    expect(testJob(inbox, BODY).event).toEqual(EVENT);
  });

  test("erases one of two persons whose numbers round alike", async () => {
    const { inbox, send } = await inboxIn(openSqlite(DatabaseSync), { provider: zazz() });
    for (const person of NEIGHBOURS) await send(fromZazz({ body: `{"eventType":"x","contactId":${person}}` }));
    await inbox.erase({ person: NEIGHBOURS[0] });
    const withBody = (await inbox.find()).events.filter(({ event }) => event);
    expect(withBody.map(({ person }) => person)).toEqual([NEIGHBOURS[1]]);
  });
});
