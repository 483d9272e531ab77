// What an erasure's `text` matches. Erasing cannot be undone, so ana@example.com must not take mariana@example.com with it.

/** A character of a word. Scripts that put no spaces between words are left out, or nothing would stand whole among them. */
const LETTER = String.raw`[[\p{L}\p{N}\p{M}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`;
/** Between two letters, one of these makes them parts of one address or id. */
const JOINER = String.raw`[._+@\-]`;
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`, "v");
const ENDS_WITH_LETTER = new RegExp(`${LETTER}$`, "v");

/** Gives the test of whether a body holds the text as a whole address, number or word, in either letter case. */
export function wholeTextTest(text: string): (body: Uint8Array) => boolean {
  const pattern = new RegExp(patternFor(unescaped(text).normalize()), "iv");
  return (body) => pattern.test(readable(body));
}

function patternFor(text: string): string {
  // A phone number also stands whole in a chat's id, as in false_5511987654321@c.us, and after its country's code.
  if (/^\d{8,}$/.test(text)) {
    const countryCode = text.length === 10 || text.length === 11 ? String.raw`(?:\+\d{1,3}|55)?` : "";
    return String.raw`(?<!${LETTER}|\d\.)${countryCode}${text}(?!${LETTER}|\.\d)`;
  }
  const literal = text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  // The colon keeps a short number from being found in a time of day.
  const before = STARTS_WITH_LETTER.test(text) ? String.raw`(?<!${LETTER}${JOINER}?|\d:(?=\d))` : "";
  const after = ENDS_WITH_LETTER.test(text) ? String.raw`(?!${JOINER}?${LETTER}|(?<=\d):\d)` : "";
  return before + literal + after;
}

/** The body as a person would read it, without the escapes of JSON or of a form. It need not be valid. */
function readable(body: Uint8Array): string {
  const text = new TextDecoder().decode(body);
  const isForm = /^\w+=/.test(text);
  return unescaped(isForm ? [...new URLSearchParams(text).values()].join("\n") : text).normalize();
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
}
