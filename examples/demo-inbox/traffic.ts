// Made-up deliveries, in the shapes that Deskcomm and Zazz send.
import { randomInt, randomUUID } from "node:crypto";

const pick = <Item>(items: readonly Item[]): Item => items[randomInt(items.length)] as Item;
const now = (): string => new Date(Date.now()).toISOString();

const BUSINESSES = ["Padaria", "Oficina", "Clínica", "Mercado", "Academia", "Ótica", "Floricultura"];
const PLACES = ["São João", "da Serra", "Bela Vista", "Central", "do Porto", "Primavera"];
const QUESTIONS = [
  "Olá! Vocês entregam hoje?",
  "Qual é o valor do plano anual?",
  "Pode mandar o boleto?",
  "Obrigado! 👍",
];
const ANSWERS = ["Bom dia! Entregamos até as 18h.", "Claro, já envio.", "Seu pedido saiu para entrega."];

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
  Array.from({ length: 20 }, () => ({ tenant, chatId: randomUUID(), contactId: randomUUID() })),
);

/** The next step of one of the open leads. */
export function crmEvent(): object {
  const open = pick(leads);
  const { steps, lead, contact } = open;
  const event = steps.shift();
  if (steps.length === 0) leads[leads.indexOf(open)] = newLead();
  return { event, occurred_at: now(), happened_at: now(), delivery_id: randomUUID(), data: { lead, contact } };
}

/** One answer, or up to three messages that someone has typed in a row. */
export function chatBurst(tenant: string = pick(TENANTS)): { tenant: string; messages: object[] } {
  const { chatId, contactId } = pick(chats.filter((chat) => chat.tenant === tenant));
  const direction = pick(["incoming", "outgoing"]);
  const length = direction === "incoming" ? randomInt(1, 4) : 1;
  return { tenant, messages: Array.from({ length }, () => chatEvent(direction, { chatId, contactId })) };
}

function chatEvent(direction: string, chat: { chatId: string; contactId: string }): object {
  const text = pick(direction === "incoming" ? QUESTIONS : ANSWERS);
  return {
    eventType: `message.${direction}`,
    direction,
    messageId: randomUUID(),
    ...chat,
    timestamp: now(),
    content: randomInt(120) === 0 ? { type: "audio", seconds: randomInt(3, 60) } : { type: "text", text },
  };
}
