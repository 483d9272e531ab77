// The tables' names, and the expressions that their indexes are built on. A statement must spell those exactly as the
// migrations do, or the database cannot use the index. docs/formats.md describes the tables.
import { NOTHING, raw, type Sql, sql } from "./sql.js";

export const TABLES = [
  "format",
  "revisions",
  "inboxes",
  "paused_tenants",
  "events",
  "states",
  "lanes",
  "hours",
  "refused",
] as const;
export type Tables = Readonly<Record<(typeof TABLES)[number], Sql>>;

/** `quoted` gives a table's whole name from its ending. */
export function tablesOf(quoted: (ending: string) => string): Tables {
  return Object.fromEntries(TABLES.map((ending) => [ending, raw(quoted(ending))])) as Tables;
}

/** What an operation's statements run on. */
export interface Database {
  readonly tables: Tables;
  /** The inbox's name, as the tables hold it. */
  readonly storedName: string;
  /** The latest migration that the tables have had. */
  readonly revision: number;
  /** Follows a text that is to be compared as the tables' columns are. */
  readonly byteOrder: Sql;
  /** On Postgres a statement has 10 s for its answer, and `extraMs` more. Then its connection counts as dead. */
  read<Row>(statement: Sql, extraMs?: number): Promise<Row[]>;
  /** The statement must have a RETURNING, since some SQLite drivers refuse to give rows for one that has none. */
  write<Row>(statement: Sql, extraMs?: number): Promise<Row[]>;
}

/** The `extraMs` of a statement that may wait for a handler's transaction, or that reads a body of unknown size. */
export const LONG_WAIT_MS = 600_000;

/** An index holds only this much of a text, since Postgres refuses a long entry and a sender chooses the length. */
export const INDEXED_LENGTH = 200;

/** The part of a text that an index holds. */
export function startOf(text: string | Sql): Sql {
  return sql`substr(${text}, 1, ${raw(String(INDEXED_LENGTH))})`;
}

/** Compares a column of `events` with stored text: its start for the index's sake, and then the whole. */
export function equalsByIndex(column: Sql, stored: string): Sql {
  return sql`${column} = ${stored} AND ${startOf(column)} = ${startOf(stored)}`;
}

/**
 * What follows SELECT to find the first unfinished events of a lane. A running event comes first, so that one which a crash has
 * cut off is settled before another starts.
 */
export function fromFirstInLane({ states }: Tables, lane: Sql, { limit = raw("1"), condition = NOTHING } = {}): Sql {
  return sql`FROM ${states} AS queued WHERE queued.lane = ${lane} AND state IN ('waiting', 'running', 'retrying') ${condition}
    ORDER BY (state <> 'running'), happened_at, ref LIMIT ${limit}`;
}

/** 1 if a newer event in the lane of `event`, a row of `states`, has been handled, and otherwise 0. */
export function isLate({ states }: Tables, event: Sql): Sql {
  // The ORDER BY keeps Postgres on the index of handled events. Without it, it may scan the table in hope of an early match.
  return sql`coalesce((SELECT 1 FROM ${states} AS newer WHERE newer.lane = ${event}.lane AND newer.handled_at IS NOT NULL
    AND (newer.happened_at, newer.ref) > (${event}.happened_at, ${event}.ref) ORDER BY newer.happened_at, newer.ref LIMIT 1), 0)`;
}
