// Replay, discard, erasure and pruning. States are locked in the order of their refs, and lanes after them in the order of their
// names, so that no two statements wait for each other.
import { givenTargets } from "../given-rows.js";
import { NOTHING, NOW, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, LONG_WAIT_MS } from "../tables.js";
import { CLEARED_BY_ERASURE, CLEARED_BY_PRUNING, may, mayChange, TRANSITIONS } from "../transitions.js";
import type { Change, PruneStep, Targets } from "../values.js";

/** The lanes are woken in the same commit, or a crash in between could leave events waiting for good. */
async function applyChange(db: Database, change: Change, targets: Targets): Promise<string[]> {
  const { states, events, lanes } = db.tables;
  const isLocked = sql`ref = ANY (ARRAY(SELECT ref FROM locked))`;
  const statement = sql`
    WITH locked AS MATERIALIZED (
      SELECT ref, lane, inbox FROM ${givenTargets(targets.events)} JOIN ${states} AS target ON ref = given_ref
      WHERE ${mayChange(change, targets, db.storedName)} ORDER BY ref FOR UPDATE OF target
    ), changed AS (
      UPDATE ${states} SET ${TRANSITIONS[change].assignments} WHERE ${isLocked}
    ), woken AS (
      INSERT INTO ${lanes} AS known (lane, inbox, due_at) SELECT DISTINCT lane, inbox, ${NOW} FROM locked ORDER BY lane
      ON CONFLICT (lane) DO UPDATE SET version = known.version + 1,
        due_at = CASE WHEN known.token IS NULL THEN least(known.due_at, excluded.due_at) ELSE known.due_at END
    )${change === "erase" ? sql`, cleared AS (UPDATE ${events} SET ${CLEARED_BY_ERASURE} WHERE ${isLocked})` : NOTHING}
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

  async forgetEvents(db, kept, step) {
    const rows = await db.write(sql`
      WITH deleted AS (
        DELETE FROM ${db.tables.states} WHERE ${isOldest(db, sql`${may("forget")} AND kept = ${kept}`, step)} RETURNING ref)
      DELETE FROM ${db.tables.events} WHERE ref = ANY (ARRAY(SELECT ref FROM deleted)) RETURNING 1`);
    return rows.length;
  },
} satisfies Partial<Statements>;
