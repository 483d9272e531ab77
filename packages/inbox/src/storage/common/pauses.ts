// A tenant's pause. It is checked when a try starts. A worker that meets a paused lane also *parks* it, in the queue `parked`,
// which takes no turns. The lane stays due, so revision 1's code still works on it.
import { sha256Hex, toStoredText } from "@hooklatch/core/internal/inbox";
import { assertRevision2 } from "../revision.js";
import { toText } from "../rows.js";
import { given, NOTHING, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, fromFirstInLane, INDEXED_LENGTH, startOf, type Tables } from "../tables.js";

/** One step of parking looks at this many paused tenants, and changes this many lanes. */
const [PARKED_TENANTS, PARKED_LANES] = [200, 1000];

const isWhole = (start: Sql): Sql => sql`length(${start}) < ${raw(String(INDEXED_LENGTH))}`;

/** The tenant of a row of `states`. Only a long one has to be read from `events`. */
export function wholeTenant({ events }: Tables, event: Sql): Sql {
  return sql`CASE WHEN ${event}.tenant_start IS NULL OR ${isWhole(sql`${event}.tenant_start`)} THEN ${event}.tenant_start
    ELSE (SELECT whole.tenant FROM ${events} AS whole WHERE whole.ref = ${event}.ref) END`;
}

/** 1 if the tenant of a row of `states` is paused, and otherwise NULL. With EXISTS, Postgres could choose to read every pause. */
export function isPaused({ tables, storedName }: Database, event: Sql): Sql {
  return sql`(SELECT 1 FROM ${tables.paused_tenants} AS pause WHERE pause.inbox = ${storedName}
    AND pause.tenant_start = ${event}.tenant_start AND pause.tenant = ${wholeTenant(tables, event)})`;
}

/** A condition that starts with AND, for the statements that start tries. */
export function unlessPaused(db: Database, event: Sql): Sql {
  return db.revision < 2 ? NOTHING : sql`AND ${isPaused(db, event)} IS NULL`;
}

/** As `isPaused`, for a row of `lanes` named `candidate`. */
function isLanePaused(db: Database): Sql {
  return sql`(SELECT ${isPaused(db, raw("queued"))} ${fromFirstInLane(db.tables, raw("candidate.lane"))})`;
}

/** Lanes that are found tenant by tenant. `tenants` is a SELECT of `start`, and `lanes` the condition for a row named `candidate`. */
export interface LanesByTenant {
  readonly tenants: Sql;
  readonly lanes: Sql;
  readonly limit: number;
}

/** The queued lanes that one step parks: those of the next paused tenants, from this start on. */
export function toPark(db: Database, from: string): LanesByTenant {
  return {
    tenants: sql`SELECT tenant_start AS start FROM ${db.tables.paused_tenants} WHERE inbox = ${db.storedName} AND tenant_start >= ${from}
      ORDER BY tenant_start LIMIT ${PARKED_TENANTS}`,
    lanes: sql`inbox = ${db.storedName} AND queued_at >= due_at AND queue IN ('first', 'retry') AND tenant_start = start
      AND token IS NULL AND ${isLanePaused(db)} = 1`,
    limit: PARKED_LANES,
  };
}

/** The parked lanes that are no longer paused, among those of the tenants' starts that `among` gives as `given_start`. */
export function toUnpark(db: Database, among: Sql, limit: number): LanesByTenant {
  return {
    tenants: sql`SELECT given_start AS start FROM ${among} WHERE NOT ${isWhole(raw("given_start"))}
      OR (SELECT 1 FROM ${db.tables.paused_tenants} WHERE inbox = ${db.storedName} AND tenant_start = given_start LIMIT 1) IS NULL`,
    lanes: sql`inbox = ${db.storedName} AND queued_at >= due_at AND queue = 'parked' AND tenant_start = start
      AND ${isLanePaused(db)} IS NULL`,
    limit,
  };
}

/** For `toUnpark`: one tenant, or all that have parked lanes, which are found with one step in the index for each. */
export function parkedTenants(db: Database, tenant: string | undefined): Sql {
  if (tenant !== undefined) return sql`(SELECT ${startOf(toStoredText(tenant))} AS given_start) AS given`;
  const parked = sql`SELECT tenant_start FROM ${db.tables.lanes} WHERE inbox = ${db.storedName} AND queued_at >= due_at AND queue = 'parked'`;
  return sql`(
    WITH RECURSIVE found (given_start) AS (
      SELECT (${parked} ORDER BY tenant_start LIMIT 1)
      UNION ALL SELECT (${parked} AND tenant_start > given_start ORDER BY tenant_start LIMIT 1) FROM found WHERE given_start IS NOT NULL)
    SELECT given_start FROM found) AS given`;
}

export const pauseStatements = {
  async setTenantPaused(db, tenant, paused) {
    assertRevision2(db, "A tenant's pause");
    const stored = toStoredText(tenant);
    const key = sql`${db.storedName}, ${startOf(stored)}, ${(await sha256Hex(stored)).slice(0, 32)}`;
    await db.write(
      paused
        ? sql`INSERT INTO ${db.tables.paused_tenants} (inbox, tenant_start, tenant_hash, tenant) VALUES (${key}, ${stored})
            ON CONFLICT DO NOTHING RETURNING 1`
        : sql`DELETE FROM ${db.tables.paused_tenants} WHERE (inbox, tenant_start, tenant_hash) = (${key}) RETURNING 1`,
    );
  },

  async readPausedTenants(db, { among, limit = Number.MAX_SAFE_INTEGER } = {}) {
    if (db.revision < 2) return [];
    const pauses = sql`${db.tables.paused_tenants} WHERE inbox = ${db.storedName}`;
    const asked =
      among &&
      given(
        { tenant: "text" },
        [...new Set(among)].map((tenant) => ({ tenant: toStoredText(tenant) })),
      );
    const rows = await db.read<{ tenant: string }>(
      asked
        ? sql`SELECT tenant FROM ${asked} CROSS JOIN ${pauses} AND tenant_start = ${startOf(raw("given_tenant"))} AND tenant = given_tenant`
        : sql`SELECT tenant FROM ${pauses} ORDER BY tenant_start LIMIT ${limit}`,
    );
    return rows.map(({ tenant }) => toText(tenant));
  },
} satisfies Partial<Statements>;
