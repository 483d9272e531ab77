import { ByteBudget, MAX_WAITING_BYTES } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { announceNewWork } from "../shared/wake-ups.js";
import type { NewEvent } from "../storage/values.js";

/** Says for each event whether it was new. */
export type StoreEvents = (events: readonly NewEvent[]) => Promise<boolean[]>;

export const bytesOf = (events: readonly NewEvent[]): number => events.reduce((sum, { body }) => sum + body.length, 0);

/** Gives the function that stores events, and wakes this process's workers. */
export function eventStorer(context: InboxContext): StoreEvents {
  // A call holds its bodies until the database answers, which may be long after its requests have been given up.
  const unanswered = new ByteBudget(2 * MAX_WAITING_BYTES);
  return async (events) => {
    const answered = unanswered.take(bytesOf(events));
    if (!answered)
      throw new Error("The database has not answered for many earlier deliveries, so no more are sent to it yet.");
    const stored = await context.storage.insertEvents(events).finally(answered);
    if (stored.includes(true)) announceNewWork(context);
    return stored;
  };
}

/** Makes a function that stores a list of events take several requests' lists. No request's events are parted. */
export function inGroups<Event>(
  store: (events: readonly Event[]) => Promise<boolean[]>,
): (groups: (readonly Event[])[]) => Promise<boolean[][]> {
  return async (groups) => {
    const areNew = await store(groups.flat());
    let end = 0;
    return groups.map(({ length }) => {
      end += length;
      return areNew.slice(end - length, end);
    });
  };
}
