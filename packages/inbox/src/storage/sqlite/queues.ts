// Moves lanes into and out of their queues.
import { isPaused, type LanesByTenant, parkedTenants, toPark, toUnpark } from "../common/pauses.js";
import { dueUnqueued, intoOwnQueue } from "../common/queues.js";
import { givenLanes } from "../given-rows.js";
import { NOW, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { fromFirstInLane } from "../tables.js";
import type { SqliteDatabase } from "./database.js";

/** CROSS JOIN keeps SQLite to the order of the tables. */
function select({ tables }: SqliteDatabase, { tenants, lanes, limit }: LanesByTenant): Sql {
  return sql`SELECT lane FROM (${tenants}) AS tenants CROSS JOIN ${tables.lanes} AS candidate WHERE ${lanes} LIMIT ${limit}`;
}

export const queueMoves = {
  async queueDueLanes(db, limit) {
    if (db.revision < 2) return 0;
    const rows = await db.write(sql`
      UPDATE ${db.tables.lanes} AS known SET ${intoOwnQueue(db.tables)} WHERE lane IN (${dueUnqueued(db, limit)}) RETURNING 1`);
    return rows.length;
  },

  parkLanes: (db, lanes) =>
    db.transaction((run) => {
      const { tables } = db;
      const first = fromFirstInLane(tables, raw("known.lane"));
      const held = run<{ tenant_start: string }>(sql`
        UPDATE ${tables.lanes} AS known SET token = NULL, due_at = ${NOW}, queued_at = ${NOW},
          queue = CASE WHEN (SELECT ${isPaused(db, raw("queued"))} ${first}) = 1 THEN 'parked' ELSE 'first' END,
          tenant_start = coalesce((SELECT tenant_start ${first}), '')
        FROM ${givenLanes(lanes)} WHERE lane = given_lane AND token = given_token RETURNING tenant_start`);
      const [start] = held.map(({ tenant_start }) => tenant_start).sort();
      if (start !== undefined)
        run(
          sql`UPDATE ${tables.lanes} SET queue = 'parked' WHERE lane IN (${select(db, toPark(db, start))}) RETURNING 1`,
        );
    }),

  async unparkLanes(db, tenant, limit) {
    if (db.revision < 2) return 0;
    const rows = await db.write(sql`
      UPDATE ${db.tables.lanes} SET queue = 'first' WHERE lane IN (${select(db, toUnpark(db, parkedTenants(db, tenant), limit))}) RETURNING 1`);
    return rows.length;
  },
} satisfies Partial<Statements<SqliteDatabase>>;
