// Errors that differ only in an id, a number or an address have one cause, and make one group.
import { sha256Hex } from "@hooklatch/core/internal/inbox";

/** An HTTP status is kept, since a 404 and a 503 have different causes. Any other word with a digit or an @ is a value. */
const STATUS_OR_WORD =
  /(\b(?:status|code|HTTP|answered|returned|responded)\W{1,3}[1-5]\d\d\b)|[\p{L}\p{N}@][\p{L}\p{N}@_.+-]*/giu;

export function patternOf(error: string): string {
  return error
    .replace(STATUS_OR_WORD, (word, status) => (status || !/[\d@]/.test(word) ? word : "…"))
    .replace(/…(?:[\s(),$:-]*…)+/g, "…");
}

/** A group is named by a hash, so that no address holds an error's text. */
export async function groupOf(pattern: string): Promise<string> {
  return (await sha256Hex(pattern)).slice(0, 16);
}

export function isGroup(value: string): boolean {
  return /^[\da-f]{16}$/.test(value);
}
