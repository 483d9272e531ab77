// Replay, discard, erasure and pruning.
import { givenTargets } from "../given-rows.js";
import type { Integer } from "../rows.js";
import { given, NOW, oneOf, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { CLEARED_BY_ERASURE, CLEARED_BY_PRUNING, may, mayChange, TRANSITIONS } from "../transitions.js";
import type { Change, PruneStep, Targets } from "../values.js";
import type { SqliteDatabase } from "./database.js";
import { wakeLanes } from "./lanes.js";

const refsOf = (rows: readonly { ref: Integer }[]): Sql => oneOf(rows.map(({ ref }) => Number(ref)));

/** The lanes are read before the change, since an erasure clears them. */
function applyChange(db: SqliteDatabase, change: Change, targets: Targets): Promise<string[]> {
  const { states, events } = db.tables;
  return db.transaction((run) => {
    const rows = run<{ ref: Integer; lane: string }>(sql`
      SELECT ref, lane FROM ${givenTargets(targets.events)} CROSS JOIN ${states}
      WHERE ref = given_ref AND ${mayChange(change, targets, db.storedName)}`);
    run(sql`UPDATE ${states} SET ${TRANSITIONS[change].assignments} WHERE ref ${refsOf(rows)} RETURNING 1`);
    run(wakeLanes(db, given({ lane: "text" }, rows as { lane: string }[])));
    if (change === "erase") run(sql`UPDATE ${events} SET ${CLEARED_BY_ERASURE} WHERE ref ${refsOf(rows)} RETURNING 1`);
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

  forgetEvents: (db, kept, step) =>
    db.transaction((run) => {
      const rows = run<{ ref: Integer }>(sql`
        DELETE FROM ${db.tables.states} WHERE ${isOldest(db, sql`${may("forget")} AND kept = ${kept}`, step)} RETURNING ref`);
      run(sql`DELETE FROM ${db.tables.events} WHERE ref ${refsOf(rows)} RETURNING 1`);
      return rows.length;
    }),
} satisfies Partial<Statements<SqliteDatabase>>;
