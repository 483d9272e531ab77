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
import { NOTHING, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, fromFirstInLane } from "../tables.js";
import type { LaneClaim } from "../values.js";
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

/** One SELECT for each share, since SQLite's LIMIT cannot come from another table. */
function toClaim(db: Database, { shares, notFailedIn }: LaneClaim): Sql[] {
  const claimable = sql`SELECT lane FROM ${db.tables.lanes} WHERE ${isClaimable(db, notFailedIn)}`;
  if (db.revision < 2) return [sql`${claimable} ORDER BY due_at LIMIT ${totalOf(shares)}`];
  return shares.map(
    ({ kind, key, count }) =>
      sql`${claimable} AND queue = ${kind} AND tenant_start = ${key} ORDER BY due_at + 0 LIMIT ${count}`,
  );
}

export const laneStatements = {
  claimLanes: (db, claim) =>
    db.transaction((run) => {
      const { tables } = db;
      const { leaseMs, workerId, token } = claim;
      const names = toClaim(db, claim).flatMap((select) => run<{ lane: string }>(select).map(({ lane }) => lane));
      const claimed = run(sql`
        UPDATE ${tables.lanes}
        SET token = CASE WHEN instr(token, ${workerId}) = 1 THEN token ELSE ${token} END, due_at = ${NOW} + ${leaseMs}
        WHERE lane ${oneOf(names)} AND ${isInboxRunning(db)} RETURNING 1`);
      if (claimed.length === 0) return [];
      const { ofLane, ofEvent } = claimedColumns(db, "claimed", "s");
      const rows = run<ClaimedRow>(sql`
        SELECT claimed.lane, token, version ${ofLane}, ref, fence, state, next_try_at - ${NOW} AS wait_ms, history ${ofEvent}
        FROM ${tables.lanes} AS claimed
        LEFT JOIN ${tables.states} AS s ON ref = (SELECT ref ${fromFirstInLane(tables, raw("claimed.lane"))})
        WHERE claimed.lane ${oneOf(names)}`);
      return rows.map(toClaimedLane);
    }),

  async renewLanes({ tables, write }, lanes, leaseMs) {
    const rows = await write<LaneRow & { version: Integer }>(sql`
      UPDATE ${tables.lanes} SET due_at = ${NOW} + ${leaseMs} FROM ${givenLanes(lanes)}
      WHERE lane = given_lane AND token = given_token RETURNING lane, token, version`);
    const rowOf = rowsByLane(rows);
    return lanes.map((lane) => optionalNumber(rowOf(lane)?.version));
  },

  releaseLanes: ({ tables, revision, transaction }, releases) =>
    transaction((run) => {
      run(sql`
        DELETE FROM ${tables.lanes} WHERE lane IN (
          SELECT lane FROM ${givenLanes(releases)} CROSS JOIN ${tables.lanes} WHERE lane = given_lane AND token = given_token
            AND (SELECT ref ${fromFirstInLane(tables, raw("given_lane"))}) IS NULL)
        RETURNING 1`);
      const rows = run<{ lane: string; wait_ms: Integer }>(sql`
        WITH held AS MATERIALIZED (
          SELECT given.*, version, state AS first_state, next_try_at AS first_due_at
          FROM ${givenReleases(releases)} CROSS JOIN ${tables.lanes} AS known CROSS JOIN ${tables.states}
          WHERE known.lane = given_lane AND token = given_token AND ref = (SELECT ref ${fromFirstInLane(tables, raw("given_lane"))}))
        UPDATE ${tables.lanes} SET token = NULL, failed_in = given_failed_in, due_at = next_due_at ${revision < 2 ? NOTHING : QUEUED_IF_DUE}
        FROM (SELECT given_lane, given_failed_in, first_state, ${DUE_AFTER_RELEASE} AS next_due_at FROM held) WHERE lane = given_lane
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
