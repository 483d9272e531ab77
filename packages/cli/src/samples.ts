import { randomInt, randomUUID } from "node:crypto";
import { serialise, suggest } from "@hooklatch/core/internal";
import type { Sender, SenderName } from "./senders.js";
import { UsageError } from "./usage.js";

interface Facts {
  type: string;
  id: string;
  /** The time, in ISO 8601. */
  at: string;
}

const uuid = (number: number): string => `00000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
const [LEAD, CONTACT, PIPELINE, STAGE, NEXT_STAGE, USER] = [1, 2, 3, 4, 5, 6].map(uuid);

const appointment = (situacao: string): object => ({
  appointment_id: uuid(7),
  inicio: "2027-01-15T13:00:00.000Z",
  fim: "2027-01-15T13:30:00.000Z",
  situacao,
  local: { tipo: "online", descricao: null },
  meeting_url: "https://meet.example.com/sala",
  owner: { id: USER, name: "Equipe comercial" },
});

/** The keys of `data` beside `lead` and `contact`. Those of the last five are not confirmed, so they have none. */
const DESKCOMM: Record<string, object> = {
  "lead.created": { pipeline_id: PIPELINE, stage_id: STAGE, title: "Orçamento de exemplo" },
  "lead.stage_changed": {
    pipeline_id: PIPELINE,
    from_stage_id: STAGE,
    to_stage_id: NEXT_STAGE,
    position_in_stage: 1,
    status: "open",
  },
  "lead.won": { lead_id: LEAD, value_cents: 150_000 },
  "lead.lost": { lead_id: LEAD, lost_reason: "Preço" },
  "lead.reopened": { lead_id: LEAD },
  "lead.assigned": { lead_id: LEAD, from_user_id: null, to_user_id: USER },
  "lead.tag_added": { added_tags: ["urgente"], tags: ["site", "urgente"] },
  "contact.tag_added": { added_tags: ["vip"], tags: ["vip"] },
  "message.received": {
    ...{ message_id: uuid(8), conversation_id: uuid(9), contact_id: CONTACT, channel_session_id: uuid(10) },
    ...{
      direction: "inbound",
      type: "text",
      status: "received",
      external_id: null,
      body_preview: "Olá, quero um orçamento",
    },
  },
  ...Object.fromEntries(
    ["created", "confirmed", "rescheduled", "cancelled", "completed", "no_show"].map((change) => [
      `appointment.${change}`,
      appointment(change),
    ]),
  ),
  ...Object.fromEntries(
    ["message.failed", "contact.birthday", "lead.date_field_due", "lead.silent_for", "lead.stage_stale"].map((type) => [
      type,
      {},
    ]),
  ),
};

function deskcommData({ type, at }: Facts): object {
  const status = /^lead\.(won|lost)$/.exec(type)?.[1] ?? "open";
  const lead = {
    ...{ id: LEAD, title: "Orçamento de exemplo", status, pipeline_id: PIPELINE, stage_id: STAGE, tags: ["site"] },
    ...{ custom_fields: {}, source: "site", created_at: at, value_cents: 150_000, currency: "BRL", won_reason: null },
  };
  const contact = {
    id: CONTACT,
    name: "Contato de exemplo",
    display_name: null,
    email: "contato@example.com",
    phone_number: "+5511900000000",
    tags: [],
    created_at: at,
  };
  return { ...DESKCOMM[type], lead, contact };
}

function zazzBody({ type, id, at }: Facts): object {
  if (type === "webhook.test") return { eventType: type, channelId: uuid(1), timestamp: at, message: "ping" };
  const direction = type === "message_sent" ? "outgoing" : "incoming";
  const content = { type: "text", text: "Olá, quero um orçamento" };
  return {
    eventType: `message.${direction}`,
    direction,
    messageId: id,
    chatId: uuid(2),
    contactId: uuid(3),
    timestamp: at,
    content,
  };
}

const LISTED: Partial<Record<SenderName, string[]>> = {
  deskcomm: Object.keys(DESKCOMM),
  deskcommLegacy: Object.keys(DESKCOMM),
  zazz: ["message_received", "message_sent", "webhook.test"],
};

const typed = ({ type, id, at }: Facts): object => ({ type, timestamp: at, data: { id } });
const action = ({ type }: Facts): string | undefined => type.split(".")[1];

/** Each sender's usual event, and its body. For senders other than Deskcomm and Zazz it is the envelope alone. */
const SAMPLES: Record<SenderName, [type: string, body: (facts: Facts) => object]> = {
  deskcomm: [
    "lead.created",
    (facts) => ({
      event: facts.type,
      occurred_at: facts.at,
      happened_at: facts.at,
      delivery_id: facts.id,
      data: deskcommData(facts),
    }),
  ],
  deskcommLegacy: [
    "lead.created",
    (facts) => ({ event: facts.type, occurred_at: facts.at, data: { ...deskcommData(facts), sample: facts.id } }),
  ],
  zazz: ["message_received", zazzBody],
  standardWebhooks: ["contact.created", typed],
  svix: ["invoice.paid", typed],
  clerk: ["user.created", (facts) => ({ ...typed(facts), object: "event", timestamp: Date.parse(facts.at) })],
  resend: [
    "email.delivered",
    ({ type, id, at }) => ({ type, created_at: at, data: { email_id: id, to: ["to@example.com"] } }),
  ],
  openai: [
    "response.completed",
    ({ type, id }) => ({ id: `evt_${id}`, object: "event", type, data: { id: `resp_${id}` } }),
  ],
  replicate: ["succeeded", ({ type, id, at }) => ({ id, status: type, created_at: at, output: null })],
  dodoPayments: ["payment.succeeded", typed],
  polar: ["order.paid", typed],
  stripe: [
    "invoice.paid",
    ({ type, id }) => ({ id: `evt_${id}`, object: "event", type, livemode: false, data: { object: { id } } }),
  ],
  github: [
    "issues.opened",
    (facts) => ({ action: action(facts), repository: { full_name: "example/example", node_id: facts.id } }),
  ],
  gitlab: ["push", ({ type, id }) => ({ object_kind: type, ref: "refs/heads/main", after: id })],
  shopify: ["orders/create", ({ at }) => ({ id: randomInt(2 ** 47), created_at: at })],
  slack: [
    "app_mention",
    ({ type, id }) => ({ type: "event_callback", event_id: `Ev${id}`, event: { type, text: "Hello" } }),
  ],
  meta: ["whatsapp_business_account", ({ type, id }) => ({ object: type, entry: [{ id, changes: [] }] })],
  twilio: ["request", ({ id }) => ({ MessageSid: `SM${id.replaceAll("-", "")}`, From: "+15005550006", Body: "Hello" })],
  paddle: [
    "transaction.completed",
    ({ type, id, at }) => ({ event_id: `evt_${id}`, event_type: type, occurred_at: at, data: { id } }),
  ],
  lemonSqueezy: [
    "order_created",
    ({ type, id }) => ({ meta: { event_name: type }, data: { type: "orders", id, attributes: {} } }),
  ],
  linear: [
    "Issue.create",
    (facts) => ({ type: facts.type.split(".")[0], action: action(facts), createdAt: facts.at, data: { id: facts.id } }),
  ],
  workos: ["user.created", ({ type, id, at }) => ({ id: `event_${id}`, event: type, created_at: at, data: { id } })],
  sentry: ["issue.created", (facts) => ({ action: action(facts), installation: { uuid: facts.id }, data: {} })],
  grafana: ["alerting", ({ type, id }) => ({ state: type, groupKey: id, alerts: [] })],
  sanity: ["update", ({ id }) => ({ _id: id, _type: "post" })],
  razorpay: [
    "payment.captured",
    ({ type, id }) => ({ entity: "event", event: type, payload: { payment: { entity: { id } } } }),
  ],
  vercel: ["deployment.created", ({ type, id, at }) => ({ id, type, createdAt: Date.parse(at), payload: {} })],
  discord: [
    "ENTITLEMENT_CREATE",
    ({ type, id, at }) => ({ version: 1, type: 1, event: { type, timestamp: at, data: { id } } }),
  ],
  sendgrid: ["delivered", ({ type, id }) => [{ event: type, email: "to@example.com", sg_event_id: id }]],
  telegram: ["message", ({ type }) => ({ update_id: randomInt(2 ** 31), [type]: { text: "Hello" } })],
  asaas: ["PAYMENT_RECEIVED", ({ type, id }) => ({ id: `evt_${id}`, event: type, payment: { object: "payment", id } })],
  waha: [
    "message",
    ({ type, id, at }) => ({
      id: `evt_${id}`,
      timestamp: Date.parse(at),
      event: type,
      session: "default",
      payload: {},
    }),
  ],
};

export interface Sample {
  type: string;
  id: string;
  body: Buffer;
}

/** A new event each time, unless it is given an id. */
export function makeSample({ name, scheme }: Sender, nowMs: number, type?: string, id: string = randomUUID()): Sample {
  const [usual, make] = SAMPLES[name];
  const listed = LISTED[name];
  if (type !== undefined && listed && !listed.includes(type))
    throw new UsageError(`${name} has no sample of "${type}". ${suggest(type, listed)}`);
  const facts = { type: type ?? usual, id, at: new Date(nowMs).toISOString() };
  return { type: facts.type, id, body: Buffer.from(serialise(scheme, make(facts), nowMs)) };
}
