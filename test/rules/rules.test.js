// What each provider's rule says of a body, and the ids of messages that are announced twice.
import { schemeOf } from "hooklatch/internal/inbox";
import * as providers from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { describe, expect, test, vi } from "vitest";
import { verdict } from "../support/verdict.js";
import { BY_LID, BY_NUMBER, chatwootMessage, fromWaha, MS, ROWS, wahaMessage } from "./bodies.js";
import { deliveryOf } from "./sending.js";

/** The rule's result without its rank, and with its person as the list that an inbox makes of it. */
async function aboutOf(name, body, type) {
  const {
    rank: _rank,
    speaker: _speaker,
    person,
    ...about
  } = schemeOf(providers[name]()).about(await deliveryOf(name, body, { type }));
  const ids = [...new Set([person].flat().filter(Boolean))];
  return { ...about, person: ids.length > 0 ? ids : undefined };
}

describe.each(Object.keys(ROWS))("%s", (name) => {
  test.each(ROWS[name].map(([what, body, expected, type]) => ({ what, body, expected, type })))(
    "$what",
    async ({ body, expected, type }) => {
      expect(await aboutOf(name, body, type)).toEqual(expected);
    },
  );
});

test.each(["Asia/Tokyo", "America/Los_Angeles"])("Asaas's time is the same on a host in %s", async (zone) => {
  vi.stubEnv("TZ", zone);
  const { happenedAt } = await aboutOf("asaas", ROWS.asaas[0][1]).finally(() => vi.unstubAllEnvs());
  expect(happenedAt).toBe(MS);
});

describe("an event's time", () => {
  const timeOf = async (timestamp) => (await aboutOf("zazz", { eventType: "message.incoming", timestamp })).happenedAt;

  test.each([
    "2026-01-01T00:00Z",
    "2026-01-01 00:00:00Z",
    "2026-01-01 00:00:00.000000+00",
    "2025-12-31 21:00:00-03:00",
    "2025-12-31 21:00:00 -0300",
    "2026-01-01 05:30:00+05:30",
    "2026-01-01 00:00:00 UTC",
  ])("%s is read", async (text) => {
    expect(await timeOf(text)).toBe(MS);
  });

  test.each(["2026-01-01 00:00:00", "2026-01-01", "2026-01-01 00:00:00 BRT", "2026-13-01 00:00:00Z", "", 5, {}])(
    "%j is not guessed at",
    async (value) => {
      expect(await timeOf(value)).toBeNaN();
    },
  );

  test.each([
    ["2025-12-31 21:00:00-03", "accepted"],
    ["2026-01-01 00:00:00-03", "stale_timestamp"],
    ["2026-01-01 00:00:00", "invalid_payload"],
  ])("an old Deskcomm's signed time %s is %s", async (time, expected) => {
    const request = { provider: providers.deskcommLegacy(), secret: "key", now: MS };
    const body = JSON.stringify({ event: "lead.won", occurred_at: time });
    expect(await verdict({ ...request, ...(await sign({ ...request, body })) })).toBe(expected);
  });
});

describe("WAHA's id", () => {
  const idOf = async (body) => (await deliveryOf("waha", body)).id;
  const first = fromWaha("message", wahaMessage(BY_NUMBER));
  const withPayload = (more) => ({ ...first, payload: { ...first.payload, ...more } });

  test("is the same by LID and by number", async () => {
    const byLid = fromWaha("message", wahaMessage(BY_LID, { ack: 2, _data: { key: {} } }), { id: "e2", timestamp: 2 });
    expect(await idOf(byLid)).toBe(await idOf(first));
  });

  test("of the account's own message is the same for one chat, and differs for each chat of a broadcast", async () => {
    const sentTo = (chat, _data) => idOf(withPayload({ id: `true_${chat}_AAA`, _data }));
    expect(await sentTo(BY_LID, { Info: { RecipientAlt: BY_NUMBER } })).toBe(await sentTo(BY_NUMBER));
    expect(await sentTo("1@c.us")).not.toBe(await sentTo(BY_NUMBER));
  });

  test.each([
    ["text", withPayload({ body: "Olá" })],
    ["file", withPayload({ hasMedia: true })],
    ["location", withPayload({ location: { latitude: 1, longitude: 2 } })],
    ["message", withPayload({ id: `false_${BY_NUMBER}_BBB` })],
    ["direction", withPayload({ id: `true_${BY_NUMBER}_AAA` })],
    ["group", withPayload({ id: `false_1@g.us_AAA_${BY_NUMBER}` })],
    ["event", { ...first, event: "message.any" }],
    ["session", { ...first, session: "other" }],
    ["account", { ...first, me: { id: "1@c.us" } }],
  ])("differs for another %s", async (_what, other) => {
    expect(await idOf(other)).not.toBe(await idOf(first));
  });

  test.each([
    ["a receipt", { ...first, event: "message.ack" }],
    ["an edit", { ...first, event: "message.edited" }],
    ["a message whose id has another form", withPayload({ id: "AAA" })],
  ])("of %s is the envelope's", async (_what, body) => {
    expect(await idOf(body)).toBe("evt_1");
  });
});

describe("Chatwoot's id", () => {
  const idOf = async (more, id = "header") => (await deliveryOf("chatwoot", chatwootMessage(more), { id })).id;

  test("of a new message is the same under another header, and with a conversation that has moved on", async () => {
    const attachments = (url) => [{ id: 1, data_url: url }];
    const second = { attachments: attachments("b"), conversation: { id: 2, status: "resolved" } };
    expect(await idOf(second, "other")).toBe(await idOf({ attachments: attachments("a") }));
  });

  test.each([
    { content: "Olá" },
    { attachments: [{ id: 1 }] },
    { id: 41 },
    { account: { id: 8 } },
    { created_at: "2026-01-02T00:00:00.000Z" },
  ])("differs with %j", async (more) => {
    expect(await idOf(more)).not.toBe(await idOf());
  });

  test.each([{ event: "message_updated" }, { account: null }])("is the header with %j", async (more) => {
    expect(await idOf(more)).toBe("header");
  });
});

// The stores of those who upgrade hold these ids, so they must not change.
test.each([
  [
    "waha",
    fromWaha("message", wahaMessage(BY_NUMBER)),
    "message:AAA:654783ad64a5c86248c40798d5e2e0d2dd22996c35491f9df6eb1bb2187cd400",
  ],
  [
    "chatwoot",
    chatwootMessage(),
    "message_created:7:40:9214846aa1b5f8d390c95e0dbc9ae5fb86b69e9969b41653cbb8133a73b7c1f1",
  ],
])("the id of a message from %s keeps its form", async (name, body, id) => {
  expect((await deliveryOf(name, body)).id).toBe(id);
});

test.each([
  ...["", ".any", ".ack", ".ack.group", ".reaction", ".edited", ".revoked"].map((end) => ["waha", `message${end}`]),
  ["waha", "poll.vote"],
  ...["created", "updated"].map((change) => ["chatwoot", `message_${change}`]),
  ...["created", "updated", "status_changed", "typing_on", "typing_off"].map((end) => [
    "chatwoot",
    `conversation_${end}`,
  ]),
  ["deskcomm", "contact.phone_added"],
])("the sample of %s's %s has a subject and a person", async (name, type) => {
  const expected = { subject: expect.any(String), person: expect.any(Array) };
  expect(await aboutOf(name, sample(providers[name](), type))).toMatchObject(expected);
});

test.each(["waha", "chatwoot"])("%s has a sample of an event that its types do not list", async (name) => {
  expect((await deliveryOf(name, sample(providers[name](), "other.event"))).type).toBe("other.event");
});
