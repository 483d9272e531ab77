// The refused requests that the page's erasure lists. `readmit` would bring their data back.
import type { InboxContext } from "../../shared/context.js";
import type { KeptRequest, RefusedFilter } from "../../storage/values.js";
import { holdsValue, readNames, walkRefused } from "../erase-refused.js";
import { bodyTest, MAX_GROUPS, MAX_LOOSE, namesFor } from "./hits.js";
import type { Choice, Group } from "./values.js";

interface RefusedHit {
  readonly request: KeptRequest;
  /** Whom it would be about if it were genuine. */
  readonly persons: readonly string[];
  readonly foundBy: readonly string[];
  readonly ledBy: string | undefined;
}

/** Walks, in steps, through the refused requests that match a value, or would be events of a person or a subject among `known`. */
export async function* findRefusedHits(
  context: InboxContext,
  values: readonly string[],
  known: readonly Choice[],
  within: RefusedFilter,
): AsyncGenerator<RefusedHit[]> {
  const placesIn = bodyTest(context, values);
  const namesByPlace = values.map((value) => namesFor(context, value));
  const named = known.filter((choice) => choice.kind === "person" || choice.kind === "subject");
  if (values.length + named.length === 0) return;
  // An event's number matches no request, so with only such values, a request can only belong to one of `known`.
  const areAllRefs = namesByPlace.every(({ length }) => length === 0);
  const tenants = new Set(named.map(({ tenant }) => tenant));
  const [onlyTenant] = areAllRefs && tenants.size === 1 ? tenants : [];
  for await (const requests of walkRefused(context, {
    ...(onlyTenant !== undefined && { tenant: onlyTenant }),
    ...within,
  })) {
    const hits: RefusedHit[] = [];
    for (const request of requests) {
      const items = await readNames(context, request);
      const names = new Set(items?.flatMap(({ id, subject, persons }) => [id, subject, ...persons]));
      const places = placesIn(request.body);
      const foundBy = values.filter(
        (_, place) => places.includes(place) || namesByPlace[place]?.some((name) => names.has(name)),
      );
      const text = items ? "" : new TextDecoder().decode(request.body);
      const isOf = ({ kind, name }: (typeof named)[number]): boolean =>
        items?.some(({ subject, persons }) => (kind === "person" ? persons.includes(name) : subject === name)) ??
        holdsValue(text, name);
      const ledBy = named.find((choice) => choice.tenant === request.tenant && isOf(choice))?.name;
      const persons = [...new Set(items?.flatMap((item) => item.persons.slice(0, 1)))];
      if (foundBy.length > 0 || ledBy !== undefined) hits.push({ request, persons, foundBy, ledBy });
    }
    yield hits;
  }
}

/** Requests are listed together if they are of one tenant, name the same persons, and matched the same values. */
export async function groupRefused(
  steps: AsyncIterable<RefusedHit[]>,
  isTimeUp: () => boolean,
): Promise<{ groups: Group[]; hasMore: boolean }> {
  type Entry = Omit<RefusedHit, "request"> & { tenant: string | undefined; numbers: number[]; until: number };
  const entries = new Map<string, Entry>();
  let total = 0;
  let hasMore = false;
  for await (const hits of steps) {
    for (const { request, ...hit } of hits) {
      const { tenant, number, receivedAt } = request;
      const key = JSON.stringify([tenant, hit]);
      const entry = entries.get(key) ?? { ...hit, tenant, numbers: [], until: 0 };
      hasMore = ++total > MAX_LOOSE || (!entries.has(key) && entries.size >= MAX_GROUPS);
      if (hasMore) break;
      entry.numbers.push(number);
      entry.until = Math.max(entry.until, receivedAt + 1);
      entries.set(key, entry);
    }
    hasMore ||= isTimeUp();
    if (hasMore) break;
  }
  const groups = [...entries.values()].map(
    ({ tenant, persons, numbers, until, foundBy, ledBy }): Group => ({
      choice: { kind: "refused", tenant, name: persons.join(", ").slice(0, 300) || undefined, numbers, until },
      count: { value: numbers.length, orMore: false },
      foundBy,
      ledBy: foundBy.length > 0 ? undefined : ledBy,
      samples: [],
      offers: [],
    }),
  );
  return { groups, hasMore };
}

/** Deletes the refused requests of one tick, and gives how many those were. */
export async function deleteChosen(
  context: InboxContext,
  { tenant, numbers, until }: Choice & { readonly kind: "refused" },
): Promise<number> {
  const chosen = new Set(numbers);
  let total = 0;
  for await (const requests of walkRefused(context, { ...(tenant !== undefined && { tenant }), until })) {
    const targets = requests.filter((request) => chosen.has(request.number) && request.tenant === tenant);
    if (targets.length > 0) await context.storage.deleteRefused(targets);
    total += targets.length;
  }
  return total;
}
