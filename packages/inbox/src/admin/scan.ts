import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { Position, ScanStep, WideFilter } from "../storage/values.js";

/** How many events one statement looks at or changes, so that none holds locks, or blocks a SQLite process, for long. */
export const STEP = 200;

/** Walks through the events that match, newest first, in steps. */
export async function* scan(
  { storage }: InboxContext,
  filter: WideFilter,
  { after, limit = STEP }: { after?: Position | undefined; limit?: number } = {},
): AsyncGenerator<ScanStep> {
  let position = after;
  do {
    const step = await storage.scanEvents(filter, { after: position, limit });
    position = step.last;
    yield step;
    await nextTurn();
  } while (position);
}
