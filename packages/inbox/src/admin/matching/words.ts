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
/** The patterns above are given so many characters, so their time does not depend on the text. */
const AROUND = 5;

export function wordTest(word: string): (text: string) => boolean {
  const isNumber = /^\d+$/.test(word);
  const notBefore = [
    STARTS_WITH_LETTER.test(word) && (word.includes("@") ? ADDRESS_BEFORE : WORD_BEFORE),
    isNumber && NUMBER_BEFORE,
  ].filter((pattern) => pattern !== false);
  const notAfter = [ENDS_WITH_LETTER.test(word.slice(-2)) && WORD_AFTER, isNumber && NUMBER_AFTER].filter(
    (pattern) => pattern !== false,
  );
  const fallbacks = fallbacksOf(word);
  return (text) => {
    for (const end of endsOf(word, fallbacks, text)) {
      const start = end - word.length;
      const before = text.slice(Math.max(0, start - AROUND), start);
      const after = text.slice(end, end + AROUND);
      if (!notBefore.some((one) => one.test(before)) && !notAfter.some((one) => one.test(after))) return true;
    }
    return false;
  };
}

/** The search of Knuth, Morris and Pratt. With `indexOf`, a word such as "aaa…a" could cost its length for each character of the text. */
function* endsOf(word: string, fallbacks: readonly number[], text: string): Generator<number> {
  let matched = 0;
  for (let at = 0; at < text.length; at++) {
    if (matched === 0) at = text.indexOf(word.charAt(0), at);
    if (at < 0) return;
    matched = advance(word, fallbacks, matched, text.charCodeAt(at));
    if (matched === word.length) yield at + 1;
  }
}

/** For each length of a match so far, the length of its longest end that is also a start of the word. */
function fallbacksOf(word: string): number[] {
  const fallbacks = [0, 0];
  for (let at = 1; at < word.length; at++)
    fallbacks.push(advance(word, fallbacks, fallbacks[at] as number, word.charCodeAt(at)));
  return fallbacks;
}

function advance(word: string, fallbacks: readonly number[], matched: number, code: number): number {
  let length = matched;
  while (length > 0 && word.charCodeAt(length) !== code) length = fallbacks[length] as number;
  return word.charCodeAt(length) === code ? length + 1 : 0;
}
