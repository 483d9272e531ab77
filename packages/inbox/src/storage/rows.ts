// Turns rows, as the drivers give them, into the values that the operations give. It also turns a new event into its row.
import { fromStoredText, toStoredText } from "@hooklatch/core/internal/inbox";
import { readRecord } from "./burst-record.js";
import { cutOffsInARow } from "./history.js";
import { raw, type Sql, sql } from "./sql.js";
import type {
  ClaimedLane,
  Content,
  FirstEvent,
  HeldLane,
  NewEvent,
  QueueKind,
  RunningEvent,
  StartedEvent,
  State,
  StoredEvent,
  TryEnd,
  TryName,
} from "./values.js";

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

/** A new event in the columns' own names and forms, without its body. */
export type NewEventRow = Record<"inbox" | "key_hash" | "lane" | "type", string> &
  Record<"tenant" | "id" | "subject" | "person" | "url" | "trace", string | null> &
  Record<"happened_at" | "received_at" | "signed_at" | "attempt" | "secret_index", number | null>;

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
    happened_at: event.happenedAt ?? null,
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
    ${event}.secret_index, ${state}.ref, ${state}.received_at, ${state}.happened_at, ${state}.state, ${state}.tries, ${state}.next_try_at`);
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
  state: State;
  tries: Integer;
  next_try_at: Integer | null;
  late: Integer;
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

export interface TryRow {
  ref: Integer;
  fence: Integer;
  last_try_at: Integer;
}

export interface RunningRow extends EventRow, TryRow {
  first_try_at: Integer;
  history: string;
}

export function toRunningEvent(row: RunningRow): RunningEvent {
  return Object.assign(toStoredEvent(row), {
    fence: Number(row.fence),
    startedAt: Number(row.last_try_at),
    firstTryAt: Number(row.first_try_at),
    cutOffsInARow: cutOffsInARow(row.history),
    storedHistory: row.history,
  });
}

export interface StartedRow extends RunningRow, ContentRow {
  lane: string;
  trace: string | null;
  bytes: Integer | null;
}

/** The columns that a `StartedRow` has beyond an `EventRow`. */
export function startedColumns(maxBodyBytes: number): Sql {
  return sql`lane, fence, first_try_at, last_try_at, history, url, trace, length(body) AS bytes,
    CASE WHEN length(body) <= ${maxBodyBytes} THEN body END AS body`;
}

export function toStartedEvent(row: StartedRow): StartedEvent {
  const more = { lane: row.lane, traceContext: toText(row.trace), bytes: Number(row.bytes) };
  return Object.assign(toRunningEvent(row), toContent(row), more);
}

/** Finds the row of a try. One batch can hold two tries with the same ref: a replaced one and its successor. */
export function rowsByTry<Row extends TryRow>(rows: readonly Row[]): (name: TryName) => Row | undefined {
  const byName = new Map(rows.map((row) => [`${row.ref} ${row.fence} ${row.last_try_at}`, row]));
  return ({ ref, fence, startedAt }) => byName.get(`${ref} ${fence} ${startedAt}`);
}

/** Says for each end whether a statement has returned its row. */
export function whichEnded(ends: readonly TryEnd[], rows: readonly TryRow[]): boolean[] {
  const rowOf = rowsByTry(rows);
  return ends.map(({ event }) => rowOf(event) !== undefined);
}

export interface LaneRow {
  lane: string;
  token: string;
}

/** Finds the row of a held lane. One batch can hold a lane twice, under a lost lease and under a new one. */
export function rowsByLane<Row extends LaneRow>(rows: readonly Row[]): (held: HeldLane) => Row | undefined {
  const byName = new Map(rows.map((row) => [row.lane + row.token, row]));
  return ({ lane, token }) => byName.get(lane + token);
}

/** The columns from `ref` on are those of the lane's first event, and null for an empty lane. Revision 1 has no optional ones. */
export interface ClaimedRow extends LaneRow {
  version: Integer;
  queue?: QueueKind;
  queue_key?: string;
  burst?: string | null;
  ref: Integer | null;
  fence: Integer;
  state: FirstEvent["state"];
  wait_ms: Integer | null;
  history: string;
  tenant?: string | null;
  is_paused?: Integer | null;
}

export function toClaimedLane(row: ClaimedRow): ClaimedLane {
  const first = {
    ref: Number(row.ref),
    fence: Number(row.fence),
    state: row.state,
    isDue: Number(row.wait_ms) <= 0,
    tenant: toText(row.tenant ?? null),
    isPaused: Boolean(row.is_paused),
    cutOffsInARow: cutOffsInARow(row.history ?? ""),
  };
  return {
    lane: row.lane,
    token: row.token,
    version: Number(row.version),
    queue: { kind: row.queue ?? "first", key: row.queue_key ?? "" },
    first: row.ref === null ? undefined : first,
    recorded: readRecord(row.burst),
  };
}
