// Turns what a worker's operations take into tables that a statement can join, and the rows that they give into values.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import { trimmedFor, writeHistory } from "./history.js";
import { type ContentRow, type EventRow, type Integer, toContent, toStoredEvent, toText } from "./rows.js";
import { given, raw, type Sql, sql } from "./sql.js";
import type { HistoryEntry, State } from "./values.js";
import type {
  Finished,
  HeldLane,
  LaneEnd,
  PlannedTry,
  RunningEvent,
  StartedEvent,
  TryEnd,
  TryName,
} from "./work-values.js";

/** `place` numbers the ends of one call, from 0. `held_with` is the token of a take-over. */
export const END_COLUMNS = {
  place: "bigint",
  lane: "text",
  held_with: "text",
  ref: "bigint",
  fence: "bigint",
  started_at: "bigint",
  outcome: "text",
  is_cut_off: "bigint",
  delay_ms: "bigint",
  error: "text",
  entry: "text",
  seen_history: "text",
  trimmed_history: "text",
} as const;
export type EndRow = { -readonly [Name in keyof typeof END_COLUMNS]?: string | number | undefined };

export const RELEASE_COLUMNS = {
  place: "bigint",
  lane: "text",
  token: "text",
  version: "bigint",
  rest_ms: "bigint",
  has_failed: "bigint",
} as const;
export type ReleaseRow = { [Name in keyof typeof RELEASE_COLUMNS]: string | number | undefined };

/** The rows of one call of `finish`. */
export function toFinishRows(laneEnds: readonly LaneEnd[]): { ends: EndRow[]; releases: ReleaseRow[] } {
  const rows: EndRow[] = [];
  const releases = laneEnds.map(({ lane: { lane, token, version }, ends, isTakeOver, restMs }, place) => {
    for (const end of ends) rows.push(toEndRow(end, rows.length, ends.length, isTakeOver ? token : undefined));
    const has_failed = Number(ends.some(({ outcome }) => outcome === "retrying"));
    return { place, lane, token, version, rest_ms: restMs, has_failed };
  });
  return { ends: rows, releases };
}

/** `size` is how many events the try has. */
export function toEndRow(end: TryEnd, place: number, size: number, held_with?: string): EndRow {
  const { lane, ref, fence, startedAt, tries, storedHistory } = end.event;
  const row: EndRow = { place, lane, held_with, ref, fence, started_at: startedAt, outcome: end.outcome };
  if (end.outcome === "givenBack" || end.outcome === "asStored") return row;

  const failure = end.outcome !== "handled" && { error: end.error, number: tries, cause: end.cause, stack: end.stack };
  const burstSize = size > 1 ? size : undefined;
  const entry = { kind: "try", at: startedAt, durationMs: end.durationMs, ...failure, burstSize } as HistoryEntry;
  row.entry = writeHistory([entry]);
  row.trimmed_history = trimmedFor(storedHistory, entry);
  if (row.trimmed_history !== undefined) row.seen_history = storedHistory;
  if (failure) row.error = toStoredText(failure.error);
  if (end.durationMs === undefined) row.is_cut_off = 1;
  if (end.outcome === "retrying") row.delay_ms = end.delayMs;
  return row;
}

/** What `finish` has found, by the places of its rows. An end that was written as it was given has no entry. */
export interface FinishAnswer {
  readonly states: Readonly<Record<number, State | null>>;
  readonly waits: Readonly<Record<number, number>>;
}

export function toFinished(laneEnds: readonly LaneEnd[], { states, waits }: FinishAnswer): Finished[] {
  let endPlace = 0;
  return laneEnds.map(({ ends }, place) => ({
    states: ends.map(({ outcome }) => {
      const stored = states[endPlace++];
      if (stored !== undefined) return stored ?? undefined;
      return outcome === "givenBack" ? "waiting" : (outcome as State);
    }),
    dueInMs: waits[place],
  }));
}

export function givenRenewals(lanes: readonly HeldLane[], leaseMs: number): Sql {
  return given(
    { place: "bigint", lane: "text", token: "text", lease_ms: "bigint" },
    lanes.map(({ lane, token }, place) => ({ place, lane, token, lease_ms: leaseMs })),
  );
}

/** Gives each lane's version from the rows of those that were renewed. One batch can hold a lane under a lost lease and a new one. */
export function toVersions(
  lanes: readonly HeldLane[],
  rows: readonly Record<"place" | "version", Integer>[],
): (number | undefined)[] {
  const versions = new Map(rows.map(({ place, version }) => [Number(place), Number(version)]));
  return lanes.map((_, place) => versions.get(place));
}

export function givenTries(tries: readonly TryName[]): Sql {
  return given(
    { place: "bigint", lane: "text", ref: "bigint", fence: "bigint", started_at: "bigint" },
    tries.map(({ ref, fence, startedAt }, place) => ({ place, ref, fence, started_at: startedAt })),
  );
}

/** The events of planned tries. A burst is named by its first member's ref. */
export function givenMembers(tries: readonly PlannedTry[]): Sql {
  return given(
    { ref: "bigint", fence: "bigint", state: "text", burst: "bigint" },
    tries.flatMap(({ kind, events }) =>
      events.map(({ ref, fence, state }) => ({ ref, fence, state, burst: kind === "single" ? null : events[0]?.ref })),
    ),
  );
}

/** No other event may come before `last_at`, `last_rank` and `last_ref`. They are the last member's, unless the try may overtake. */
export function givenPlans(tries: readonly PlannedTry[]): Sql {
  return given(
    { lane: "text", last_at: "bigint", last_rank: "bigint", last_ref: "bigint", size: "bigint" },
    tries.map(({ lane, kind, events }) => {
      const last = kind === "keptBurst" ? undefined : events.at(-1);
      return {
        lane,
        last_at: last?.happenedAt ?? -1,
        last_rank: last?.rank ?? 0,
        last_ref: last?.ref ?? 0,
        size: events.length,
      };
    }),
  );
}

export interface RunningRow extends EventRow, Record<"fence" | "last_try_at" | "first_try_at" | "cut_offs", Integer> {
  lane: string;
  history: string;
}

export function toRunningEvent(row: RunningRow): RunningEvent {
  return Object.assign(toStoredEvent(row), {
    lane: row.lane,
    fence: Number(row.fence),
    startedAt: Number(row.last_try_at),
    firstTryAt: Number(row.first_try_at),
    cutOffs: Number(row.cut_offs),
    storedHistory: row.history,
  });
}

export interface StartedRow extends RunningRow, ContentRow {
  trace: string | null;
  bytes: Integer | null;
  handled_at: Integer | null;
}

const OF_STATE = {
  bigint: [
    "ref",
    "received_at",
    "happened_at",
    "rank",
    "tries",
    "next_try_at",
    "late",
    "fence",
    "first_try_at",
    "last_try_at",
    "cut_offs",
    "handled_at",
  ],
  text: ["state", "lane", "history"],
};
const OF_EVENT = {
  bigint: ["signed_at", "attempt", "secret_index"],
  text: ["tenant", "id", "type", "subject", "person", "url", "trace"],
};
const listed = (columns: Record<string, string[]>, spell: (name: string, type: string) => string): string =>
  Object.entries(columns)
    .flatMap(([type, names]) => names.map((name) => spell(name, type)))
    .join(", ");

/** The columns of a `StartedRow`, from a row of `events` and its row of `states` under these names. */
export function startedColumns(event: string, state: string, maxBodyBytes: Sql): Sql {
  const body = raw(`${event}.body`);
  return sql`${raw(listed(OF_STATE, (name) => `${state}.${name}`))},
      ${raw(listed(OF_EVENT, (name) => `${event}.${name}`))},
      length(${body}) AS bytes, CASE WHEN length(${body}) <= ${maxBodyBytes} THEN ${body} END AS body`;
}

/** The same columns with their types on Postgres. */
export const STARTED_TYPES: string = [OF_STATE, OF_EVENT, { int: ["bytes"], bytea: ["body"] }]
  .map((columns) => listed(columns, (name, type) => `${name} ${type}`))
  .join(",\n  ");

export function toStartedEvent(row: StartedRow): StartedEvent {
  return Object.assign(toRunningEvent(row), toContent(row), {
    traceContext: toText(row.trace),
    bytes: Number(row.bytes),
    wasHandled: row.handled_at !== null,
  });
}
