// More senders' signatures, each written from its own description with node:crypto alone. other-senders.js lists them.
import { createHash, createHmac, generateKeyPairSync, randomBytes, sign } from "node:crypto";

const hmac = (key, text, encoding = "hex", algorithm = "sha256") =>
  createHmac(algorithm, key).update(text).digest(encoding);

const RSA = generateKeyPairSync("rsa", { modulusLength: 1024 });
const pem = (key, type) => key.export({ type, format: "pem" }).trim();
function wooviKeys() {
  const secret = `Bearer ${randomBytes(12).toString("hex")}`;
  return { secret, key: secret, signer: `${secret}\n${pem(RSA.privateKey, "pkcs8")}` };
}

const named = (event) => ({ fields: { event }, type: event });
const woovi = { ...named("OPENPIX:CHARGE_COMPLETED"), id: "hash" };

/** `query` gives what the sender adds to the URL. */
export const MORE_SENDERS = {
  mercadoPago: {
    signs: ["time", "id"],
    query: () => "data.id=123&type=payment",
    headers: ({ key, ms, id }) => ({
      "x-request-id": id,
      "x-signature": `ts=${ms},v1=${hmac(key, `id:123;request-id:${id};ts:${ms};`)}`,
    }),
    fields: { type: "payment", action: "payment.updated", data: { id: "123" } },
    type: "payment",
    id: "123:id-1",
  },
  ifood: {
    signs: ["body"],
    headers: ({ key, body }) => ({ "x-ifood-signature": hmac(key, body) }),
    fields: { code: "PLC", fullCode: "PLACED" },
    type: "PLACED",
    id: "evt_1",
  },
  nuvemshop: {
    ...named("order/paid"),
    signs: ["body"],
    headers: ({ key, body }) => ({ "x-linkedstore-hmac-sha256": hmac(key, body) }),
  },
  chatwoot: {
    ...named("message_created"),
    signs: ["time", "body"],
    headers: ({ key, body, s, id }) => ({
      "x-chatwoot-timestamp": s,
      "x-chatwoot-signature": `sha256=${hmac(key, `${s}.${body}`)}`,
      "x-chatwoot-delivery": id,
    }),
    id: "id-1",
  },
  evolutionApi: { ...named("messages.upsert"), signs: [], headers: ({ key }) => ({ authorization: key }), id: "hash" },
  woovi: { ...woovi, signs: [], headers: ({ key }) => ({ authorization: key }) },
  "woovi publicKey": {
    ...woovi,
    signs: ["body"],
    keys: wooviKeys,
    options: { publicKey: btoa(pem(RSA.publicKey, "spki")) },
    headers: ({ key, body }) => ({
      authorization: key,
      "x-webhook-signature": sign("sha256", Buffer.from(body), RSA.privateKey).toString("base64"),
    }),
  },
  abacatePay: {
    ...named("checkout.completed"),
    signs: [],
    query: ({ key }) => `webhookSecret=${key}`,
    headers: () => ({}),
    id: "evt_1",
  },
  kiwify: {
    signs: ["body"],
    query: ({ key, body }) => `signature=${hmac(key, body, "hex", "sha1")}`,
    headers: () => ({}),
    fields: { webhook_event_type: "order_approved" },
    type: "order_approved",
    id: "hash",
  },
  woocommerce: {
    signs: ["body"],
    headers: ({ key, body }) => ({
      "x-wc-webhook-signature": hmac(key, body, "base64"),
      "x-wc-webhook-topic": "order.created",
      "x-wc-webhook-delivery-id": "d",
    }),
    type: "order.created",
  },
  zoom: {
    ...named("meeting.started"),
    signs: ["time", "body"],
    headers: ({ key, body, s }) => ({
      "x-zm-request-timestamp": s,
      "x-zm-signature": `v0=${hmac(key, `v0:${s}:${body}`)}`,
    }),
    id: "hash",
  },
  hubspot: {
    signs: ["time", "url", "body"],
    headers: ({ key, body, ms, url }) => ({
      "x-hubspot-request-timestamp": ms,
      "x-hubspot-signature-v3": hmac(key, `POST${url}${body}${ms}`, "base64"),
    }),
    body: '[{"eventId":1,"attemptNumber":0,"propertyValue":"ação 🙂"}]',
    type: "batch",
    id: (body) => createHash("sha256").update(body.replace('"attemptNumber":0,', "")).digest("hex"),
  },
  square: {
    signs: ["url", "body"],
    headers: ({ key, body, url }) => ({ "x-square-hmacsha256-signature": hmac(key, url + body, "base64") }),
    fields: { event_id: "evt_2" },
    id: "evt_2",
  },
  notion: {
    signs: ["body"],
    headers: ({ key, body }) => ({ "x-notion-signature": `sha256=${hmac(key, body)}` }),
    id: "evt_1",
  },
  mux: {
    signs: ["time", "body"],
    headers: ({ key, body, s }) => ({ "mux-signature": `t=${s},v1=${hmac(key, `${s}.${body}`)}` }),
    id: "evt_1",
  },
  twitch: {
    signs: ["time", "id", "body"],
    headers({ key, body, now, id }) {
      const time = new Date(now).toISOString();
      return {
        "twitch-eventsub-message-id": id,
        "twitch-eventsub-message-timestamp": time,
        "twitch-eventsub-message-signature": `sha256=${hmac(key, id + time + body)}`,
        "twitch-eventsub-message-type": "notification",
      };
    },
    fields: { subscription: { type: "channel.follow", status: "enabled" }, event: {} },
    type: "channel.follow",
    id: "id-1",
  },
};
