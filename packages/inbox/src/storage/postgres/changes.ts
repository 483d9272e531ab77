// Replay, discard, erasure and pruning. States are locked in the order of their refs, and lanes after them in the order of their
// names, so that no two statements wait for each other.
import { LANE_MOVES, laneMay } from "../lane-moves.js";
import { NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, firstInLane, LONG_WAIT_MS } from "../tables.js";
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

/**
 * The lanes are revived in the same commit, or a crash in between could leave events waiting for good. A member of a burst that is
 * locked is running or being changed too, so it needs nothing from here.
 */
async function applyChange(db: Database, change: Change, targets: Targets): Promise<string[]> {
  const { states, events, lanes } = db.tables;
  const isLocked = sql`ref = ANY (ARRAY(SELECT ref FROM locked))`;
  const statement = sql`
    WITH locked AS MATERIALIZED (
      SELECT ref, lane, inbox, burst FROM ${givenTargets(targets.events)} JOIN ${states} AS target ON ref = given_ref
      WHERE ${mayChange(change, targets, db.storedName)} ORDER BY ref FOR UPDATE OF target
    ), changed AS (
      UPDATE ${states} SET ${TRANSITIONS[change].assignments} WHERE ${isLocked}
    ), other_members AS (
      UPDATE ${states} SET ${restOfBurst(change)} WHERE ref = ANY (ARRAY(
        SELECT member.ref FROM (SELECT DISTINCT lane, burst FROM locked WHERE burst IS NOT NULL) AS bursts, LATERAL (
          SELECT ref FROM ${states} WHERE lane = bursts.lane AND burst = bursts.burst AND NOT ${isLocked} FOR UPDATE SKIP LOCKED) AS member))
    ), revived AS (
      INSERT INTO ${lanes} AS known (lane, inbox, tenant_key, status, due_at)
      SELECT DISTINCT lane, inbox, (SELECT ${db.tenantKey(raw("tenant"))} FROM ${events} AS event WHERE event.ref = locked.ref),
        'resting', ${NOW}
      FROM locked ORDER BY lane ON CONFLICT (lane) DO UPDATE SET ${LANE_MOVES.revive.assignments}
    ), other_ids AS (
      DELETE FROM ${db.tables.persons} WHERE ${isLocked} AND ${raw(String(change === "erase"))}
    ), cleared AS (
      UPDATE ${events} SET ${CLEARED_BY_ERASURE} WHERE ${isLocked} AND ${raw(String(change === "erase"))})
    SELECT lane FROM locked`;
  const rows = await db.write<{ lane: string }>(statement, LONG_WAIT_MS);
  return rows.map(({ lane }) => lane);
}

/** Whether a row is among the oldest that may be pruned. One that is locked is left for the next time. */
function isOldest(db: Database, condition: Sql, { ageMs, limit }: PruneStep): Sql {
  return sql`ref = ANY (ARRAY(
    SELECT ref FROM ${db.tables.states} WHERE inbox = ${db.storedName} AND ${condition} AND ended_at <= ${NOW} - ${ageMs}
    ORDER BY ended_at LIMIT ${limit} FOR UPDATE SKIP LOCKED))`;
}

export const changeStatements = {
  replayEvents: (db, targets) => applyChange(db, "replay", targets),
  discardEvents: (db, targets) => applyChange(db, "discard", targets),
  eraseEvents: (db, targets) => applyChange(db, "erase", targets),

  async dropBodies(db, step) {
    const rows = await db.write(sql`
      WITH changed AS (
        UPDATE ${db.tables.states} SET ${TRANSITIONS.dropBody.assignments} WHERE ${isOldest(db, may("dropBody"), step)} RETURNING ref)
      UPDATE ${db.tables.events} SET ${CLEARED_BY_PRUNING} WHERE ref = ANY (ARRAY(SELECT ref FROM changed)) RETURNING 1`);
    return rows.length;
  },

  async forgetEvents(db, kept, step, keepsKeys) {
    const rows = await db.write(sql`
      WITH deleted AS (
        DELETE FROM ${db.tables.states} WHERE ${isOldest(db, sql`${may("forget")} AND kept = ${kept}`, step)} RETURNING ref
      ), forgotten AS (
        DELETE FROM ${db.tables.events} WHERE ref = ANY (ARRAY(SELECT ref FROM deleted)) RETURNING key_hash, id
      ), other_ids AS (
        DELETE FROM ${db.tables.persons} WHERE ref = ANY (ARRAY(SELECT ref FROM deleted))
      ), kept_keys AS (
        INSERT INTO ${db.tables.keys} SELECT key_hash FROM forgotten WHERE ${raw(String(keepsKeys))} AND ${HAD_KEY[kept]}
        ON CONFLICT DO NOTHING)
      SELECT 1 FROM forgotten`);
    return rows.length;
  },

  /**
   * A receipt may commit while this waits for a lock. The locked row then has a newer version than the statement's own view of the
   * table, which lacks the new event too. So a lane is deleted only if the two versions agree.
   */
  async dropEmptyLanes({ tables, write }, lanes) {
    await write(sql`
      DELETE FROM ${tables.lanes} WHERE lane = ANY (ARRAY(
        SELECT lane FROM ${tables.lanes} AS idle WHERE lane ${oneOf(lanes)} AND ${laneMay("drop")}
          AND version = (SELECT version FROM ${tables.lanes} AS seen WHERE seen.lane = idle.lane)
          AND (${firstInLane(tables, raw("idle.lane"))}) IS NULL
        ORDER BY lane FOR UPDATE))`);
  },
} satisfies Partial<Statements>;
