// An event as users see it, and how it is read from its rows.
import type { Delivery, TypedEvent } from "@hooklatch/core";
import { fromStoredText, parseJson, type Scheme } from "@hooklatch/core/internal";
import { type Blob, type Integer, optionalNumber, toBuffer } from "./database/database.js";
import { raw, type Sql } from "./database/sql.js";
import type { HistoryEntry } from "./history.js";

export const STATES = ["waiting", "running", "retrying", "handled", "dead", "discarded"] as const;
export type State = (typeof STATES)[number];

export interface InboxFields {
  /** The inbox's own id for the event. */
  readonly ref: string;
  /** What the event is about. Events of one tenant and subject run one at a time, oldest first. */
  readonly subject: string | undefined;
  /** Whom the event is about, for erasure. */
  readonly person: string | undefined;
  /** In epoch milliseconds, as `receivedAt` is. */
  readonly happenedAt: number;
  readonly receivedAt: number;
  /** How many tries have started. In a handler it counts the present one, so it is 1 at first. */
  readonly tries: number;
  /** Whether a newer event of its subject has been handled already. */
  readonly late: boolean;
}

/** What a worker's handler gets. Testing `type` narrows `event`. */
export type InboxJob<Events extends TypedEvent = TypedEvent> = Delivery<Events> & InboxFields;

/** An event without its body. */
export interface EventSummary extends InboxFields, Omit<Delivery, "key" | "signal" | "event" | "rawBody"> {
  readonly state: State;
  /** In epoch milliseconds, for an event that is retrying. */
  readonly nextTryAt: number | undefined;
}

type WithoutBody<Events extends TypedEvent> = Events extends unknown
  ? { readonly type: Events["type"]; readonly event?: Events["event"] }
  : never;

/** A stored event. `event` and `rawBody` are absent once its body has been pruned or erased. */
export type InboxEvent<Events extends TypedEvent = TypedEvent> = Omit<EventSummary, "type"> &
  WithoutBody<Events> & { readonly key: string | undefined; readonly rawBody?: Uint8Array };

/** What `get` gives. */
export type InboxEventWithHistory<Events extends TypedEvent = TypedEvent> = InboxEvent<Events> & {
  readonly history: HistoryEntry[];
};

export interface SummaryRow {
  ref: Integer;
  tenant: string | null;
  id: string | null;
  type: string;
  subject: string | null;
  person: string | null;
  signed_at: Integer | null;
  attempt: Integer | null;
  secret_index: Integer;
  received_at: Integer;
  happened_at: Integer;
  state: State;
  tries: Integer;
  next_try_at: Integer | null;
  late: Integer;
}

export interface BodyRow {
  url: string | null;
  body: Blob | null;
}

/** The columns of a `SummaryRow` but `late`, from the events as `e` and the states as `s`. */
export const SUMMARY_COLUMNS: Sql = raw(
  "s.ref, e.tenant, e.id, e.type, e.subject, e.person, e.signed_at, e.attempt, e.secret_index, s.received_at, s.happened_at, s.state, s.tries, s.next_try_at",
);

export function toSummary(row: SummaryRow, scheme: Scheme): EventSummary {
  return {
    ref: String(row.ref),
    provider: scheme.name,
    tenant: fromStoredText(row.tenant),
    id: fromStoredText(row.id),
    type: fromStoredText(row.type),
    subject: fromStoredText(row.subject),
    person: fromStoredText(row.person),
    happenedAt: Number(row.happened_at),
    receivedAt: Number(row.received_at),
    signedAt: optionalNumber(row.signed_at),
    attempt: optionalNumber(row.attempt),
    secretIndex: Number(row.secret_index),
    state: row.state,
    tries: Number(row.tries),
    late: Number(row.late) === 1,
    nextTryAt: optionalNumber(row.next_try_at),
  };
}

/** Throws if the provider cannot read the body, as after the inbox was given another provider. */
export function readBody(body: Blob, url: string | null, scheme: Scheme): { event: unknown; rawBody: Uint8Array } {
  const rawBody = toBuffer(body);
  return { rawBody, event: (scheme.parseEvent ?? parseJson)(rawBody, fromStoredText(url) ?? "") };
}
