// Finding and reading events. These statements are the same on both databases.
import { toStoredText, unicodeEscape } from "@hooklatch/core/internal";
import { givenTargets } from "../given-rows.js";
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
import { bodyHolds, given, join, NOTHING, NOW, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, equalsByIndex, fromFirstInLane, isLate, startOf } from "../tables.js";
import { mayChange } from "../transitions.js";
import type { EventStatus, SearchFilter, State } from "../values.js";

/** The fields that have an index, the one that picks the fewest events first. */
const LOOKUPS = ["id", "subject", "person", "type", "tenant"] as const;

/**
 * Gives `FROM … WHERE …` for a filter without its `text`, with the events as `e` and the states as `s`, and says which of the two
 * leads. Only the condition that picks the fewest events is written so that it can use its index, which spares the planner a
 * guess. CROSS JOIN keeps SQLite to that order.
 */
function matching({ tables, storedName }: Database, filter: SearchFilter): { from: Sql; lead: Sql } {
  const { ref, state, since, until, error, upToRef, changedBefore } = filter;
  const lookup = LOOKUPS.find((name) => filter[name] !== undefined);
  const isBroad = !lookup || lookup === "tenant" || (lookup === "type" && state !== "handled");
  const byState = ref === undefined && state !== undefined && isBroad;
  const lead = raw(byState ? "s" : "e");

  const conditions = [sql`e.ref = s.ref`, sql`${lead}.inbox = ${storedName}`];
  if (ref !== undefined) conditions.push(sql`e.ref = ${Number(ref)}`);
  for (const name of LOOKUPS) {
    const value = toStoredText(filter[name]);
    if (value === null) continue;
    if (byState && name === "tenant") conditions.push(sql`s.tenant_start = ${startOf(value)}`);
    if (!byState && name === lookup) conditions.push(equalsByIndex(raw(`e.${name}`), value));
    else conditions.push(sql`e.${raw(name)} = ${value}`);
  }
  if (filter.hasNoTenant) conditions.push(sql`e.tenant IS NULL`);
  if (state !== undefined) conditions.push(sql`s.state = ${state}`);
  if (since !== undefined) conditions.push(sql`${lead}.received_at >= ${Math.ceil(since)}`);
  if (until !== undefined) conditions.push(sql`${lead}.received_at < ${Math.ceil(until)}`);
  if (error !== undefined) conditions.push(sql`s.error = ${toStoredText(error)}`);
  if (filter.hasError) conditions.push(sql`s.error IS NOT NULL`);
  // Adding 0 keeps the planner from walking the primary key, which holds every inbox's events, in place of the chosen index.
  if (upToRef !== undefined) conditions.push(sql`${lead}.ref + 0 <= ${upToRef}`);
  if (changedBefore !== undefined) conditions.push(sql`s.changed_at < ${changedBefore}`);

  const [events, states] = [sql`${tables.events} AS e`, sql`${tables.states} AS s`];
  const joined = byState ? sql`${states} CROSS JOIN ${events}` : sql`${events} CROSS JOIN ${states}`;
  return { from: sql`FROM ${joined} WHERE ${join(conditions, " AND ")}`, lead };
}

/** Whether the body holds the text, as it is or as JSON writers escape it. It is true if there is no text. */
function holdsText(text: string | undefined): Sql {
  if (text === undefined) return sql`1 = 1`;
  const inJson = toStoredText(text);
  const spellings = new Set([text, inJson, inJson.replace(/[\u0080-\uFFFF]/g, unicodeEscape)]);
  const searches = [...spellings].map((spelling) => bodyHolds(Buffer.from(spelling)));
  return sql`(${join(searches, " OR ")})`;
}

/** Reads events in the order of their refs, with more columns of `events` as `e` or of `states` as `s`. */
async function readByRefs<More>(db: Database, refs: readonly number[], more: Sql): Promise<(EventRow & More)[]> {
  if (refs.length === 0) return [];
  const places = refs.map((ref, place) => ({ ref, place }));
  // Joining '' keeps the planner off the indexes that start with the inbox.
  return db.read(sql`
    SELECT ${eventColumns("e", "s")}, CASE WHEN s.state = 'handled' THEN 0 ELSE ${isLate(db.tables, raw("s"))} END AS late, ${more}
    FROM ${given({ ref: "bigint", place: "bigint" }, places)} CROSS JOIN ${db.tables.states} AS s CROSS JOIN ${db.tables.events} AS e
    WHERE s.ref = given_ref AND e.ref = given_ref AND (e.inbox || '') = ${db.storedName} ORDER BY given_place`);
}

type ScannedRow = Record<"ref" | "received_at" | "happened_at" | "fence" | "hit", Integer> & { state: State };

export const searchStatements = {
  async scanEvents(db, filter, { after, limit }) {
    const { from, lead } = matching(db, filter);
    const rows = await db.read<ScannedRow>(sql`
      SELECT e.ref, e.received_at, s.happened_at, s.fence, s.state, CASE WHEN ${holdsText(filter.text)} THEN 1 ELSE 0 END AS hit
      ${from} ${after ? sql`AND (${lead}.received_at, ${lead}.ref) < (${after.receivedAt}, ${after.ref})` : NOTHING}
      ORDER BY ${lead}.received_at DESC, ${lead}.ref DESC LIMIT ${limit}`);
    const seen = rows.map((row) => ({
      ref: Number(row.ref),
      receivedAt: Number(row.received_at),
      happenedAt: Number(row.happened_at),
      fence: Number(row.fence),
      state: row.state,
    }));
    const matches = seen.filter((_, index) => Number(rows[index]?.hit) === 1);
    return { matches, last: rows.length < limit ? undefined : seen.at(-1) };
  },

  async countEvents(db, filter) {
    const { from, lead } = matching(db, filter);
    // The order and the limit keep the planner on the chosen index. It could otherwise read both tables whole to join them.
    const [row] = await db.read<{ total: Integer }>(sql`
      SELECT count(*) AS total FROM (
        SELECT 1 ${from} AND ${holdsText(filter.text)}
        ORDER BY ${lead}.received_at DESC, ${lead}.ref DESC LIMIT ${Number.MAX_SAFE_INTEGER}) AS matches`);
    return Number(row?.total);
  },

  async countTargets(db, change, targets) {
    const [row] = await db.read<{ total: Integer }>(sql`
      SELECT count(*) AS total FROM ${givenTargets(targets.events)} CROSS JOIN ${db.tables.states}
      WHERE ref = given_ref AND ${mayChange(change, targets, db.storedName)}`);
    return Number(row?.total);
  },

  async listEvents(db, refs) {
    const rows = await readByRefs<{ error: string | null; kept: EventStatus["kept"] }>(db, refs, sql`s.error, s.kept`);
    return rows.map((row) => ({ ...toStoredEvent(row), error: toText(row.error), kept: row.kept }));
  },

  async readEvents(db, refs) {
    const rows = await readByRefs<ContentRow>(db, refs, sql`e.url, e.body`);
    return rows.map((row) => ({ ...toStoredEvent(row), ...toContent(row) }));
  },

  async readEventsWithHistory(db, refs) {
    const rows = await readByRefs<ContentRow & { history: string }>(db, refs, sql`e.url, e.body, s.history`);
    return rows.map((row) => ({ ...toStoredEvent(row), ...toContent(row), history: readHistory(row.history) }));
  },

  async readDetails(db, filter) {
    const [row] = await db.read<{ history: string; first_ref: Integer | null }>(sql`
      SELECT s.history, (SELECT ref ${fromFirstInLane(db.tables, raw("s.lane"))}) AS first_ref ${matching(db, filter).from}`);
    return row && { history: readHistory(row.history), firstRef: optionalNumber(row.first_ref) };
  },

  async readBody(db, filter, maxBytes) {
    const bytes = maxBytes === undefined ? sql`e.body` : sql`substr(e.body, 1, CAST(${maxBytes} AS INTEGER))`;
    const [row] = await db.read<{ bytes: Blob | null; size: Integer | null }>(
      sql`SELECT ${bytes} AS bytes, length(e.body) AS size ${matching(db, filter).from}`,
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
