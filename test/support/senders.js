// Deskcomm's, Zazz's and Meta's signatures, written from their guides with node:crypto alone.
import { createHmac, randomUUID } from "node:crypto";

export const SECRET = "segredo de teste: ação";

const hmac = (secret, prefix, body) => createHmac("sha256", secret).update(prefix).update(body).digest("hex");

export function fromDeskcomm({ id = randomUUID(), secret = SECRET, now = Date.now(), attempt = 1, data, body } = {}) {
  const time = new Date(now).toISOString();
  const lead = { lead: { id: "lead-1" }, ...data };
  body ??= JSON.stringify({ event: "lead.created", occurred_at: time, happened_at: time, delivery_id: id, data: lead });
  const t = Math.floor(now / 1000);
  const headers = {
    "content-type": "application/json",
    "x-deskcomm-event": "lead.created",
    "x-webhook-delivery": id,
    "x-webhook-attempt": String(attempt),
    "x-webhook-timestamp": String(t),
    "x-webhook-signature": `t=${t},v1=${hmac(secret, `${t}.${id}.`, body)}`,
    "x-deskcomm-signature": hmac(secret, "", body),
  };
  return { id, headers, body };
}

export function fromOldDeskcomm({ secret = SECRET, now = Date.now(), body } = {}) {
  body ??= JSON.stringify({ event: "lead.created", occurred_at: new Date(now).toISOString(), data: {} });
  return { headers: { "x-deskcomm-event": "lead.created", "x-deskcomm-signature": hmac(secret, "", body) }, body };
}

export function fromZazz({ id = randomUUID(), secret = SECRET, now = Date.now(), body } = {}) {
  body ??= JSON.stringify({ eventType: "message.incoming", messageId: id, content: { type: "text", text: "olá" } });
  const headers = {
    "content-type": "application/json",
    "x-webhook-timestamp": String(now),
    "x-webhook-signature": `sha256=${hmac(secret, `${now}.`, body)}`,
  };
  return { id, headers, body };
}

export function fromMeta({ secret = SECRET, body }) {
  return {
    headers: { "content-type": "application/json", "x-hub-signature-256": `sha256=${hmac(secret, "", body)}` },
    body,
  };
}

/** The same request with headers changed, or removed by `undefined`. */
export function withHeaders(request, changes) {
  const entries = Object.entries({ ...request.headers, ...changes }).filter(([, value]) => value !== undefined);
  return { ...request, headers: Object.fromEntries(entries) };
}
