// The tables' names, and the expressions that their indexes are built on. A statement must spell those exactly as the
// migrations do, or the database cannot use the index. docs/internals/formats.md describes the tables.
import { raw, type Sql, sql } from "./sql.js";

export const TABLES = [
  "format",
  "inboxes",
  "paused_tenants",
  "events",
  "persons",
  "states",
  "lanes",
  "keys",
  "hours",
  "refused",
  "refusals",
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
  /** The `tenant_key` of a tenant's stored id, or of NULL. */
  tenantKey(tenant: Sql): Sql;
  /** Follows a column, and compares it with what a SELECT gives, in a way that looks each of those up in the column's index. */
  isAmong(select: Sql): Sql;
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

/** The conditions of two of the indexes of lanes. A statement repeats one beside the status that it wants, which picks the index. */
export const IN_TURNS: Sql = raw("status IN ('first', 'retry', 'paused')");
export const SCHEDULED: Sql = raw("status IN ('later', 'resting')");

/**
 * A SELECT of `columns` from the first unfinished events of a lane, in the order in which they run. A running event comes first,
 * so that one which a crash has cut off is settled before another starts.
 */
export function firstInLane({ states }: Tables, lane: Sql, columns = "ref", limit: Sql = raw("1")): Sql {
  return sql`SELECT ${raw(columns)} FROM ${states} AS unfinished
    WHERE unfinished.lane = ${lane} AND state IN ('waiting', 'running', 'retrying')
    ORDER BY (state <> 'running'), happened_at, rank, ref LIMIT ${limit}`;
}

/**
 * 1 if a newer event in the lane of `event`, a row of `states`, has been handled, and otherwise 0. A time of receipt never makes an
 * event late that has a time of its own. Of two events that have none, the one with the higher rank is the newer too. That is looked
 * for among the last ten of the day before, so that the cost is bounded and a sender may start its numbers again.
 */
export function isLate({ states }: Tables, event: Sql): Sql {
  const handled = sql`${states} AS newer WHERE newer.lane = ${event}.lane AND newer.handled_at IS NOT NULL`;
  // The ORDER BY keeps Postgres on the index of handled events. Without it, it may scan the table in hope of an early match.
  const byTime = sql`SELECT 1 FROM ${handled}
    AND newer.happened_at >= ${event}.happened_at AND newer.has_own_time >= ${event}.has_own_time
    AND (newer.happened_at + 0, newer.rank, newer.ref) > (${event}.happened_at, ${event}.rank, ${event}.ref)
    ORDER BY newer.happened_at, newer.ref LIMIT 1`;
  const byRank = sql`SELECT 1 FROM (
      SELECT newer.has_own_time, newer.rank FROM ${handled} AND newer.happened_at > ${event}.happened_at - 86400000
      ORDER BY newer.happened_at DESC, newer.ref DESC LIMIT 10) AS latest
    WHERE latest.has_own_time = 0 AND latest.rank > ${event}.rank LIMIT 1`;
  return sql`coalesce((${byTime}), CASE WHEN ${event}.has_own_time = 0 THEN (${byRank}) END, 0)`;
}

/** 1 if the tenant with this key is paused in the inbox, and otherwise NULL. With EXISTS, Postgres could choose to read every pause. */
export function isTenantPaused({ paused_tenants }: Tables, inbox: Sql | string, key: Sql): Sql {
  return sql`(SELECT 1 FROM ${paused_tenants} AS pause WHERE pause.inbox = ${inbox} AND pause.tenant_key = ${key} AND is_resuming = 0)`;
}
