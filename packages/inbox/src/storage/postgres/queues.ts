// Moves lanes into and out of their queues. A lane that is locked is being leased, released or woken, and is left for the next time.
import { type LanesByTenant, parkedTenants, toPark, toUnpark } from "../common/pauses.js";
import { dueUnqueued, intoOwnQueue } from "../common/queues.js";
import { givenLanes } from "../given-rows.js";
import { given, NOTHING, NOW, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, fromFirstInLane } from "../tables.js";

/** The inner LIMIT keeps Postgres from starting with the lanes, where it would read every parked one. */
function select({ tables }: Database, { tenants, lanes, limit }: LanesByTenant, locking: Sql = NOTHING): Sql {
  return sql`SELECT lane FROM (${tenants}) AS tenants,
    LATERAL (SELECT lane FROM ${tables.lanes} AS candidate WHERE ${lanes} LIMIT ${limit} ${locking}) AS found LIMIT ${limit}`;
}

/** It waits for locks, in the order of the lanes' names, since a lane that it passed over would stay parked. */
async function unpark(db: Database, tenants: Sql, limit: number): Promise<number> {
  const rows = await db.write(sql`
    UPDATE ${db.tables.lanes} SET queue = 'first' WHERE lane = ANY (ARRAY(
      SELECT lane FROM ${db.tables.lanes} WHERE lane = ANY (ARRAY(${select(db, toUnpark(db, tenants, limit))})) ORDER BY lane FOR UPDATE))
    RETURNING 1`);
  return rows.length;
}

export const queueMoves = {
  async queueDueLanes(db, limit) {
    if (db.revision < 2) return 0;
    const rows = await db.write(sql`
      UPDATE ${db.tables.lanes} AS known SET ${intoOwnQueue(db.tables)}
      WHERE lane = ANY (ARRAY(${dueUnqueued(db, limit)} FOR UPDATE SKIP LOCKED)) RETURNING 1`);
    return rows.length;
  },

  /** A `resume` may have missed these lanes, if it came between the check and the commit. So they are checked again afterwards. */
  async parkLanes(db, lanes) {
    const { tables } = db;
    type Parked = { start: string };
    const held = await db.write<Parked>(sql`
      UPDATE ${tables.lanes} AS known SET token = NULL, due_at = ${NOW}, queued_at = ${NOW}, queue = 'parked',
        tenant_start = coalesce((SELECT tenant_start ${fromFirstInLane(tables, raw("known.lane"))}), '')
      WHERE lane = ANY (ARRAY(
        SELECT lane FROM ${givenLanes(lanes)} JOIN ${tables.lanes} AS held ON lane = given_lane AND token = given_token
        ORDER BY lane FOR UPDATE OF held))
      RETURNING tenant_start AS start`);
    const [first] = held.map(({ start }) => start).sort();
    if (first === undefined) return;
    const others = await db.write<Parked>(sql`
      UPDATE ${tables.lanes} SET queue = 'parked' WHERE lane = ANY (ARRAY(${select(db, toPark(db, first), raw("FOR UPDATE SKIP LOCKED"))}))
      RETURNING tenant_start AS start`);
    const starts = [...new Set([...held, ...others].map(({ start }) => start))].map((start) => ({ start }));
    await unpark(db, given({ start: "text" }, starts), held.length + others.length);
  },

  unparkLanes: async (db, tenant, limit) => (db.revision < 2 ? 0 : unpark(db, parkedTenants(db, tenant), limit)),
} satisfies Partial<Statements>;
