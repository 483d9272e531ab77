// The rules at work: signed requests go through an endpoint into a SQLite inbox, and a worker runs them.
import { describe, expect, test } from "vitest";
import { captureLog } from "../support/control.js";
import { publishedBodies } from "../support/payloads.js";
import {
  BY_LID,
  BY_NUMBER,
  CONVERSATION,
  chatwootMessage,
  fromStripe,
  fromWaha,
  MS,
  PHONE,
  SECONDS,
  TIES,
  wahaMessage,
} from "./bodies.js";
import { inboxFor } from "./sending.js";

/** Delivers each body after the one before it has been handled, and gives whether each ran as late. */
async function lateness(name, bodies) {
  const { deliver, jobs } = await inboxFor(name);
  const late = [];
  for (const body of bodies) {
    await deliver(body);
    late.push(...(await jobs()).map((job) => job.late));
  }
  return late;
}

describe.each(Object.keys(TIES))("%s's events of one time, which arrive reversed,", (name) => {
  const reversed = [...TIES[name]].reverse();

  test("run in the sender's order if they wait together", async () => {
    const { deliver, jobs } = await inboxFor(name);
    for (const body of reversed) await deliver(body);
    expect((await jobs()).map((job) => job.event)).toEqual(TIES[name]);
  });

  test("are late if the last has been handled", async () => {
    expect(await lateness(name, reversed)).toEqual(reversed.map((_body, index) => index > 0));
  });
});

test("Shopify's creation runs before an update of the same second", async () => {
  const { deliver, jobs } = await inboxFor("shopify");
  const order = { id: 1, admin_graphql_api_id: "gid://shopify/Order/1", updated_at: "2026-01-01T00:00:00Z" };
  for (const type of ["orders/updated", "orders/create"]) await deliver(order, { type });
  expect((await jobs()).map((job) => job.type)).toEqual(["orders/create", "orders/updated"]);
});

describe("a cancelled Stripe subscription does not come back", () => {
  const subscription = (change, status, created) =>
    fromStripe(`customer.subscription.${change}`, { id: "sub_1", customer: "cus_1", status }, { created });

  test.each([
    ["an older update waits with its deletion", SECONDS - 60, false],
    ["an older update comes after its deletion was handled", SECONDS - 60, true],
    ["an update of the same second waits with its deletion", SECONDS, false],
    ["an update of the same second comes after its deletion was handled", SECONDS, true],
  ])("when %s", async (_when, updatedAt, isHandledFirst) => {
    const { deliver, jobs } = await inboxFor("stripe");
    await deliver(subscription("deleted", "canceled", SECONDS));
    const early = isHandledFirst ? await jobs() : [];
    await deliver(subscription("updated", "active", updatedAt));
    const applied = [...early, ...(await jobs())].filter((job) => !job.late);
    expect(applied.at(-1).event.data.object.status).toBe("canceled");
  });

  test("and its invoice does not make it late", async () => {
    const invoice = fromStripe("invoice.paid", { id: "in_1", subscription: "sub_1" }, { created: SECONDS + 5 });
    expect(await lateness("stripe", [invoice, subscription("deleted", "canceled", SECONDS)])).toEqual([false, false]);
  });
});

const created = { event: "conversation_created", ...CONVERSATION };
const updated = { event: "conversation_updated", ...CONVERSATION };
const receipt = fromWaha("message.ack", { id: `true_${BY_NUMBER}_OLD`, ack: 3 });

test.each([
  ["Chatwoot's new conversation, then its first message", "chatwoot", [created, chatwootMessage()]],
  ["Chatwoot's first message, then its new conversation", "chatwoot", [chatwootMessage(), created]],
  ["Chatwoot's change of a conversation, then the message that caused it", "chatwoot", [updated, chatwootMessage()]],
  [
    "WAHA's read receipt, then the reply in that second",
    "waha",
    [receipt, fromWaha("message", wahaMessage(BY_NUMBER))],
  ],
  [
    "WAHA's reaction, then a message in that second",
    "waha",
    [
      fromWaha("message.reaction", wahaMessage(BY_NUMBER, { timestamp: SECONDS + 0.8 })),
      fromWaha("message", wahaMessage(BY_NUMBER)),
    ],
  ],
])("%s: neither is late", async (_what, name, bodies) => {
  expect(await lateness(name, bodies)).toEqual([false, false]);
});

test.each([
  [
    "waha",
    fromWaha("message", wahaMessage(BY_LID)),
    fromWaha("message", wahaMessage(BY_NUMBER), { id: "evt_2" }),
    fromWaha("message", wahaMessage(BY_NUMBER, { body: "Olá" }), { id: "evt_3" }),
  ],
  ["chatwoot", chatwootMessage(), chatwootMessage(), chatwootMessage({ content: "Olá" })],
])("a message that %s announces twice is stored once, and again with other content", async (name, ...bodies) => {
  const { deliver } = await inboxFor(name);
  const answers = [];
  for (const body of bodies) answers.push(await deliver(body, { id: crypto.randomUUID() }));
  expect(answers).toEqual(["stored", "duplicate", "stored"]);
});

const byLidAndNumber = wahaMessage(BY_LID, { _data: { key: { remoteJidAlt: BY_NUMBER } } });

test.each([
  ["stripe", "cus_1", fromStripe("invoice.paid", { id: "in_1", customer: "cus_1" })],
  ["waha", PHONE, fromWaha("message", byLidAndNumber)],
  ["waha", BY_LID, fromWaha("message", byLidAndNumber)],
  ["chatwoot", PHONE, chatwootMessage()],
])("an event from %s is found by the person %s", async (name, person, body) => {
  const { inbox, deliver } = await inboxFor(name);
  await deliver(body);
  expect(await inbox.count({ person })).toBe(1);
});

test("a time with a space for the T is the event's time, and nothing is logged", async () => {
  const log = captureLog();
  const { deliver, jobs } = await inboxFor("deskcomm");
  await deliver({ event: "lead.won", happened_at: "2025-12-31 21:00:00-03", data: {} });
  expect(await jobs()).toMatchObject([{ happenedAt: MS }]);
  expect(log).toEqual([]);
});

const updates = publishedBodies("telegram");

test.runIf(updates.length > 0)(
  "each collected Telegram update is stored, and each message has a subject, a person and a summary",
  async () => {
    const { inbox, deliver } = await inboxFor("telegram");
    // They share their update_id, which would make all but one a duplicate.
    for (const [index, [name, update]] of updates.entries()) {
      expect(await deliver({ ...update, update_id: index }), name).toBe("stored");
      const [event] = (await inbox.find({ id: String(index) })).events;
      expect(event.summary, name).toEqual(expect.any(String));
      if (!/(message|post)$/.test(event.type)) continue;
      expect(event, name).toMatchObject({ subject: expect.any(String), person: expect.any(String) });
    }
  },
);
