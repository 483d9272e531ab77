// Made-up deliveries, in the shapes that Deskcomm, Zazz, WhatsApp and Stripe send.
import { randomInt, randomUUID } from "node:crypto";

const pick = <Item>(items: readonly Item[]): Item => items[randomInt(items.length)] as Item;
const now = (): string => new Date(Date.now()).toISOString();

const BUSINESSES = ["Padaria", "Oficina", "Clínica", "Mercado", "Academia", "Ótica", "Floricultura"];
const PLACES = ["São João", "da Serra", "Bela Vista", "Central", "do Porto", "Primavera"];
/** In each turn the contact sends a message or a few, and the business answers. */
const DIALOGUES = [
  [
    ["Olá!", "Vocês entregam hoje?"],
    ["Bom dia! Entregamos até as 18h."],
    ["Então quero fazer um pedido."],
    ["Anotado. Ele já vai sair para entrega."],
  ],
  [
    ["Boa tarde", "Não recebi o boleto deste mês."],
    ["Desculpe! Acabei de reenviar."],
    ["Chegou, obrigado! 👍"],
    ["Por nada."],
  ],
  [
    ["Qual é o valor do plano anual?"],
    ["São 12 parcelas de R$ 89."],
    ["Posso pagar com Pix?"],
    ["Pode, com 5% de desconto."],
  ],
];

/** The CRM has this number as people write it, and WhatsApp has it without the ninth digit. */
export const LIA = {
  name: "Lia Souza",
  phone: "(31) 98765-4321",
  waId: "553187654321",
  email: "Lia.Souza@example.com",
};
export const WHATSAPP_PEOPLE = [
  LIA,
  { name: "Caio Lima", waId: "5511987654321" },
  { name: "Rita Alves", waId: "5541988887777" },
];

function newLead() {
  return {
    steps: ["lead.created", "lead.assigned", "lead.stage_changed", pick(["lead.won", "lead.won", "lead.lost"])],
    lead: {
      id: randomUUID(),
      title: `${pick(BUSINESSES)} ${pick(PLACES)}`,
      value_cents: randomInt(12) === 0 ? null : randomInt(50, 900) * 1000,
      currency: "BRL",
      tags: [pick(["site", "indicação", "instagram"])],
    },
    contact: { id: randomUUID(), email: `contato${randomInt(1000)}@example.com` },
  };
}

const leads = Array.from({ length: 4 }, newLead);
export const TENANTS = ["padaria-central", "clinica-da-serra", "otica-do-porto"] as const;
const chats = TENANTS.flatMap((tenant) =>
  Array.from({ length: 20 }, () => ({
    tenant,
    chatId: randomUUID(),
    contactId: randomUUID(),
    turns: [] as string[][],
  })),
);

/** The next step of one of the open leads. */
export function crmEvent(): object {
  const open = pick(leads);
  const { steps, lead, contact } = open;
  const event = steps.shift();
  if (steps.length === 0) leads[leads.indexOf(open)] = newLead();
  return { event, occurred_at: now(), happened_at: now(), delivery_id: randomUUID(), data: { lead, contact } };
}

/** The next turn of one of a tenant's chats. */
export function chatBurst(tenant: string = pick(TENANTS)): { tenant: string; messages: object[] } {
  const { chatId, contactId, turns } = pick(chats.filter((chat) => chat.tenant === tenant));
  if (turns.length === 0) turns.push(...pick(DIALOGUES));
  const direction = turns.length % 2 === 0 ? "incoming" : "outgoing";
  return { tenant, messages: (turns.shift() ?? []).map((text) => chatEvent(direction, text, { chatId, contactId })) };
}

function chatEvent(direction: string, text: string, chat: { chatId: string; contactId: string }): object {
  return {
    eventType: `message.${direction}`,
    direction,
    messageId: randomUUID(),
    ...chat,
    timestamp: now(),
    content:
      direction === "incoming" && randomInt(120) === 0
        ? { type: "audio", seconds: randomInt(3, 60) }
        : { type: "text", text },
  };
}

/** One request with a message from each person, which the inbox splits into an event for each. */
export function whatsappBatch(turn: number): object {
  const value = {
    messaging_product: "whatsapp",
    metadata: { display_phone_number: "15550000000", phone_number_id: "100" },
    contacts: WHATSAPP_PEOPLE.map(({ name, waId }) => ({ wa_id: waId, profile: { name } })),
    messages: WHATSAPP_PEOPLE.map(({ waId }, index) => ({
      id: `wamid.${randomUUID()}`,
      from: waId,
      timestamp: String(Math.floor(Date.now() / 1000)),
      type: "text",
      text: { body: DIALOGUES[index]?.[2 * turn]?.join(" ") },
    })),
  };
  return { object: "whatsapp_business_account", entry: [{ id: "1", changes: [{ field: "messages", value }] }] };
}

export function liaAsLead(): object {
  const contact = { id: randomUUID(), name: LIA.name, phone: LIA.phone, email: LIA.email };
  return {
    ...crmEvent(),
    event: "lead.created",
    data: { lead: { id: randomUUID(), title: "Ateliê da Lia" }, contact },
  };
}

export function payment(): object {
  const object = { id: `in_${randomUUID()}`, object: "invoice", customer: `cus_${randomInt(1000, 9999)}` };
  return { id: `evt_${randomUUID()}`, type: "invoice.paid", created: Math.floor(Date.now() / 1000), data: { object } };
}
