// Replay, discard, erasure and pruning.
import { LANE_MOVES, laneMay } from "../lane-moves.js";
import { type Integer, optionalNumber } from "../rows.js";
import { given, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { firstInLane } from "../tables.js";
import {
  CLEARED_BY_ERASURE,
  CLEARED_BY_PRUNING,
  givenTargets,
  HAD_KEY,
  may,
  mayChange,
  restOfBurst,
  TRANSITIONS,
} from "../transitions.js";
import type { Change, PruneStep, Targets } from "../values.js";
import type { SqliteDatabase } from "./database.js";

const refsOf = (rows: readonly { ref: Integer }[]): Sql => oneOf(rows.map(({ ref }) => Number(ref)));

/** The lanes and bursts are read before the change, which may clear them. Before an ON CONFLICT, SQLite's parser needs a WHERE. */
function applyChange(db: SqliteDatabase, change: Change, targets: Targets): Promise<string[]> {
  const { states, events, lanes } = db.tables;
  return db.transaction((run) => {
    const rows = run<{ ref: Integer; lane: string; burst: Integer | null }>(sql`
      SELECT ref, lane, burst FROM ${givenTargets(targets.events)} CROSS JOIN ${states}
      WHERE ref = given_ref AND ${mayChange(change, targets, db.storedName)}`);
    const changed = given(
      { ref: "bigint", lane: "text", burst: "bigint" },
      rows.map(({ ref, lane, burst }) => ({ ref: Number(ref), lane, burst: optionalNumber(burst) })),
    );
    run(sql`UPDATE ${states} SET ${TRANSITIONS[change].assignments} WHERE ref ${refsOf(rows)} RETURNING 1`);
    run(sql`
      UPDATE ${states} SET ${restOfBurst(change)} WHERE ref IN (
        SELECT ref FROM (SELECT DISTINCT given_lane, given_burst FROM ${changed} WHERE given_burst IS NOT NULL) CROSS JOIN ${states}
        WHERE lane = given_lane AND burst = given_burst)
      RETURNING 1`);
    run(sql`
      INSERT INTO ${lanes} AS known (lane, inbox, tenant_key, status, due_at)
      SELECT DISTINCT given_lane, inbox, ${db.tenantKey(raw("tenant"))}, 'resting', ${NOW} FROM ${changed} CROSS JOIN ${events}
      WHERE ref = given_ref ON CONFLICT (lane) DO UPDATE SET ${LANE_MOVES.revive.assignments} RETURNING 1`);
    if (change === "erase") {
      run(sql`UPDATE ${events} SET ${CLEARED_BY_ERASURE} WHERE ref ${refsOf(rows)} RETURNING 1`);
      run(sql`DELETE FROM ${db.tables.persons} WHERE ref ${refsOf(rows)} RETURNING 1`);
    }
    return rows.map(({ lane }) => lane);
  });
}

/** Whether a row is among the oldest that may be pruned. */
function isOldest(db: SqliteDatabase, condition: Sql, { ageMs, limit }: PruneStep): Sql {
  return sql`ref IN (
    SELECT ref FROM ${db.tables.states} WHERE inbox = ${db.storedName} AND ${condition} AND ended_at <= ${NOW} - ${ageMs}
    ORDER BY ended_at LIMIT ${limit})`;
}

export const changeStatements = {
  replayEvents: (db, targets) => applyChange(db, "replay", targets),
  discardEvents: (db, targets) => applyChange(db, "discard", targets),
  eraseEvents: (db, targets) => applyChange(db, "erase", targets),

  dropBodies: (db, step) =>
    db.transaction((run) => {
      const rows = run<{ ref: Integer }>(sql`
        UPDATE ${db.tables.states} SET ${TRANSITIONS.dropBody.assignments} WHERE ${isOldest(db, may("dropBody"), step)} RETURNING ref`);
      run(sql`UPDATE ${db.tables.events} SET ${CLEARED_BY_PRUNING} WHERE ref ${refsOf(rows)} RETURNING 1`);
      return rows.length;
    }),

  forgetEvents: (db, kept, step, keepsKeys) =>
    db.transaction((run) => {
      const rows = run<{ ref: Integer }>(sql`
        DELETE FROM ${db.tables.states} WHERE ${isOldest(db, sql`${may("forget")} AND kept = ${kept}`, step)} RETURNING ref`);
      if (keepsKeys) {
        run(sql`
          INSERT INTO ${db.tables.keys} SELECT key_hash FROM ${db.tables.events} WHERE ref ${refsOf(rows)} AND ${HAD_KEY[kept]}
          ON CONFLICT DO NOTHING RETURNING 1`);
      }
      run(sql`DELETE FROM ${db.tables.persons} WHERE ref ${refsOf(rows)} RETURNING 1`);
      run(sql`DELETE FROM ${db.tables.events} WHERE ref ${refsOf(rows)} RETURNING 1`);
      return rows.length;
    }),

  async dropEmptyLanes({ tables, write }, lanes) {
    await write(sql`
      DELETE FROM ${tables.lanes} AS idle WHERE lane ${oneOf(lanes)} AND ${laneMay("drop")}
        AND (${firstInLane(tables, raw("idle.lane"))}) IS NULL
      RETURNING 1`);
  },
} satisfies Partial<Statements<SqliteDatabase>>;
