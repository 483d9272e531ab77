import { unicodeEscape } from "@hooklatch/core/internal/command";

// What the sender may really have signed, and with what. Only the command tries these: a receiver that did would be weaker.

export type CauseName =
  | "secret_white_space"
  | "secret_quotes"
  | "key_decoding"
  | "body_line_ends"
  | "body_reformatted"
  | "time_unit"
  | "clock_skew"
  | "other_provider"
  | "legacy_header";

export interface Cause {
  cause: CauseName;
  message: string;
}

export interface Guess<Value> extends Cause {
  value: Value;
}

export function secretGuesses(secret: string): Guess<string | Uint8Array>[] {
  const guess = (cause: CauseName, value: string | Uint8Array, message: string): Guess<string | Uint8Array> => ({
    cause,
    value,
    message,
  });
  const trimmed = secret.trim();
  const bare = /^(["'`])(.+)\1$/s.exec(trimmed)?.[2] ?? trimmed;
  const unprefixed = bare.replace(/^[a-z]+_/, "");
  const decoded = (how: string): string =>
    `The sender ${how}, and this provider does not. Check the provider, or the sender's signing code.`;
  return [
    ...(trimmed === secret
      ? []
      : [
          guess(
            "secret_white_space",
            trimmed,
            "Your secret has white space around it. Without it, the signature matches.",
          ),
        ]),
    ...(bare === trimmed
      ? []
      : [guess("secret_quotes", bare, "Your secret has quotes around it. Without them, the signature matches.")]),
    // As bytes, since text with white space at an end is refused.
    ...[`${bare}\n`, `${bare}\r\n`, `${bare}\r`, `${bare} `, `${bare}\t`, ` ${bare}`, ` ${bare} `, `\uFEFF${bare}`].map(
      (spaced) =>
        guess(
          "secret_white_space",
          Buffer.from(spaced),
          "The sender's copy of the secret has white space around it. Enter it there again.",
        ),
    ),
    ...[`"${bare}"`, `'${bare}'`].map((quoted) =>
      guess(
        "secret_quotes",
        Buffer.from(quoted),
        "The sender's copy of the secret has quotes around it. Enter it there again.",
      ),
    ),
    guess("key_decoding", Buffer.from(bare), decoded("used the secret's text as the key, without decoding it")),
    guess("key_decoding", Buffer.from(unprefixed), decoded("used the secret's text without its prefix as the key")),
    guess("key_decoding", Buffer.from(unprefixed, "base64"), decoded("decoded the secret from base64 to get the key")),
    guess("key_decoding", Buffer.from(unprefixed, "hex"), decoded("decoded the secret from hex to get the key")),
    guess("key_decoding", Buffer.from(bare, "latin1"), decoded("encoded the secret as Latin-1 to get the key")),
  ];
}

/** Each guess is a copy of the body, and anyone can send one. */
export const MAX_GUESSED_BYTES = 100_000;

export function bodyGuesses(body: Buffer): Guess<Buffer>[] {
  if (body.length > MAX_GUESSED_BYTES) return [];
  const text = body.toString();
  const guesses = new Map<string, Guess<Buffer>>();
  const guess = (cause: CauseName, signed: string, what: string): void => {
    const message = `The body ${what} after it was signed. Check the signature over the bytes as they came.`;
    if (signed !== text && !guesses.has(signed)) guesses.set(signed, { cause, value: Buffer.from(signed), message });
  };
  const unix = text.replaceAll("\r\n", "\n");
  guess(
    "body_line_ends",
    text.replace(/\r?\n$/, ""),
    `gained a ${text.endsWith("\r\n") ? "CRLF" : "newline"} at its end`,
  );
  guess("body_line_ends", text.trimEnd(), "gained white space at its end");
  for (const end of ["\n", "\r\n"]) guess("body_line_ends", text + end, "lost its last newline");
  for (const signed of [unix, unix.trimEnd()]) guess("body_line_ends", signed, "had its line ends changed to CRLF");
  guess("body_line_ends", unix.replaceAll("\n", "\r\n"), "had its CRLF line ends changed");
  guess("body_reformatted", text.replace(/^\uFEFF/, ""), "gained a byte order mark");
  for (const layout of layouts(text))
    guess("body_reformatted", layout, "was re-indented, or parsed and written again,");
  return [...guesses.values()];
}

/** The same JSON, as common writers lay it out. */
function layouts(text: string): string[] {
  try {
    const value: unknown = JSON.parse(text.trim());
    const outsideStrings = (pattern: string, put: (found: string) => string, json: string): string =>
      json.replace(
        new RegExp(`("[^"\\\\]*(?:\\\\.[^"\\\\]*)*")|${pattern}`, "g"),
        (found, string) => string ?? put(found),
      );
    // Unlike JSON.stringify, this keeps numbers and escapes as they are written.
    const compact = outsideStrings("\\s+", () => "", text);
    const indents = indentSteps(compact) <= 2 * compact.length ? [2, 4, "\t"] : [];
    const plain = [
      compact,
      outsideStrings("[,:]", (mark) => `${mark} `, compact),
      ...[0, ...indents].map((indent) => JSON.stringify(value, null, indent)),
    ];
    const ascii = plain.map((json) => json.replace(/[\u0080-\uFFFF]/g, unicodeEscape));
    return [...plain, ...ascii, ...plain.map((json) => `${json}\n`)];
  } catch {
    return [];
  }
}

/** How many steps of indentation the JSON would get in all. For deeply nested JSON that is the square of its length. */
function indentSteps(compact: string): number {
  let [depth, steps] = [0, 0];
  for (const [token] of compact.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},]/g)) {
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    if (token.length === 1) steps += depth;
  }
  return steps;
}
