import { fixedUuid } from "../simulator.js";

const [LEAD, CONTACT, PIPELINE, STAGE, NEXT_STAGE, USER] = [1, 2, 3, 4, 5, 6].map(fixedUuid);

const appointment = (situacao: string): object => ({
  appointment_id: fixedUuid(7),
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
    ...{
      message_id: fixedUuid(8),
      conversation_id: fixedUuid(9),
      contact_id: CONTACT,
      channel_session_id: fixedUuid(10),
    },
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

export const SAMPLE_TYPES: readonly string[] = Object.keys(DESKCOMM);

export function sampleData(type: string, at: string): object {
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
