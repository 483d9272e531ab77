// Reads JSON as text, so that digits and escapes stay as they were sent, and the start of a body can be read without the rest.
import { concat } from "@hooklatch/core/internal/inbox";

/** Gives strings, punctuation, runs of white space and bare words. Joined, they are the text again, whatever it holds. */
export function* jsonTokens(text: string): Generator<string> {
  const other = /[ \t\r\n]+|[{}[\]:,]|[^ \t\r\n{}[\]:,"]+/y;
  for (let start = 0, end = 0; start < text.length; start = end) {
    if (text[start] === '"') {
      end = start + 1;
      while (end < text.length && text[end] !== '"') end += text[end] === "\\" ? 2 : 1;
      end++;
    } else {
      other.lastIndex = start;
      other.test(text);
      end = other.lastIndex;
    }
    yield text.slice(start, end);
  }
}

const HIDDEN = '"(hidden)"';

/**
 * Replaces the values of the fields with these names, at any depth, and leaves every other byte. The body may be cut short. Gives
 * `undefined` for one that is not a JSON object, since a credential could be anywhere in it.
 */
export function hideFields(body: Uint8Array, fields: readonly string[]): Uint8Array | undefined {
  // Latin-1 has one character for each byte, so a place in the text is the same place in the body.
  const text = new TextDecoder("latin1").decode(body);
  if (!/^(\xEF\xBB\xBF)?[ \t\r\n]*\{/.test(text)) return undefined;
  const shown: (Uint8Array | string)[] = [];
  /** `shownFrom` is undefined while a value is being hidden. */
  let shownFrom: number | undefined = 0;
  let [name, depth, hiddenDepth, at] = [body.subarray(0, 0), 0, 0, 0];
  for (const token of jsonTokens(text)) {
    if (depth === hiddenDepth && (token === "," || token === "}")) shownFrom ??= at;
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (token.startsWith('"')) name = body.subarray(at, at + token.length);
    at += token.length;
    if (shownFrom !== undefined && token === ":" && isOneOf(name, fields)) {
      shown.push(body.subarray(shownFrom, at), HIDDEN);
      [shownFrom, hiddenDepth] = [undefined, depth];
    }
  }
  return concat([...shown, body.subarray(shownFrom ?? body.length)]);
}

function isOneOf(quotedName: Uint8Array, fields: readonly string[]): boolean {
  try {
    return fields.includes(JSON.parse(new TextDecoder().decode(quotedName)));
  } catch {
    // A name that cannot be read might be any of them.
    return true;
  }
}
