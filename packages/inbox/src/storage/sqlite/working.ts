// A worker's statements on SQLite. CROSS JOIN keeps SQLite to the order in which the tables are written.
import { inSteps, toStoredText } from "@hooklatch/core/internal/inbox";
import { areAllRunning, endEach, mayFinish, startableLanes, tryResults } from "../common/tries.js";
import { LANE_MOVES, laneMay, RELEASED_DUE_AT, RELEASED_STATUS } from "../lane-moves.js";
import type { Integer } from "../rows.js";
import { given, NOW, oneOf, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { firstInLane, IN_TURNS, isLate, type Tables } from "../tables.js";
import { IS_AS_PLANNED, may, TRANSITIONS } from "../transitions.js";
import type { State } from "../values.js";
import {
  END_COLUMNS,
  type EndRow,
  givenMembers,
  givenRenewals,
  RELEASE_COLUMNS,
  type ReleaseRow,
  toFinished,
  toFinishRows,
  toVersions,
} from "../work-rows.js";
import type { TryEnd } from "../work-values.js";
import { type Run, runOn, type SqliteDatabase, whenFree } from "./database.js";
import { readStarted, Take } from "./take.js";

/** The ends travel as one value with their histories, and a Durable Object takes no value over 2 MB. */
const ENDS_PER_STATEMENT = 10;

/** Ends the events of one try inside the user's transaction: all of them, or none. */
export function endTryNow(run: Run, tables: Tables, ends: readonly TryEnd[]): boolean {
  if (ends.length > 1 && run(sql`SELECT 1 WHERE ${areAllRunning(tables, ends)}`).length === 0) return false;
  return inSteps(ends, ENDS_PER_STATEMENT).every(
    (step) => run(endEach(tables, step, ends.length, raw("true"))).length > 0,
  );
}

type Result = { given_place: Integer; given_lane: string; result: State | null };

/** Gives what is stored of the ends that it could not write. */
function endTries(run: Run, tables: Tables, ends: readonly EndRow[]): Result[] {
  const written = run(sql`
    UPDATE ${tables.states} SET ${TRANSITIONS.end.assignments} FROM ${given(END_COLUMNS, ends)}
    WHERE ref = given_ref AND ${mayFinish(tables)} RETURNING ref`);
  return written.length === ends.length ? [] : run<Result>(tryResults(tables, given(END_COLUMNS, ends)));
}

type Decided = { place: Integer; lane: string; status: string; due_at: Integer; wait_ms: Integer };

/** Gives in how many milliseconds each lane is due that is left to back off or to rest, by its place. */
function release(run: Run, tables: Tables, releases: readonly ReleaseRow[]): Record<number, number> {
  const decided = run<Decided>(sql`
    SELECT given_place AS place, given_lane AS lane, ${RELEASED_STATUS} AS status, ${RELEASED_DUE_AT} AS due_at,
      ${RELEASED_DUE_AT} - ${NOW} AS wait_ms
    FROM (
      SELECT given.*, held.version AS held_version, head.state AS head_state, head.next_try_at AS head_due_at
      FROM ${given(RELEASE_COLUMNS, releases)} CROSS JOIN ${tables.lanes} AS held
      LEFT JOIN ${tables.states} AS head ON head.ref = (${firstInLane(tables, raw("held.lane"))})
      WHERE held.lane = given_lane AND ${laneMay("release")})`);
  const empty = decided.flatMap(({ lane, status }) => (status === "none" ? lane : []));
  const others = decided.flatMap((row) => (row.status === "none" ? [] : { ...row, due_at: Number(row.due_at) }));
  if (empty.length > 0) run(sql`DELETE FROM ${tables.lanes} WHERE lane ${oneOf(empty)} RETURNING 1`);
  if (others.length > 0) {
    run(sql`
      UPDATE ${tables.lanes} SET ${LANE_MOVES.release.assignments}
      FROM ${given({ lane: "text", status: "text", due_at: "bigint" }, others)} WHERE lane = given_lane RETURNING 1`);
  }
  const sleeping = decided.filter(({ status }) => status === "later" || status === "resting");
  return Object.fromEntries(sleeping.map(({ place, wait_ms }) => [place, Number(wait_ms)]));
}

export const workingStatements = {
  // A power cut ends every process that uses the file. If it also undoes a `take`, those events run again, as they would anyway.
  take: (db, request) =>
    whenFree(() => db.connection.unsyncedTransaction(() => new Take(db, runOn(db.connection), request).all())),

  finish: ({ tables, transaction }, laneEnds) =>
    transaction((run) => {
      const { ends, releases } = toFinishRows(laneEnds);
      const results = inSteps(ends, ENDS_PER_STATEMENT).flatMap((step) => endTries(run, tables, step));
      const busy = new Set(results.flatMap(({ given_lane, result }) => (result === "running" ? given_lane : [])));
      const free = releases.filter(({ lane }) => !busy.has(lane as string));
      const states = Object.fromEntries(results.map(({ given_place, result }) => [given_place, result]));
      return toFinished(laneEnds, { states, waits: release(run, tables, free) });
    }),

  async renew({ tables, transaction }, lanes, leaseMs) {
    const rows = await transaction((run) => {
      run(sql`
        UPDATE ${tables.lanes} SET ${LANE_MOVES.renew.assignments} FROM ${givenRenewals(lanes, leaseMs)}
        WHERE lane = given_lane AND ${laneMay("renew")} RETURNING 1`);
      return run<{ place: Integer; version: Integer }>(sql`
        SELECT given_place AS place, version FROM ${givenRenewals(lanes, leaseMs)} CROSS JOIN ${tables.lanes}
        WHERE lane = given_lane AND ${laneMay("renew")}`);
    });
    return toVersions(lanes, rows);
  },

  start: (db, tries, token, maxBodyBytes) =>
    db.transaction((run) => {
      const { tables } = db;
      const startable = run<{ lane: string }>(sql`
        WITH ready AS MATERIALIZED (
          SELECT ref, lane FROM ${givenMembers(tries)} CROSS JOIN ${tables.states}
          WHERE ref = given_ref AND ${may("start")} AND ${IS_AS_PLANNED})
        ${startableLanes(db, tries, token, raw("ready"))}`);
      const lanes = new Set(startable.map(({ lane }) => lane));
      const started = run<{ ref: Integer }>(sql`
        UPDATE ${tables.states} AS starting
        SET ${TRANSITIONS.start.assignments}, burst = given_burst, late = ${isLate(tables, raw("starting"))}
        FROM ${givenMembers(tries.filter(({ lane }) => lanes.has(lane)))} WHERE ref = given_ref RETURNING ref`);
      return readStarted(db, run, started, maxBodyBytes);
    }),

  async bringBackLanes({ tables, storedName, write }, tenant, limit) {
    const rows = await write(sql`
      UPDATE ${tables.lanes} SET ${LANE_MOVES.bringBack.assignments} WHERE rowid IN (
        SELECT rowid FROM ${tables.lanes} WHERE inbox = ${storedName} AND ${IN_TURNS} AND status = 'paused'
          AND tenant_key = ${toStoredText(tenant)} LIMIT ${limit})
      RETURNING 1`);
    return rows.length;
  },
} satisfies Partial<Statements<SqliteDatabase>>;
