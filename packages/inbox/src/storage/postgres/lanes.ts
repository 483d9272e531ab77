// A worker leases a lane and not an event. So choosing work costs the same however long a subject's backlog is, and a renewal
// never touches a row that a handler's transaction writes. Every statement that waits for lanes locks them in the order of their
// names, so that no two wait for each other.
import { givenLanes, givenReleases } from "../given-rows.js";
import { type ClaimedRow, type Integer, type LaneRow, optionalNumber, rowsByLane, toClaimedLane } from "../rows.js";
import { NOTHING, NOW, oneOf, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { fromFirstInLane } from "../tables.js";
import type { PostgresDatabase } from "./database.js";

export const laneStatements = {
  /**
   * The commit need not wait for the disk: no try starts unless the lease is there, and the start's own commit makes both last.
   * That was measured to start a handler a tenth sooner.
   */
  async claimLanes({ tables, storedName, write }, { count, leaseMs, workerId, token, notFailedIn }) {
    const rows = await write<ClaimedRow>(sql`
      WITH claimed AS (
        UPDATE ${tables.lanes}
        SET token = CASE WHEN starts_with(token, ${workerId}) THEN token ELSE ${token} END, due_at = ${NOW} + ${leaseMs}
        WHERE lane = ANY (ARRAY(
            SELECT lane FROM ${tables.lanes} WHERE inbox = ${storedName} AND due_at <= ${NOW}
              ${notFailedIn === undefined ? NOTHING : sql`AND failed_in IS DISTINCT FROM ${notFailedIn}`}
              AND NOT EXISTS (SELECT FROM ${tables.inboxes} WHERE inbox = ${storedName} AND paused = 1)
            ORDER BY due_at LIMIT ${count} FOR UPDATE SKIP LOCKED))
          AND (SELECT set_config('synchronous_commit', 'off', true)) = 'off'
        RETURNING lane, token, version)
      SELECT * FROM claimed LEFT JOIN LATERAL (
        SELECT ref, fence, state, next_try_at - ${NOW} AS wait_ms, history ${fromFirstInLane(tables, raw("claimed.lane"))}
      ) AS first ON true`);
    return rows.map(toClaimedLane);
  },

  async renewLanes({ tables, writeUrgently }, lanes, leaseMs) {
    const rows = await writeUrgently<LaneRow>(sql`
      UPDATE ${tables.lanes} SET due_at = ${NOW} + ${leaseMs}
      WHERE lane = ANY (ARRAY(
        SELECT lane FROM ${givenLanes(lanes)} JOIN ${tables.lanes} AS held ON lane = given_lane AND token = given_token
        ORDER BY lane FOR UPDATE OF held))
      RETURNING lane, token`);
    const rowOf = rowsByLane(rows);
    return lanes.map((lane) => rowOf(lane) !== undefined);
  },

  /**
   * A receipt may commit while this waits for a lock. The locked row then has a newer version than the statement's own view of
   * the table, which lacks the new event too. So a lane is deleted only if the two versions agree.
   */
  async releaseLanes({ tables, write }, releases) {
    const rows = await write<LaneRow & { wait_ms: Integer }>(sql`
      WITH locked AS MATERIALIZED (
        SELECT given.*, version = (SELECT version FROM ${tables.lanes} AS seen WHERE seen.lane = given_lane) AS is_seen_whole,
          (SELECT coalesce(next_try_at, ${NOW}) ${fromFirstInLane(tables, raw("given_lane"))}) AS first_due_at
        FROM ${givenReleases(releases)} JOIN ${tables.lanes} AS held ON lane = given_lane AND token = given_token
        ORDER BY lane FOR UPDATE OF held
      ), dropped AS (
        DELETE FROM ${tables.lanes}
        WHERE lane = ANY (ARRAY(SELECT given_lane FROM locked WHERE is_seen_whole AND first_due_at IS NULL)))
      UPDATE ${tables.lanes} SET token = NULL, failed_in = given_failed_in, due_at = CASE
          WHEN version <> given_version THEN ${NOW}
          WHEN given_delay_ms > 0 THEN ${NOW} + given_delay_ms
          ELSE coalesce(first_due_at, ${NOW}) END
      FROM locked WHERE lane = given_lane AND NOT (is_seen_whole AND first_due_at IS NULL)
      RETURNING lane, given_token AS token, due_at - ${NOW} AS wait_ms`);
    const rowOf = rowsByLane(rows);
    return releases.map((lane) => optionalNumber(rowOf(lane)?.wait_ms));
  },

  /** The two versions are compared for the same reason as in `releaseLanes`. */
  async dropEmptyLanes({ tables, write }, lanes) {
    await write(sql`
      DELETE FROM ${tables.lanes} WHERE lane = ANY (ARRAY(
        SELECT lane FROM ${tables.lanes} AS idle WHERE lane ${oneOf(lanes)} AND token IS NULL
          AND version = (SELECT version FROM ${tables.lanes} AS seen WHERE seen.lane = idle.lane)
          AND (SELECT ref ${fromFirstInLane(tables, raw("idle.lane"))}) IS NULL
        ORDER BY lane FOR UPDATE))`);
  },
} satisfies Partial<Statements<PostgresDatabase>>;
