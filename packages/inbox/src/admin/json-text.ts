// Reads JSON as text, so that digits and escapes stay as they were sent, and the start of a body can be read without the rest.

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
 * Replaces the values of these top-level fields, and leaves every other byte. The body may be cut short. Gives
 * `undefined` for one that is not a JSON object, since a credential could be anywhere in it.
 */
export function hideFields(body: Buffer, fields: readonly string[]): Buffer | undefined {
  // Latin-1 has one character for each byte, so bytes that are not UTF-8 come through unchanged.
  const text = body.toString("latin1");
  if (!/^(\xEF\xBB\xBF)?[ \t\r\n]*\{/.test(text)) return undefined;
  let [shown, name, depth, hiding] = ["", "", 0, false];
  for (const token of jsonTokens(text)) {
    if (depth === 1 && (token === "," || token === "}")) hiding = false;
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (hiding) continue;
    shown += token;
    if (token.startsWith('"')) name = token;
    if (depth === 1 && token === ":" && isOneOf(name, fields)) {
      shown += HIDDEN;
      hiding = true;
    }
  }
  return Buffer.from(shown, "latin1");
}

function isOneOf(quotedName: string, fields: readonly string[]): boolean {
  try {
    return fields.includes(JSON.parse(Buffer.from(quotedName, "latin1").toString()));
  } catch {
    // A name that cannot be read might be any of them.
    return true;
  }
}
