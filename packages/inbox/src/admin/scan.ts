import { MAX_BATCH_BYTES } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import { withinBytes } from "../shared/within-bytes.js";
import type { Storage } from "../storage/storage.js";
import type { Position, ScanStep, SearchFilter } from "../storage/values.js";

/** How many events one statement gives or changes, so that none holds locks, or blocks a SQLite process, for long. */
export const STEP = 200;

/** Walks through the events that match, newest first, in steps. A step may be empty. */
export async function* scan(
  { storage }: InboxContext,
  filter: SearchFilter,
  { after, limit = STEP }: { after?: Position | undefined; limit?: number } = {},
): AsyncGenerator<ScanStep> {
  let position = after;
  do {
    const found = await storage.scanEvents(filter, { after: position, limit });
    const step = filter.text === undefined ? found : await holdingText(storage, found, filter.text);
    position = step.last;
    yield step;
    await nextTurn();
  } while (position);
}

/** Where the bodies are large, the step ends early, and the next one takes up the rest. */
async function holdingText(storage: Storage, { matches, last }: ScanStep, text: string): Promise<ScanStep> {
  if (matches.length === 0) return { matches, last };
  const searched = withinBytes(matches, MAX_BATCH_BYTES);
  const refs = searched.map(({ ref }) => ref);
  const hits = new Set(await storage.searchBodies(refs, text));
  return {
    matches: searched.filter(({ ref }) => hits.has(ref)),
    last: searched.length < matches.length ? searched.at(-1) : last,
  };
}
