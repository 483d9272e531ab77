// `JSON.parse` rounds an integer that a number cannot hold, which gives two orders or two people one id. Its reviver is not
// given the digits on Node 20, so a text with such an integer is parsed again, with quotation marks around it.

/** A value that is nested deeper than this is not walked, since the stack could overflow. Its text is searched instead. */
const MAX_WALKED_DEPTH = 100;

/**
 * Parses and throws as `JSON.parse` does, but gives an integer of 2^53 or more, of either sign, as text with its digits.
 * Giving the bytes that the text was decoded from only makes it quicker.
 */
export function parseExactJson(text: string, bytes?: Uint8Array): unknown {
  // The first parse also judges the text. Quoting first would make valid JSON of a long number that stands as a field's name.
  const value: unknown = JSON.parse(text);
  if (bytes && !hasLongDigits(bytes)) return value;
  return mayHoldRounded([value], 0) ? JSON.parse(quoteUnsafeIntegers(text)) : value;
}

/**
 * Whether 16 digits come in a row, as in 2^53. Such a row covers two neighbouring multiples of 8, so most bytes need no look. This
 * measured about half the cost of `mayHoldRounded` on small records, and far less on an object with thousands of fields.
 */
function hasLongDigits(bytes: Uint8Array): boolean {
  const { length } = bytes;
  for (let at = 0; at + 8 < length; at += 8) {
    // A byte that is no digit rules out the next pair too.
    if (!isDigit(bytes[at + 8] as number)) at += 8;
    else if (isDigit(bytes[at] as number) && isDigit(bytes[at + 4] as number) && isInLongRow(bytes, at)) return true;
  }
  return false;
}

function isInLongRow(bytes: Uint8Array, digitAt: number): boolean {
  let first = digitAt;
  while (first > 0 && isDigit(bytes[first - 1] as number)) first--;
  if (first + 15 >= bytes.length) return false;
  for (let at = first + 15; at > digitAt; at--) if (!isDigit(bytes[at] as number)) return false;
  return true;
}

function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

/** This walk spares a second parse where the long digits are in a string, or are a safe integer such as a time in microseconds. */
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

/** An escape, a quotation mark, or an integer of 16 digits or more that is no part of a fraction or an exponent. */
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
