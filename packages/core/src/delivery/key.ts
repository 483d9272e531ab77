// Ids and keys are a stored format, version 1: see docs/internals/formats.md. A change here would make every stored id look new.
import { sha256Hex } from "#hmac";
import type { Awaitable } from "../util/awaitable.js";
import { MAX_KEY_LENGTH } from "../util/limits.js";

/** The store's key for an id, or `undefined` where there is no id to deduplicate on. */
export function storeKey(
  name: string,
  tenant: string | undefined,
  id: string | undefined,
): Awaitable<string | undefined> {
  if (!id) return undefined;
  // Joining gives one flat string. The memory store would hold a concatenated one as a tree of its parts.
  const key = [escapePart(name), escapePart(tenant ?? ""), escapePart(id)].join(":");
  return key.length > MAX_KEY_LENGTH ? sha256Hex(key) : key;
}

const ESCAPED = /[^\w@*+./-]/g;

/**
 * Gives the same text as the deprecated global `escape()`, which defined the format. `encodeURIComponent` gives another,
 * and throws on half an emoji.
 */
export function escapePart(text: string): string {
  // Most parts need no escape, and a search costs far less than a replacement that finds nothing.
  if (text.search(ESCAPED) < 0) return text;
  return text.replace(ESCAPED, (unit) => {
    const digits = unit.charCodeAt(0).toString(16).toUpperCase();
    return digits.length > 2 ? `%u${digits.padStart(4, "0")}` : `%${digits.padStart(2, "0")}`;
  });
}

/** An id from a JSON value. A number that is not a safe integer may have been rounded, so it gives way to a hash of the body. */
export function idFrom(value: unknown, body: Uint8Array): Awaitable<string | undefined> {
  if (typeof value === "number") return Number.isSafeInteger(value) ? `${value}` : sha256Hex(body);
  return (typeof value === "string" && value) || undefined;
}
