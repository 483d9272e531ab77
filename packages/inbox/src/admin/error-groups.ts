// Errors that differ only in an id, a number, an address or a quoted name have one cause, and make one group.
import { sha256Hex } from "@hooklatch/core/internal/inbox";

/** A name in JSON, and a quoted name from the code or the schema, tell one cause from another. */
const OWN_NAME =
  /[{,]"\w+":|\b(?:reading|setting|property|module|column|relation|table|constraint|into|from) ["'`][\w./@-]+["'`]/;
/** An apostrophe within a word neither opens nor closes a quotation. */
const QUOTED = /"[^"\n]*"|“[^”\n]*”|`[^`\n]*`|(?<![\p{L}\p{N}])['‘].{0,200}?['’](?![\p{L}\p{N}])/u;
const OWN_NAME_OR_QUOTED = new RegExp(`(${OWN_NAME.source})|${QUOTED.source}`, "gu");

/** An HTTP status is kept, since a 404 and a 503 have different causes. */
const NAMED_STATUS = /\b(?:status|code|HTTP|answered|returned|responded)\W{1,3}[1-5]\d\d\b/;
/** A common status needs no word before it, unless it reads as a record's number or as an amount. */
const BARE_STATUS =
  /(?=[45]\d\d)(?<![#$/]|\b(?:id|line|row|lead|contact|user|customer|order|invoice)\W{1,2})(?:40[0-589]|41[035]|42[29]|50[0-4])(?![\p{L}\p{N}@_+-]|[.,]\d| (?:ms|s|bytes)\b)/u;
const WORD = /[\p{L}\p{N}@][\p{L}\p{N}@_.+-]*/u;
const STATUS_OR_WORD = new RegExp(`(${NAMED_STATUS.source}|${BARE_STATUS.source})|${WORD.source}`, "giu");

/** What is quoted is a value, and so is any word with a digit or an @. */
export function patternOf(error: string): string {
  const unquoted = /["'`“‘]/.test(error) ? error.replace(OWN_NAME_OR_QUOTED, (_, ownName) => ownName ?? '"…"') : error;
  return unquoted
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
