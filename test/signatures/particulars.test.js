// What is particular to one sender.
import { createHash, createHmac, sign as nodeSign } from "node:crypto";
import { verify } from "hooklatch";
import * as providers from "hooklatch/providers";
import { sign } from "hooklatch/testing";
import { expect, test } from "vitest";
import { NOW, senderCalled, sha256 } from "../support/other-senders.js";
import { withHeaders } from "../support/senders.js";
import { verdict } from "../support/verdict.js";

function sender(title) {
  const { provider, newKeys, request } = senderCalled(title);
  const keys = newKeys();
  const make = (changes, headers, from = keys) => ({
    provider,
    secret: keys.secret,
    now: NOW,
    ...withHeaders(request(from, changes), headers),
  });
  return { keys, newKeys, make, read: (...args) => verify(make(...args)) };
}

test.each([
  ["stripe", "stripe-signature", (old, own) => `${old},v0=x,${own.split(",")[1]},secret=1`],
  ["paddle", "paddle-signature", (old, own) => `${own};${old.split(";")[1]};h2=x`],
  ["standardWebhooks", "webhook-signature", (old, own) => `${old} v2,x v1a,${"A".repeat(86)}== ${own}`],
  ["svix v1a", "svix-signature", (old, own) => `v1,${"A".repeat(43)}= ${old} ${own}`],
  ["workos", "workos-signature", (_old, own) => own.replace(" ", "")],
  ["sanity", "sanity-webhook-signature", (_old, own) => own.replace(",", " ")],
  ["github", "x-hub-signature-256", (_old, own) => `sha256=${own.slice(7).toUpperCase()}`],
  ["shopify", "x-shopify-hmac-sha256", (_old, own) => own.replace("=", "")],
])("%s: other spellings of the header, and several signatures", async (title, header, rewrite) => {
  const { make, newKeys } = sender(title);
  const value = rewrite(make({}, {}, newKeys()).headers[header], make().headers[header]);
  expect(await verdict(make({}, { [header]: value }))).toBe("accepted");
});

test.each([
  ["svix", /^svix/, "webhook", "a.b"],
  ["shopify", /^x-/, "", "orders/create"],
])("%s: its other header names", async (title, from, to, type) => {
  const sent = sender(title).make();
  const headers = Object.fromEntries(
    Object.entries(sent.headers).map(([name, value]) => [name.replace(from, to), value]),
  );
  expect((await verify({ ...sent, headers })).type).toBe(type);
});

test("a public key tries eight signatures, and no more", async () => {
  const { make, newKeys } = sender("svix v1a");
  const [wrong, right] = [make({}, {}, newKeys()), make()].map(({ headers }) => headers["svix-signature"]);
  const after = (count) => verdict(make({}, { "svix-signature": `${`${wrong} `.repeat(count)}${right}` }));
  expect([await after(7), await after(8)]).toEqual(["accepted", "invalid_signature"]);
});

test("a public key is never used as an HMAC secret", async () => {
  const { keys } = sender("standardWebhooks v1a");
  for (const key of [keys.secret, Buffer.from(keys.secret.slice(5), "base64")]) {
    expect(await verdict({ ...sender("standardWebhooks").make({}, {}, { key }), secret: keys.secret })).toBe(
      "invalid_signature",
    );
  }
});

test.each([
  ["standardWebhooks", "whsec_not base64!"],
  ["standardWebhooks", "whsec_"],
  ["standardWebhooks v1a", "whpk_AAAA"],
  ["discord", "not hex"],
  ["discord", "abcd"],
  ["sendgrid", "AAAA"],
])("%s: the secret %s is our fault, and is not quoted", async (title, secret) => {
  const error = await verify({ ...sender(title).make(), secret }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "invalid_secret", status: 500 });
  expect(error.message).not.toMatch(/AAAA|abcd|not hex|base64!/);
});

test.each(["discord", "sendgrid", "svix v1a"])("%s: sign() says that it needs the private key", async (title) => {
  const { provider, secret } = sender(title).make();
  await expect(sign({ provider, secret, body: {} })).rejects.toThrow("private key");
});

test("standardWebhooks: a secret works without its prefix, and as bytes", async () => {
  const { keys, make } = sender("standardWebhooks");
  for (const secret of [keys.secret.slice(6), keys.key]) expect(await verdict({ ...make(), secret })).toBe("accepted");
});

test("polar: both kinds of key, and one that is not base64", async () => {
  const decoded = sender("standardWebhooks").make();
  expect(await verdict({ ...decoded, provider: providers.polar() })).toBe("accepted");
  const secret = "whsec_not-base64!";
  expect(await verdict({ ...sender("polar").make({}, {}, { key: secret }), secret })).toBe("accepted");
});

test("gitlab: neither kind of token falls back to the other", async () => {
  expect(await verdict({ ...sender("gitlab secretToken").make(), provider: providers.gitlab() })).toBe(
    "missing_signature",
  );
  expect(await verdict({ ...sender("gitlab").make(), provider: providers.gitlab({ secretToken: true }) })).toBe(
    "missing_signature",
  );
});

test.each([
  ["github", { "x-github-delivery": "new", "x-github-event": "push" }, true],
  ["razorpay", { "x-razorpay-event-id": "new" }, true],
  ["linear", { "linear-delivery": "new" }, true],
  ["shopify", { "x-shopify-webhook-id": "new" }, true],
  ["shopify", { "x-shopify-topic": "orders/paid" }, false],
])("%s: a replay with %o keeps its id: %s", async (title, headers, same) => {
  const { read } = sender(title);
  expect((await read({}, headers)).id === (await read()).id).toBe(same);
});

test("linear: a retry with a new time has the same id, and a body without a time is refused", async () => {
  const { read, make } = sender("linear");
  const at = async (time, id) => (await read({ body: `{"data":{"id":${id}},"webhookTimestamp":${time}}` })).id;
  expect(await at(NOW, 1)).toBe(await at(NOW + 1000, 1));
  expect(await at(NOW, 1)).not.toBe(await at(NOW, 2));
  expect(await verdict(make({ body: "{}" }))).toBe("invalid_payload");
});

const inForm = (value) => `payload=${encodeURIComponent(JSON.stringify(value))}`;
const HASH = Symbol("the body's hash");

test.each([
  ["github", inForm({ action: "é" }), "issues.é", HASH, { action: "é" }],
  ["slack", "command=%2Fgo&text=ol%C3%A1+a&trigger_id=1", "slash_command", HASH, { command: "/go", text: "olá a" }],
  ["slack", inForm({ type: "block_actions", trigger_id: "1" }), "block_actions", HASH, { trigger_id: "1" }],
  ["slack", inForm({ type: "block_suggestion" }), "block_suggestion", undefined, {}],
  ["shopify", "<order/>", "orders/create", expect.any(String), { text: "<order/>" }],
  ["grafana", "Disk full", "unknown", undefined, { text: "Disk full" }],
  ["svix", "[1]", "unknown", "id-1", [1]],
  ["sanity", '"a title"', "update", "id-1", "a title"],
  ["discord", '{"type":1,"event":{"type":"ENTITLEMENT_CREATE"}}', "ENTITLEMENT_CREATE", HASH, {}],
  ["telegram", '{"callback_query":{},"update_id":9007199254740993}', "callback_query", HASH, {}],
  ["waha", '{"event":"message"}', "message", undefined, {}],
])("%s: the body %s", async (title, body, type, id, event) => {
  expect(await sender(title).read({ body })).toMatchObject({ type, id: id === HASH ? sha256(body) : id, event });
});

test("sanity: without its id header, equal bodies at two times are two deliveries", async () => {
  const idAt = async (now) => (await sender("sanity").read({ now }, { "idempotency-key": undefined })).id;
  expect(await idAt(NOW)).toBe(await idAt(NOW));
  expect(await idAt(NOW)).not.toBe(await idAt(NOW + 1));
});

test("sendgrid: signatures whose numbers are short or padded in DER", async () => {
  const { keys, make } = sender("sendgrid");
  const sent = make({ body: "[]" });
  const lengths = new Set();
  // One signature in 128 has a number of 31 bytes.
  for (let tries = 0; tries < 20_000 && lengths.size < 3; tries++) {
    const der = nodeSign("sha256", Buffer.from(`${NOW / 1000}[]`), keys.key);
    if (lengths.has(der[3])) continue;
    lengths.add(der[3]);
    expect(await verdict(withHeaders(sent, { "x-twilio-email-event-webhook-signature": der.toString("base64") }))).toBe(
      "accepted",
    );
  }
  expect(lengths.size).toBe(3);
});

const twilioSigned = (text, algorithm = "sha1") => ({
  "x-twilio-signature": createHmac(algorithm, "key").update(text).digest("base64"),
});

test.each([
  ["the origin option", "https://example.com", "/a/b?x=1", "https://example.com/a/b?x=1"],
  ["the origin option, with a slash", "https://example.com/", "http://10.0.0.1:3000/a", "https://example.com/a"],
  ["the whole URL as the option", "https://example.com/public", "/inner?x=1", "https://example.com/public?x=1"],
  ["the option's own query", "https://example.com/a?x=1", "", "https://example.com/a?x=1"],
  ["no option", undefined, "/a", "https://seen.example/a"],
  ["no option, behind a TLS proxy", undefined, "http://seen.example/a", "https://seen.example/a"],
  ["no option, on plain HTTP", undefined, "/a", "http://seen.example/a"],
  ["a query sent in another order", "https://example.com/a?b=2&a=1", "/a?a=1&b=2", "https://example.com/a?b=2&a=1"],
  ["user info and a fragment", "https://me:pass@example.com/a#rc=2", "/a", "https://example.com/a"],
  ["a port that Twilio added", "https://example.com", "/a", "https://example.com:443/a"],
  ["a port that Twilio dropped", "https://example.com:8443", "/a", "https://example.com/a"],
  ["a quote that Twilio escaped", "https://example.com", "/a?n=o'b", "https://example.com/a?n=o%27b"],
  ["a quote that the host escaped", "https://example.com", "/a?n=o%27b+c", "https://example.com/a?n=o'b%20c"],
])("twilio: %s", async (_name, option, url, signedUrl) => {
  const headers = { host: "seen.example", ...twilioSigned(`${signedUrl}A1`) };
  expect(await verdict({ provider: providers.twilio({ url: option }), secret: "key", headers, url, body: "A=1" })).toBe(
    "accepted",
  );
});

test("twilio: JSON is bound by its hash, a GET by its query, and a shared key may use SHA-256", async () => {
  const base = { provider: providers.twilio(), secret: "key" };
  const url = `https://example.com/a?bodySHA256=${sha256('{"a":1}')}`;
  expect((await verify({ ...base, url, headers: twilioSigned(url, "sha256"), body: '{"a":1}' })).event).toEqual({
    a: 1,
  });
  for (const body of ['{"a":2}', ""])
    expect(await verdict({ ...base, url, headers: twilioSigned(url), body })).toBe("invalid_signature");

  const get = {
    ...base,
    method: "GET",
    url: "https://example.com/a?To=1",
    headers: twilioSigned("https://example.com/a?To=1"),
  };
  expect((await verify({ ...get, body: "" })).event).toEqual({ To: "1" });
  expect(await verdict({ ...get, body: "To=2" })).toBe("invalid_signature");
  expect((await sign({ ...base, url: get.url, body: { A: ["é", 2] } })).body).toBe("A=%C3%A9&A=2");
  await expect(sign({ ...base, body: {} })).rejects.toThrow('"url"');
});

test("twilio: sign puts a JSON body's hash in the URL, and gives a URL only when it changed it", async () => {
  const base = { provider: providers.twilio(), secret: "key", url: "https://example.com/a?b=1" };
  const signed = await sign({ ...base, body: '{"a":1}' });
  expect(signed.url).toBe(`${base.url}&bodySHA256=${createHash("sha256").update('{"a":1}').digest("hex")}`);
  expect(signed.headers).toMatchObject(twilioSigned(signed.url));
  expect(await sign({ ...base, url: signed.url, body: '{"a":1}' })).not.toHaveProperty("url");
  expect(await sign({ ...base, body: { A: 1 } })).not.toHaveProperty("url");
});

test.each(["a=1&b=3", "a=1", "a=1&b=2&c=3", "a=1&a=1&b=2"])(
  "twilio: the option's query does not vouch for ?%s",
  async (query) => {
    const url = "https://example.com/a?b=2&a=1";
    const sent = { provider: providers.twilio({ url }), secret: "key", headers: twilioSigned(url), body: "" };
    expect(await verdict({ ...sent, url: `/a?${query}` })).toBe("invalid_signature");
  },
);

test("twilio: verifying with no URL at all is the caller's error", async () => {
  const verifying = verify({ provider: providers.twilio(), secret: "key", headers: twilioSigned(""), body: "" });
  await expect(verifying).rejects.toMatchObject({ name: "TypeError", message: expect.stringContaining('"url"') });
});

test.each([
  ['{"event_name":"project_destroy"}', "project_destroy"],
  ['{"object_kind":"push","event_name":"other"}', "push"],
  ["{}", "System Hook"],
])("gitlab: the system hook %s has the type %s", async (body, type) => {
  expect((await sender("gitlab").read({ body }, { "x-gitlab-event": "System Hook" })).type).toBe(type);
});

test("standardWebhooks: Supabase's secret verifies and signs as it is issued", async () => {
  const { make, keys } = sender("standardWebhooks");
  const sent = { ...make(), secret: `v1,${keys.secret}` };
  expect(await verdict(sent)).toBe("accepted");
  const { provider, secret, body } = sent;
  expect((await sign({ provider, secret, body, now: NOW, id: "id-1" })).headers).toMatchObject(sent.headers);
  expect(await verdict({ ...sent, secret: "v1,whsec_" })).toBe("invalid_secret");
});

test("linear: its last retry is accepted with its first time, and nothing much later is", async () => {
  const after = (minutes) => verdict({ ...sender("linear").make(), now: NOW + minutes * 60_000 });
  expect([await after(1 + 60 + 360), await after(481)]).toEqual(["accepted", "stale_timestamp"]);
});
