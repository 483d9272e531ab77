// Reading and ending tries. These statements are the same on both databases.
import { TRANSFER_MS_PER_BYTE } from "@hooklatch/core/internal/inbox";
import { givenEnds } from "../given-rows.js";
import {
  type Blob,
  eventColumns,
  type Integer,
  type RunningRow,
  rowsByTry,
  type TryRow,
  toBuffer,
  toRunningEvent,
} from "../rows.js";
import { given, NOW, oneOf, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import type { Tables } from "../tables.js";
import { may, TRANSITIONS } from "../transitions.js";
import type { State, TryEnd } from "../values.js";

/** Ends tries, and gives a `TryRow` for each. `condition` starts with AND, and may use the columns of `states`. */
export function endEach({ states }: Tables, ends: readonly TryEnd[], condition: Sql): Sql {
  return sql`
    UPDATE ${states} SET ${TRANSITIONS.end.assignments} FROM ${givenEnds(ends)}
    WHERE ref = given_ref AND ${may("end")} ${condition} RETURNING ref, fence, last_try_at`;
}

/** Whether all these tries are still running. */
export function areAllRunning({ states }: Tables, ends: readonly TryEnd[]): Sql {
  const names = ends.map(({ event }) => ({ ref: event.ref, fence: event.fence, started_at: event.startedAt }));
  return sql`(SELECT count(*) FROM ${given({ ref: "bigint", fence: "bigint", started_at: "bigint" }, names)} CROSS JOIN ${states}
    WHERE ref = given_ref AND ${may("end")}) = ${ends.length}`;
}

/** Whether the lane is leased with this token, and the lease has not run out. */
export function isLeased({ lanes }: Tables, lane: Sql | string, token: string): Sql {
  return sql`(SELECT token FROM ${lanes} AS held WHERE held.lane = ${lane} AND held.due_at > ${NOW}) = ${token}`;
}

export const tryStatements = {
  async readTryResults(db, tries) {
    // An event that this try has handled may have been replayed at once, and then discarded. Its time of success shows that.
    const rows = await db.read<TryRow & { result: State }>(sql`
      SELECT ref, fence, last_try_at,
        CASE WHEN state IN ('waiting', 'discarded') AND handled_at >= last_try_at THEN 'handled' ELSE state END AS result
      FROM ${db.tables.states} WHERE ref ${oneOf(tries.map(({ ref }) => ref))}`);
    const rowOf = rowsByTry(rows);
    return tries.map((name) => rowOf(name)?.result);
  },

  async readBodies(db, events) {
    const statement = sql`
      SELECT s.ref, fence, last_try_at, body FROM ${db.tables.states} AS s CROSS JOIN ${db.tables.events} AS e
      WHERE s.ref ${oneOf(events.map(({ ref }) => ref))} AND e.ref = s.ref AND body IS NOT NULL`;
    const bytes = events.reduce((sum, event) => sum + event.bytes, 0);
    const rowOf = rowsByTry(await db.read<TryRow & { body: Blob }>(statement, bytes * TRANSFER_MS_PER_BYTE));
    return events.map(rowOf).map((row) => row && toBuffer(row.body));
  },

  async readRunningEvents(db, lane) {
    // The list of states picks the index of unfinished events, and joining '' keeps the planner off the other ones.
    const rows = await db.read<RunningRow & { now: Integer }>(sql`
      SELECT ${eventColumns("e", "s")}, 0 AS late, s.fence, s.first_try_at, s.last_try_at, s.history, ${NOW} AS now
      FROM ${db.tables.states} AS s CROSS JOIN ${db.tables.events} AS e
      WHERE s.lane = ${lane} AND state IN ('waiting', 'running', 'retrying') AND (state || '') = 'running' AND e.ref = s.ref
      ORDER BY s.happened_at, s.ref`);
    return { events: rows.map(toRunningEvent), now: Number(rows[0]?.now) };
  },
} satisfies Partial<Statements>;
