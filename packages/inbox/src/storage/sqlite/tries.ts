import { unlessPaused } from "../common/pauses.js";
import { endEach, isLeased } from "../common/tries.js";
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
import { NOTHING, oneOf, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { fromFirstInLane, isLate, type Tables } from "../tables.js";
import { may, TRANSITIONS } from "../transitions.js";
import type { StartedEvent } from "../values.js";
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

  async endTries({ tables, write }, ends) {
    return whichEnded(ends, await write<TryRow>(endEach(tables, ends, NOTHING)));
  },

  async takeOverTries({ tables, write }, ends, { lane, token }) {
    return whichEnded(ends, await write<TryRow>(endEach(tables, ends, sql`AND ${isLeased(tables, lane, token)}`)));
  },
} satisfies Partial<Statements<SqliteDatabase>>;
