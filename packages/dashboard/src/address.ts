// The page has one path, and the query says the rest. Its links are queries alone, so they hold wherever it is mounted
// and whatever a proxy does to the path. Its forms have no body, so the app's body parsers make no difference.
import { isoTime } from "@hooklatch/core/internal/inbox";
import {
  type AsOf,
  type Change,
  type InboxView,
  isCursor,
  isGroup,
  isRef,
  STATES,
  type WideFilter,
} from "@hooklatch/inbox/internal";
import { cleaned } from "./pasted.js";
import { Problem, type Visit } from "./visit.js";

export const TEXT_FIELDS = ["type", "id", "subject", "person", "tenant", "text"] as const;
export const TIME_FIELDS = ["since", "until"] as const;
const FILTER_NAMES = [...TEXT_FIELDS, ...TIME_FIELDS, "ref", "state", "group"] as const;
const OF_ACTION = ["change", "upToRef", "changedBefore", "from", "counted", "form"];
const OTHER_NAMES = ["view", "inbox", "cursor", "typed", ...OF_ACTION, "done", "count", "at", "refs"];
export const CHANGES: readonly Change[] = ["replay", "discard", "erase"];

/** What an address can ask for. */
export type Filter = Pick<WideFilter, (typeof FILTER_NAMES)[number]>;

export type Params = Readonly<Record<string, string | number | readonly string[] | undefined>>;

/** A list gives its name once for each value. */
export function link(view: string, params: Params = {}): string {
  const pairs = Object.entries<Params[string]>({ view, ...params }).flatMap(([name, value]) =>
    [value ?? []].flat().map((one): [string, string] => [name, String(one)]),
  );
  return `?${new URLSearchParams(pairs)}`;
}

/** A count that an address carries. */
export function readCount({ query }: Visit, name: string): number | undefined {
  const text = query.get(name) ?? "";
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export function filterParams(inbox: InboxView, { since, until, ...rest }: Filter): Params {
  const iso = (time: number | undefined): string | undefined =>
    time === undefined ? undefined : new Date(time).toISOString();
  return { inbox: inbox.name, ...rest, since: iso(since), until: iso(until) };
}

export const eventsLink = (inbox: InboxView, filter: Filter = {}, cursor?: string): string =>
  link("events", { ...filterParams(inbox, filter), cursor });

export const eventLink = (view: "event" | "subject" | "body", inbox: InboxView, ref: string): string =>
  link(view, { inbox: inbox.name, ref });

export function readInbox({ query, inboxes, words }: Visit): InboxView {
  const name = query.get("inbox");
  const inbox = name === null ? inboxes[0] : inboxes.find((one) => one.name === name);
  if (!inbox) throw new Problem(404, words.problems.noInbox);
  return inbox;
}

export function readRef({ query, words }: Visit, name = "ref"): string {
  const ref = query.get(name) ?? "";
  if (!isRef(ref)) throw new Problem(400, words.problems.badRef);
  return ref;
}

export function readCursor({ query, words }: Visit): string | undefined {
  const cursor = query.get("cursor") ?? undefined;
  if (cursor !== undefined && !isCursor(cursor)) throw new Problem(400, words.problems.badCursor);
  return cursor;
}

export function readChange({ query, words }: Visit): Change {
  const change = CHANGES.find((one) => one === query.get("change"));
  if (!change) throw new Problem(400, words.problems.badAction);
  return change;
}

export function toAsOf({ words }: Visit, values: readonly (string | null)[]): AsOf {
  if (values.length !== 2 || !values.every((value) => /^\d{1,15}$/.test(value ?? "")))
    throw new Problem(400, words.problems.badAction);
  return { upToRef: Number(values[0]), changedBefore: Number(values[1]) };
}

export function assertOwnTenant({ tenant, words }: Visit, asked: string | undefined): void {
  if (tenant !== undefined && (asked ?? tenant) !== tenant) throw new Problem(403, words.problems.otherTenant);
}

/** A misspelt name is refused, since ignoring it would widen the filter. */
export function assertKnownNames({ query, words }: Visit, filters: readonly string[], others: readonly string[]): void {
  const unknown = [...query.keys()].find((name) => !filters.includes(name) && !others.includes(name));
  if (unknown !== undefined)
    throw new Problem(400, words.problems.unknownFilter(unknown.slice(0, 50), filters.join(", ")));
}

/** A time without a zone is in UTC, as the form says. */
function readTime({ query, words }: Visit, name: (typeof TIME_FIELDS)[number]): number {
  const value = query.get(name) ?? "";
  const time = [value, `${value}Z`, `${value}T00:00Z`].map(isoTime).find((one) => !Number.isNaN(one));
  if (time === undefined) throw new Problem(400, words.problems.badTime(words.fields[name]));
  // Date.parse turns February 31 into a day in March.
  const day = value.slice(0, 10);
  if (new Date(day).toJSON()?.slice(0, 10) !== day)
    throw new Problem(400, words.problems.noSuchDay(words.fields[name], day));
  return time;
}

export function readFilter(visit: Visit): Filter {
  const { query, words } = visit;
  const bad = (message: string): Problem => new Problem(400, message);
  assertKnownNames(visit, FILTER_NAMES, OTHER_NAMES);

  const filter: Filter = {};
  for (const name of TEXT_FIELDS) {
    // A link holds a value exactly. Quotes may be part of a text to look for.
    const given = query.get(name) ?? "";
    const value = !query.has("typed") ? given : name === "text" ? given.trim() : cleaned(given);
    if (value) filter[name] = value;
  }
  for (const name of TIME_FIELDS) if (query.get(name)) filter[name] = readTime(visit, name);
  if ((filter.since ?? -Infinity) > (filter.until ?? Infinity))
    throw bad(words.problems.timesSwapped(words.fields.since, words.fields.until));
  if (query.get("ref")) filter.ref = readRef(visit);
  if (query.get("state")) {
    filter.state = STATES.find((state) => state === query.get("state")?.toLowerCase());
    if (!filter.state) throw bad(words.problems.badState(STATES.join(", ")));
  }
  if (query.get("group")) {
    filter.group = query.get("group") ?? "";
    if (!isGroup(filter.group)) throw bad(words.problems.badError);
  }
  assertOwnTenant(visit, filter.tenant);
  return filter;
}

/** For a change, nothing may be left to chance: a name with no value, or with two, must never come to mean more events. */
export function readStrictFilter(visit: Visit, change: Change): Filter {
  const { query, words } = visit;
  const filter = readFilter(visit);
  if (change === "erase" && Object.keys(filter).length === 0) throw new Problem(400, words.problems.eraseAll);
  const unclear = FILTER_NAMES.find((name) => query.getAll(name).length !== (name in filter ? 1 : 0));
  if (unclear) throw new Problem(400, words.problems.unclearFilter(unclear));
  return filter;
}
