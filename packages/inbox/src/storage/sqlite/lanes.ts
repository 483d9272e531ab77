import { givenLanes, givenReleases } from "../given-rows.js";
import { type ClaimedRow, type Integer, type LaneRow, optionalNumber, rowsByLane, toClaimedLane } from "../rows.js";
import { NOTHING, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, fromFirstInLane } from "../tables.js";
import type { SqliteDatabase } from "./database.js";

/** Makes lanes due unless a worker holds them, and creates those that are missing. `lanes` has the column `given_lane`. */
export function wakeLanes({ tables, storedName }: Database, lanes: Sql): Sql {
  // Before an ON CONFLICT, SQLite's parser needs a WHERE, even one that is always true.
  return sql`
    INSERT INTO ${tables.lanes} AS known (lane, inbox, due_at) SELECT DISTINCT given_lane, ${storedName}, ${NOW} FROM ${lanes} WHERE true
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1,
      due_at = CASE WHEN known.token IS NULL THEN min(known.due_at, excluded.due_at) ELSE known.due_at END
    RETURNING 1`;
}

export const laneStatements = {
  claimLanes: ({ tables, storedName, transaction }, { count, leaseMs, workerId, token, notFailedIn }) =>
    transaction((run) => {
      const claimed = run<LaneRow>(sql`
        UPDATE ${tables.lanes}
        SET token = CASE WHEN instr(token, ${workerId}) = 1 THEN token ELSE ${token} END, due_at = ${NOW} + ${leaseMs}
        WHERE lane IN (
          SELECT lane FROM ${tables.lanes} WHERE inbox = ${storedName} AND due_at <= ${NOW}
            ${notFailedIn === undefined ? NOTHING : sql`AND failed_in IS NOT ${notFailedIn}`}
            AND NOT EXISTS (SELECT 1 FROM ${tables.inboxes} WHERE inbox = ${storedName} AND paused = 1)
          ORDER BY due_at LIMIT ${count})
        RETURNING lane`);
      if (claimed.length === 0) return [];
      const rows = run<ClaimedRow>(sql`
        SELECT claimed.lane, token, version, ref, fence, state, next_try_at - ${NOW} AS wait_ms, history
        FROM ${tables.lanes} AS claimed LEFT JOIN ${tables.states} ON ref = (SELECT ref ${fromFirstInLane(tables, raw("claimed.lane"))})
        WHERE claimed.lane ${oneOf(claimed.map(({ lane }) => lane))}`);
      return rows.map(toClaimedLane);
    }),

  async renewLanes({ tables, write }, lanes, leaseMs) {
    const rows = await write<LaneRow>(sql`
      UPDATE ${tables.lanes} SET due_at = ${NOW} + ${leaseMs} FROM ${givenLanes(lanes)}
      WHERE lane = given_lane AND token = given_token RETURNING lane, token`);
    const rowOf = rowsByLane(rows);
    return lanes.map((lane) => rowOf(lane) !== undefined);
  },

  releaseLanes: ({ tables, transaction }, releases) =>
    transaction((run) => {
      run(sql`
        DELETE FROM ${tables.lanes} WHERE lane IN (
          SELECT lane FROM ${givenLanes(releases)} CROSS JOIN ${tables.lanes} WHERE lane = given_lane AND token = given_token
            AND (SELECT ref ${fromFirstInLane(tables, raw("given_lane"))}) IS NULL)
        RETURNING 1`);
      const rows = run<{ lane: string; wait_ms: Integer }>(sql`
        UPDATE ${tables.lanes} SET token = NULL, failed_in = given_failed_in, due_at = CASE
            WHEN version <> given_version THEN ${NOW}
            WHEN given_delay_ms > 0 THEN ${NOW} + given_delay_ms
            ELSE coalesce((SELECT next_try_at ${fromFirstInLane(tables, raw("given_lane"))}), ${NOW}) END
        FROM ${givenReleases(releases)} WHERE lane = given_lane AND token = given_token
        RETURNING lane, due_at - ${NOW} AS wait_ms`);
      const waits = new Map(rows.map(({ lane, wait_ms }) => [lane, wait_ms]));
      return releases.map(({ lane }) => optionalNumber(waits.get(lane)));
    }),

  async dropEmptyLanes({ tables, write }, lanes) {
    await write(sql`
      DELETE FROM ${tables.lanes} AS idle WHERE lane ${oneOf(lanes)} AND token IS NULL
        AND (SELECT ref ${fromFirstInLane(tables, raw("idle.lane"))}) IS NULL
      RETURNING 1`);
  },
} satisfies Partial<Statements<SqliteDatabase>>;
