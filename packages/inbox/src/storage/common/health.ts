// What `health()` reads and what is recorded for it. Each statement reads a bounded number of rows, and is the same on both databases.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import { QUARTER_MS } from "../health-values.js";
import { type Integer, optionalNumber, toText } from "../rows.js";
import { given, NOTHING, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, firstInLane, INDEXED_LENGTH, isTenantPaused, startOf } from "../tables.js";
import { fromState, shortFormOf } from "./figures.js";
import { nextDueAt } from "./next-times.js";

/** So many events at the front of an index are looked through. */
const LOOKED_AT = raw("200");

/** The key under which a tenant's refusals are counted. A long id gives way to its hash. */
async function keyOf(tenant: string | undefined): Promise<string> {
  const stored = toStoredText(tenant) ?? "";
  return stored.length < INDEXED_LENGTH ? stored : shortFormOf(stored);
}

/**
 * When the newest event that a sender has sent was received, for one tenant or for all. Most often that is the newest event, and then
 * no other is read. The conditions are in one `<>`, which Postgres expects to hold. It would take a plain `=` to be rare, price the
 * statement as a long scan, and spend 400 ms on compiling it.
 */
function lastArrival({ tables, storedName }: Database, tenant?: Sql): Sql {
  const byIndex = tenant ? sql`AND tenant IS NOT NULL AND ${startOf(raw("tenant"))} = ${startOf(tenant)}` : NOTHING;
  const isAdded = sql`(SELECT is_added FROM ${tables.states} AS own WHERE own.ref = newest.ref)`;
  const isPassedOver = tenant ? sql`CASE WHEN newest.tenant = ${tenant} THEN ${isAdded} ELSE 1 END` : isAdded;
  return sql`SELECT received_at FROM (
    SELECT received_at, ref, tenant FROM ${tables.events} WHERE inbox = ${storedName} ${byIndex}
    ORDER BY received_at DESC LIMIT ${LOOKED_AT}) AS newest
    WHERE ${isPassedOver} <> 1 LIMIT 1`;
}

type CountRow = Record<"tenant_key" | "code", string> & Record<"refused" | "first_at" | "last_at", Integer>;

export const healthStatements = {
  /** Rows are written in the order of their keys, so that two processes never wait for each other. */
  async countRefusals({ tables, storedName, write }, counts, now) {
    const rows = await Promise.all(
      counts.map(async ({ tenant, code, count, firstAt, lastAt }) => ({
        tenant_key: await keyOf(tenant),
        code,
        count,
        first_age: Math.round(now - firstAt),
        last_age: Math.round(now - lastAt),
      })),
    );
    const columns = {
      tenant_key: "text",
      code: "text",
      count: "bigint",
      first_age: "bigint",
      last_age: "bigint",
    } as const;
    await write(sql`
      INSERT INTO ${tables.refusals} AS known (inbox, quarter, tenant_key, code, refused, first_at, last_at)
      SELECT ${storedName}, (${NOW} - given_last_age) / ${QUARTER_MS}, given_tenant_key, given_code, given_count,
        ${NOW} - given_first_age, ${NOW} - given_last_age
      FROM ${given(columns, rows)} WHERE true ORDER BY 2, 3, 4
      ON CONFLICT (inbox, quarter, tenant_key, code) DO UPDATE SET refused = known.refused + excluded.refused,
        first_at = CASE WHEN excluded.first_at < known.first_at THEN excluded.first_at ELSE known.first_at END,
        last_at = CASE WHEN excluded.last_at > known.last_at THEN excluded.last_at ELSE known.last_at END
      RETURNING 1`);
  },

  /** A list of quarters takes the index straight to one tenant's rows. */
  async readRefusalCounts({ tables, storedName, read }, { tenant, from, to, limit }) {
    const first = Math.floor(from / QUARTER_MS);
    const quarters = Array.from({ length: Math.floor(to / QUARTER_MS) - first + 2 }, (_, index) => first + index);
    const asked =
      tenant === undefined
        ? sql`quarter >= ${first}`
        : sql`quarter ${oneOf(quarters)} AND tenant_key IN ('', ${await keyOf(tenant)})`;
    const rows = await read<CountRow>(sql`
      SELECT tenant_key, code, refused, first_at, last_at FROM ${tables.refusals}
      WHERE inbox = ${storedName} AND ${asked} ORDER BY quarter DESC LIMIT ${limit}`);
    return rows.map((row) => ({
      tenant: row.tenant_key === "" ? undefined : (tenant ?? toText(row.tenant_key)),
      code: row.code,
      count: Number(row.refused),
      firstAt: Number(row.first_at),
      lastAt: Number(row.last_at),
    }));
  },

  async trimRefusalCounts({ tables, storedName, write }, keptMs) {
    await write(sql`
      DELETE FROM ${tables.refusals} WHERE inbox = ${storedName} AND quarter < (${NOW} - ${keptMs}) / ${QUARTER_MS} RETURNING 1`);
  },

  async readLastArrivals(db, tenants) {
    const asked = tenants.map((tenant, place) => ({ place, tenant: toStoredText(tenant) }));
    const rows = await db.read<{ received_at: Integer | null }>(sql`
      SELECT CASE WHEN given_tenant IS NULL THEN (${lastArrival(db)})
        ELSE (${lastArrival(db, raw("given_tenant"))}) END AS received_at
      FROM ${given({ place: "bigint", tenant: "text" }, asked)} ORDER BY given_place`);
    return rows.map(({ received_at }) => optionalNumber(received_at));
  },

  async readLastHour({ tables, storedName, read }) {
    const [row] = await read<{ hour: Integer }>(sql`
      SELECT hour FROM ${tables.hours} WHERE inbox = ${storedName} ORDER BY hour DESC LIMIT 1`);
    return optionalNumber(row?.hour);
  },

  async sampleHours({ tables, storedName, read }, hours) {
    const asked = given(
      { hour: "bigint" },
      hours.map((hour) => ({ hour })),
    );
    const rows = await read<{ hour: Integer; received: Integer | null }>(sql`
      SELECT given_hour AS hour, (SELECT sum(received) FROM (
        SELECT received FROM ${tables.hours} WHERE inbox = ${storedName} AND hour = given_hour ORDER BY tenant, slot LIMIT 16) AS sampled) AS received
      FROM ${asked}`);
    return rows.flatMap(({ hour, received }) =>
      received === null ? [] : { hour: Number(hour), received: Number(received) },
    );
  },

  async readWorkSigns(db, tenant) {
    const { tables, storedName } = db;
    // An event is held up by a retry if its lane backs off, or if the try that is running there is not the first.
    const isFree = sql`SELECT 1 FROM ${tables.lanes} AS own WHERE own.lane = oldest.lane
      AND (status = 'first' OR status = 'leased' AND (${firstInLane(tables, raw("own.lane"), "error")}) IS NULL)
      AND ${isTenantPaused(tables, storedName, raw("own.tenant_key"))} IS NULL`;
    // It was held up for as long as one of the last few events of its lane was being retried.
    const retriedUntil = sql`SELECT max(handled_at) FROM (
      SELECT handled_at, tries FROM ${tables.states} AS earlier WHERE earlier.lane = oldest.lane AND handled_at IS NOT NULL
      ORDER BY happened_at DESC, ref DESC LIMIT 10) AS latest WHERE tries > 1 AND handled_at > oldest.changed_at`;
    const [row = {}] = await db.read<Record<string, Integer | null>>(sql`
      SELECT ${NOW} AS now, (${nextDueAt(db)}) AS due_at,
        (SELECT 1 FROM ${tables.lanes} WHERE inbox = ${storedName} AND status = 'leased' AND due_at > ${NOW} LIMIT 1) AS has_lease,
        (SELECT max(last_try_at) ${fromState(db, "running", undefined)}) AS last_start_at,
        (SELECT max(handled_at) FROM (
          SELECT handled_at, ended_at FROM ${tables.states} WHERE inbox = ${storedName} AND kept = 'body' AND ended_at IS NOT NULL
          ORDER BY ended_at DESC LIMIT ${LOOKED_AT}) AS ended WHERE handled_at = ended_at) AS last_handled_at,
        (SELECT resumed_at FROM ${tables.inboxes} WHERE inbox = ${storedName}) AS resumed_at,
        (SELECT poll_ms FROM ${tables.inboxes} WHERE inbox = ${storedName}) AS poll_ms,
        (SELECT overloaded_at FROM ${tables.inboxes} WHERE inbox = ${storedName}) AS overloaded_at,
        (SELECT min(coalesce((${retriedUntil}), changed_at)) FROM (
          SELECT lane, changed_at ${fromState(db, "waiting", tenant)} ORDER BY received_at, ref LIMIT ${LOOKED_AT}) AS oldest
          WHERE (${isFree}) = 1) AS waiting_since,
        (SELECT changed_at ${fromState(db, "dead", tenant)} ORDER BY received_at, ref LIMIT 1) AS dead_since`);
    return {
      now: Number(row.now),
      dueAt: optionalNumber(row.due_at),
      hasLease: Number(row.has_lease) === 1,
      lastStartAt: optionalNumber(row.last_start_at),
      lastHandledAt: optionalNumber(row.last_handled_at),
      resumedAt: optionalNumber(row.resumed_at),
      pollMs: optionalNumber(row.poll_ms),
      overloadedAt: optionalNumber(row.overloaded_at),
      waitingSince: optionalNumber(row.waiting_since),
      deadSince: optionalNumber(row.dead_since),
    };
  },

  /** It changes no row, so it costs no sync and no billed row. */
  async tryWriting({ tables, write }) {
    await write(sql`UPDATE ${tables.inboxes} SET is_paused = is_paused WHERE 1 = 0 RETURNING 1`);
  },

  async recordPollMs({ tables, storedName, write }, pollMs) {
    await write(sql`
      INSERT INTO ${tables.inboxes} AS known (inbox, poll_ms) VALUES (${storedName}, ${pollMs})
      ON CONFLICT (inbox) DO UPDATE SET poll_ms = excluded.poll_ms WHERE coalesce(known.poll_ms, 0) <> excluded.poll_ms RETURNING 1`);
  },

  async recordResume({ tables, storedName, tenantKey, write }, tenant) {
    const isPaused =
      tenant === undefined
        ? raw("is_paused")
        : isTenantPaused(tables, storedName, tenantKey(sql`${toStoredText(tenant)}`));
    await write(
      sql`UPDATE ${tables.inboxes} SET resumed_at = ${NOW} WHERE inbox = ${storedName} AND ${isPaused} = 1 RETURNING 1`,
    );
  },
} satisfies Partial<Statements>;
