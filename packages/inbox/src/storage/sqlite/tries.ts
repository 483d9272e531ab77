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
import { fromFirstInLane, isLate } from "../tables.js";
import { may, TRANSITIONS } from "../transitions.js";
import type { SqliteDatabase } from "./database.js";

export const tryStatements = {
  /** SQLite's RETURNING cannot give another table's columns, so a second statement reads the events. */
  startTries: ({ tables, transaction }, events, token, maxBodyBytes) =>
    transaction((run) => {
      const started = run<{ ref: Integer }>(sql`
        UPDATE ${tables.states} AS ready SET ${TRANSITIONS.start.assignments} FROM ${givenStarts(events)}
        WHERE ref = given_ref AND ${may("start")} AND ${isLeased(tables, raw("ready.lane"), token)}
          AND given_ref = (SELECT ref ${fromFirstInLane(tables, raw("ready.lane"))})
        RETURNING ref`);
      const rows = run<StartedRow>(sql`
        SELECT ${eventColumns("e", "s")}, ${isLate(tables, raw("s"))} AS late,
          ${startedColumns(maxBodyBytes)}
        FROM ${tables.states} AS s CROSS JOIN ${tables.events} AS e
        WHERE s.ref ${oneOf(started.map(({ ref }) => Number(ref)))} AND e.ref = s.ref`);
      return rows.map(toStartedEvent);
    }),

  async endTries({ tables, write }, ends) {
    return whichEnded(ends, await write<TryRow>(endEach(tables, ends, NOTHING)));
  },

  async takeOverTries({ tables, write }, ends, { lane, token }) {
    return whichEnded(ends, await write<TryRow>(endEach(tables, ends, sql`AND ${isLeased(tables, lane, token)}`)));
  },
} satisfies Partial<Statements<SqliteDatabase>>;
