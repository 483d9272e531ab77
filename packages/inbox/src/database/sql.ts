// Statements that both databases run. A value is always bound as a parameter, never written into the text.

export type Value = string | number | Uint8Array;

/** Stands for the database's own time, in epoch milliseconds. */
export const NOW: unique symbol = Symbol("now");

/** A piece of a statement: text, and values between the pieces of text. */
export class Sql {
  constructor(readonly parts: readonly ({ readonly text: string } | Value | typeof NOW)[]) {}
}

export function sql(texts: TemplateStringsArray, ...inserts: (Sql | Value | typeof NOW | null)[]): Sql {
  const parts: Sql["parts"][number][] = [];
  for (const [index, text] of texts.entries()) {
    parts.push({ text });
    const insert = inserts[index];
    if (insert instanceof Sql) parts.push(...insert.parts);
    else if (insert !== undefined) parts.push(insert === null ? { text: "NULL" } : insert);
  }
  return new Sql(parts);
}

/** Text of our own, or a name that has been checked. */
export function raw(text: string): Sql {
  return new Sql([{ text }]);
}

export function join(pieces: readonly Sql[], separator: string): Sql {
  return new Sql(pieces.flatMap((piece, index) => (index ? [{ text: separator }, ...piece.parts] : piece.parts)));
}

export interface Rendered {
  readonly text: string;
  readonly values: Value[];
}

/** `write` gives the text for a value or for the time. `bind` adds a parameter, and gives its number. */
export function render(
  statement: Sql,
  write: (part: Value | typeof NOW, bind: (value: Value) => number) => string,
): Rendered {
  const values: Value[] = [];
  const bind = (value: Value): number => values.push(value);
  let text = "";
  for (const part of statement.parts)
    text += typeof part === "object" && "text" in part ? part.text : write(part, bind);
  return { text, values };
}
