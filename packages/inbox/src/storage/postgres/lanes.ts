// A worker leases a lane and not an event. So choosing work costs the same however long a subject's backlog is, and a renewal
// never touches a row that a handler's transaction writes. Every statement that waits for lanes locks them in the order of their
// names, so that no two wait for each other.
import {
  claimedColumns,
  DUE_AFTER_RELEASE,
  isClaimable,
  isInboxRunning,
  QUEUED_IF_DUE,
  totalOf,
} from "../common/queues.js";
import { givenLanes, givenReleases } from "../given-rows.js";
import { type ClaimedRow, type Integer, type LaneRow, optionalNumber, rowsByLane, toClaimedLane } from "../rows.js";
import { given, NOTHING, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, fromFirstInLane } from "../tables.js";
import type { LaneClaim } from "../values.js";
import type { PostgresDatabase } from "./database.js";

/** A condition that always holds, and lets its own statement commit without waiting for the disk. */
const WITHOUT_SYNC: Sql = raw("(SELECT set_config('synchronous_commit', 'off', true)) = 'off'");

function toClaim(db: Database, { shares, notFailedIn }: LaneClaim): Sql {
  const claimable = sql`SELECT lane FROM ${db.tables.lanes} WHERE ${isClaimable(db, notFailedIn)}`;
  if (db.revision < 2) return sql`${claimable} ORDER BY due_at LIMIT ${totalOf(shares)} FOR UPDATE SKIP LOCKED`;
  return sql`
    SELECT lane FROM ${given({ kind: "text", key: "text", count: "bigint" }, shares)}, LATERAL (
      ${claimable} AND queue = given_kind AND tenant_start = given_key
      ORDER BY due_at + 0 LIMIT given_count FOR UPDATE SKIP LOCKED) AS share`;
}

export const laneStatements = {
  /**
   * The commit need not wait for the disk: no try starts unless the lease is there, and the start's own commit makes both last.
   * That was measured to start a handler a tenth sooner.
   */
  async claimLanes(db, claim) {
    const { tables } = db;
    const { leaseMs, workerId, token } = claim;
    const { ofLane, ofEvent } = claimedColumns(db, "known", "queued");
    const rows = await db.write<ClaimedRow>(sql`
      WITH claimed AS (
        UPDATE ${tables.lanes} AS known
        SET token = CASE WHEN starts_with(token, ${workerId}) THEN token ELSE ${token} END, due_at = ${NOW} + ${leaseMs}
        WHERE lane = ANY (ARRAY(${toClaim(db, claim)})) AND ${isInboxRunning(db)} AND ${WITHOUT_SYNC}
        RETURNING lane, token, version ${ofLane})
      SELECT * FROM claimed LEFT JOIN LATERAL (
        SELECT ref, fence, state, next_try_at - ${NOW} AS wait_ms, history ${ofEvent} ${fromFirstInLane(tables, raw("claimed.lane"))}
      ) AS first ON true`);
    return rows.map(toClaimedLane);
  },

  async renewLanes({ tables, writeUrgently }, lanes, leaseMs) {
    const rows = await writeUrgently<LaneRow & { version: Integer }>(sql`
      UPDATE ${tables.lanes} SET due_at = ${NOW} + ${leaseMs}
      WHERE lane = ANY (ARRAY(
        SELECT lane FROM ${givenLanes(lanes)} JOIN ${tables.lanes} AS held ON lane = given_lane AND token = given_token
        ORDER BY lane FOR UPDATE OF held))
      RETURNING lane, token, version`);
    const rowOf = rowsByLane(rows);
    return lanes.map((lane) => optionalNumber(rowOf(lane)?.version));
  },

  /**
   * A receipt may commit while this waits for a lock. The locked row then has a newer version than the statement's own view of
   * the table, which lacks the new event too. So a lane is deleted only if the two versions agree.
   * The commit need not wait for the disk: if a crash undoes it, the lease runs out.
   */
  async releaseLanes({ tables, revision, write }, releases) {
    const rows = await write<LaneRow & { wait_ms: Integer }>(sql`
      WITH locked AS MATERIALIZED (
        SELECT given.*, first_state,
          first_state IS NULL AND version = (SELECT version FROM ${tables.lanes} AS seen WHERE seen.lane = given_lane) AS is_empty,
          ${DUE_AFTER_RELEASE} AS next_due_at
        FROM ${givenReleases(releases)} JOIN ${tables.lanes} AS held ON lane = given_lane AND token = given_token
        LEFT JOIN LATERAL (
          SELECT state AS first_state, next_try_at AS first_due_at ${fromFirstInLane(tables, raw("given_lane"))}) AS first ON true
        WHERE ${WITHOUT_SYNC} ORDER BY lane FOR UPDATE OF held
      ), dropped AS (
        DELETE FROM ${tables.lanes} WHERE lane = ANY (ARRAY(SELECT given_lane FROM locked WHERE is_empty)))
      UPDATE ${tables.lanes} SET token = NULL, failed_in = given_failed_in, due_at = next_due_at ${revision < 2 ? NOTHING : QUEUED_IF_DUE}
      FROM locked WHERE lane = given_lane AND NOT is_empty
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
