// The statements that end tries. Each names a try by its event and its fence.
import { STATE_BY_REF } from "../database/schema.js";
import { NOW, type Sql, sql } from "../database/sql.js";
import type { State } from "../event.js";
import type { InboxContext } from "../options.js";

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
    WHERE ref = given_ref AND fence = given_fence AND ${STATE_BY_REF} = 'running' ${whose === "own" ? sql`` : unlocked}
    RETURNING ref, fence`;
}

export async function stateOf({ database }: InboxContext, ref: number, fence: number): Promise<State | undefined> {
  const [row] = await database.read<{ state: State }>(
    sql`SELECT state FROM ${database.tables.states} WHERE ref = ${ref} AND fence = ${fence}`,
  );
  return row?.state;
}
