import { createHmac } from "node:crypto";
import { verify } from "hooklatch";
import { hmacProvider } from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { expect, test } from "vitest";
import { NOW, senderCalled } from "../support/other-senders.js";
import { fc } from "../support/properties.js";
import { verdict } from "../support/verdict.js";

const ACME = {
  name: "acme",
  headers: { "Acme-Signature": "t={time},v1={signature}" },
  separator: ",",
  signedText: "{time}.{body}",
};
const BARE = { name: "acme", headers: { "X-Sig": "{signature}" }, signedText: "{body}" };

test.each([
  ["stripe", { ...ACME, headers: { "Stripe-Signature": "t={time},v1={signature}" }, id: "id" }],
  [
    "standardWebhooks",
    {
      headers: { "webhook-id": "{id}", "webhook-timestamp": "{time}", "webhook-signature": "v1,{signature}" },
      ...{
        separator: " ",
        signedText: "{id}.{time}.{body}",
        encoding: "base64",
        secretEncoding: "base64",
        secretPrefix: "whsec_",
      },
    },
  ],
  [
    "waha",
    {
      ...BARE,
      headers: { "x-webhook-hmac": "{signature}" },
      algorithm: "sha512",
      id: (event) => event.id,
      type: "event",
    },
  ],
  [
    "sentry",
    {
      ...BARE,
      headers: { "sentry-hook-signature": "{signature}" },
      type: (event, header) => `${header("Sentry-Hook-Resource")}.${event.action}`,
    },
  ],
])("a declaration can stand for %s", async (title, declaration) => {
  const { newKeys, request, expected, body } = senderCalled(title);
  const [keys, provider] = [newKeys(), hmacProvider({ ...declaration, name: "discord" })];
  const { headers } = request(keys);
  expect(await verify({ provider, secret: keys.secret, headers, body, now: NOW })).toMatchObject({
    provider: "discord",
    ...expected,
  });
  const { "content-type": _, ...signed } = (await sign({ provider, secret: keys.secret, body, now: NOW, id: "id-1" }))
    .headers;
  expect(headers).toMatchObject(signed);
});

test.each([
  [{ timeUnit: "ms" }, NOW],
  [{}, NOW / 1000],
  [{ bodyFormat: "form" }, `${NOW / 1000}`],
])("a time in the body is written and checked: %o", async (more, sent_at) => {
  const options = { provider: hmacProvider({ ...BARE, timeField: "sent_at", ...more }), secret: "key" };
  const signed = await sign({ ...options, body: { type: "a" }, now: NOW });
  expect(await verify({ ...options, ...signed, now: NOW })).toMatchObject({
    type: "a",
    signedAt: NOW,
    event: { sent_at },
  });
  expect(await verdict({ ...options, ...signed, now: NOW + 301_000 })).toBe("stale_timestamp");
  const at = async (time) =>
    verdict({ ...options, ...(await sign({ ...options, body: { sent_at: time } })), now: NOW });
  expect([await at(new Date(NOW).toISOString()), await at("soon"), await at(null)]).toEqual([
    "accepted",
    "invalid_payload",
    "invalid_payload",
  ]);
});

test("a separator may be long, a value may follow a space, and an id may not be empty", async () => {
  const declared = { ...BARE, headers: { s: "id={id}::v={signature}" }, separator: "::", signedText: "{id}.{body}" };
  const options = { provider: hmacProvider(declared), secret: "key" };
  const { headers, body } = await sign({ ...options, body: {}, id: "a" });
  expect(await verdict({ ...options, body, headers: { s: headers.s.replaceAll("=", "= ") } })).toBe("accepted");
  expect(await verdict({ ...options, ...(await sign({ ...options, body, id: "" })) })).toBe("malformed_signature");
});

test("an id cannot move its border with the body", async () => {
  const options = {
    provider: hmacProvider({ ...BARE, headers: { s: "{signature}", i: "{id}" }, signedText: "{id}|{body}" }),
    secret: "key",
  };
  expect(await verdict({ ...options, ...(await sign({ ...options, body: {}, id: "a.b" })) })).toBe("accepted");
  expect(await verdict({ ...options, ...(await sign({ ...options, body: {}, id: "a|b" })) })).toBe(
    "malformed_signature",
  );
});

test.each([
  ["a time that is not signed", { ...ACME, signedText: "{body}" }, "must be signed"],
  ["an age with no time", { ...BARE, toleranceMs: 1000 }, "signs no time"],
  ["an id that is not signed", { ...BARE, headers: { s: "{signature}", i: "{id}" } }, "must be signed"],
  ["a body that is not signed", { ...ACME, signedText: "{time}" }, '"signedText"'],
  ["a signed value that no header gives", { ...BARE, signedText: "{time}.{body}" }, '"signedText"'],
  ["a misspelt value", { ...ACME, signedText: "{timestamp}.{body}" }, '"signedText"'],
  [
    "an id that runs into the body",
    { ...BARE, headers: { s: "{signature}", i: "{id}" }, signedText: "{id}{body}" },
    "between",
  ],
  ["two times", { ...ACME, timeField: "at" }, '"timeField"'],
  ["no separator", { ...ACME, separator: undefined }, "separator"],
  ["no signature", { ...BARE, headers: {} }, "{signature}"],
  ["no name", { ...BARE, name: "" }, '"name"'],
  ["an unknown algorithm", { ...BARE, algorithm: "md5" }, "sha1, sha256, sha512"],
  ["an unknown option", { ...BARE, header: "x" }, '"header"'],
  ["a prefix on a text key", { ...BARE, secretPrefix: "k_" }, '"secretPrefix"'],
  ["a success that is none", { ...BARE, successStatuses: [302] }, '"successStatuses"'],
  ["a retry status that acknowledges", { ...BARE, retryStatus: 200 }, '"retryStatus"'],
])("%s is refused", (_what, declaration, message) => {
  expect(() => hmacProvider(declaration)).toThrow(message);
});

test("property: any declaration signs as node:crypto does, and verifies that", async () => {
  const declaration = fc.record({
    algorithm: fc.constantFrom("sha1", "sha256", "sha512"),
    encoding: fc.constantFrom("hex", "base64", "base64url"),
    secretEncoding: fc.constantFrom("text", "hex", "base64"),
    timeUnit: fc.constantFrom("s", "ms"),
    separator: fc.constantFrom(",", ";", " ", "|"),
    signedText: fc.constantFrom("{time}.{body}", "{body}{time}", "v0:{time}:{body}$&", "{time}\n{body}\n{time}"),
  });
  await fc.assert(
    fc.asyncProperty(declaration, fc.jsonValue({ maxDepth: 1 }), async (declared, data) => {
      const { algorithm, encoding, secretEncoding, timeUnit, separator, signedText } = declared;
      const provider = hmacProvider({
        ...declared,
        name: "acme",
        headers: { sig: `s={signature}${separator}t={time}` },
      });
      const [body, time] = [JSON.stringify({ data, trap: "{time}$&" }), timeUnit === "s" ? NOW / 1000 : NOW];
      const text = signedText.replaceAll("{time}", time).replace("{body}", () => body);
      const key = Buffer.from("c0ffee00", secretEncoding === "text" ? "utf8" : secretEncoding);
      const sig = `s=${createHmac(algorithm, key).update(text).digest(encoding)}${separator}t=${time}`;
      const options = { provider, secret: "c0ffee00", body, now: NOW };
      expect((await sign(options)).headers.sig).toBe(sig);
      expect(await verdict({ ...options, headers: { sig } })).toBe("accepted");
    }),
  );
});
