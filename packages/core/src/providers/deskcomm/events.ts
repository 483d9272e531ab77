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
  [other: string]: unknown;
}

interface Body<Name, Data = unknown> {
  event: Name;
  /** When this delivery was put together. A resend renews it. */
  occurred_at: string;
  /** When the fact happened: order events by it. Old installations leave it out. */
  happened_at?: string;
  /** Old installations leave it out. */
  delivery_id?: string;
  /** Any key may be absent (a deleted lead leaves no `lead`), and others may appear. */
  data: Partial<Data & { lead: DeskcommLead; contact: DeskcommContact }> & Record<string, unknown>;
}

interface StageChange {
  pipeline_id: string;
  from_stage_id: string;
  to_stage_id: string;
  position_in_stage: number;
  status: string;
}

interface Message {
  message_id: string;
  conversation_id: string;
  contact_id: string;
  direction: string;
  type: string;
  status: string;
  external_id: string | null;
  channel_session_id: string;
  body_preview: string | null;
}

interface Appointment {
  appointment_id: string;
  inicio: string;
  fim: string;
  situacao: string;
  local: { tipo: string | null; descricao: string | null };
  meeting_url: string;
  owner: { id: string; name: string };
}

type AppointmentChange = "created" | "confirmed" | "rescheduled" | "cancelled" | "completed" | "no_show";

type Each<Name, Data = unknown> = Name extends string ? Body<Name, Data> : never;

type ListedBody =
  | Each<"lead.created", { pipeline_id: string; stage_id: string; title: string }>
  | Each<"lead.stage_changed", StageChange>
  | Each<"lead.won", { lead_id: string; value_cents: number | null }>
  | Each<"lead.lost", { lead_id: string; lost_reason: string | null }>
  | Each<"lead.reopened", { lead_id: string }>
  | Each<"lead.assigned", { lead_id: string; from_user_id: string | null; to_user_id: string | null }>
  | Each<"lead.tag_added" | "contact.tag_added", { added_tags: string[]; tags: string[] }>
  | Each<"message.received", Message>
  | Each<`appointment.${AppointmentChange}`, Appointment>
  | Each<"message.failed" | "contact.birthday" | "lead.date_field_due" | "lead.silent_for" | "lead.stage_stale">;

/** Deskcomm's events. `Own` adds bodies that are not listed, or replaces listed ones. */
export type DeskcommEvent<Own extends { event: string } = never> =
  EventsBy<"event", Exclude<ListedBody, { event: Own["event"] }> | Own> | UnlistedEvent;
