import { unlessPaused } from "../common/pauses.js";
import { areAllRunning, endEach, isLeased } from "../common/tries.js";
import { givenStarts } from "../given-rows.js";
import {
  eventColumns,
  type Integer,
  type StartedRow,
  startedColumns,
  type TryRow,
  toStartedEvent,
  whichEnded,
} from "../rows.js";
import { NOTHING, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { fromFirstInLane, isLate, type Tables } from "../tables.js";
import { may, TRANSITIONS } from "../transitions.js";
import type { StartedEvent, TryEnd } from "../values.js";
import type { Run, SqliteDatabase } from "./database.js";

/** SQLite's RETURNING cannot give another table's columns, so a second statement reads the events that have been started. */
export function readStarted(
  run: Run,
  tables: Tables,
  started: readonly { ref: Integer }[],
  maxBodyBytes: number,
): StartedEvent[] {
  const rows = run<StartedRow>(sql`
    SELECT ${eventColumns("e", "s")}, ${isLate(tables, raw("s"))} AS late, ${startedColumns(maxBodyBytes)}
    FROM ${tables.states} AS s CROSS JOIN ${tables.events} AS e
    WHERE s.ref ${oneOf(started.map(({ ref }) => Number(ref)))} AND e.ref = s.ref`);
  return rows.map(toStartedEvent);
}

/** The ends travel as one value with their histories, and a Durable Object takes no value over 2 MB. */
const ENDS_PER_STATEMENT = 20;

function endInSteps(run: Run, tables: Tables, ends: readonly TryEnd[], condition: Sql): boolean[] {
  const rows: TryRow[] = [];
  for (let from = 0; from < ends.length; from += ENDS_PER_STATEMENT)
    rows.push(...run<TryRow>(endEach(tables, ends.slice(from, from + ENDS_PER_STATEMENT), condition)));
  return whichEnded(ends, rows);
}

/** Ends the events of one try inside the user's transaction: all of them, or none. */
export function endAllNow(run: Run, tables: Tables, ends: readonly TryEnd[]): boolean[] {
  const mayEnd = ends.length === 1 || run(sql`SELECT 1 WHERE ${areAllRunning(tables, ends)}`).length > 0;
  return mayEnd ? endInSteps(run, tables, ends, NOTHING) : ends.map(() => false);
}

export const tryStatements = {
  startTries: (db, events, token, maxBodyBytes) =>
    db.transaction((run) => {
      const { tables } = db;
      const started = run<{ ref: Integer }>(sql`
        UPDATE ${tables.states} AS ready SET ${TRANSITIONS.start.assignments} FROM ${givenStarts(events)}
        WHERE ref = given_ref AND ${may("start")} AND ${isLeased(tables, raw("ready.lane"), token)}
          AND given_ref = (SELECT ref ${fromFirstInLane(tables, raw("ready.lane"))}) ${unlessPaused(db, raw("ready"))}
        RETURNING ref`);
      return readStarted(run, tables, started, maxBodyBytes);
    }),

  endTries: ({ tables, transaction }, ends) => transaction((run) => endInSteps(run, tables, ends, NOTHING)),

  takeOverTries: ({ tables, transaction }, ends, { lane, token }) =>
    transaction((run) => endInSteps(run, tables, ends, sql`AND ${isLeased(tables, lane, token)}`)),
} satisfies Partial<Statements<SqliteDatabase>>;
