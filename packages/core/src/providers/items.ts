// What the senders that put several items into one request have in common.
import type { Awaitable } from "../util/awaitable.js";
import type { About, Batching } from "../verification/scheme.js";
import { usableId } from "./rule-parts.js";

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Joins the parts of an id with slashes. It gives nothing if one is missing, or if a slash in the scope would make two ids alike. */
export function readableId(scope: readonly unknown[], last: unknown): string | undefined {
  let id = "";
  for (const part of scope) {
    const text = usableId(part);
    if (!text || text.includes("/")) return undefined;
    id += `${text}/`;
  }
  const ownId = usableId(last);
  return ownId && id + ownId;
}

/** What a rule says of one item. */
export interface AboutItem extends About {
  subject?: string | undefined;
  person?: readonly string[] | undefined;
}

/** An event that was stored whole may hold several items. It has a subject or a person only if they all have the same one. */
export function aboutAll(items: readonly AboutItem[]): About {
  const [first = {}] = items;
  if (items.length === 1) return first;
  const isOneSubject = items.every(({ subject }) => subject === first.subject);
  const isOnePerson = items.every(({ person }) => person?.[0] === first.person?.[0]);
  return {
    ...(isOneSubject && { subject: first.subject, happenedAt: first.happenedAt, rank: first.rank }),
    person: isOnePerson ? first.person : undefined,
    summary: `${items.length} items`,
  };
}

/** For a sender whose body is a list of items that need nothing else. */
export function listBatching(idOfItem: (item: unknown) => Awaitable<string>): Batching {
  return {
    split: (event) => listOf(event).map((item) => [item]),
    idOf: (envelope) => idOfItem(listOf(envelope)[0]),
    join: (envelopes) => envelopes.flatMap(listOf),
  };
}
