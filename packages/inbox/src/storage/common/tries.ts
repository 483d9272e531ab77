// Reading, starting and ending tries. These statements are the same on both databases.
import { TRANSFER_MS_PER_BYTE } from "@hooklatch/core/internal/inbox";
import { type Blob, eventColumns, type Integer, toBuffer } from "../rows.js";
import { given, NOW, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, firstInLane, isTenantPaused, type Tables } from "../tables.js";
import { may, TRANSITIONS } from "../transitions.js";
import type { State } from "../values.js";
import { END_COLUMNS, givenPlans, givenTries, type RunningRow, toEndRow, toRunningEvent } from "../work-rows.js";
import type { PlannedTry, TryEnd, UnfinishedEvent } from "../work-values.js";

/** A SELECT of each try's place and lane, and of its `result`: the state that it has left its event in, or NULL after a later try. */
export function tryResults({ states }: Tables, tries: Sql): Sql {
  // An event that this try has handled may have been replayed at once, and then discarded. Its time of success shows that.
  return sql`
    SELECT given_place, given_lane, (
      SELECT CASE WHEN state IN ('waiting', 'discarded') AND handled_at >= last_try_at THEN 'handled' ELSE state END
      FROM ${states} WHERE ref = given_ref AND fence = given_fence AND last_try_at = given_started_at) AS result
    FROM ${tries}`;
}

/** Whether `finish` may write a row of its ends to that row of `states`. Another worker's try is ended only under a live lease. */
export function mayFinish({ lanes }: Tables): Sql {
  return sql`${may("end")} AND given_outcome <> 'asStored' AND (given_held_with IS NULL OR
    given_held_with = (SELECT token FROM ${lanes} AS held WHERE held.lane = given_lane AND held.due_at + 0 > ${NOW}))`;
}

/** The statement of `completeIn`, which gives a row for each end that it writes. `size` is how many events the try has. */
export function endEach({ states }: Tables, ends: readonly TryEnd[], size: number, condition: Sql): Sql {
  const rows = ends.map((end, place) => toEndRow(end, place, size));
  return sql`
    UPDATE ${states} SET ${TRANSITIONS.end.assignments} FROM ${given(END_COLUMNS, rows)}
    WHERE ref = given_ref AND ${may("end")} AND ${condition} RETURNING ref`;
}

/** Whether all these tries are still running. */
export function areAllRunning({ states }: Tables, ends: readonly TryEnd[]): Sql {
  return sql`(SELECT count(*) FROM ${givenTries(ends.map(({ event }) => event))} CROSS JOIN ${states}
    WHERE ref = given_ref AND ${may("end")}) = ${ends.length}`;
}

/**
 * A SELECT of the lanes whose planned try may start. The lane is still leased and not paused, all the try's events are in `ready`,
 * and no other event must run before them. `ready` is a table of the `ref` and `lane` of the events that are as they were seen.
 */
export function startableLanes(
  { tables, storedName }: Database,
  tries: readonly PlannedTry[],
  token: string,
  ready: Sql,
): Sql {
  return sql`
    SELECT held.lane FROM ${givenPlans(tries)} CROSS JOIN ${tables.lanes} AS held
    WHERE held.lane = given_lane AND token = ${token} AND due_at + 0 > ${NOW}
      AND ${isTenantPaused(tables, storedName, raw("held.tenant_key"))} IS NULL
      AND NOT EXISTS (SELECT 1 FROM ${tables.inboxes} WHERE inbox = ${storedName} AND is_paused = 1)
      AND (given_lane, given_size) IN (SELECT lane, count(*) FROM ${ready} GROUP BY lane)
      AND (SELECT state = 'running' OR (happened_at, rank, ref) < (given_last_at, given_last_rank, given_last_ref) FROM ${tables.states} AS other
        WHERE other.lane = given_lane AND state IN ('waiting', 'running', 'retrying') AND ref NOT IN (SELECT ref FROM ${ready})
        ORDER BY (state <> 'running'), happened_at, rank, ref LIMIT 1) IS NOT TRUE`;
}

type UnfinishedRow = RunningRow & Record<"now" | "burst" | "bytes", Integer | null>;

export const tryStatements = {
  /** CROSS JOIN keeps SQLite to the order of the tables, and joining '' keeps the planner off the index of all unfinished events. */
  async readLanes({ tables, read, isAmong }, lanes, limit) {
    const first = firstInLane(tables, raw("given_lane"), "ref", sql`${limit}`);
    const burst = sql`SELECT ref FROM ${tables.states} AS member WHERE member.lane = given_lane AND burst IS NOT NULL`;
    const rows = await read<UnfinishedRow>(sql`
      SELECT ${eventColumns("e", "s")}, s.late, s.lane, s.fence, s.first_try_at, s.last_try_at, s.cut_offs, s.burst,
        CASE WHEN s.state = 'running' THEN s.history ELSE '' END AS history, length(e.body) AS bytes, ${NOW} AS now
      FROM ${given({ lane: "text" }, lanes)} CROSS JOIN ${tables.states} AS s CROSS JOIN ${tables.events} AS e
      WHERE s.ref ${isAmong(sql`SELECT ref FROM (${first}) AS front UNION ${burst}`)} AND e.ref = s.ref
        AND (s.state || '') IN ('waiting', 'running', 'retrying')
      ORDER BY (s.state <> 'running'), s.happened_at, s.rank, s.ref`);
    const byLane = new Map(lanes.map(({ lane }): [string, UnfinishedEvent[]] => [lane, []]));
    for (const row of rows) {
      const more = { isInBurst: row.burst !== null, bytes: Number(row.bytes) };
      byLane.get(row.lane)?.push(Object.assign(toRunningEvent(row), more));
    }
    return { events: [...byLane.values()], now: Number(rows[0]?.now) };
  },

  async readTryResults({ tables, read }, tries) {
    const rows = await read<{ result: State | null }>(
      sql`${tryResults(tables, givenTries(tries))} ORDER BY given_place`,
    );
    return rows.map(({ result }) => result ?? undefined);
  },

  async readBodies({ tables, read }, events) {
    const statement = sql`
      SELECT (SELECT body FROM ${tables.states} AS s CROSS JOIN ${tables.events} AS e
        WHERE s.ref = given_ref AND fence = given_fence AND last_try_at = given_started_at AND e.ref = given_ref) AS body
      FROM ${givenTries(events)} ORDER BY given_place`;
    const bytes = events.reduce((sum, event) => sum + event.bytes, 0);
    const rows = await read<{ body: Blob | null }>(statement, bytes * TRANSFER_MS_PER_BYTE);
    return rows.map(({ body }) => (body === null ? undefined : toBuffer(body)));
  },
} satisfies Partial<Statements>;
