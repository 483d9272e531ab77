// The page has one path, and the query says the rest. Its links are queries alone, so they hold wherever it is mounted
// and whatever a proxy does to the path. Its forms have no body, so the app's body parsers make no difference.
import { fromStoredText, isoTime, toStoredText } from "@hooklatch/core/internal/inbox";
import {
  type AsOf,
  type Change,
  type InboxView,
  isCursor,
  isRef,
  STATES,
  type WideFilter,
} from "@hooklatch/inbox/internal";
import { Problem, type Visit } from "./visit.js";

export const TEXT_FIELDS = ["type", "id", "subject", "person", "tenant", "text"] as const;
export const TIME_FIELDS = ["since", "until"] as const;
export const CHANGES: readonly Change[] = ["replay", "discard", "erase"];

export type Params = Readonly<Record<string, string | number | undefined>>;

export function link(view: string, params: Params = {}): string {
  const given = Object.entries({ view, ...params }).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** An error is written with JSON's escapes, since a form would change its line ends. */
export function filterParams(inbox: InboxView, { since, until, error, ...rest }: WideFilter): Params {
  const iso = (time: number | undefined): string | undefined =>
    time === undefined ? undefined : new Date(time).toISOString();
  return { inbox: inbox.name, ...rest, since: iso(since), until: iso(until), error: toStoredText(error) ?? undefined };
}

export const eventsLink = (inbox: InboxView, filter: WideFilter = {}, cursor?: string): string =>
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

export function readAsOf({ query, words }: Visit): AsOf {
  const [upToRef, changedBefore] = [query.get("upToRef") ?? "", query.get("changedBefore") ?? ""];
  if (![upToRef, changedBefore].every((value) => /^\d{1,15}$/.test(value)))
    throw new Problem(400, words.problems.badAction);
  return { upToRef: Number(upToRef), changedBefore: Number(changedBefore) };
}

const FILTER_NAMES: readonly string[] = [...TEXT_FIELDS, ...TIME_FIELDS, "ref", "state", "error"];
const OTHER_NAMES = ["view", "inbox", "cursor", "typed", "change", "upToRef", "changedBefore", "from", "done", "count"];

/** A misspelt name is refused, since ignoring it would widen the filter. */
export function readFilter(visit: Visit, inbox: InboxView): WideFilter {
  const { query, words, tenant } = visit;
  const bad = (message: string): Problem => new Problem(400, message);
  for (const name of query.keys()) {
    if (!FILTER_NAMES.includes(name) && !OTHER_NAMES.includes(name))
      throw bad(words.problems.unknownFilter(name.slice(0, 50), FILTER_NAMES.join(", ")));
  }

  const filter: WideFilter = {};
  for (const name of TEXT_FIELDS) {
    // What was typed or pasted loses the spaces around it. A link holds a value exactly.
    const value = query.has("typed") ? query.get(name)?.trim() : query.get(name);
    if (value) filter[name] = value;
  }
  for (const name of TIME_FIELDS) {
    const value = query.get(name);
    if (!value) continue;
    // A time without a zone is in UTC, as the form says.
    const time = [value, `${value}Z`, `${value}T00:00Z`].map(isoTime).find((one) => !Number.isNaN(one));
    if (time === undefined) throw bad(words.problems.badTime(words.fields[name]));
    filter[name] = time;
  }
  if (query.get("ref")) filter.ref = readRef(visit);
  if (query.get("state")) {
    filter.state = STATES.find((state) => state === query.get("state")?.toLowerCase());
    if (!filter.state) throw bad(words.problems.badState(STATES.join(", ")));
  }
  try {
    if (query.has("error")) filter.error = fromStoredText(query.get("error"));
  } catch {
    throw bad(words.problems.badError);
  }

  if (filter.text !== undefined && !inbox.canSearchText) throw bad(words.problems.noTextSearch);
  if (tenant !== undefined && (filter.tenant ?? tenant) !== tenant) throw new Problem(403, words.problems.otherTenant);
  return filter;
}
