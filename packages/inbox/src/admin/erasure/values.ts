// What the page's erasure takes and gives. It looks for values, lists groups of what it finds, and erases the groups that are ticked.
import type { AsOf, Position, SearchFilter } from "../../storage/values.js";
import type { Count } from "../failures.js";

export interface Wanted {
  /** Ids, numbers and addresses as they were pasted. One such as "#12" is an event's number. */
  readonly values: readonly string[];
  readonly tenant: string | undefined;
}

/** How far a search of one inbox has got. It can be given back to go on from there. */
export interface Progress {
  readonly asOf: AsOf;
  /** Whether more matched than one list can hold. */
  readonly hasMore: boolean;
  /** The last event whose body was read, if the time ran out before the oldest. */
  readonly stoppedAt?: Position | undefined;
  /** If it has stopped: for each value, the events that it has matched. */
  readonly hits?: readonly (readonly number[])[] | undefined;
}

/** What one tick erases. A choice without a `tenant` takes only events that have no tenant. */
export type Choice = { readonly tenant?: string | undefined } & (
  | { readonly kind: "person"; readonly name: string }
  /** Only those of its events that name no person. */
  | { readonly kind: "subject"; readonly name: string }
  | { readonly kind: "events"; readonly name?: string | undefined; readonly refs: readonly number[] }
  /** After a failover, newer requests can be given the same numbers. So only those received before `until` are taken. */
  | {
      readonly kind: "refused";
      readonly name?: string | undefined;
      readonly numbers: readonly number[];
      readonly until: number;
    }
);

/** No event is in two groups, so a group that is not ticked loses nothing. */
export interface Group {
  readonly choice: Choice;
  readonly count: Count;
  /** The events that matched, if the group has others too. A person may only have mentioned the one who is to be erased. */
  readonly part?: (Choice & { readonly kind: "events" }) | undefined;
  /** The values that it matched. */
  readonly foundBy: readonly string[];
  /** For a group that matched no value: the person who led to it. */
  readonly ledBy?: string | undefined;
  /** An event or two to show. */
  readonly samples: readonly number[];
  /** Other ids, numbers and addresses in its events. */
  readonly offers: readonly string[];
}

export interface Found {
  readonly groups: readonly Group[];
  readonly progress: Progress;
}

export interface Erased {
  /** For each choice, how many events or refused requests went. */
  readonly counts: readonly number[];
  /** What matches, but was stored after the search, and so was left. `isWhole` is false if there was no time to read it all. */
  readonly arrived: { readonly events: number; readonly refused: number; readonly isWhole: boolean };
}

/** An event can name its person by several ids. It belongs to the group of the first, so that no event is in two groups. */
export function filterOf(choice: Choice & { readonly kind: "person" | "subject" }): SearchFilter {
  const { kind, name, tenant } = choice;
  return kind === "person"
    ? { ...ownedBy(tenant), person: name, isFirstIdOnly: true }
    : { ...ownedBy(tenant), subject: name, hasNoPerson: true };
}

export function ownedBy(tenant: string | undefined): SearchFilter {
  return tenant === undefined ? { hasNoTenant: true } : { tenant };
}
