// Every move of an event's state, once a receipt has made it `waiting`. Both databases' statements are built on this table,
// and add only their own locks. Each move is checked by the statement that makes it, so no earlier read is trusted.
//
// Plain names are columns of `states`. Those that start with `given_` are what the caller saw or decided: see work-rows.ts.
import { historyWith } from "./history.js";
import { given, NOTHING, NOW, raw, type Sql, sql } from "./sql.js";
import { type Change, type SeenEvent, STATES, type State, type Targets } from "./values.js";

interface Transition {
  readonly from: readonly State[];
  /** An empty list means that the event is deleted. */
  readonly to: readonly State[];
  /** What must hold besides the state. */
  readonly guard: Sql;
  /** What follows SET. */
  readonly assignments: Sql;
}

export const TRANSITIONS = {
  /** Its statement also checks that the worker holds the lane, and that the event is next in it. */
  start: {
    from: ["waiting", "retrying"],
    to: ["running"],
    guard: sql`coalesce(next_try_at, 0) <= ${NOW}`,
    assignments: sql`state = 'running', tries = tries + 1, fence = fence + 1, next_try_at = NULL,
      first_try_at = coalesce(first_try_at, ${NOW}), last_try_at = ${NOW}`,
  },
  /**
   * By the try's own worker, by `completeIn`, or by the lane's next holder. A try that is given back leaves the event as it found
   * it: retrying if it has an error, and otherwise waiting. `changed_at` stays as it is while an event goes round between retrying
   * and running, so that a change from the page still finds it. The history is trimmed only if no erasure has edited it meanwhile.
   */
  end: {
    from: ["running"],
    to: ["handled", "retrying", "dead", "waiting"],
    guard: sql`fence = given_fence AND last_try_at = given_started_at`,
    assignments: sql`state = CASE WHEN given_outcome <> 'givenBack' THEN given_outcome WHEN error IS NULL THEN 'waiting' ELSE 'retrying' END,
      tries = CASE given_outcome WHEN 'givenBack' THEN tries - 1 ELSE tries END,
      cut_offs = CASE WHEN given_outcome = 'givenBack' THEN cut_offs WHEN given_is_cut_off = 1 THEN cut_offs + 1 ELSE 0 END,
      next_try_at = ${NOW} + CASE WHEN given_outcome = 'givenBack' AND error IS NOT NULL THEN 0 ELSE given_delay_ms END,
      first_try_at = CASE WHEN given_outcome = 'givenBack' AND error IS NULL THEN NULL ELSE first_try_at END,
      handled_at = CASE given_outcome WHEN 'handled' THEN ${NOW} ELSE handled_at END,
      ended_at = CASE given_outcome WHEN 'handled' THEN ${NOW} END,
      changed_at = CASE WHEN given_outcome IN ('retrying', 'givenBack') AND error IS NOT NULL THEN changed_at ELSE ${NOW} END,
      burst = CASE WHEN given_outcome IN ('handled', 'dead') THEN NULL ELSE burst END,
      error = CASE given_outcome WHEN 'givenBack' THEN error ELSE given_error END,
      history = CASE WHEN history = given_seen_history THEN given_trimmed_history ELSE history END || coalesce(given_entry, '')`,
  },
  /** An event that has succeeded since the search found it has had the run that was asked for, so it is left alone. */
  replay: {
    from: ["retrying", "dead", "handled", "discarded"],
    to: ["waiting"],
    guard: sql`received_at = given_received_at AND kept = 'body' AND (state <> 'handled' OR fence = given_fence)`,
    assignments: sql`state = 'waiting', first_try_at = NULL, next_try_at = NULL, ended_at = NULL, error = NULL,
      cut_offs = 0, burst = NULL, changed_at = ${NOW}, history = ${historyWith("replay")}`,
  },

  /** Only the page asks for a running event, and only for one that has failed before. Its lane stays leased, as in an erasure. */
  discard: {
    from: ["waiting", "running", "retrying", "dead"],
    to: ["discarded"],
    guard: sql`received_at = given_received_at AND kept = 'body' AND (state <> 'running' OR error IS NOT NULL)`,
    assignments: sql`state = 'discarded', next_try_at = NULL, burst = NULL, ended_at = ${NOW}, changed_at = ${NOW},
      history = ${historyWith("discard")}`,
  },

  /** A running event's lane stays leased until its handler has ended, so that the subject's next event does not overlap it. */
  erase: {
    from: STATES,
    to: ["handled", "discarded"],
    guard: sql`received_at = given_received_at AND kept <> 'nothing'`,
    assignments: sql`state = CASE WHEN state = 'handled' THEN state ELSE 'discarded' END, kept = 'nothing', lane = NULL,
      error = NULL, history = '', next_try_at = NULL, burst = NULL, ended_at = coalesce(ended_at, ${NOW})`,
  },

  /** Pruning's first stage, which leaves the state as it is. Its statement also checks how long ago the event ended. */
  dropBody: {
    from: ["handled", "discarded"],
    to: ["handled", "discarded"],
    guard: sql`kept = 'body'`,
    assignments: sql`kept = 'id', error = NULL, history = ''`,
  },

  /** Pruning's second stage, with the same check of the time. */
  forget: { from: ["handled", "discarded"], to: [], guard: sql`kept <> 'body'`, assignments: NOTHING },
} as const satisfies Record<string, Transition>;

/**
 * What becomes of the other members of a burst, in the same commit, when one is taken out of it. That one may have been the cause
 * of the burst's failure, so the others are due at once. A replay also dissolves the burst.
 */
export function restOfBurst(change: Change): Sql {
  const dueAtOnce = sql`next_try_at = CASE WHEN state = 'retrying' THEN ${NOW} ELSE next_try_at END`;
  return change === "replay" ? sql`${dueAtOnce}, burst = NULL` : dueAtOnce;
}

/** What `start` checks besides, for a try that a worker has planned: that the event has not changed since the worker saw it. */
export const IS_AS_PLANNED: Sql = raw("fence = given_fence AND (state || '') = given_state");

/** What erasure and pruning take from the row of `events`, in the same commit. */
export const CLEARED_BY_ERASURE: Sql = raw(
  "id = NULL, subject = NULL, person = NULL, url = NULL, trace = NULL, body = NULL",
);
export const CLEARED_BY_PRUNING: Sql = raw("url = NULL, trace = NULL, body = NULL");

/** Whether a row of `events` that is forgotten may have had an id. The key of one without is random, and is not worth keeping. */
export const HAD_KEY = { id: raw("id IS NOT NULL"), nothing: raw("true") } as const;

/** The whole condition of a move, for a WHERE. `states` may narrow the states that it starts from. */
export function may(move: keyof typeof TRANSITIONS, states: readonly State[] = STATES): Sql {
  const { from, guard }: Transition = TRANSITIONS[move];
  const allowed = from.filter((state) => states.includes(state)).map((state) => `'${state}'`);
  // Joining '' hides the column from the planner. It could otherwise scan the index of all unfinished events, which it may take
  // to be small, although the refs find the rows at once.
  return sql`(state || '') IN (${raw(allowed.join(", ") || "NULL")}) AND ${guard}`;
}

/** The whole condition of a replay, a discard or an erasure in one inbox. */
export function mayChange(change: Change, { states, changedBefore }: Targets, storedName: string): Sql {
  const unchanged = changedBefore === undefined ? NOTHING : sql`AND changed_at < ${changedBefore}`;
  // As in `may`, joining '' keeps the planner off the indexes that start with the inbox.
  return sql`${may(change, states)} AND (inbox || '') = ${storedName} ${unchanged}`;
}

export function givenTargets(events: readonly SeenEvent[]): Sql {
  return given(
    { ref: "bigint", received_at: "bigint", fence: "bigint" },
    events.map(({ ref, receivedAt, fence }) => ({ ref, received_at: receivedAt, fence })),
  );
}
