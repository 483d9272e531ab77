// Every move of a lane. A lane is the queue of one subject's unfinished events, and has a row for as long as it has any. Both
// databases' statements are built on this table, and add only their own locks.
//
//   status    it means                                                        its `due_at` is
//   first     ready, and takes its turn among first tries                     since when
//   retry     ready, and takes its turn among retries                         since when
//   paused    ready, but set aside while its tenant is paused                 since when
//   later     a try has failed, and the lane backs off                        when that ends
//   resting   it is to be looked at again, as when its burst is not yet due   when
//   leased    a worker has it, and proves that with the `token`               when the lease ends
//
// `later` and `resting` differ in that `workOnce` leaves a lane that backs off for its next call.
//
// No wake-up is lost, for two reasons. Whoever adds or revives an event writes its lane's row in the same commit. And whoever
// lets a lane sleep or deletes it locks that row first, and reads the lane's events only then.
//
// Plain names are columns of `lanes`. Those that start with `given_` are what the caller has decided.
import { NOTHING, NOW, raw, type Sql, sql } from "./sql.js";

export type LaneStatus = "first" | "retry" | "paused" | "later" | "resting" | "leased";

interface LaneMove {
  /** `none` is a lane that has no row. */
  readonly from: readonly (LaneStatus | "none")[];
  readonly to: readonly (LaneStatus | "none")[];
  /** What must hold besides the status. */
  readonly guard: Sql;
  /** What follows SET. */
  readonly assignments: Sql;
}

const ALWAYS = raw("true");

export const LANE_MOVES = {
  /** A receipt makes the lane if it is missing. In any other status it only raises the `version`, as every change of an event does. */
  create: { from: ["none"], to: ["first"], guard: ALWAYS, assignments: NOTHING },
  /**
   * After a receipt, if the lane's first event is then a waiting one. So a lane that backs off sleeps on, unless the new event
   * has become its first.
   */
  wake: {
    from: ["later", "resting"],
    to: ["first"],
    guard: ALWAYS,
    assignments: sql`status = 'first', due_at = ${NOW}`,
  },
  /** After a replay, a discard or an erasure, any of which may have changed what runs next. It is the ON CONFLICT of an INSERT. */
  revive: {
    from: ["none", "later", "resting"],
    to: ["resting"],
    guard: ALWAYS,
    assignments: sql`version = known.version + 1, tenant_key = excluded.tenant_key,
      status = CASE WHEN known.status = 'later' THEN 'resting' ELSE known.status END,
      due_at = CASE WHEN known.status IN ('later', 'resting') THEN ${NOW} ELSE known.due_at END`,
  },
  /** By `take`. The tenant is read from the first event, since the lanes of earlier revisions did not always name it. */
  makeReady: {
    from: ["later", "resting"],
    to: ["first", "retry"],
    guard: sql`due_at <= ${NOW}`,
    assignments: sql`status = given_status, tenant_key = coalesce(given_tenant_key, tenant_key)`,
  },
  /** By `take`, when the turn of a paused tenant comes. */
  setAside: { from: ["first", "retry"], to: ["paused"], guard: ALWAYS, assignments: sql`status = 'paused'` },
  /** By `resume`. */
  bringBack: { from: ["paused"], to: ["first"], guard: ALWAYS, assignments: sql`status = 'first'` },
  /** By `take`, when its tenant's turn comes. The lanes that have been ready for longest go first. */
  lease: {
    from: ["first", "retry"],
    to: ["leased"],
    guard: ALWAYS,
    assignments: sql`status = 'leased', token = given_token, due_at = ${NOW} + given_lease_ms`,
  },
  /** By `take`. A worker that finds a lease of its own keeps the token, since the try that has it may still be running. */
  takeOver: {
    from: ["leased"],
    to: ["leased"],
    guard: sql`due_at <= ${NOW}`,
    assignments: sql`token = CASE WHEN substr(token, 1, length(given_worker)) = given_worker THEN token ELSE given_token END,
      due_at = ${NOW} + given_lease_ms`,
  },
  /** By `renew`. A lease that has run out can be renewed until another worker has taken the lane over. */
  renew: {
    from: ["leased"],
    to: ["leased"],
    guard: sql`token = given_token`,
    assignments: sql`due_at = ${NOW} + given_lease_ms`,
  },
  /** By `finish`, once the lane's try has ended. `RELEASED_STATUS` decides where it goes. */
  release: {
    from: ["leased"],
    to: ["first", "retry", "later", "resting", "none"],
    guard: sql`token = given_token`,
    assignments: sql`status = given_status, due_at = given_due_at, token = NULL`,
  },
  /** After a discard or an erasure has taken the lane's last event. */
  drop: { from: ["first", "retry", "paused", "later", "resting"], to: ["none"], guard: ALWAYS, assignments: NOTHING },
} as const satisfies Record<string, LaneMove>;

/** The whole condition of a move, for the WHERE of a statement that finds lanes by their names. */
export function laneMay(move: keyof typeof LANE_MOVES): Sql {
  const { from, guard }: LaneMove = LANE_MOVES[move];
  // Joining '' keeps the planner off the indexes of the statuses, which it may take to be small.
  return sql`(status || '') IN (${raw(from.map((status) => `'${status}'`).join(", "))}) AND ${guard}`;
}

/** The `given_status` of `makeReady`. `head_state` is that of the lane's first event, and NULL if it has none. */
export const READY_STATUS: Sql = raw("CASE WHEN head_state <> 'waiting' THEN 'retry' ELSE 'first' END");

/** The `given_status` of `release`, from a row of `RELEASE_COLUMNS` and the first event's `head_state` and `head_due_at`. */
export const RELEASED_STATUS: Sql = sql`CASE WHEN head_state IS NULL THEN 'none' WHEN given_rest_ms IS NOT NULL THEN 'resting'
      WHEN given_has_failed = 1 OR head_due_at > ${NOW} THEN 'later' ELSE ${READY_STATUS} END`;

/** Its `given_due_at`. A rest was decided on what the worker saw, so there is none if the lane's `held_version` has changed since. */
export const RELEASED_DUE_AT: Sql = sql`CASE
      WHEN given_rest_ms IS NOT NULL THEN ${NOW} + CASE held_version WHEN given_version THEN given_rest_ms ELSE 0 END
      WHEN head_due_at > ${NOW} THEN head_due_at ELSE ${NOW} END`;
