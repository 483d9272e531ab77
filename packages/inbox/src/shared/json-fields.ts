// Reads JSON as text, so that digits and escapes stay as they were sent, and the start of a body can be read without the rest.

/** Gives strings, punctuation, runs of white space and bare words. Joined, they are the text again, whatever it holds. */
export function* jsonTokens(text: string): Generator<string> {
  const other = /[ \t\r\n]+|[{}[\]:,]|[^ \t\r\n{}[\]:,"]+/y;
  for (let start = 0, end = 0; start < text.length; start = end) {
    if (text[start] === '"') {
      end = endOfString(text, start);
    } else {
      other.lastIndex = start;
      other.test(text);
      end = other.lastIndex;
    }
    yield text.slice(start, end);
  }
}

/** A string ends at the first quotation mark that follows an even number of backslashes, or else with the text. */
function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Where a field is in a body, in bytes. */
export interface FieldPlace {
  readonly nameAt: number;
  /** Just after the colon. */
  readonly valueAt: number;
  /** The comma or the brace that follows the value, or the end of a body that is cut short. */
  readonly end: number;
}

/** Finds the fields with these ASCII names, at any depth but not within each other. Gives `undefined` unless the body starts a JSON object. */
export function findFields(body: Uint8Array, names: readonly string[]): FieldPlace[] | undefined {
  // Latin-1 has one character for each byte, so a place in the text is the same place in the body.
  const text = new TextDecoder("latin1").decode(body);
  if (!/^(\xEF\xBB\xBF)?[ \t\r\n]*\{/.test(text)) return undefined;
  const places: FieldPlace[] = [];
  let open: { nameAt: number; valueAt: number; depth: number } | undefined;
  let lastString = "";
  let lastStringAt = 0;
  let depth = 0;
  let at = 0;
  for (const token of jsonTokens(text)) {
    if (open?.depth === depth && (token === "," || token === "}")) {
      places.push({ nameAt: open.nameAt, valueAt: open.valueAt, end: at });
      open = undefined;
    }
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
    if (token.startsWith('"')) {
      lastString = token;
      lastStringAt = at;
    }
    at += token.length;
    if (!open && token === ":" && isOneOf(lastString, names)) open = { nameAt: lastStringAt, valueAt: at, depth };
  }
  if (open) places.push({ nameAt: open.nameAt, valueAt: open.valueAt, end: body.length });
  return places;
}

function isOneOf(quotedName: string, names: readonly string[]): boolean {
  try {
    return names.includes(JSON.parse(quotedName));
  } catch {
    // A name that cannot be read might be any of them.
    return true;
  }
}
