import { fixedUuid } from "../simulator.js";
import type { DeskcommContact, DeskcommLead, ListedBody } from "./events.js";

const LEAD = fixedUuid(1);
const CONTACT = fixedUuid(2);
const PIPELINE = fixedUuid(3);
const STAGE = fixedUuid(4);
const NEXT_STAGE = fixedUuid(5);
const OWNER = { id: fixedUuid(6), name: "Equipe comercial" };
const RULE = fixedUuid(11);
const TITLE = "Orçamento de exemplo";
const PHONE = "+5511900000000";
const MESSAGE = { message_id: fixedUuid(8), conversation_id: fixedUuid(9), contact_id: CONTACT };
const SINCE = "2026-01-05T13:00:00.000Z";

type DataByType = { [Body in ListedBody as Body["event"]]: Body["data"] };

function appointment(transicao: string, situacao: string = transicao): DataByType["appointment.created"] {
  return {
    appointment_id: fixedUuid(7),
    contact_id: CONTACT,
    lead_ids: [LEAD],
    event_type_name: "Consulta",
    tipo: { slug: "consulta", nome: "Consulta" },
    time_zone: "America/Sao_Paulo",
    inicio: "2027-01-15T13:00:00.000Z",
    fim: "2027-01-15T13:30:00.000Z",
    situacao,
    transicao,
    local: { tipo: "video_link", descricao: null },
    meeting_url: "https://meet.example.com/sala",
    owner: OWNER,
  };
}

/** Each event's own keys. The type makes sure that every listed event is here. */
const DATA: DataByType = {
  "lead.created": { pipeline_id: PIPELINE, stage_id: STAGE, title: TITLE },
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
  "lead.assigned": { lead_id: LEAD } as DataByType["lead.assigned"],
  "lead.tag_added": { added_tags: ["urgente"], tags: ["site", "urgente"] },
  "lead.date_field_due": {
    rule_id: RULE,
    pipeline_id: PIPELINE,
    campo: "vencimento",
    dias: 7,
    local_date: "2027-01-08",
    date: "2027-01-15",
    valor: "2027-01-15",
  },
  "lead.silent_for": { rule_id: RULE, dias: 3, ancora: SINCE, silencio_desde: SINCE, direcao: "do_cliente" },
  "lead.stage_stale": { rule_id: RULE, dias: 7, ancora: SINCE, etapa_desde: SINCE },
  "contact.tag_added": { added_tags: ["vip"], tags: ["vip"] },
  "contact.phone_added": { phone_number: PHONE },
  "contact.birthday": { local_date: "2027-01-15", rule_id: RULE },
  "message.received": {
    ...MESSAGE,
    channel_session_id: fixedUuid(10),
    direction: "inbound",
    type: "text",
    status: "received",
    external_id: null,
    body_preview: "Olá, quero um orçamento",
  },
  "message.failed": {
    ...MESSAGE,
    contact: PHONE,
    sent_via: null,
    erro: { codigo: "131026", titulo: "Mensagem não entregue" },
  },
  "appointment.created": appointment("pending"),
  "appointment.confirmed": appointment("confirmed"),
  "appointment.rescheduled": appointment("rescheduled", "confirmed"),
  "appointment.cancelled": appointment("cancelled"),
  "appointment.completed": appointment("completed"),
  "appointment.no_show": appointment("no_show"),
};

export const SAMPLE_TYPES: readonly string[] = Object.keys(DATA);

/** The lead as it is after the event. */
function leadAfter(type: string, at: string): DeskcommLead {
  return {
    id: LEAD,
    title: TITLE,
    status: type === "lead.won" ? "won" : type === "lead.lost" ? "lost" : "open",
    pipeline_id: PIPELINE,
    stage_id: type === "lead.stage_changed" ? NEXT_STAGE : STAGE,
    tags: type === "lead.tag_added" ? ["site", "urgente"] : ["site"],
    custom_fields: {},
    source: "site",
    created_at: at,
    value_cents: 150_000,
    currency: "BRL",
    won_reason: null,
    lost_reason: type === "lead.lost" ? "Preço" : null,
    closed_at: type === "lead.won" || type === "lead.lost" ? at : null,
  };
}

function contactAfter(type: string, at: string): DeskcommContact {
  return {
    id: CONTACT,
    name: "Contato de exemplo",
    display_name: null,
    email: "contato@example.com",
    phone_number: PHONE,
    tags: type === "contact.tag_added" ? ["vip"] : [],
    created_at: at,
    attribution: {
      platform: "meta",
      click_id: "clique-de-exemplo",
      click_source: "ad",
      ad_id: "120000000000001",
      campaign_id: "120000000000002",
      campaign_name: "Campanha de exemplo",
    },
  };
}

export function sampleData(type: string, at: string): object {
  return {
    ...(type.startsWith("lead.") && { lead: leadAfter(type, at), owner: { kind: "user", ...OWNER } }),
    contact: contactAfter(type, at),
    ...DATA[type as keyof DataByType],
  };
}
