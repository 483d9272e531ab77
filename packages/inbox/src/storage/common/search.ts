// Finding and reading events. These statements are the same on both databases.
import { TRANSFER_MS_PER_BYTE, toBytes, toStoredText } from "@hooklatch/core/internal/inbox";
import { readHistory } from "../history.js";
import {
  type Blob,
  type ContentRow,
  type EventRow,
  eventColumns,
  type Integer,
  optionalNumber,
  toBuffer,
  toContent,
  toStoredEvent,
  toText,
} from "../rows.js";
import { bodyHolds, given, join, NOTHING, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, firstInLane, isLate } from "../tables.js";
import { givenTargets, mayChange } from "../transitions.js";
import type { EventStatus, State } from "../values.js";
import { fromMatching, isAnsweredByIndex, newestFirst, nextWindow, rangesFor } from "./filters.js";

/** How many entries of an index one step walks, so that none blocks a SQLite process for long. */
const SCAN_WINDOW = 1000;
const COUNT_WINDOW = 5000;

/** Reads events in the order of their refs, with more columns of `events` as `e` or of `states` as `s`. */
async function readByRefs<More>(
  db: Database,
  refs: readonly number[],
  more: Sql,
  extraMs = 0,
): Promise<(EventRow & More)[]> {
  if (refs.length === 0) return [];
  const places = refs.map((ref, place) => ({ ref, place }));
  // An event is late as its last try was, or else as it would be now. Joining '' keeps the planner off the indexes of the inbox.
  const statement = sql`
    SELECT ${eventColumns("e", "s")}, ${more},
      CASE WHEN s.state = 'handled' OR (s.state <> 'waiting' AND s.late IS NOT NULL) THEN s.late
        ELSE ${isLate(db.tables, raw("s"))} END AS late
    FROM ${given({ ref: "bigint", place: "bigint" }, places)} CROSS JOIN ${db.tables.states} AS s CROSS JOIN ${db.tables.events} AS e
    WHERE s.ref = given_ref AND e.ref = given_ref AND (e.inbox || '') = ${db.storedName} ORDER BY given_place`;
  return db.read(statement, extraMs);
}

/**
 * The time to allow for reading some bodies. `from` is `FROM … WHERE …`, with `events` as `e`. Their size is asked for first, since
 * a limit that suited any size would let a read keep a silent connection for minutes.
 */
async function transferMs(db: Database, from: Sql): Promise<number> {
  const [row] = await db.read<{ bytes: Integer }>(sql`SELECT coalesce(sum(length(e.body)), 0) AS bytes ${from}`);
  return Number(row?.bytes) * TRANSFER_MS_PER_BYTE;
}

/** As `readByRefs`, with each event's URL and body. */
async function readWithContent<More>(
  db: Database,
  refs: readonly number[],
  columns: Sql = raw("e.url, e.body"),
): Promise<(EventRow & ContentRow & More)[]> {
  if (refs.length === 0) return [];
  const extraMs = await transferMs(db, sql`FROM ${db.tables.events} AS e WHERE e.ref ${oneOf(refs)}`);
  return readByRefs(db, refs, columns, extraMs);
}

type ScannedRow = Record<"ref" | "received_at" | "happened_at" | "rank" | "fence" | "bytes", Integer> & {
  state: State;
  error?: string | null;
};

export const searchStatements = {
  async scanEvents(db, filter, { after, limit }) {
    const ranges = rangesFor(db, filter, after);
    const window = isAnsweredByIndex(db, filter)
      ? { ...ranges[0], last: undefined }
      : await nextWindow(db, ranges, SCAN_WINDOW);
    const rows = await db.read<ScannedRow>(sql`
      SELECT e.ref, e.received_at, s.happened_at, s.rank, s.fence, s.state, coalesce(length(e.body), 0) AS bytes
        ${filter.group === undefined ? NOTHING : sql`, s.error`}
      ${fromMatching(db, filter, window)} ${newestFirst(window)} LIMIT ${limit}`);
    const matches = rows.map((row) => ({
      ref: Number(row.ref),
      receivedAt: Number(row.received_at),
      happenedAt: Number(row.happened_at),
      rank: Number(row.rank),
      fence: Number(row.fence),
      state: row.state,
      bytes: Number(row.bytes),
      error: toText(row.error ?? null),
    }));
    return { matches, last: rows.length < limit ? window.last : matches.at(-1) };
  },

  async countEvents(db, filter, after) {
    const window = await nextWindow(db, rangesFor(db, filter, after), COUNT_WINDOW);
    // The order and the limit keep the planner on the chosen index. It could otherwise read both tables whole to join them.
    const [row] = await db.read<{ total: Integer }>(sql`
      SELECT count(*) AS total FROM (
        SELECT 1 ${fromMatching(db, filter, window)} ${newestFirst(window)} LIMIT ${Number.MAX_SAFE_INTEGER}) AS matches`);
    return { count: Number(row?.total), last: window.last };
  },

  async searchBodies(db, refs, spellings) {
    const searches = spellings.map((spelling) => bodyHolds(toBytes(spelling)));
    const rows = await db.read<{ ref: Integer }>(
      sql`SELECT ref FROM ${db.tables.events} WHERE ref ${oneOf(refs)} AND (${join(searches, " OR ")})`,
    );
    return rows.map(({ ref }) => Number(ref));
  },

  async countTargets(db, change, targets) {
    const [row] = await db.read<{ total: Integer }>(sql`
      SELECT count(*) AS total FROM ${givenTargets(targets.events)} CROSS JOIN ${db.tables.states}
      WHERE ref = given_ref AND ${mayChange(change, targets, db.storedName)}`);
    return Number(row?.total);
  },

  async listEvents(db, refs) {
    const rows = await readByRefs<{
      error: string | null;
      kept: EventStatus["kept"];
      last_try_at: Integer | null;
      is_added: Integer;
      bytes: Integer;
    }>(db, refs, sql`s.error, s.kept, s.last_try_at, s.is_added, coalesce(length(e.body), 0) AS bytes`);
    return rows.map((row) => ({
      ...toStoredEvent(row),
      error: toText(row.error),
      kept: row.kept,
      lastTryAt: optionalNumber(row.last_try_at),
      isAdded: Number(row.is_added) === 1,
      bytes: Number(row.bytes),
    }));
  },

  async readStates({ tables, storedName, read }, refs, tenant) {
    if (refs.length === 0) return [];
    const asked = given(
      { ref: "bigint" },
      refs.map((ref) => ({ ref })),
    );
    const ofTenant = sql`AND (SELECT e.tenant FROM ${tables.events} AS e WHERE e.ref = s.ref) = ${toStoredText(tenant)}`;
    const rows = await read<{ ref: Integer; state: State; has_error: Integer }>(sql`
      SELECT s.ref, s.state, CASE WHEN s.error IS NULL THEN 0 ELSE 1 END AS has_error FROM ${asked} CROSS JOIN ${tables.states} AS s
      WHERE s.ref = given_ref AND (s.inbox || '') = ${storedName} ${tenant === undefined ? NOTHING : ofTenant} ORDER BY s.ref`);
    return rows.map(({ ref, state, has_error }) => ({ ref: Number(ref), state, hasError: Number(has_error) === 1 }));
  },

  async readEvents(db, refs) {
    const rows = await readWithContent(db, refs);
    return rows.map((row) => ({ ...toStoredEvent(row), ...toContent(row) }));
  },

  async readEventsWithHistory(db, refs) {
    const rows = await readWithContent<{ history: string }>(db, refs, raw("e.url, e.body, s.history"));
    return rows.map((row) => ({ ...toStoredEvent(row), ...toContent(row), history: readHistory(row.history) }));
  },

  async readDetails(db, filter) {
    const [row] = await db.read<{ history: string; first_ref: Integer | null }>(sql`
      SELECT s.history, (${firstInLane(db.tables, raw("s.lane"))}) AS first_ref ${fromMatching(db, filter)}`);
    return row && { history: readHistory(row.history), firstRef: optionalNumber(row.first_ref) };
  },

  async readBody(db, filter, maxBytes) {
    const bytes = maxBytes === undefined ? sql`e.body` : sql`substr(e.body, 1, CAST(${maxBytes} AS INTEGER))`;
    const [row] = await db.read<{ bytes: Blob | null; size: Integer | null }>(
      sql`SELECT ${bytes} AS bytes, length(e.body) AS size ${fromMatching(db, filter)}`,
      await transferMs(db, fromMatching(db, filter)),
    );
    if (!row || row.size === null) return undefined;
    // SQLite gives NULL for a part of an empty body.
    return { bytes: toBuffer(row.bytes ?? new Uint8Array()), size: Number(row.size) };
  },

  async readAsOf(db) {
    const [row] = await db.read<{ last_ref: Integer | null; now: Integer }>(
      sql`SELECT (SELECT max(ref) FROM ${db.tables.events}) AS last_ref, ${NOW} AS now`,
    );
    return { upToRef: Number(row?.last_ref), changedBefore: Number(row?.now) };
  },
} satisfies Partial<Statements>;
