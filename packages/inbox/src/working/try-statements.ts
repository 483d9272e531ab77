// The statements that read, start and end tries. Each names a try by its event and its fence.
import type { Integer } from "../database/database.js";
import { NOW, type Sql, sql } from "../database/sql.js";
import { type BodyRow, type State, SUMMARY_COLUMNS, type SummaryRow } from "../event.js";
import type { InboxContext } from "../options.js";
import { type HeldLane, ofFirstEvent } from "./lanes.js";

/** The first unfinished event of a lane. Its body is read only if it is due. */
export interface Head extends SummaryRow, BodyRow {
  lane: string;
  fence: Integer;
  first_try_at: Integer | null;
  last_try_at: Integer | null;
  error: string | null;
  history: string;
  trace: string | null;
  now: Integer;
}

export interface Started {
  ref: Integer;
  fence: Integer;
  tries: Integer;
  first_try_at: Integer;
  last_try_at: Integer;
  history: string;
}

/** How a try ends, as its row is to show it. */
export interface TryEnd {
  readonly ref: number;
  readonly fence: number;
  readonly state: Exclude<State, "running" | "discarded">;
  /** 1 for a try that does not count. */
  readonly uncounted: 0 | 1;
  /** For `retrying`. */
  readonly delayMs: number | null;
  readonly error: string | null;
  readonly history: string;
}

// Some conditions on `state` are written as `state || ''`. That keeps the planner from scanning an index of all unfinished
// events, which it may take to be small, where the ref finds the row at once.

/** Whether a newer event of the lane of `s` has been handled. */
export function isLate({ database }: InboxContext): Sql {
  return sql`coalesce((SELECT 1 FROM ${database.tables.states} AS newer WHERE newer.lane = s.lane AND newer.handled_at IS NOT NULL
    AND (newer.happened_at, newer.ref) > (s.happened_at, s.ref) ORDER BY newer.happened_at, newer.ref LIMIT 1), 0)`;
}

/** It must be a statement after the one that claimed the lanes, or it could miss what their last holder has committed. */
export function readHeads(context: InboxContext, lanes: readonly HeldLane[]): Promise<Head[]> {
  const { database } = context;
  return database.read(sql`
    WITH heads AS MATERIALIZED (
      SELECT ${ofFirstEvent(context, sql`ref`, sql`given_lane`)} AS ref FROM ${database.given(lanes, { lane: "text" })})
    SELECT ${SUMMARY_COLUMNS}, ${isLate(context)} AS late, s.lane, s.fence, s.first_try_at, s.last_try_at, s.error, s.history,
      e.trace, e.url, CASE WHEN s.state <> 'running' AND coalesce(s.next_try_at, 0) <= ${NOW} THEN e.body END AS body, ${NOW} AS now
    FROM heads CROSS JOIN ${database.tables.states} AS s CROSS JOIN ${database.tables.events} AS e
    WHERE s.ref = heads.ref AND e.ref = heads.ref`);
}

/** A try counts from here. None starts in a lane that its worker no longer holds. */
export function startTries({ database }: InboxContext, heads: readonly Head[], token: string): Promise<Started[]> {
  const { states, lanes } = database.tables;
  const tries = heads.map(({ ref, fence }) => ({ ref: Number(ref), fence: Number(fence) }));
  return database.write(sql`
    WITH ready AS MATERIALIZED (
      SELECT ref FROM ${database.given(tries, { ref: "bigint", fence: "bigint" })} CROSS JOIN ${states} AS s
      WHERE ref = given_ref AND fence = given_fence AND (state || '') IN ('waiting', 'retrying')
        AND (SELECT token FROM ${lanes} AS held WHERE held.lane = s.lane AND held.due_at > ${NOW}) = ${token}
      ${database.skippingLocked})
    UPDATE ${states} SET state = 'running', tries = tries + 1, fence = fence + 1, next_try_at = NULL,
      first_try_at = coalesce(first_try_at, ${NOW}), last_try_at = ${NOW}
    WHERE ref IN (SELECT ref FROM ready) RETURNING ref, fence, tries, first_try_at, last_try_at, history`);
}

/**
 * Ends tries that are still running under their fence, and gives their refs. A worker that ends another's try passes over
 * a locked row, since a frozen worker's open transaction may yet commit it as handled.
 */
export function endTries({ database }: InboxContext, ends: readonly TryEnd[], whose: "own" | "another's"): Sql {
  const { states } = database.tables;
  const columns = {
    ref: "bigint",
    fence: "bigint",
    state: "text",
    uncounted: "bigint",
    delayMs: "bigint",
    error: "text",
    history: "text",
  } as const;
  const unlocked = sql`AND ref IN (SELECT ref FROM ${states}
    WHERE ref IN (SELECT given_ref FROM ${database.given(ends, { ref: "bigint" })}) ${database.skippingLocked})`;
  // `changed_at` stays while an event goes round between retrying and running.
  return sql`UPDATE ${states} SET state = given_state, tries = tries - given_uncounted, next_try_at = ${NOW} + given_delayMs,
      first_try_at = CASE WHEN given_state = 'waiting' THEN NULL ELSE first_try_at END,
      handled_at = CASE WHEN given_state = 'handled' THEN ${NOW} ELSE handled_at END,
      ended_at = CASE WHEN given_state = 'handled' THEN ${NOW} END,
      changed_at = CASE WHEN given_state = 'retrying' AND error IS NOT NULL THEN changed_at ELSE ${NOW} END,
      error = given_error, history = given_history
    FROM ${database.given(ends, columns)}
    WHERE ref = given_ref AND fence = given_fence AND (state || '') = 'running' ${whose === "own" ? sql`` : unlocked}
    RETURNING ref, fence`;
}

export async function stateOf({ database }: InboxContext, ref: number, fence: number): Promise<State | undefined> {
  const [row] = await database.read<{ state: State }>(
    sql`SELECT state FROM ${database.tables.states} WHERE ref = ${ref} AND fence = ${fence}`,
  );
  return row?.state;
}
