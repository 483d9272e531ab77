// What the senders that put several items into one request have in common.
import { sha256Hex } from "#hmac";
import type { Awaitable } from "../util/awaitable.js";
import { exactId } from "../verification/payload.js";
import type { About, Batching } from "../verification/scheme.js";

/** An account's id is repeated for each item, so one of any length would make the work grow faster than the body. */
const MAX_ID_LENGTH = 512;

/** A value that can serve as an id, as text. */
export function usableId(value: unknown): string | undefined {
  const id = exactId(value);
  return id && id.length <= MAX_ID_LENGTH ? id : undefined;
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** A value's JSON. One that is nested too deeply for that gets a text that nothing else has, so it is never taken for another. */
export function fingerprint(value: unknown): string {
  try {
    return JSON.stringify([value]);
  } catch {
    return crypto.randomUUID();
  }
}

export function hashOf(value: unknown): Awaitable<string> {
  return sha256Hex(fingerprint(value));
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

/** A subject within an account, or none if a part is missing. */
export function subjectIn(account: unknown, ...parts: unknown[]): string | undefined {
  const ids = [usableId(account) ?? "", ...parts.map(usableId)];
  return ids.includes(undefined) ? undefined : ids.join(":");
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

/** The first of these values that is text, and not empty. */
export function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value !== "");
}

/** Joins those of the parts that are text. */
export function lineOf(...parts: unknown[]): string {
  return parts.filter((part) => firstText(part)).join(", ");
}
