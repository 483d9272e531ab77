import { verify } from "hooklatch";
import { webhook } from "hooklatch/fetch";
import { deskcomm, hmacProvider, twilio } from "hooklatch/providers";
import { d1Store, memoryStore, sqliteStore } from "hooklatch/stores";
import { expect, test } from "vitest";
import { inMemory } from "../support/in-memory.js";
import { NOW, senderCalled } from "../support/other-senders.js";
import { bareReceiver } from "../support/receiver.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

const create = (options) => () =>
  webhook({ provider: deskcomm(), secret: SECRET, ...inMemory("deskcomm"), ...options }, () => {});
const declared = { name: "own", headers: { "x-signature": "{signature}" }, signedText: "{query.id}.{body}" };

test.each([
  [
    create({ store: "redis://user:hunter2@host", name: "a" }),
    /"store" must be an object with claim.*but it is text\.$/,
  ],
  [create({ provider: deskcomm }), /deskcomm\(\) with its parentheses, but it is a function/],
  [create({ tolerance: 5 }), /no option "tolerance"\. Did you mean toleranceMs\?/],
  [create({ leaseMs: "10s" }), /"leaseMs" must be a whole number of milliseconds/],
  [create({ observer: {} }), /"observer" must be/],
  [() => sqliteStore({}, { table: "a b" }), /"table" must be up to 45 letters, digits and underscores/],
  [() => d1Store(undefined), /"db" must be a D1 binding.*but it is undefined/],
  [() => twilio({ url: "httpx" }), /"url" must be/],
  [() => hmacProvider(declared), /"signedText" must be text with \{body\} and no other placeholder/],
])("a mistake is a TypeError at creation: %#", (make, message) => {
  expect(make).toThrow(TypeError);
  expect(make).toThrow(message);
});

test.each([
  [{ store: { ...memoryStore(), claim: () => true }, waitMs: 0 }, /claim call gave true, where "claimed".*checkStore/],
  [
    { tenant: () => ({ id: 7, secret: SECRET }) },
    /"tenant" function gave a tenant whose "id" is the number 7.*String\(id\)/,
  ],
  [{ id: () => ({}) }, /"id" function gave an object\. It must give text/],
])("a refusal names the call and what it gave: %#", async (options, message) => {
  const { send, outcomes } = bareReceiver(options);
  await send(fromDeskcomm()).over;
  expect(outcomes[0].error.message).toMatch(message);
});

test.each([
  [{}, "run"],
  [{ retentionMs: 3_600_000 }, "answer"],
  [{ store: false }, "answer"],
])("Linear's retry after an hour is let in only where its id would stop a replay: %o", async (options, kind) => {
  const { provider, newKeys, request } = senderCalled("linear");
  const keys = newKeys();
  const { send } = bareReceiver({ provider, secret: keys.secret, now: () => NOW + 3_600_000, ...options });
  expect((await send(request(keys)).over).kind).toBe(kind);
});

test("an unsigned Deskcomm request names both causes", async () => {
  await expect(verify({ provider: deskcomm(), secret: SECRET, headers: {}, body: "{}" })).rejects.toThrow(
    /no secret.*decrypt/,
  );
});

test.each(["-1", "0", "1.5", "1e3", "x", "9".repeat(30)])("an attempt header of %s is undefined", async (attempt) => {
  const { headers, body } = fromDeskcomm({ attempt });
  expect((await verify({ provider: deskcomm(), secret: SECRET, headers, body })).attempt).toBeUndefined();
});
