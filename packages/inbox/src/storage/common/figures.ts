// The figures of `stats()` and of the page's first screen. These statements are the same on both databases.
import { sha256Hex, toStoredText } from "@hooklatch/core/internal/inbox";
import { type Integer, optionalNumber, toText } from "../rows.js";
import { join, NOTHING, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, equalsByIndex, INDEXED_LENGTH, startOf } from "../tables.js";
import type { State } from "../values.js";

/** Gives `FROM … WHERE …` for the events in one state. An index answers it alone, unless the tenant is too long for that. */
export function fromState({ tables, storedName }: Database, state: State, tenant: string | undefined): Sql {
  const inState = sql`FROM ${tables.states} AS s WHERE inbox = ${storedName} AND state = ${raw(`'${state}'`)}`;
  if (tenant === undefined) return inState;
  const stored = toStoredText(tenant);
  const byStart = sql`${inState} AND tenant_start = ${startOf(stored)}`;
  if (stored.length < INDEXED_LENGTH) return byStart;
  return sql`${byStart} AND (SELECT e.tenant FROM ${tables.events} AS e WHERE e.ref = s.ref) = ${stored}`;
}

export const figureStatements = {
  async readFigures(db, { states, tenant, atMost }) {
    const { tables, storedName } = db;
    const capped = atMost === undefined ? NOTHING : sql`ORDER BY received_at DESC, ref DESC LIMIT ${atMost}`;
    const counts = states.map(
      (state) =>
        sql`(SELECT count(*) FROM (SELECT 1 ${fromState(db, state, tenant)} ${capped}) AS counted) AS ${raw(state)}`,
    );
    const ofTenant = tenant === undefined ? NOTHING : sql`AND ${equalsByIndex(raw("tenant"), toStoredText(tenant))}`;
    const [row = {}] = await db.read<Record<string, Integer | null>>(sql`
      SELECT ${join(counts, ", ")}, ${NOW} AS now,
        (SELECT received_at ${fromState(db, "waiting", tenant)} ORDER BY received_at LIMIT 1) AS waiting_since,
        (SELECT received_at ${fromState(db, "retrying", tenant)} ORDER BY received_at LIMIT 1) AS retrying_since,
        (SELECT received_at FROM ${tables.events} WHERE inbox = ${storedName} ${ofTenant}
          ORDER BY received_at DESC LIMIT 1) AS last_received_at,
        (SELECT is_paused FROM ${tables.inboxes} WHERE inbox = ${storedName}) AS paused`);
    const since = [row.waiting_since, row.retrying_since].filter((time) => time !== null).map(Number);
    return {
      counts: Object.fromEntries(states.map((state) => [state, Number(row[state])])) as Record<State, number>,
      oldestWaitingAt: since.length > 0 ? Math.min(...since) : undefined,
      lastReceivedAt: optionalNumber(row.last_received_at),
      paused: Number(row.paused) === 1,
      now: Number(row.now),
    };
  },

  /** The index alone gives the refs. They are scrambled before they are picked, since failures can come at regular steps. */
  async groupErrors(db, { state, tenant, sample: { skipped, among, every } }) {
    const rows = await db.read<{ error: string; total: Integer; last_try_at: Integer | null; ref: Integer }>(sql`
      SELECT error, count(*) AS total, max(last_try_at) AS last_try_at, max(ref) AS ref
      FROM (SELECT ref AS walked_ref ${fromState(db, state, tenant)} ORDER BY received_at DESC, ref DESC LIMIT ${among} OFFSET ${skipped}) AS walked
        CROSS JOIN ${db.tables.states}
      WHERE walked_ref % 10007 * 7919 % 10007 % ${every} = 0 AND ref = walked_ref AND error IS NOT NULL
      GROUP BY error ORDER BY error`);
    return rows.map((row) => ({
      error: toText(row.error),
      count: Number(row.total),
      lastTryAt: optionalNumber(row.last_try_at),
      newestRef: Number(row.ref),
    }));
  },

  async readOldestRefs(db, tenant) {
    const oldest = (state: State): Sql =>
      sql`(SELECT ref ${fromState(db, state, tenant)} ORDER BY received_at, ref LIMIT 1)`;
    const [row] = await db.read<Record<"waiting" | "retrying", Integer | null>>(
      sql`SELECT ${oldest("waiting")} AS waiting, ${oldest("retrying")} AS retrying`,
    );
    return [row?.waiting, row?.retrying].flatMap((ref) => optionalNumber(ref) ?? []);
  },

  async groupWaiting(db, { sample, listed }) {
    const rows = await db.read<{ tenant_start: string; total: Integer }>(sql`
      SELECT tenant_start, count(*) AS total
      FROM (SELECT tenant_start ${fromState(db, "waiting", undefined)} ORDER BY received_at, ref LIMIT ${sample}) AS oldest
      WHERE length(tenant_start) < ${INDEXED_LENGTH} GROUP BY tenant_start ORDER BY total DESC, tenant_start LIMIT ${listed}`);
    return rows.map((row) => ({ tenant: toText(row.tenant_start), count: Number(row.total) }));
  },

  /** A list of hours takes the index straight to one tenant's rows. For all tenants, a range was measured to be quicker. */
  async readHours(db, { hours, tenant }) {
    const stored = toStoredText(tenant);
    const asked =
      stored === null
        ? sql`hour BETWEEN ${Math.min(...hours)} AND ${Math.max(...hours)}`
        : sql`hour ${oneOf(hours)} AND tenant IN (${stored}, ${await shortFormOf(stored)})`;
    const rows = await db.read<{ hour: Integer; received: Integer }>(sql`
      SELECT hour, sum(received) AS received FROM ${db.tables.hours} WHERE inbox = ${db.storedName} AND ${asked} GROUP BY hour`);
    return rows.map(({ hour, received }) => ({ hour: Number(hour), received: Number(received) }));
  },

  /** It counts back from the last receipt, so that a long silence does not wipe out what shows it to be unusual. */
  async trimHours({ tables, storedName, write }, keptHours) {
    await write(sql`
      DELETE FROM ${tables.hours} WHERE inbox = ${storedName}
        AND hour < (SELECT hour FROM ${tables.hours} WHERE inbox = ${storedName} ORDER BY hour DESC LIMIT 1) - ${keptHours}
      RETURNING 1`);
  },
} satisfies Partial<Statements>;

/** What Postgres counts a tenant under if it is too long for the key of `hours`. No stored text starts with a quote. */
export async function shortFormOf(storedTenant: string): Promise<string> {
  return `"${await sha256Hex(storedTenant)}`;
}
