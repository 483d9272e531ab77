// What a value matches: in the page's search and filter, and in every erasure.
import { phoneOf, phonesIn } from "./numbers.js";
import { isSamePhone, type Phone } from "./phones.js";
import { wordTest } from "./words.js";

/**
 * Gives the test of whether a body holds the value: a phone number in any spelling, or else a whole word, id or address.
 * The body must have been through `readable`.
 */
export function matcherFor(value: string): (text: string) => boolean {
  const phone = asPhone(value);
  if (!phone) return wordTest(folded(unescaped(value)));
  // Every spelling ends in the same digits, and most bodies lack those.
  const ending = new RegExp([...phone.digits.slice(-6)].join(String.raw`\D{0,4}`));
  return (text) => {
    if (ending.test(text)) for (const other of phonesIn(text)) if (isSamePhone(phone, other)) return true;
    return false;
  };
}

/** A number that is copied from a chat often has invisible marks of direction around it. */
export function asPhone(value: string): Phone | undefined {
  return phoneOf(
    folded(value)
      .replace(/\p{Cf}/gu, "")
      .trim(),
  );
}

/** The body as a person would read it, in lower case and without the escapes of JSON or of a form. It need not be valid. */
export function readable(body: Uint8Array): string {
  const sent = new TextDecoder().decode(body);
  const text = /^\w+=/.test(sent) ? [...new URLSearchParams(sent).values()].join("\n") : sent;
  // JSON that is inside a string has been escaped twice.
  return folded(text.includes('{\\"') ? unescaped(unescaped(text)) : unescaped(text));
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}

function folded(text: string): string {
  const lower = text.toLowerCase().replace(/%40|%2b/g, decodeURIComponent);
  if (!/[\u0080-\uFFFF]/.test(lower)) return lower;
  // Normalising sorts each run of accents in quadratic time, so a long one is broken up, as Unicode's stream-safe format does.
  const safe = lower.replace(/\p{M}{30}(?=\p{M})/gu, "$&\u034F");
  return safe.replaceAll("ς", "σ").normalize();
}

const ADDRESS = /(?<![\p{L}\p{N}._+-])[\p{L}\p{N}._+-]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu;
const WHATSAPP_SERVER = /@(?:s\.whatsapp\.net|[cg]\.us)$/;

/**
 * The phone numbers and e-mail addresses in a body that has been through `readable`. Bare digits are often a time or an id,
 * so they count only if they have a country's code or are a Brazilian mobile with its area code.
 */
export function* contactsIn(text: string): Generator<string> {
  for (const { hasCountry, digits, brazilian, written } of phonesIn(text)) {
    if (hasCountry) yield `+${digits}`;
    else if (brazilian && (written !== digits || digits.length === 11)) yield `+${brazilian}`;
  }
  for (const [address] of text.matchAll(ADDRESS)) if (!WHATSAPP_SERVER.test(address)) yield address;
}
