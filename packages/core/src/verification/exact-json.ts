// `JSON.parse` rounds an integer that a number cannot hold, which gives two orders or two people one id. Its reviver is not
// given the digits on Node 20, so a text with such an integer is parsed again, with quotation marks around it.

/** A value that is nested deeper than this is not walked, since the stack could overflow. Its text is searched instead. */
const MAX_WALKED_DEPTH = 100;

/** Parses and throws as `JSON.parse` does, but gives an integer of 2^53 or more, of either sign, as text with its digits. */
export function parseExactJson(text: string): unknown {
  // The first parse also judges the text. Quoting first would make valid JSON of a long number that stands as a field's name.
  const value: unknown = JSON.parse(text);
  return mayHoldRounded([value], 0) ? JSON.parse(quoteUnsafeIntegers(text)) : value;
}

/** This walk spares most bodies a search of their text, which measured up to five times its cost where they hold many digits. */
function mayHoldRounded(container: object, depth: number): boolean {
  if (depth > MAX_WALKED_DEPTH) return true;
  if (Array.isArray(container)) {
    for (let index = 0; index < container.length; index++) if (isSuspect(container[index], depth)) return true;
  } else {
    for (const name in container) if (isSuspect((container as Record<string, unknown>)[name], depth)) return true;
  }
  return false;
}

function isSuspect(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && mayHoldRounded(value, depth + 1);
}

/** An escape, a quotation mark, or an integer with as many digits as 2^53 or more that is no part of a fraction or an exponent. */
const MARKS = /\\.|"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;

/** The text must be valid JSON. */
function quoteUnsafeIntegers(text: string): string {
  let quoted = "";
  let copiedTo = 0;
  let isInString = false;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (mark === '"') {
      isInString = !isInString;
    } else if (!isInString && !Number.isSafeInteger(Number(mark))) {
      quoted += `${text.slice(copiedTo, index)}"${mark}"`;
      copiedTo = index + mark.length;
    }
  }
  return quoted + text.slice(copiedTo);
}
