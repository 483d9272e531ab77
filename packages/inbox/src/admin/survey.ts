// How many events a replay or a discard would take, to be shown before it is confirmed.
import type { InboxContext } from "../shared/context.js";
import type { Mending, WideFilter } from "../storage/values.js";
import { countTargets } from "./changes.js";

export interface Survey {
  readonly events: number;
  /** False if the time ran out, so that there may be more. */
  readonly isWhole: boolean;
}

/** The filters must not overlap. */
export async function survey(
  context: InboxContext,
  change: Mending,
  filters: readonly WideFilter[],
  isTimeUp: () => boolean,
): Promise<Survey> {
  let events = 0;
  for (const filter of filters) {
    for await (const count of countTargets(context, change, filter)) {
      events += count;
      if (isTimeUp()) return { events, isWhole: false };
    }
  }
  return { events, isWhole: true };
}
