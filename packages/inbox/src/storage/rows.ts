// Turns rows, as the drivers give them, into the values that the operations give. It also turns a new event into its row.
import { DAY_MS, fromStoredText, toStoredText } from "@hooklatch/core/internal/inbox";
import { raw, type Sql } from "./sql.js";
import type { Content, NewEvent, State, StoredEvent } from "./values.js";

/** A whole number, which some drivers give as text or as a bigint. */
export type Integer = number | string | bigint;

/** libsql gives an ArrayBuffer. */
export type Blob = Uint8Array | ArrayBuffer;

/** A Buffer where the runtime has that class, since handlers on Node call `rawBody.toString()`. */
export function toBuffer(blob: Blob): Uint8Array {
  const bytes = blob instanceof Uint8Array ? blob : new Uint8Array(blob);
  return globalThis.Buffer?.from(bytes.buffer, bytes.byteOffset, bytes.length) ?? bytes;
}

export function optionalNumber(value: Integer | null | undefined): number | undefined {
  return value === null || value === undefined ? undefined : Number(value);
}

/** Text that someone has edited by hand may lack its escapes. It is taken as it stands, so that one row cannot fail a batch. */
export function toText(stored: string): string;
export function toText(stored: string | null): string | undefined;
export function toText(stored: string | null): string | undefined {
  try {
    return fromStoredText(stored);
  } catch {
    return stored ?? undefined;
  }
}

/** A new event in the columns' own names and forms, without its body. `other_persons` is a JSON list of stored text. */
export type NewEventRow = Record<"inbox" | "key_hash" | "lane" | "type", string> &
  Record<"tenant" | "id" | "subject" | "person" | "url" | "trace" | "other_persons", string | null> &
  Record<
    "happened_at" | "received_at" | "signed_at" | "attempt" | "secret_index" | "tolerance_ms" | "rank" | "is_added",
    number | null
  >;

/** A tolerance may be long, or endless, for the sake of old requests. No sender's clock is further ahead than this. */
const MAX_AHEAD_MS = DAY_MS;

/** The time that an event states, unless that is further ahead of its receipt than its sender's clock may be. */
export function ownTimeOf(
  { happenedAt, toleranceMs }: Pick<NewEvent, "happenedAt" | "toleranceMs">,
  receivedAt: number,
): number | undefined {
  return happenedAt !== undefined && happenedAt <= receivedAt + Math.min(toleranceMs, MAX_AHEAD_MS)
    ? happenedAt
    : undefined;
}

export function toNewEventRow(storedName: string, event: NewEvent): NewEventRow {
  return {
    inbox: storedName,
    key_hash: event.keyHash,
    lane: event.lane,
    tenant: toStoredText(event.tenant),
    id: toStoredText(event.id),
    type: toStoredText(event.type),
    subject: toStoredText(event.subject),
    person: toStoredText(event.person),
    other_persons: event.otherPersons?.length ? JSON.stringify(event.otherPersons.map((id) => toStoredText(id))) : null,
    rank: event.rank ?? 0,
    is_added: event.isAdded ? 1 : 0,
    happened_at: event.happenedAt ?? null,
    tolerance_ms: Math.min(event.toleranceMs, MAX_AHEAD_MS),
    received_at: event.receivedAt ?? null,
    signed_at: event.signedAt ?? null,
    attempt: event.attempt ?? null,
    secret_index: event.secretIndex,
    url: toStoredText(event.url),
    trace: toStoredText(event.traceContext),
  };
}

/** The columns of an `EventRow` but `late`, from a row of `events` and its row of `states` under these names. */
export function eventColumns(event: string, state: string): Sql {
  return raw(`${event}.tenant, ${event}.id, ${event}.type, ${event}.subject, ${event}.person, ${event}.signed_at, ${event}.attempt,
    ${event}.secret_index, ${state}.ref, ${state}.received_at, ${state}.happened_at, ${state}.rank, ${state}.state, ${state}.tries, ${state}.next_try_at`);
}

export interface EventRow {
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
  rank: Integer;
  state: State;
  tries: Integer;
  next_try_at: Integer | null;
  late: Integer | null;
}

export function toStoredEvent(row: EventRow): StoredEvent {
  return {
    ref: Number(row.ref),
    tenant: toText(row.tenant),
    id: toText(row.id),
    type: toText(row.type),
    subject: toText(row.subject),
    person: toText(row.person),
    happenedAt: Number(row.happened_at),
    rank: Number(row.rank),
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

export interface ContentRow {
  url: string | null;
  body: Blob | null;
}

export function toContent({ url, body }: ContentRow): Content {
  return { url: toText(url), body: body === null ? undefined : toBuffer(body) };
}
