// Each sender's signature, written from its own description with node:crypto alone.
import { createHash, createHmac, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import * as providers from "hooklatch/providers";
import { MORE_SENDERS } from "./more-senders.js";

export const NOW = 1_767_225_600_000;
export const URL = "https://example.com/hook?a=1";
export const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const hmac = (key, text, encoding = "hex", algorithm = "sha256") =>
  createHmac(algorithm, key).update(text).digest(encoding);

// Each gives the `secret` that verifies, the `key` that signs here, and the `signer` that `sign()` takes.
function textKey() {
  const secret = `whsec_${randomBytes(12).toString("hex")}`;
  return { secret, key: secret, signer: secret };
}
function decodedKey() {
  const key = randomBytes(24);
  const secret = `whsec_${key.toString("base64")}`;
  return { secret, key, signer: secret };
}
const der = (key, type) => key.export({ type, format: "der" });
function edwardsKey(spell) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  return { key: privateKey, ...spell(der(publicKey, "spki").subarray(-32), der(privateKey, "pkcs8")) };
}
const discordKey = () =>
  edwardsKey((raw, pkcs8) => ({ secret: raw.toString("hex"), signer: pkcs8.toString("base64") }));
const v1aKey = () =>
  edwardsKey((raw, pkcs8) => ({
    secret: `whpk_${raw.toString("base64")}`,
    signer: `whsk_${Buffer.concat([pkcs8.subarray(-32), raw]).toString("base64")}`,
  }));
function curveKey() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const signer = privateKey.export({ type: "pkcs8", format: "pem" }).trim();
  return { secret: der(publicKey, "spki").toString("base64"), key: privateKey, signer };
}

const standard = (prefix, signature = (key, text) => `v1,${hmac(key, text, "base64")}`) => ({
  keys: decodedKey,
  signs: ["time", "id", "body"],
  id: "id-1",
  headers: ({ key, body, s, id }) => ({
    [`${prefix}-id`]: id,
    [`${prefix}-timestamp`]: s,
    [`${prefix}-signature`]: signature(key, `${id}.${s}.${body}`),
  }),
});
const v1a = (prefix) => ({
  ...standard(prefix, (key, text) => `v1a,${sign(null, Buffer.from(text), key).toString("base64")}`),
  keys: v1aKey,
});
const overBody = (name, { prefix = "", encoding, algorithm, ...others } = {}) => ({
  signs: ["body"],
  headers: ({ key, body }) => ({ [name]: prefix + hmac(key, body, encoding, algorithm), ...others }),
});
const token = (name, others) => ({ signs: [], headers: ({ key }) => ({ [name]: key, ...others }) });
const timed = (headers) => ({ signs: ["time", "body"], headers });

/** `id` is the expected id, "hash" for the body's hash, or absent for none. */
const SENDERS = {
  standardWebhooks: standard("webhook"),
  "standardWebhooks v1a": v1a("webhook"),
  svix: { ...standard("svix"), fields: { event_type: "a.b", type: undefined } },
  "svix v1a": v1a("svix"),
  clerk: standard("svix"),
  resend: standard("svix"),
  openai: standard("webhook"),
  replicate: { ...standard("webhook"), fields: { status: "succeeded" }, type: "succeeded" },
  dodoPayments: standard("webhook"),
  polar: { ...standard("webhook"), keys: textKey },
  gitlab: { ...standard("webhook"), fields: { object_kind: "push" }, type: "push" },
  "gitlab secretToken": {
    ...token("x-gitlab-token", { "idempotency-key": "id-1", "x-gitlab-event": "Push Hook" }),
    options: { secretToken: true },
    type: "Push Hook",
    id: "id-1",
  },
  stripe: {
    ...timed(({ key, body, s }) => ({ "stripe-signature": `t=${s},v1=${hmac(key, `${s}.${body}`)}` })),
    id: "evt_1",
  },
  github: {
    ...overBody("x-hub-signature-256", { prefix: "sha256=", "x-github-event": "issues", "x-github-delivery": "d" }),
    fields: { action: "opened" },
    type: "issues.opened",
    id: "hash",
  },
  shopify: {
    ...overBody("x-shopify-hmac-sha256", { encoding: "base64", "x-shopify-topic": "orders/create" }),
    type: "orders/create",
    id: (body) => `orders/create:${sha256(body)}`,
  },
  slack: {
    ...timed(({ key, body, s }) => ({
      "x-slack-request-timestamp": s,
      "x-slack-signature": `v0=${hmac(key, `v0:${s}:${body}`)}`,
    })),
    fields: { type: "event_callback", event_id: "Ev1", event: { type: "app_mention" } },
    type: "app_mention",
    id: "Ev1",
  },
  meta: {
    ...overBody("x-hub-signature-256", { prefix: "sha256=" }),
    fields: { object: "page" },
    type: "page",
    id: "hash",
  },
  twilio: {
    signs: ["url", "body"],
    body: "To=%2B55&Body=ol%C3%A1+%F0%9F%99%82&From=b&From=a&From=a",
    headers: ({ key }) => ({ "x-twilio-signature": hmac(key, `${URL}Bodyolá 🙂FromaFrombTo+55`, "base64", "sha1") }),
    type: "request",
  },
  paddle: {
    ...timed(({ key, body, s }) => ({ "paddle-signature": `ts=${s};h1=${hmac(key, `${s}:${body}`)}` })),
    fields: { event_type: "a.b", event_id: "evt_2" },
    id: "evt_2",
  },
  lemonSqueezy: {
    ...overBody("x-signature"),
    fields: { meta: { event_name: "order_created" } },
    type: "order_created",
    id: "hash",
  },
  linear: {
    ...overBody("linear-signature"),
    signs: ["time", "body"],
    fields: { type: "Issue", action: "create", webhookTimestamp: NOW },
    type: "Issue.create",
    id: (body) => sha256(body.replace(`"webhookTimestamp":${NOW}`, "")),
  },
  workos: {
    ...timed(({ key, body, ms }) => ({ "workos-signature": `t=${ms}, v1=${hmac(key, `${ms}.${body}`)}` })),
    fields: { event: "user.created" },
    type: "user.created",
    id: "evt_1",
  },
  sentry: {
    ...overBody("sentry-hook-signature", { "sentry-hook-resource": "issue" }),
    fields: { action: "created" },
    type: "issue.created",
  },
  grafana: { ...overBody("x-grafana-alerting-signature"), fields: { state: "alerting" }, type: "alerting" },
  "grafana timestampHeader": {
    ...timed(({ key, body, s }) => ({ "x-when": s, "x-mine": hmac(key, `${s}:${body}`) })),
    options: { header: "X-Mine", timestampHeader: "X-When" },
    type: "unknown",
  },
  sanity: {
    ...timed(({ key, body, ms }) => ({
      "sanity-webhook-signature": `t=${ms},v1=${hmac(key, `${ms}.${body}`, "base64url")}`,
      "sanity-operation": "update",
      "idempotency-key": "id-1",
    })),
    type: "update",
    id: "id-1",
  },
  razorpay: {
    ...overBody("x-razorpay-signature", { "x-razorpay-event-id": "e" }),
    fields: { event: "a.b" },
    id: "hash",
  },
  vercel: { ...overBody("x-vercel-signature", { algorithm: "sha1" }), id: "evt_1" },
  discord: {
    ...timed(({ key, body, s }) => ({
      "x-signature-timestamp": s,
      "x-signature-ed25519": sign(null, Buffer.from(s + body), key).toString("hex"),
    })),
    keys: discordKey,
    fields: { type: 2 },
    type: "command",
    id: "evt_1",
  },
  sendgrid: {
    ...timed(({ key, body, s }) => ({
      "x-twilio-email-event-webhook-timestamp": s,
      "x-twilio-email-event-webhook-signature": sign("sha256", Buffer.from(s + body), key).toString("base64"),
    })),
    keys: curveKey,
    body: '[{"event":"open","email":"joão@example.com"},\r\n{"event":"click"}]\r\n',
    type: "batch",
    id: "hash",
  },
  telegram: {
    ...token("x-telegram-bot-api-secret-token"),
    body: '{"update_id":7,"message":{}}',
    type: "message",
    id: "7",
  },
  asaas: {
    ...token("asaas-access-token"),
    fields: { id: "evt_1&2", event: "PAYMENT_RECEIVED" },
    type: "PAYMENT_RECEIVED",
    id: "evt_1&2",
  },
  waha: {
    ...overBody("x-webhook-hmac", { algorithm: "sha512" }),
    fields: { event: "message" },
    type: "message",
    id: "evt_1",
  },
  deskcomm: {
    signs: ["time", "id", "body"],
    headers: ({ key, body, s, id }) => ({
      "x-webhook-delivery": id,
      "x-webhook-signature": `t=${s},v1=${hmac(key, `${s}.${id}.${body}`)}`,
    }),
    fields: { event: "a.b" },
    id: "id-1",
  },
  deskcommLegacy: {
    ...overBody("x-deskcomm-signature"),
    signs: ["time", "body"],
    fields: { event: "a.b", occurred_at: new Date(NOW).toISOString() },
    id: "hash",
  },
  zazz: {
    ...timed(({ key, body, ms }) => ({
      "x-webhook-timestamp": ms,
      "x-webhook-signature": `sha256=${hmac(key, `${ms}.${body}`)}`,
    })),
    fields: { eventType: "a.b", messageId: "m" },
    id: "a.b:m",
  },
};

export const ALL_SENDERS = Object.entries({ ...SENDERS, ...MORE_SENDERS }).map(([title, sender]) => {
  const [name] = title.split(" ");
  const { keys = textKey, type = "a.b", options, fields, signs, id } = sender;
  const body = sender.body ?? JSON.stringify({ id: "evt_1", type: "a.b", text: "ação 🙂 $&", ...fields });
  const hash = id === "hash" ? sha256(body) : undefined;
  return {
    ...{ title, name, options, signs, body, newKeys: keys, provider: providers[name](options) },
    expected: { type, id: hash ?? (typeof id === "function" ? id(body) : id) },
    request({ key }, changes) {
      const values = { key, body, id: "id-1", now: NOW, url: URL, ...changes };
      const headers = sender.headers({ ...values, s: String(Math.floor(values.now / 1000)), ms: String(values.now) });
      return { headers, body: values.body, url: sender.query ? `${values.url}&${sender.query(values)}` : values.url };
    },
  };
});

export const senderCalled = (title) => ALL_SENDERS.find((sender) => sender.title === title);
