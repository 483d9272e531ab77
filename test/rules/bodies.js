// Bodies in each sender's shape, each with what its provider's rule must say of it.

export const SECONDS = 1_767_225_600;
export const MS = SECONDS * 1000;
const ISO = "2026-01-01T00:00:00Z";

export const PHONE = "5511987654321";
export const BY_NUMBER = `${PHONE}@c.us`;
export const BY_LID = "98765@lid";
const OWN = "5511900000001";
const GROUP = "1203630@g.us";

export function fromStripe(type, object, more) {
  return { id: `evt_${type}`, object: "event", type, created: SECONDS, data: { object }, ...more };
}

export function fromWaha(event, payload, more) {
  return { id: "evt_1", timestamp: MS + 700, event, session: "shop", me: { id: `${OWN}@c.us` }, payload, ...more };
}

export function wahaMessage(chat, more) {
  return {
    id: `false_${chat}_AAA`,
    from: chat,
    fromMe: false,
    timestamp: SECONDS,
    body: "Oi",
    hasMedia: false,
    ...more,
  };
}

const CONTACT = { id: 3, phone_number: `+${PHONE}`, email: "Ana@example.com", identifier: "user-9" };
const CONTACT_IDS = ["3", PHONE, "ana@example.com", "user-9"];

export const CONVERSATION = {
  id: 2,
  inbox_id: 1,
  status: "open",
  meta: { sender: CONTACT },
  created_at: SECONDS,
  updated_at: SECONDS + 0.5,
};

export function chatwootMessage(more) {
  return {
    event: "message_created",
    id: 40,
    content: "Oi",
    created_at: "2026-01-01T00:00:00.250Z",
    account: { id: 7 },
    sender: { id: 99, type: "user" },
    conversation: CONVERSATION,
    ...more,
  };
}

export function fromTelegram(kind, fields, updateId = 10) {
  return {
    update_id: updateId,
    [kind]: { chat: { id: -5, type: "group" }, from: { id: 6 }, date: SECONDS, ...fields },
  };
}

const fromSlack = (event) => ({ type: "event_callback", team_id: "T1", event_id: "Ev1", event_time: SECONDS, event });
const fromPaddle = (type, data, at = ISO) => ({ event_id: "evt_1", event_type: type, occurred_at: at, data });
const fromSquare = (type, data) => ({ merchant_id: "M1", event_id: "e", type, created_at: ISO, data });
const fromDeskcomm = (event, data) => ({ event, happened_at: ISO, data });
const fromLemon = (name, type, attributes) => ({
  meta: { event_name: name },
  data: { type, id: "1", attributes: { updated_at: "2026-01-01T00:00:00.000000Z", ...attributes } },
});

/** Each row is a name, a body, what the rule says, and the type where a header gives it. A key that is left out must be undefined. */
// biome-ignore format: a row is easier to read in three lines
export const ROWS = {
  stripe: [
    ["a subscription", fromStripe("customer.subscription.updated", { id: "sub_1", customer: "cus_1" }),
      { subject: "sub_1", person: ["cus_1"], happenedAt: MS, summary: "customer.subscription.updated sub_1" }],
    ["a connected account's customer", fromStripe("customer.created", { id: "cus_1", object: "customer" }, { account: "acct_1" }),
      { subject: "acct_1:cus_1", person: ["cus_1"], happenedAt: MS, summary: "customer.created acct_1:cus_1" }],
    ["an invoice that has no id yet", fromStripe("invoice.upcoming", { customer: "cus_1", subscription: "sub_1" }),
      { person: ["cus_1"], happenedAt: MS, summary: "invoice.upcoming" }],
    ["a thin event", { type: "v1.customer.updated", created: "2026-01-01T00:00:00.123Z", related_object: { id: "cus_1", type: "customer" } },
      { subject: "cus_1", person: ["cus_1"], happenedAt: MS + 123, summary: "v1.customer.updated cus_1" }],
    ["a thin event with no object", { type: "v1.billing.meter.no_meter_found", created: ISO, related_object: null, data: {} },
      { happenedAt: MS, summary: "v1.billing.meter.no_meter_found" }],
  ],
  paddle: [
    ["a transaction", fromPaddle("transaction.paid", { id: "txn_1", customer_id: "ctm_1", subscription_id: "sub_1" }, "2026-01-01T00:00:00.123999Z"),
      { subject: "txn_1", person: ["ctm_1"], happenedAt: MS + 123, summary: "transaction.paid txn_1" }],
    ["a customer", fromPaddle("customer.updated", { id: "ctm_1" }),
      { subject: "ctm_1", person: ["ctm_1"], happenedAt: MS, summary: "customer.updated ctm_1" }],
  ],
  asaas: [
    ["a payment, in Brasília's time", { event: "PAYMENT_RECEIVED", dateCreated: "2025-12-31 21:00:00", payment: { id: "pay_1", customer: "cus_1", dateCreated: "2025-12-01" } },
      { subject: "pay_1", person: ["cus_1"], happenedAt: MS, summary: "PAYMENT_RECEIVED pay_1" }],
    ["a time with a zone", { event: "TRANSFER_DONE", dateCreated: ISO, transfer: { id: "t1" } },
      { subject: "t1", happenedAt: MS, summary: "TRANSFER_DONE t1" }],
    ["no time of the event", { event: "SUBSCRIPTION_DELETED", account: { id: "a" }, subscription: { id: "sub_1", customer: "cus_1" } },
      { subject: "sub_1", person: ["cus_1"], summary: "SUBSCRIPTION_DELETED sub_1" }],
  ],
  shopify: [
    ["an order whose ids pass 2^53", '{"id":820982911946154508,"admin_graphql_api_id":"gid://shopify/Order/820982911946154508","updated_at":"2025-12-31T19:00:00-05:00","customer":{"id":115310627314723954}}',
      { subject: "Order/820982911946154508", person: ["115310627314723954"], happenedAt: MS, summary: "orders/paid Order/820982911946154508" }, "orders/paid"],
    ["its deletion", '{"id":820982911946154508}',
      { subject: "Order/820982911946154508", summary: "orders/delete Order/820982911946154508" }, "orders/delete"],
    ["a draft's deletion", { id: 1 }, { subject: "DraftOrder/1", summary: "draft_orders/delete DraftOrder/1" }, "draft_orders/delete"],
    ["a customer's deletion", { id: 1 }, { subject: "Customer/1", person: ["1"], summary: "customers/delete Customer/1" }, "customers/delete"],
    ["XML", "<order/>", { summary: "orders/create" }, "orders/create"],
  ],
  lemonSqueezy: [
    ["a subscription", fromLemon("subscription_updated", "subscriptions", { customer_id: 5, user_email: "Ana@example.com" }),
      { subject: "subscriptions:1", person: ["5", "ana@example.com", "Ana@example.com"], happenedAt: MS, summary: "subscription_updated subscriptions:1" }],
    ["a customer", fromLemon("customer_updated", "customers", { email: "ana@example.com" }),
      { subject: "customers:1", person: ["1", "ana@example.com"], happenedAt: MS, summary: "customer_updated customers:1" }],
  ],
  polar: [
    ["an order", { type: "order.paid", timestamp: ISO, data: { id: "o1", customer_id: "c1", customer: { id: "c1", external_id: "u1" } } },
      { subject: "o1", person: ["c1", "u1"], happenedAt: MS, summary: "order.paid o1" }],
    ["a customer", { type: "customer.updated", timestamp: ISO, data: { id: "c1", external_id: null } },
      { subject: "c1", person: ["c1"], happenedAt: MS, summary: "customer.updated c1" }],
  ],
  square: [
    ["a payment", fromSquare("payment.updated", { type: "payment", id: "P1", object: { payment: { customer_id: "C1" } } }),
      { subject: "M1:P1", person: ["C1"], happenedAt: MS, summary: "payment.updated M1:P1" }],
    ["a customer", fromSquare("customer.deleted", { type: "customer", id: "C1", deleted: true }),
      { subject: "M1:C1", person: ["C1"], happenedAt: MS, summary: "customer.deleted M1:C1" }],
  ],
  clerk: [
    ["a user", { type: "user.updated", timestamp: MS, data: { id: "user_1" } },
      { subject: "user_1", person: ["user_1"], happenedAt: MS, summary: "user.updated user_1" }],
    ["an email with a code", { type: "email.created", timestamp: MS, data: { id: "ema_1", user_id: "user_1", subject: "123456 is your code" } },
      { subject: "ema_1", person: ["user_1"], happenedAt: MS, summary: "email.created ema_1" }],
    ["a membership", { type: "organizationMembership.created", timestamp: MS, data: { id: "m1", public_user_data: { user_id: "user_1" } } },
      { subject: "m1", person: ["user_1"], happenedAt: MS, summary: "organizationMembership.created m1" }],
  ],
  resend: [
    ["a sent email", { type: "email.opened", created_at: ISO, data: { email_id: "e1", created_at: "2025-01-01T00:00:00Z", from: "shop@example.com", to: ["ana@example.com"] } },
      { subject: "e1", person: ["ana@example.com"], happenedAt: MS, summary: "email.opened e1" }],
    ["a received email", { type: "email.received", created_at: ISO, data: { email_id: "e1", from: "Ana <ana@example.com>", to: ["shop@example.com"] } },
      { subject: "e1", person: ["ana@example.com"], happenedAt: MS, summary: "email.received e1" }],
    ["a contact", { type: "contact.updated", created_at: "2026-01-01 00:00:00.000000+00", data: { id: "c1", email: "ana@example.com" } },
      { subject: "c1", person: ["ana@example.com"], happenedAt: MS, summary: "contact.updated c1" }],
  ],
  telegram: [
    ["a text", fromTelegram("message", { text: "Oi" }), { subject: "-5", person: ["6"], happenedAt: MS, summary: "Oi" }],
    ["a voice note", fromTelegram("message", { voice: { duration: 12 } }), { subject: "-5", person: ["6"], happenedAt: MS, summary: "voice, 12 s" }],
    ["an edit", fromTelegram("edited_message", { edit_date: SECONDS + 9, caption: "Oi" }),
      { subject: "-5", person: ["6"], happenedAt: MS + 9000, summary: "Oi" }],
    ["a channel's post in a group", fromTelegram("message", { sender_chat: { id: -8 }, photo: [{}] }),
      { subject: "-5", person: ["-8"], happenedAt: MS, summary: "photo" }],
    ["a business's reply", fromTelegram("business_message", { business_connection_id: "b", chat: { id: 7, type: "private" }, text: "Oi" }),
      { subject: "b:7", person: ["6", "7"], happenedAt: MS, summary: "Oi" }],
    ["a callback", { update_id: 1, callback_query: { from: { id: 6 }, data: "yes", message: { chat: { id: -5 }, from: { id: 1 }, date: 0 } } },
      { subject: "-5", person: ["6"], summary: "yes" }],
    ["an answer to a poll", { update_id: 1, poll_answer: { user: { id: 6 } } }, { person: ["6"], summary: "poll_answer" }],
  ],
  slack: [
    ["a message", fromSlack({ type: "message", channel: "C1", user: "U1", text: "Oi", event_ts: `${SECONDS}.123900` }),
      { subject: "T1:C1", person: ["U1"], happenedAt: MS + 123, summary: "Oi" }],
    ["an edit", fromSlack({ type: "message", channel: "C1", message: { user: "U1", text: "Olá" } }),
      { subject: "T1:C1", person: ["U1"], happenedAt: MS, summary: "Olá" }],
    ["a deletion", fromSlack({ type: "message", channel: "C1", previous_message: { user: "U1", text: "Olá" } }),
      { subject: "T1:C1", person: ["U1"], happenedAt: MS, summary: "message" }],
    ["a reaction", fromSlack({ type: "reaction_added", user: "U1", item: { channel: "C1" } }),
      { subject: "T1:C1", person: ["U1"], happenedAt: MS, summary: "reaction_added" }],
    ["objects for ids", fromSlack({ type: "channel_created", channel: { id: "C1" }, user: { id: "U1" } }),
      { subject: "T1:C1", person: ["U1"], happenedAt: MS, summary: "channel_created" }],
    ["a command", "command=%2Flogin&text=password&user_id=U1&channel_id=C1&team_id=T1", { person: ["U1"], summary: "/login" }],
  ],
  waha: [
    ["a message", fromWaha("message", wahaMessage(BY_NUMBER)), { subject: `shop:${PHONE}`, person: [PHONE], happenedAt: MS, summary: "Oi" }],
    ["a device's JID, and a file", fromWaha("message", wahaMessage(`${PHONE}:3@s.whatsapp.net`, { body: "", hasMedia: true, media: { mimetype: "audio/ogg" } })),
      { subject: `shop:${PHONE}`, person: [PHONE], happenedAt: MS, summary: "audio" }],
    ["a LID with NOWEB's number", fromWaha("message", wahaMessage(BY_LID, { _data: { key: { remoteJidAlt: `${PHONE}@s.whatsapp.net` } } })),
      { subject: `shop:${PHONE}`, person: [PHONE, BY_LID], happenedAt: MS, summary: "Oi" }],
    ["a LID with GOWS's number", fromWaha("message", wahaMessage(BY_LID, { _data: { Info: { SenderAlt: `${PHONE}:2@s.whatsapp.net` } } })),
      { subject: `shop:${PHONE}`, person: [PHONE, BY_LID], happenedAt: MS, summary: "Oi" }],
    ["a reply that names only the account's own number", fromWaha("message.any", wahaMessage(BY_LID, { id: `true_${BY_LID}_AAA`, _data: { key: { remoteJidAlt: `${OWN}@s.whatsapp.net` } } })),
      { subject: `shop:${BY_LID}`, person: [BY_LID], happenedAt: MS, summary: "Oi" }],
    ["a group's message", fromWaha("message", wahaMessage(GROUP, { id: `false_${GROUP}_AAA_${BY_LID}`, _data: { Info: { SenderAlt: BY_NUMBER } } })),
      { subject: `shop:${GROUP}`, person: [PHONE, BY_LID], happenedAt: MS, summary: "Oi" }],
    ["a receipt", fromWaha("message.ack", { id: `true_${BY_NUMBER}_AAA`, from: `${OWN}@c.us`, timestamp: 1, ack: 3, ackName: "READ" }),
      { subject: "shop:AAA", person: [PHONE], happenedAt: MS + 700, summary: "READ" }],
    ["a group member's receipt", fromWaha("message.ack.group", { id: `true_${GROUP}_AAA_${OWN}@c.us`, participant: BY_NUMBER, ack: 2, ackName: "DEVICE" }),
      { subject: `shop:AAA:${PHONE}`, person: [PHONE], happenedAt: MS + 700, summary: "DEVICE" }],
    ["an edit", fromWaha("message.edited", wahaMessage(BY_NUMBER)), { subject: `shop:${PHONE}`, person: [PHONE], summary: "Oi" }],
    ["a deletion", fromWaha("message.revoked", { before: null, after: { id: `false_${BY_NUMBER}_BBB` } }),
      { subject: `shop:${PHONE}`, person: [PHONE], summary: "message.revoked" }],
    ["a call", fromWaha("call.received", { id: "CALL", from: BY_NUMBER }), { person: [PHONE], summary: "call.received" }],
    ["a session", fromWaha("session.status", { status: "WORKING", data: { code: "1234" } }), { subject: "shop", happenedAt: MS + 700, summary: "WORKING" }],
  ],
  chatwoot: [
    ["an agent's message", chatwootMessage(), { subject: "1:2", person: CONTACT_IDS, happenedAt: MS + 250, summary: "Oi" }],
    ["a file, with Ruby's form of the time", chatwootMessage({ content: null, attachments: [{ file_type: "image" }], created_at: "2026-01-01 00:00:00 UTC" }),
      { subject: "1:2", person: CONTACT_IDS, happenedAt: MS, summary: "image" }],
    ["a message's update", chatwootMessage({ event: "message_updated" }), { subject: "1:2:40", person: CONTACT_IDS, summary: "Oi" }],
    ["a new conversation", { event: "conversation_created", ...CONVERSATION }, { subject: "1:2:state", person: CONTACT_IDS, happenedAt: MS, summary: "open" }],
    ["its change", { event: "conversation_status_changed", ...CONVERSATION }, { subject: "1:2:state", person: CONTACT_IDS, happenedAt: MS + 500, summary: "open" }],
    ["typing", { event: "conversation_typing_on", conversation: CONVERSATION }, { subject: "1:2:typing", person: CONTACT_IDS, summary: "conversation_typing_on" }],
    ["a contact whose identifier could be another's id", { event: "contact_updated", id: 3, identifier: "4" }, { person: ["3"], summary: "contact_updated" }],
  ],
  deskcommLegacy: [
    ["a lead", fromDeskcomm("lead.won", { lead: { id: "l1", title: "Orçamento" }, contact: { id: "c1", phone_number: `+${PHONE}` } }),
      { subject: "l1", person: ["c1"], happenedAt: MS, summary: "Orçamento" }],
    ["a message", fromDeskcomm("message.received", { conversation_id: "v1", contact_id: "c1", body_preview: "Oi" }),
      { subject: "v1", person: ["c1"], happenedAt: MS, summary: "Oi" }],
    ["an appointment", fromDeskcomm("appointment.created", { appointment_id: "a1", event_type_name: "Consulta" }),
      { subject: "a1", happenedAt: MS, summary: "Consulta" }],
    ["a contact", fromDeskcomm("contact.phone_added", { contact: { id: "c1", name: "Ana" } }),
      { subject: "c1", person: ["c1"], happenedAt: MS, summary: "Ana" }],
  ],
  zazz: [
    ["a text", { eventType: "message.incoming", chatId: "v1", contactId: "c1", timestamp: ISO, content: { type: "text", text: "Oi" } },
      { subject: "v1", person: ["c1"], happenedAt: MS, summary: "Oi" }],
    ["a file", { eventType: "message.outgoing", chatId: "v1", timestamp: ISO, content: { type: "audio" } },
      { subject: "v1", happenedAt: MS, summary: "audio" }],
  ],
};

const withType = (field, types, body) => types.map((type) => ({ ...body, [field]: type }));
const lifeOf = (kind) => ["created", "updated", "deleted"].map((change) => `${kind}.${change}`);
const squareOrder = (type, id, version) => ({
  ...fromSquare(type, { id: "O1", object: { order_updated: { version } } }),
  event_id: id,
});

/** Events of one subject and one `happenedAt`, in the sender's own order. */
export const TIES = {
  stripe: lifeOf("customer.subscription").map((type) => fromStripe(type, { id: "sub_1" })),
  paddle: [
    ["subscription.created", "123100"],
    ["subscription.activated", "123100"],
    ["subscription.updated", "1232"],
  ].map(([type, fraction]) => ({
    ...fromPaddle(type, { id: "sub_1" }, `2026-01-01T00:00:00.${fraction}Z`),
    event_id: type,
  })),
  asaas: ["PAYMENT_CREATED", "PAYMENT_UPDATED", "PAYMENT_DELETED"].map((event) => ({
    id: event,
    event,
    dateCreated: "2025-12-31 21:00:00",
    payment: { id: "pay_1" },
  })),
  lemonSqueezy: ["subscription_created", "subscription_updated"].map((name) => fromLemon(name, "subscriptions")),
  polar: withType("type", lifeOf("customer"), { timestamp: ISO, data: { id: "c1" } }),
  clerk: withType("type", lifeOf("user"), { timestamp: MS, data: { id: "user_1" } }),
  resend: withType("type", lifeOf("contact"), { created_at: ISO, data: { id: "c1" } }),
  square: [
    squareOrder("order.created", "a", 1),
    squareOrder("order.updated", "b", 2),
    squareOrder("order.updated", "c", 10),
    squareOrder("order.deleted", "d"),
  ],
  telegram: [1, 2, 3].map((updateId) => fromTelegram("message", { media_group_id: "album", photo: [{}] }, updateId)),
  slack: ["000100", "000200"].map((fraction) => ({
    ...fromSlack({ type: "message", channel: "C1", event_ts: `${SECONDS}.${fraction}` }),
    event_id: fraction,
  })),
  waha: [1, 2, 3, 4, -1].map((ack) => fromWaha("message.ack", { id: `true_${BY_NUMBER}_AAA`, ack }, { id: `e${ack}` })),
  chatwoot: [9, 10].map((id) => chatwootMessage({ id })),
};
