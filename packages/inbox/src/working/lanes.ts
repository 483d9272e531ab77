// A lane is the line of one subject's unfinished events. A worker leases the lane and not an event, so choosing work costs the
// same however long a subject's backlog is, and a renewal never touches a row that a handler's transaction writes.
import type { Integer } from "../database/database.js";
import { IN_LANE_ORDER, UNFINISHED } from "../database/schema.js";
import { NOW, type Sql, sql } from "../database/sql.js";
import type { InboxContext } from "../options.js";

export interface HeldLane {
  readonly lane: string;
  /** Null for a lane that nobody holds. */
  readonly token: string | null;
  /** It grows whenever work is added, which shows a statement that its view of the lane is out of date. */
  readonly version: number;
}

export interface LaneRelease extends HeldLane {
  /** With 0, the lane is due when its first event is. */
  readonly delayMs: number;
  /** The `workOnce` call in which its event has just failed, and which must not try it again. */
  readonly failedIn: string | null;
}

const HELD = { lane: "text", token: "text", version: "bigint" } as const;

function lockedInOrder({ database }: InboxContext, lanes: readonly HeldLane[]): Sql {
  return sql`lane IN (SELECT lane FROM ${database.tables.lanes}
    WHERE lane IN (SELECT given_lane FROM ${database.given(lanes, { lane: "text" })}) ORDER BY lane ${database.locking})`;
}

/** A column of the first unfinished event in a lane. */
export function ofFirstEvent({ database }: InboxContext, column: Sql, lane: Sql): Sql {
  return sql`(SELECT ${column} FROM ${database.tables.states} AS queued WHERE queued.lane = ${lane} AND ${UNFINISHED}
    ORDER BY ${IN_LANE_ORDER} LIMIT 1)`;
}

/**
 * Leases the lanes that have been due for longest. A lane whose lease has run out is due too. It need not wait for the disk: no try
 * starts unless the lease is there, and the start's own commit makes both last. That was measured to start a handler a tenth sooner.
 */
export async function claimLanes(
  { database, inbox }: InboxContext,
  { count, leaseMs, notFailedIn }: { count: number; leaseMs: number; notFailedIn: string | null },
): Promise<HeldLane[]> {
  const { lanes, inboxes } = database.tables;
  const token = crypto.randomUUID();
  const rows = await database.write<{ lane: string; version: Integer }>(sql`
    WITH due AS MATERIALIZED (
      SELECT lane FROM ${lanes} WHERE inbox = ${inbox} AND due_at <= ${NOW}
        ${notFailedIn === null ? sql`` : sql`AND coalesce(failed_in, '') <> ${notFailedIn}`}
        AND NOT EXISTS (SELECT 1 FROM ${inboxes} WHERE inbox = ${inbox} AND paused = 1)
      ORDER BY due_at LIMIT ${count} ${database.skippingLocked})
    UPDATE ${lanes} SET token = ${token}, due_at = ${NOW} + ${leaseMs} WHERE lane IN (SELECT lane FROM due) ${database.unsynced}
    RETURNING lane, version`);
  return rows.map(({ lane, version }) => ({ lane, token, version: Number(version) }));
}

/** Says for each whether its worker still has it. */
export async function renewLanes(
  context: InboxContext,
  held: readonly HeldLane[],
  leaseMs: number,
): Promise<boolean[]> {
  const { database } = context;
  const renewed = await database.write<{ lane: string; token: string }>(sql`
    UPDATE ${database.tables.lanes} SET due_at = ${NOW} + ${leaseMs} FROM ${database.given(held, HELD)}
    WHERE lane = given_lane AND token = given_token AND ${lockedInOrder(context, held)} RETURNING lane, token`);
  const kept = new Set(renewed.map(({ lane, token }) => lane + token));
  return held.map(({ lane, token }) => kept.has(lane + token));
}

/**
 * Gives the lanes that it has deleted. A receipt may commit after this statement has seen a lane empty. Postgres then checks
 * the locked row again, and its new version differs from the one that the inner SELECT saw.
 */
export async function dropEmptyLanes(
  context: InboxContext,
  held: readonly Pick<HeldLane, "lane" | "token">[],
): Promise<Set<string>> {
  const { database } = context;
  const { lanes } = database.tables;
  const dropped = await database.write<{ lane: string }>(sql`
    WITH idle AS MATERIALIZED (
      SELECT lane FROM ${database.given(held, { lane: "text", token: "text" })} CROSS JOIN ${lanes} AS held
      WHERE lane = given_lane AND coalesce(token, '') = coalesce(given_token, '')
        AND version = (SELECT seen.version FROM ${lanes} AS seen WHERE seen.lane = given_lane)
        AND ${ofFirstEvent(context, sql`ref`, sql`given_lane`)} IS NULL
      ORDER BY lane ${database.locking})
    DELETE FROM ${lanes} WHERE lane IN (SELECT lane FROM idle) RETURNING lane`);
  return new Set(dropped.map(({ lane }) => lane));
}

/** Gives lanes up, to the back of the line. Says for each in how long it is due again, or `undefined` if it is gone. */
export async function releaseLanes(
  context: InboxContext,
  releases: readonly LaneRelease[],
): Promise<(number | undefined)[]> {
  const { database } = context;
  const dropped = await dropEmptyLanes(context, releases);
  const left = releases.filter(({ lane }) => !dropped.has(lane));
  if (left.length === 0) return [];
  const released = await database.write<{ lane: string; wait_ms: Integer }>(sql`
    UPDATE ${database.tables.lanes} SET token = NULL, failed_in = given_failedIn, due_at = CASE
        WHEN version <> given_version THEN ${NOW}
        WHEN given_delayMs > 0 THEN ${NOW} + given_delayMs
        ELSE coalesce(${ofFirstEvent(context, sql`next_try_at`, sql`given_lane`)}, ${NOW}) END
    FROM ${database.given(left, { ...HELD, delayMs: "bigint", failedIn: "text" })}
    WHERE lane = given_lane AND token = given_token AND ${lockedInOrder(context, left)} RETURNING lane, due_at - ${NOW} AS wait_ms`);
  const waits = new Map(released.map(({ lane, wait_ms }) => [lane, Number(wait_ms)]));
  return releases.map(({ lane }) => waits.get(lane));
}
