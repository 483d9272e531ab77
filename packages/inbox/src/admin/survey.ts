// What a change would take, for the page to show before it asks.
import type { InboxContext } from "../shared/context.js";
import type { Change, WideFilter } from "../storage/values.js";
import { surveyTargets } from "./changes.js";
import { findRefused } from "./erase-refused.js";

/** So many events of each filter are looked at for their persons and tenants. */
const MAX_IDENTIFIED = 2000;

export interface Survey {
  readonly events: number;
  readonly refused: number;
  /** False if the time ran out, so that there may be more. */
  readonly isWhole: boolean;
  /** For an erasure: whom the events are about, and whose they are. */
  readonly persons: readonly string[];
  readonly tenants: readonly string[];
  /** How many of the events name no person, or were too many to be looked at. */
  readonly unidentified: number;
}

/** An event or a request that several filters match is counted once. */
export async function survey(
  context: InboxContext,
  change: Change,
  filters: readonly WideFilter[],
  isTimeUp: () => boolean,
): Promise<Survey> {
  const { storage } = context;
  const [seen, refused, persons, tenants] = [
    new Set<number>(),
    new Set<number>(),
    new Set<string>(),
    new Set<string>(),
  ];
  let [events, identified] = [0, 0];
  const result = (isWhole: boolean): Survey => ({
    events,
    refused: refused.size,
    isWhole,
    persons: [...persons],
    tenants: [...tenants],
    unidentified: Math.max(0, events - identified),
  });

  for (const filter of filters) {
    const lookUntil = events + MAX_IDENTIFIED;
    for await (const { count, refs } of surveyTargets(context, change, filter)) {
      const fresh = refs.filter((ref) => !seen.has(ref));
      const looked = change === "erase" && events < lookUntil ? fresh : [];
      events += Math.max(0, count - (refs.length - fresh.length));
      // A filter by person says whom its events are about, however many they are.
      if (filter.person !== undefined) identified += fresh.length - looked.length;
      if (looked.length > 0) {
        for (const { person, tenant, kept } of await storage.listEvents(looked)) {
          if (person !== undefined) {
            persons.add(person);
            identified++;
          }
          if (tenant !== undefined && kept !== "nothing") tenants.add(tenant);
        }
      }
      if (filters.length > 1) for (const ref of fresh) seen.add(ref);
      if (isTimeUp()) return result(false);
    }
    if (change !== "erase") continue;
    for await (const requests of findRefused(context, filter)) for (const { number } of requests) refused.add(number);
  }
  return result(true);
}
