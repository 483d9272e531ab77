import { verify } from "hooklatch";
import * as providers from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { expect, test, vi } from "vitest";
import { sha256 } from "../support/other-senders.js";
import { anyText, fc } from "../support/properties.js";
import { fromDeskcomm, fromOldDeskcomm, fromZazz, SECRET, withHeaders } from "../support/senders.js";
import { verdict } from "../support/verdict.js";
import cases from "../vectors/cases.json";

const { deskcomm, deskcommLegacy, zazz } = providers;
const check = (provider, { headers, body }, more) => verify({ provider, secret: SECRET, headers, body, ...more });
const codeOf = (provider, { headers, body }, more) => verdict({ provider, secret: SECRET, headers, body, ...more });

test("Web Crypto is used only where node:crypto is missing", async () => {
  const spy = vi.spyOn(crypto.subtle, "verify");
  await check(zazz(), fromZazz());
  expect(spy.mock.calls.length > 0).toBe(!process.getBuiltinModule);
  spy.mockRestore();
});

test.each(cases)("$provider: $name", async ({ provider, secret, nowMs, expect: expected, ...request }) => {
  const result = check(providers[provider](), request, { secret, now: () => nowMs });
  if (expected.error) await expect(result).rejects.toMatchObject({ code: expected.error });
  else expect(await result).toMatchObject(expected);
});

test("headers and bodies come in every usual form", async () => {
  const { headers, body } = fromZazz();
  const bytes = new TextEncoder().encode(body);
  const shouted = Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name.toUpperCase(), [` ${value}`]]),
  );
  for (const form of [new Headers(headers), shouted]) {
    for (const raw of [body, bytes, bytes.buffer, Buffer.from(`--${body}`).subarray(2)]) {
      expect((await check(zazz(), { headers: form, body: raw })).event).toEqual(JSON.parse(body));
    }
  }
});

test("a secret taken off a list is no longer accepted", async () => {
  const [provider, sent, secret] = [zazz(), fromZazz(), ["new", SECRET]];
  expect(await codeOf(provider, sent, { secret })).toBe("accepted");
  secret.pop();
  expect(await codeOf(provider, sent, { secret })).toBe("invalid_signature");
});

test("a Content-Encoding that names no compression, and spaces around =, leave it to the signature", async () => {
  const sent = fromDeskcomm();
  const spaced = sent.headers["x-webhook-signature"].replace("v1=", "v1 = ").replace("t=", "t\t=");
  const changes = { "content-encoding": "UTF-8", "x-webhook-signature": spaced };
  expect((await check(deskcomm(), withHeaders(sent, changes))).id).toBe(sent.id);
  expect(await codeOf(deskcomm(), withHeaders(sent, { "content-encoding": "identity, X-GZIP" }))).toBe(
    "unsupported_encoding",
  );
});

test("misuse is named", async () => {
  const sent = fromZazz();
  expect(await codeOf(zazz(), { ...sent, body: JSON.parse(sent.body) })).toBe("body_already_consumed");
  expect(await codeOf(zazz(), sent, { secret: undefined })).toBe("invalid_secret");
  expect(await codeOf(zazz(), sent, { method: "get" })).toBe("method_not_allowed");
  expect(await codeOf(zazz(), withHeaders(sent, { "content-encoding": "br" }))).toBe("unsupported_encoding");
  expect(await codeOf(zazz(), fromZazz({ now: 0 }), { now: 11, toleranceMs: 10 })).toBe("stale_timestamp");
  await expect(check(zazz(), sent, { tolerance: 1 })).rejects.toThrow(
    'no option "tolerance". Did you mean toleranceMs?',
  );
  await expect(check(zazz, sent)).rejects.toThrow(TypeError);
});

test("Zazz: the id is the type with the message id, or else the body's hash", async () => {
  const idOf = async (fields) => (await check(zazz(), fromZazz({ body: JSON.stringify(fields) }))).id;
  expect(await idOf({ eventType: "message.incoming", messageId: "m" })).toBe("message_received:m");
  expect(await idOf({ eventType: "message_received", messageId: "m" })).toBe("message_received:m");
  expect(await idOf({ eventType: "message.outgoing", messageId: "m" })).toBe("message_sent:m");
  const fields = { eventType: "message.incoming", messageId: "" };
  expect(await idOf(fields)).toBe(sha256(JSON.stringify(fields)));
});

test("Deskcomm: keys carry over from the legacy provider", async () => {
  const sent = fromDeskcomm();
  expect((await check(deskcommLegacy(), sent)).key).toBe((await check(deskcomm(), sent)).key);
});

test("Deskcomm, legacy: a retry repeats the id, and a resend does not", async () => {
  const now = Date.now();
  const idAt = async (time) => (await check(deskcommLegacy(), fromOldDeskcomm({ now: time }))).id;
  expect(await idAt(now)).toBe(await idAt(now));
  expect(await idAt(now + 1)).not.toBe(await idAt(now));
});

test.each(["yesterday", "2026-01-01", "2026-01-01T00:00:00", "2026-13-01T00:00:00Z", 1767225600000])(
  "Deskcomm, legacy: occurred_at %s is unreadable",
  async (time) => {
    const sent = fromOldDeskcomm({ body: JSON.stringify({ event: "x", occurred_at: time }) });
    expect(await codeOf(deskcommLegacy(), sent)).toBe("invalid_payload");
  },
);

test("sign() gives the headers of the vectors that Python signed", async () => {
  for (const name of ["the guide's reference vector", "an installation not yet updated", "an incoming message"]) {
    const { provider, secret, headers, body } = cases.find((vector) => vector.name === name);
    const signed = await sign({ provider: providers[provider](), secret, body, now: 1_767_225_600_000 });
    expect(signed).toEqual({ method: "POST", headers: { "content-type": "application/json", ...headers }, body });
  }
});

test("sign() takes values and bytes, an id, and puts a legacy time in the body", async () => {
  const bytes = Buffer.from('{"event":"x"}');
  const signed = await sign({ provider: deskcomm(), secret: [undefined, SECRET], body: bytes, id: "mine" });
  expect(signed.body).toBe(bytes);
  expect((await check(deskcomm(), signed)).id).toBe("mine");
  const legacy = await sign({ provider: deskcommLegacy(), secret: SECRET, body: { event: "x" }, now: () => 1000 });
  expect((await check(deskcommLegacy(), legacy, { now: 1000 })).signedAt).toBe(1000);
});

test("property: order, spacing and foreign entries in Deskcomm's header change nothing", async () => {
  const sent = fromDeskcomm({ now: 0 });
  const foreign = fc.constantFrom("v2=a=b", "v0=", "x", "", `v1=${"0".repeat(64)}`, "v1=short", "tt=5", "t=0");
  const header = fc
    .array(foreign, { maxLength: 6 })
    .map((extra) => [...extra, ...sent.headers["x-webhook-signature"].split(",")])
    .chain((all) => fc.tuple(fc.shuffledSubarray(all, { minLength: all.length }), fc.constantFrom(",", ", ", " ,\t")));
  await fc.assert(
    fc.asyncProperty(header, async ([entries, comma]) => {
      const changed = withHeaders(sent, { "x-webhook-signature": entries.join(comma) });
      expect(await codeOf(deskcomm(), changed, { now: 0 })).toBe("accepted");
    }),
  );
});

test("property: any signed bytes are accepted or are an invalid payload, and one changed bit is a forgery", async () => {
  const json = fc.jsonValue().map((data) => Buffer.from(JSON.stringify({ event: "x", data })));
  await fc.assert(
    fc.asyncProperty(fc.oneof(json, fc.uint8Array({ minLength: 1 })), fc.nat(), async (body, bit) => {
      const sent = fromDeskcomm({ body });
      expect(await codeOf(deskcomm(), sent)).toBe(Buffer.isBuffer(body) ? "accepted" : "invalid_payload");
      body[(bit >> 3) % body.length] ^= 1 << (bit & 7);
      expect(await codeOf(deskcomm(), sent)).toBe("invalid_signature");
    }),
  );
});

test("property: keys are short, plain, and equal only for equal ids", async () => {
  const ids = fc.tuple(
    fc.constantFrom("", "x".repeat(300)),
    fc.oneof(anyText, fc.string({ unit: fc.constantFrom(..."%:3a#u") })),
  );
  const keyOf = async (parts) => {
    const body = JSON.stringify({ eventType: "x", messageId: `m${parts.join("")}` });
    return (await check(zazz(), fromZazz({ body }))).key;
  };
  await fc.assert(
    fc.asyncProperty(ids, ids, async (a, b) => {
      expect(await keyOf(a)).toMatch(/^[\w.:%@*+/-]{1,200}$/);
      expect((await keyOf(a)) === (await keyOf(b))).toBe(a.join("") === b.join(""));
    }),
  );
});
