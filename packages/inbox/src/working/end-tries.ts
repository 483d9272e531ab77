// The statements that end tries. Each names a try by its event and its fence.
import type { Integer } from "../database/database.js";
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

interface EndedRow {
  ref: Integer;
  fence: Integer;
  state: State;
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
    RETURNING ref, fence, state`;
}

/**
 * Ends a worker's own tries, and gives the state that each has left its event in. Where the write changed nothing, `completeIn` or
 * another worker came first, and the row says which. It is undefined if a later try has started.
 */
export async function endOwnTries(context: InboxContext, ends: readonly TryEnd[]): Promise<(State | undefined)[]> {
  const { database } = context;
  const states = new Map<string, State>();
  const nameOf = ({ ref, fence }: Pick<EndedRow, "ref" | "fence">): string => `${ref} ${fence}`;
  for (const row of await database.write<EndedRow>(endTries(context, ends, "own"))) states.set(nameOf(row), row.state);
  const others = ends.filter((end) => !states.has(nameOf(end)));
  if (others.length > 0) {
    const rows = await database.read<EndedRow>(sql`SELECT ref, fence, state FROM ${database.tables.states}
      WHERE ref IN (SELECT given_ref FROM ${database.given(others, { ref: "bigint" })})`);
    for (const row of rows) if (!states.has(nameOf(row))) states.set(nameOf(row), row.state);
  }
  return ends.map((end) => states.get(nameOf(end)));
}
