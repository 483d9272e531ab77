import type { EventsBy, UnlistedEvent } from "../../delivery/event-types.js";

export interface DeskcommLead {
  id: string;
  title?: string;
  status?: "open" | "won" | "lost";
  pipeline_id?: string;
  stage_id?: string;
  tags?: string[];
  custom_fields?: Record<string, unknown>;
  source?: string;
  created_at?: string;
  value_cents?: number | null;
  currency?: string | null;
  won_reason?: string | null;
  lost_reason?: string | null;
  closed_at?: string | null;
  [other: string]: unknown;
}

export interface DeskcommContact {
  id: string;
  tags?: string[];
  created_at?: string;
  name?: string | null;
  display_name?: string | null;
  email?: string | null;
  phone_number?: string | null;
  /** Only a contact that came from an advertisement has it. */
  attribution?: Attribution;
  [other: string]: unknown;
}

type Attribution = {
  platform?: string;
  click_id?: string;
  click_source?: string;
  ad_id?: string;
  campaign_id?: string;
  campaign_name?: string;
};

/** Who has the lead. It is sent only if the webhook action asks for it. */
type LeadOwner = { kind: "user" | "ai"; id: string; name?: string };

/** An appointment has an `owner` of its own. */
type Shared<Data, Contact> = { lead: DeskcommLead; contact: Contact } & ("owner" extends keyof Data
  ? unknown
  : { owner: LeadOwner });

type Body<Name, Data, Contact> = {
  event: Name;
  /** When this delivery was put together. A resend renews it. */
  occurred_at: string;
  /** When the fact happened: order events by it. Old installations leave it out, and have only `occurred_at`. */
  happened_at?: string;
  /** Old installations leave it out. */
  delivery_id?: string;
  /** Any key may be absent (a deleted lead leaves no `lead`), and others may appear. */
  data: Partial<Data & Shared<Data, Contact>> & Record<string, unknown>;
};

type StageChange = {
  pipeline_id: string;
  from_stage_id: string;
  to_stage_id: string;
  position_in_stage: number;
  status: string;
};

type Message = {
  message_id: string;
  conversation_id: string;
  contact_id: string;
  direction: string;
  type: string;
  status: string;
  external_id: string | null;
  channel_session_id: string;
  body_preview: string | null;
};

/** Deskcomm reports a failure from several places, each with some of these keys. */
type FailedMessage = Omit<Message, "conversation_id" | "contact_id"> & {
  conversation_id: string | null;
  contact_id: string | null;
  sent_via: string | null;
  erro: { codigo: string | number; titulo: string | null } | null;
  reason: string;
  stuck_after_ms: number;
};

/** Text has none of a contact's keys. Saying so lets `contact?.id` be read from any event. */
type PhoneNumber = string & {
  [Key in
    | "id"
    | "tags"
    | "created_at"
    | "name"
    | "display_name"
    | "email"
    | "phone_number"
    | "attribution"]?: undefined;
};

type DateFieldDue = {
  rule_id: string;
  pipeline_id: string;
  campo: string;
  dias: number;
  local_date: string;
  date: string;
  valor: unknown;
};

type Waiting = {
  rule_id: string;
  dias: number;
  ancora: string;
};

type StaleStage = {
  etapa_desde: string;
  prazo_horas: number;
  mensagem: string;
  etapa_da_regua: unknown;
};

type Appointment = {
  appointment_id: string;
  contact_id: string | null;
  lead_ids: string[];
  event_type_name: string;
  tipo: { slug: string | null; nome: string };
  time_zone: string;
  inicio: string | null;
  fim: string | null;
  /** The state that it is in. A rescheduled appointment is still `confirmed`. */
  situacao: string | null;
  /** The change that it went through. */
  transicao: string;
  /** `tipo` is `in_person`, `phone`, `whatsapp`, `video_link` or `google_meet`. */
  local: { tipo: string | null; descricao: string | null };
  meeting_url: string;
  /** Sent only if the webhook action asks for it. */
  owner: { id: string; name?: string };
};

type AppointmentChange = "created" | "confirmed" | "rescheduled" | "cancelled" | "completed" | "no_show";

type Each<Name, Data, Contact = DeskcommContact> = Name extends string ? Body<Name, Data, Contact> : never;

type Assignment = {
  lead_id: string;
  /** @deprecated Only older installations send it. */
  from_user_id: string | null;
  /** @deprecated Only older installations send it. */
  to_user_id: string | null;
};

export type ListedBody =
  | Each<"lead.created", { pipeline_id: string; stage_id: string; title: string }>
  | Each<"lead.stage_changed", StageChange>
  | Each<"lead.won", { lead_id: string; value_cents: number | null }>
  | Each<"lead.lost", { lead_id: string; lost_reason: string | null }>
  | Each<"lead.reopened", { lead_id: string }>
  | Each<"lead.assigned", Assignment>
  | Each<"lead.tag_added" | "contact.tag_added", { added_tags: string[]; tags: string[] }>
  | Each<"contact.phone_added", { phone_number: string }>
  | Each<"message.received", Message>
  | Each<`appointment.${AppointmentChange}`, Appointment>
  | Each<"message.failed", FailedMessage, DeskcommContact | PhoneNumber | null>
  | Each<"contact.birthday", { local_date: string; rule_id: string }>
  | Each<"lead.date_field_due", DateFieldDue>
  | Each<"lead.silent_for", Waiting & { silencio_desde: string; direcao: "da_equipe" | "do_cliente" | "qualquer" }>
  | Each<"lead.stage_stale", Waiting & StaleStage>;

/** Deskcomm's events. `Own` adds bodies that are not listed, or replaces listed ones. */
export type DeskcommEvent<Own extends { event: string } = never> =
  EventsBy<"event", Exclude<ListedBody, { event: Own["event"] }> | Own> | UnlistedEvent;
