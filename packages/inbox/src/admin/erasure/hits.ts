// Finds the events that match some values: by the indexes first, and then in the bodies, which are read once for all the values.
import type { InboxContext } from "../../shared/context.js";
import { nextTurn } from "../../shared/next-turn.js";
import type { Position, SearchFilter, StoredEvent } from "../../storage/values.js";
import { isRef } from "../filter.js";
import { matcherFor, readable } from "../matching/matcher.js";
import { formsOf, valuesIn } from "../matching/pasted.js";
import { readInBatches } from "../read-bodies.js";
import { STEP, scan } from "../scan.js";
import { shownBody } from "../shown.js";

/** The most groups that are listed for one inbox. */
export const MAX_GROUPS = 50;
/** The most matching events that are remembered for one value and one person or subject. Their refs must fit in a form. */
export const MAX_PART = 200;
/** The same for all the events that have no person and no subject, and for the refused requests. */
export const MAX_LOOSE = 2000;

type Owned = Pick<StoredEvent, "ref" | "tenant" | "person" | "subject">;

/** The matching events of one person, or else of one subject, or else of one tenant and value. */
export interface Cluster extends Omit<Owned, "ref"> {
  /** The refs that each value has matched, by the value's position in the list of values. */
  readonly refs: Map<number, Set<number>>;
}

export class Hits {
  readonly clusters: Map<string, Cluster> = new Map();
  hasMore = false;
  readonly #loose = new Set<number>();

  add({ ref, tenant, person, subject: ownSubject }: Owned, place: number): void {
    const subject = person === undefined ? ownSubject : undefined;
    const isLoose = (person ?? subject) === undefined;
    if (isLoose && this.#loose.has(ref)) return;
    const key = JSON.stringify([tenant, person, subject, isLoose && place]);
    const isFull = isLoose && this.#loose.size >= MAX_LOOSE;
    if (isFull || (!this.clusters.has(key) && this.clusters.size >= MAX_GROUPS)) {
      this.hasMore = true;
      return;
    }
    const cluster = this.clusters.get(key) ?? { tenant, person, subject, refs: new Map() };
    const refs = cluster.refs.get(place) ?? new Set();
    if (isLoose) this.#loose.add(ref);
    if (isLoose || refs.size < MAX_PART) refs.add(ref);
    cluster.refs.set(place, refs);
    this.clusters.set(key, cluster);
  }

  refsOf(place: number): number[] {
    return [...this.clusters.values()].flatMap(({ refs }) => [...(refs.get(place) ?? [])]);
  }
}

type OnHit = (event: Owned, place: number) => void;

const refIn = (value: string): string | undefined =>
  value.startsWith("#") && isRef(value.slice(1)) ? value.slice(1) : undefined;

/** The ways in which an event's person, subject or id may hold the value. */
export function namesFor({ scheme }: InboxContext, value: string): string[] {
  if (refIn(value)) return [];
  return [...new Set(formsOf(value).flatMap((form) => [form, ...(scheme.storedForms?.("id", form) ?? [])]))];
}

/** Gives the test of which values a body holds, by their places. A credential is left out, since a search could guess it. */
export function bodyTest({ scheme }: InboxContext, values: readonly string[]): (body?: Uint8Array) => number[] {
  const matchers = values.map((value) => (refIn(value) ? [] : valuesIn(value).map(matcherFor)));
  return (body) => {
    const shown = matchers.some(({ length }) => length > 0) && shownBody(body, scheme);
    if (!shown) return [];
    const text = readable(shown);
    return matchers.flatMap((own, place) => (own.some((matches) => matches(text)) ? place : []));
  };
}

/** Finds the events whose number, person, subject or id is one of the values. It gives false if the time ran out first. */
export async function findByIndex(
  context: InboxContext,
  values: readonly string[],
  within: SearchFilter,
  { onHit, isTimeUp }: { onHit: OnHit; isTimeUp: () => boolean },
): Promise<boolean> {
  let isWhole = true;
  for (const [place, value] of values.entries()) {
    const ref = refIn(value);
    const names = namesFor(context, value);
    const filters = ref ? [{ ref }] : names.flatMap((name) => [{ person: name }, { subject: name }, { id: name }]);
    for (const filter of filters) {
      for await (const { matches, last } of scan(context, { ...within, ...filter })) {
        for (const event of await context.storage.listEvents(matches.map((match) => match.ref)))
          if (event.kept !== "nothing") onHit(event, place);
        if (!last || !isTimeUp()) continue;
        isWhole = false;
        break;
      }
    }
  }
  return isWhole;
}

/** Finds the events whose bodies hold one of the values, newest first. If the time runs out, it gives where it has stopped. */
export async function findInBodies(
  context: InboxContext,
  values: readonly string[],
  within: SearchFilter,
  { onHit, isTimeUp, after }: { onHit: OnHit; isTimeUp: () => boolean; after?: Position | undefined },
): Promise<Position | undefined> {
  if (values.every(refIn)) return undefined;
  const placesIn = bodyTest(context, values);
  for await (const { matches, last } of scan(context, within, { after })) {
    for await (const events of readInBatches(context.storage, matches)) {
      for (const event of events) for (const place of placesIn(event.body)) onHit(event, place);
      const oldest = events.at(-1);
      if (oldest && oldest.ref !== matches.at(-1)?.ref && isTimeUp())
        return { receivedAt: oldest.receivedAt, ref: oldest.ref };
    }
    if (last && isTimeUp()) return { receivedAt: last.receivedAt, ref: last.ref };
  }
  return undefined;
}

/**
 * Searches the bodies of the events that were stored after `afterRef`, and gives false if the time ran out first. It goes by ref,
 * since an event that is readmitted, or moved from a spool, keeps its earlier time of receipt.
 */
export async function findInNewer(
  context: InboxContext,
  values: readonly string[],
  { tenant }: Pick<SearchFilter, "tenant">,
  { onHit, isTimeUp, afterRef }: { onHit: OnHit; isTimeUp: () => boolean; afterRef: number },
): Promise<boolean> {
  const { storage } = context;
  const { upToRef } = await storage.readAsOf();
  const placesIn = bodyTest(context, values);
  for (let first = afterRef + 1; first <= upToRef; first += STEP) {
    if (isTimeUp()) return false;
    const listed = await storage.listEvents(Array.from({ length: STEP }, (_, index) => first + index));
    const own = listed.filter((event) => tenant === undefined || event.tenant === tenant);
    for await (const events of readInBatches(storage, own)) {
      if (isTimeUp()) return false;
      for (const event of events) for (const place of placesIn(event.body)) onHit(event, place);
    }
    await nextTurn();
  }
  return true;
}
