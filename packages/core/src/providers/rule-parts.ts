// What the senders' rules share. A rule reads a body that nobody has checked, so each of these takes any JSON value and never throws.
import { sha256Hex } from "#hmac";
import { type Awaitable, isPromiseLike } from "../util/awaitable.js";
import { exactId, fieldOf } from "../verification/payload.js";
import type { About } from "../verification/scheme.js";

export function valueAt(value: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>(fieldOf, value);
}

/** The text or number at this path, as text. It is undefined where that is empty, or is any other value. */
export function textAt(value: unknown, ...path: string[]): string | undefined {
  return exactId(valueAt(value, ...path)) || undefined;
}

/** An account's id is repeated for each item of a batch, so one of any length would make the work grow faster than the body. */
const MAX_ID_LENGTH = 512;

/** A value that can serve as an id, as text. */
export function usableId(value: unknown): string | undefined {
  const id = exactId(value);
  return id && id.length <= MAX_ID_LENGTH ? id : undefined;
}

/** A subject within its account, if the body names one. There is none if a part is missing. */
export function subjectIn(account: unknown, ...parts: unknown[]): string | undefined {
  const ids = parts.map(usableId);
  if (ids.includes(undefined)) return undefined;
  const accountId = usableId(account);
  return (accountId ? [accountId, ...ids] : ids).join(":");
}

/** The first of these values that is text, and not empty. */
export function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value !== "");
}

/** Joins those of the parts that are text. */
export function lineOf(...parts: unknown[]): string {
  return parts.filter((part) => firstText(part)).join(", ");
}

/** Reads a count of seconds or milliseconds since 1970, as `statedTime` reads text. */
export function epochTime(value: unknown, unitMs: 1 | 1000): number | undefined {
  if (value === undefined || value === null) return undefined;
  return Math.round(Number(textAt(value)) * unitMs);
}

/** Of an object's events at one time, its creation is first and its deletion last. */
export function lifecycleRank(type: string): 0 | 1 | 2 {
  if (/[._/]created?$/i.test(type)) return 0;
  return /[._/]deleted?$/i.test(type) ? 2 : 1;
}

/** What is alike for every event about an object such as a payment, an order or a user. */
export function aboutObject(type: string, subject: string | undefined): About {
  return { subject, rank: lifecycleRank(type), summary: subject ? `${type} ${subject}` : type };
}

/** The addresses in texts such as `Ana <Ana@example.com>`: all in lower case, and then as they were written. */
export function emailIds(...texts: unknown[]): string[] {
  const addresses = texts.flatMap((text) => textAt(text)?.split("<").at(-1)?.replace(">", "").trim() || []);
  return [...new Set([...addresses.map((address) => address.toLowerCase()), ...addresses])];
}

/** A value's JSON. One that is nested too deeply for that gets a text that nothing else has, so it is never taken for another. */
export function fingerprint(value: unknown): string {
  try {
    return JSON.stringify([value]);
  } catch {
    return crypto.randomUUID();
  }
}

/** It is a stored format. */
export function hashOf(value: unknown): Awaitable<string> {
  return sha256Hex(fingerprint(value));
}

/** An id for a message that can be announced twice. The same name with other content gives another id. It is a stored format. */
export function idWithContent(name: string, content: readonly (string | boolean | undefined)[]): Awaitable<string> {
  const hash = hashOf(content);
  return isPromiseLike(hash) ? hash.then((digits) => `${name}:${digits}`) : `${name}:${hash}`;
}
