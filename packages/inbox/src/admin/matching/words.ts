// Finds a word, an id or an address where it stands whole, so that ana@example.com is not found in mariana@example.com.

/** A character of a word. Scripts that put no spaces between words are left out, or nothing would stand whole among them. */
export const LETTER: string = String.raw`[[\p{L}\p{N}\p{M}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`;
/** Between two letters, one of these makes them parts of one address or id. */
const JOINER = String.raw`[._+@\-]`;
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`, "v");
const ENDS_WITH_LETTER = new RegExp(`${LETTER}$`, "v");
const WORD_BEFORE = new RegExp(`${LETTER}${JOINER}?$`, "v");
const ADDRESS_BEFORE = new RegExp(`${LETTER}(?:${JOINER}{0,2}|')$`, "v");
const WORD_AFTER = new RegExp(`^${JOINER}?${LETTER}`, "v");
/** These keep 42 from being found in 10:42 or in (42) 3333-4444. */
const NUMBER_BEFORE = /\d(?::|\)? |\))$/;
const NUMBER_AFTER = /^(?::|\)? |\))\d/;
/** How many characters on each side of a match the patterns above look at. */
const AROUND = 5;

/** Gives the test of whether a text holds the word whole. The word must not be empty. */
export function wordTest(word: string): (text: string) => boolean {
  const isNumber = /^\d+$/.test(word);
  const notBefore = [
    STARTS_WITH_LETTER.test(word) && (word.includes("@") ? ADDRESS_BEFORE : WORD_BEFORE),
    isNumber && NUMBER_BEFORE,
  ].filter((pattern) => pattern !== false);
  const notAfter = [ENDS_WITH_LETTER.test(word.slice(-2)) && WORD_AFTER, isNumber && NUMBER_AFTER].filter(
    (pattern) => pattern !== false,
  );
  return (text) => {
    for (let start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + 1)) {
      const end = start + word.length;
      const before = text.slice(Math.max(0, start - AROUND), start);
      const after = text.slice(end, end + AROUND);
      if (!notBefore.some((one) => one.test(before)) && !notAfter.some((one) => one.test(after))) return true;
    }
    return false;
  };
}
