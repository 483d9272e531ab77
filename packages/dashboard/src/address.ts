// The page has one path, and the query says the rest. Its links are queries alone, so they hold wherever it is mounted
// and whatever a proxy does to the path. Only an erasure's forms have a body: see form.ts.
import { isoTime } from "@hooklatch/core/internal/inbox";
import {
  type AsOf,
  cleaned,
  type InboxView,
  isCursor,
  isGroup,
  isRef,
  MAX_TEXT_LENGTH,
  type Mending,
  STATES,
  type WideFilter,
} from "@hooklatch/inbox/internal";
import { Problem, type Visit } from "./visit.js";

export const TEXT_FIELDS = ["type", "id", "subject", "person", "tenant", "text"] as const;
export const TIME_FIELDS = ["since", "until"] as const;
const FILTER_NAMES = [...TEXT_FIELDS, ...TIME_FIELDS, "ref", "state", "group"] as const;
const OF_ACTION = ["change", "upToRef", "changedBefore", "from", "counted", "form"];
const OTHER_NAMES = ["view", "inbox", "cursor", "typed", ...OF_ACTION, "done", "count", "at", "refs", "list"];
/** What mail, chat and advertising tools add to a link that passes through them. */
const TRACKING = /^(utm_|mc_|mtm_|pk_|_hs|_ga$|_gl$|mkt_tok$|igshid$|si$|[a-z]+clid$|msclkid$|[gw]braid$)/i;
export const CHANGES: readonly Mending[] = ["replay", "discard"];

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

export function readQuery(url: string): URLSearchParams {
  return new URLSearchParams([...new URL(url).searchParams].filter(([name]) => !TRACKING.test(name)));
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

export const eventLink = (view: "event" | "subject" | "body", inbox: InboxView, ref: string, list?: string): string =>
  link(view, { inbox: inbox.name, ref, list });

/** What `Visit.list` is for the events of this list. */
export function toList(inbox: InboxView, filter: Filter, cursor?: string): string | undefined {
  const query = new URLSearchParams(eventsLink(inbox, filter, cursor));
  for (const name of ["view", "inbox"]) query.delete(name);
  return String(query) || undefined;
}

/** The list that the visitor came from. Its own screen checks the values. */
export function listParams({ list }: Visit, inbox: InboxView): Params {
  const query = new URLSearchParams(list);
  const given = [...FILTER_NAMES, "cursor"].map((name) => [name, query.get(name) ?? undefined]);
  return { inbox: inbox.name, ...Object.fromEntries(given) };
}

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

export function readChange({ query, words }: Visit): Mending {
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

/** For a value that is to be looked for in the bodies. */
export function assertSearchable({ words }: Visit, value: string): void {
  if (value.length > MAX_TEXT_LENGTH)
    throw new Problem(400, words.problems.valueTooLong(words.number(MAX_TEXT_LENGTH)));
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
  const { filter, faults } = readFilterAsFarAsItGoes(visit);
  if (faults[0]) throw faults[0];
  return filter;
}

export const areTimesSwapped = ({ since = -Infinity, until = Infinity }: Filter): boolean => since > until;

/** One wrong value must not cost the visitor the others, so it is left out and told of. */
export function readFilterAsFarAsItGoes(visit: Visit): { filter: Filter; faults: Problem[] } {
  const { query, words } = visit;
  const faults: Problem[] = [];
  const bad = (message: string): void => void faults.push(new Problem(400, message));
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(error);
      return undefined;
    }
  };
  attempt(() => assertKnownNames(visit, FILTER_NAMES, OTHER_NAMES));

  const filter: Filter = {};
  for (const name of TEXT_FIELDS) {
    // A link holds a value exactly. Quotes may be part of a text to look for.
    const given = query.get(name) ?? "";
    const value = !query.has("typed") ? given : name === "text" ? given.trim() : cleaned(given);
    if (value) filter[name] = value;
  }
  attempt(() => assertSearchable(visit, filter.text ?? ""));
  for (const name of TIME_FIELDS) {
    const time = query.get(name) ? attempt(() => readTime(visit, name)) : undefined;
    if (time !== undefined) filter[name] = time;
  }
  if (areTimesSwapped(filter)) bad(words.problems.timesSwapped(words.fields.since, words.fields.until));
  const ref = query.get("ref") && attempt(() => readRef(visit));
  if (ref) filter.ref = ref;
  const state = STATES.find((one) => one === query.get("state")?.toLowerCase());
  if (state) filter.state = state;
  else if (query.get("state")) bad(words.problems.badState(STATES.join(", ")));
  const group = query.get("group");
  if (group && isGroup(group)) filter.group = group;
  else if (group) bad(words.problems.badError);
  assertOwnTenant(visit, filter.tenant);
  return { filter, faults };
}

/** For a change, nothing may be left to chance: a name with no value, or with two, must never come to mean more events. */
export function readStrictFilter(visit: Visit): Filter {
  const { query, words } = visit;
  const filter = readFilter(visit);
  const unclear = FILTER_NAMES.find((name) => query.getAll(name).length !== (name in filter ? 1 : 0));
  if (unclear) throw new Problem(400, words.problems.unclearFilter(unclear));
  return filter;
}
