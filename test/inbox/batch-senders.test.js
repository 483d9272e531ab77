// The events of Meta, Evolution API, SendGrid and HubSpot, from the endpoint to the handler.
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { evolutionApi, hubspot, meta } from "hooklatch/providers";
import { readJob, toCloudflareQueue } from "hooklatch/queues";
import { sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { captureLog } from "../support/control.js";
import { inMemory } from "../support/in-memory.js";
import { inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { ANA, BIA, receipt, SECONDS, said, whatsappBody } from "../support/meta.js";
import { senderCalled } from "../support/other-senders.js";
import { SECRET } from "../support/senders.js";

const url = "https://example.com/hook";

async function open(provider, { secret, signer } = { secret: SECRET, signer: SECRET }) {
  const { inbox, send, once } = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret });
  return {
    inbox,
    once,
    deliver: async (body) => send(await sign({ provider, secret: signer, body, url })),
    async run() {
      const jobs = [];
      await once((job) => void jobs.push(job));
      return jobs;
    },
    /** Gives what `read` says of each job, burst by burst. */
    async runBursts(read) {
      const bursts = [];
      await once((jobs) => void bursts.push(jobs.map(read)), { burst: { quietMs: 0 } });
      return bursts.sort();
    },
  };
}

const textOf = ({ items: [item] }) => item.text ?? item.status.status;

test.each([
  ["an object with no time or id are two events", { email: "ana@example.com" }, 2],
  ["an object with a time are one event", { objectId: 1, occurredAt: 5 }, 1],
])("two equal HubSpot bodies that are %s", async (_what, body, count) => {
  const { deliver, run } = await open(hubspot());
  await deliver(body);
  await deliver(body);
  expect(await run()).toHaveLength(count);
});

describe("Meta", () => {
  test("two people's messages in one request go to two bursts", async () => {
    const { deliver, runBursts } = await open(meta());
    await deliver(whatsappBody([said(ANA, "a1"), said(BIA, "b1")]));
    await deliver(whatsappBody([said(BIA, "b1"), said(ANA, "a2")]));
    expect(await runBursts(textOf)).toEqual([["a1", "a2"], ["b1"]]);
  });

  test("erasing one person leaves the other's message", async () => {
    const { inbox, deliver, run } = await open(meta());
    await deliver(whatsappBody([said(ANA, "a"), said(BIA, "b"), receipt(ANA, "read")]));
    await inbox.erase({ person: ANA.phone });
    expect((await run()).map(textOf)).toEqual(["b"]);
  });

  test("a person who comes to hide their phone behind a username is one chat and one person", async () => {
    const { inbox, deliver, runBursts } = await open(meta());
    await deliver(whatsappBody([said(ANA, "a")]));
    await deliver(whatsappBody([said({ ...ANA, phone: undefined }, "b")]));
    expect(await runBursts(textOf)).toEqual([["a", "b"]]);
    expect((await inbox.find({ person: ANA.userId })).events).toHaveLength(2);
  });

  test("a read receipt does not make the reply of that second late", async () => {
    const { deliver, run } = await open(meta());
    await deliver(whatsappBody([receipt(ANA, "read")]));
    await run();
    await deliver(whatsappBody([said(ANA, "a")]));
    expect(await run()).toMatchObject([{ late: false, happenedAt: SECONDS * 1000 }]);
  });

  test("the statuses of one second run in their own order, or are late", async () => {
    const { deliver, run } = await open(meta());
    await deliver(whatsappBody([receipt(ANA, "read")]));
    await deliver(whatsappBody([receipt(ANA, "sent")]));
    expect((await run()).map(textOf)).toEqual(["sent", "read"]);
    await deliver(whatsappBody([receipt(ANA, "delivered")]));
    expect(await run()).toMatchObject([{ late: true }]);
  });

  async function inline(handler, ...bodies) {
    const hook = webhook({ provider: meta(), secret: SECRET, ...inMemory() }, handler);
    for (const body of bodies) {
      await hook(new Request(url, { method: "POST", ...(await sign({ provider: meta(), secret: SECRET, body })) }));
    }
  }

  test("an inline handler that reads only the first change gets each message once", async () => {
    const texts = [];
    const handler = ({ event }) => {
      for (const message of event.entry[0].changes[0].value.messages) texts.push(message.text.body);
      return new Response();
    };
    const [a, b, c] = [said(ANA, "a"), said(BIA, "b"), said(ANA, "c")];
    await inline(handler, whatsappBody([a]), whatsappBody([a, b, c]));
    expect(texts).toEqual(["a", "b", "c"]);
  });

  test("a queue's job has its items", async () => {
    const sent = [];
    const enqueue = toCloudflareQueue({ send: async (job) => void sent.push(job) });
    await inline((delivery) => enqueue(delivery).then(() => new Response()), whatsappBody([said(ANA, "a")]));
    expect(readJob(meta(), sent[0]).items).toMatchObject([{ kind: "message", text: "a" }]);
  });
});

describe("Evolution API", () => {
  const phone = `${ANA.phone}@s.whatsapp.net`;
  const byLid = { remoteJid: "8@lid", remoteJidAlt: phone };
  const upsert = (id, text, key, more) => ({
    event: "messages.upsert",
    instance: "main",
    data: {
      key: { id, remoteJid: phone, fromMe: false, ...key },
      message: { conversation: text },
      messageTimestamp: SECONDS,
      ...more,
    },
    date_time: crypto.randomUUID(),
  });
  const update = (status) => ({
    event: "messages.update",
    instance: "main",
    data: { keyId: "m", remoteJid: phone, status },
  });
  const conversationOf = ({ event }) => event.data.message.conversation;

  test("a chat by its LID and by its phone is one chat and one person", async () => {
    const { inbox, deliver, runBursts } = await open(evolutionApi());
    await deliver(upsert("1", "a", byLid));
    await deliver(upsert("2", "b"));
    expect(await runBursts(conversationOf)).toEqual([["a", "b"]]);
    expect((await inbox.find({ person: ANA.phone })).events).toHaveLength(2);
  });

  test("a message that is announced twice runs once, and its key with other content runs too", async () => {
    const { deliver, run } = await open(evolutionApi());
    await deliver(upsert("1", "a", byLid, { status: "SERVER_ACK" }));
    await deliver(upsert("1", "a", {}, { status: "DELIVERY_ACK" }));
    await deliver(upsert("1", "b"));
    expect((await run()).map(conversationOf)).toEqual(["a", "b"]);
  });

  test("a read receipt, which has no time, does not make the reply late", async () => {
    const { deliver, run } = await open(evolutionApi());
    await deliver(update("READ"));
    await run();
    await deliver(upsert("1", "a"));
    expect(await run()).toMatchObject([{ late: false }]);
  });

  test("a list of messages is an event for each, without the API key", async () => {
    const { deliver, run } = await open(evolutionApi());
    const data = [upsert("1", "a").data, upsert("2", "b").data];
    await deliver({ event: "messages.set", instance: "main", apikey: "hunter2", data });
    const bodies = (await run()).map(({ rawBody }) => JSON.parse(new TextDecoder().decode(rawBody)));
    expect(bodies).toEqual(data.map((one) => ({ event: "messages.set", instance: "main", data: [one] })));
  });
});

test("SendGrid's items run once however they are batched, and only a bad one fails", async () => {
  const { provider, newKeys } = senderCalled("sendgrid");
  const { inbox, deliver, once } = await open(provider, newKeys());
  const batch = (...ids) => ids.map((id) => ({ sg_event_id: id }));
  await deliver(batch("a", "bad", "b"));
  await deliver(batch("b", "c"));
  const ran = [];
  await once(({ event }) => {
    for (const { sg_event_id: id } of event) {
      if (id === "bad") throw new Error("broke");
      ran.push(id);
    }
  });
  expect(ran.sort()).toEqual(["a", "b", "c"]);
  expect((await inbox.find({ state: "retrying" })).events).toMatchObject([{ id: "bad" }]);
});

describe("HubSpot", () => {
  test("a body that is one object is a batch of one", async () => {
    const { deliver, run } = await open(hubspot());
    const item = { eventId: 1, subscriptionType: "contact.creation", portalId: 1, objectId: 2, attemptNumber: 0 };
    await deliver(item);
    await deliver([{ ...item, attemptNumber: 1 }]);
    expect(await run()).toMatchObject([{ event: [item], subject: "1:contact:2" }]);
  });

  test("a request with an item that is nested very deeply is stored", async () => {
    captureLog();
    const { deliver } = await open(hubspot());
    const deep = `{"value":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
    expect(await deliver(`[${deep}]`)).toEqual(STORED);
    expect(await deliver(`[{},${deep}]`)).toEqual(STORED);
  });
});
