// Replay, discard and erase. Each works in steps, and checks an event's state again in the statement that changes it.

import type { Integer } from "../database/database.js";
import { wakeLanes } from "../database/new-work.js";
import { STATE_BY_REF } from "../database/schema.js";
import { NOW, type Sql, sql } from "../database/sql.js";
import type { State } from "../event.js";
import { historyWith } from "../history.js";
import type { InboxContext } from "../options.js";
import { announceNewWork } from "../wake-ups.js";
import { dropEmptyLanes } from "../working/lanes.js";
import type { WideFilter } from "./filter.js";
import { type Match, scan } from "./scan.js";

export type Change = "replay" | "discard" | "erase";

/** The states that a change takes events from. `undefined` stands for all. */
function statesFor(change: Change, { state, ref }: WideFilter): (State | undefined)[] {
  if (change === "erase") return [state];
  // An event that has ended runs again only if it was asked for by name or by its state.
  const ended: State[] = ref !== undefined || state !== undefined ? ["handled", "discarded"] : [];
  const allowed: State[] = change === "replay" ? ["retrying", "dead", ...ended] : ["waiting", "retrying", "dead"];
  return allowed.filter((one) => state === undefined || one === state);
}

const KEPT = { replay: sql`kept = 'body'`, discard: sql`kept = 'body'`, erase: sql`kept <> 'nothing'` };

/** Walks through the events that a change would take. `where` picks those of a step that it still applies to. */
async function* targets(
  context: InboxContext,
  change: Change,
  filter: WideFilter,
): AsyncGenerator<{ matches: readonly Match[]; where: Sql }> {
  for (const state of statesFor(change, filter)) {
    for await (const { matches } of scan(context, { ...filter, ...(state && { state }) })) {
      const conditions = [
        state === undefined ? sql`` : sql`AND ${STATE_BY_REF} = ${state}`,
        filter.changedBefore === undefined ? sql`` : sql`AND changed_at < ${filter.changedBefore}`,
      ] as const;
      yield { matches, where: sql`${refIn(context, matches)} AND ${KEPT[change]} ${conditions[0]} ${conditions[1]}` };
    }
  }
}

export function refIn({ database }: InboxContext, rows: readonly { ref: number }[]): Sql {
  return sql`ref IN (SELECT given_ref FROM ${database.given(rows, { ref: "bigint" })})`;
}

/** How many events a change would take, or `undefined` if they could not be counted in that time. */
export async function countTargets(
  context: InboxContext,
  change: Change,
  filter: WideFilter,
  withinMs: number,
): Promise<number | undefined> {
  const { database } = context;
  const giveUpAt = performance.now() + withinMs;
  let total = 0;
  for await (const { matches, where } of targets(context, change, filter)) {
    if (performance.now() > giveUpAt) return undefined;
    if (matches.length === 0) continue;
    const [row] = await database.read<{ total: Integer }>(
      sql`SELECT count(*) AS total FROM ${database.tables.states} WHERE ${where}`,
    );
    total += Number(row?.total);
  }
  return total;
}

/** Gives how many events it has changed. */
export async function applyChange(context: InboxContext, change: Change, filter: WideFilter): Promise<number> {
  let total = 0;
  for await (const { matches, where } of targets(context, change, filter)) {
    if (matches.length === 0) continue;
    total += await STEPS[change](context, where, matches);
    announceNewWork(context);
  }
  return total;
}

function wake({ database, inbox }: InboxContext, matches: readonly Match[]): Sql {
  const given = database.given(matches, { lane: "text" });
  return wakeLanes(database.tables, sql`SELECT given_lane AS lane, ${inbox} AS inbox FROM ${given}`);
}

/** An event that is taken out of a lane may have held up the rest, or been its last. */
async function tidyLanes(context: InboxContext, matches: readonly Match[]): Promise<void> {
  const woken = await context.database.write<{ lane: string }>(wake(context, matches));
  await dropEmptyLanes(
    context,
    woken.map(({ lane }) => ({ lane, token: null })),
  );
}

const STEPS: Record<Change, (context: InboxContext, where: Sql, matches: readonly Match[]) => Promise<number>> = {
  // The lanes are woken in the same commit, or a crash in between would leave the events waiting for good.
  async replay(context, where, matches) {
    const replayed = await context.database.write(
      sql`UPDATE ${context.database.tables.states} SET state = 'waiting', first_try_at = NULL, next_try_at = NULL, ended_at = NULL,
        error = NULL, changed_at = ${NOW}, history = ${historyWith("replay")} WHERE ${where} RETURNING ref`,
      wake(context, matches),
    );
    return replayed.length;
  },

  async discard(context, where, matches) {
    const discarded = await context.database.write(
      sql`UPDATE ${context.database.tables.states} SET state = 'discarded', next_try_at = NULL, ended_at = ${NOW},
        changed_at = ${NOW}, history = ${historyWith("discard")} WHERE ${where} RETURNING ref`,
    );
    await tidyLanes(context, matches);
    return discarded.length;
  },

  async erase(context, where, matches) {
    const { states, events } = context.database.tables;
    const erased = await context.database.changeWithEvents(
      sql`UPDATE ${states} SET state = CASE WHEN state = 'handled' THEN state ELSE 'discarded' END, kept = 'nothing', lane = NULL,
        error = NULL, history = '', next_try_at = NULL, ended_at = coalesce(ended_at, ${NOW}) WHERE ${where} RETURNING ref`,
      (refs) => sql`UPDATE ${events} SET id = NULL, subject = NULL, person = NULL, url = NULL, trace = NULL, body = NULL
        WHERE ref IN (${refs}) RETURNING 1`,
    );
    await tidyLanes(context, matches);
    return erased;
  },
};
