// Statements as text with values in it. A value is always bound as a parameter, never written into the text.

export type Value = string | number | Uint8Array;

/** Stands for the database's own time, in epoch milliseconds. */
export const NOW = { kind: "now" } as const;

/** A list of values, which each database binds and compares with in its own way. See `oneOf`. */
export interface List {
  readonly kind: "list";
  readonly items: readonly number[] | readonly string[];
}

/** A value that is missing is NULL. */
type Cell = string | number | null | undefined;

/** A table of values, which each database binds in its own way. See `given`. */
export interface Given {
  readonly kind: "given";
  readonly columns: Readonly<Record<string, "text" | "bigint">>;
  readonly rows: readonly Readonly<Record<string, Cell>>[];
}

/** A search in a body, which the databases spell differently. See `bodyHolds`. */
interface BodySearch {
  readonly kind: "bodySearch";
  readonly bytes: Uint8Array;
}

/** What a database has to spell for itself. */
export type Parameter = { readonly kind: "value"; readonly value: Value } | typeof NOW | List | Given | BodySearch;

/** A statement, or a piece of one: text, with parameters between. */
export class Sql {
  constructor(readonly parts: readonly (string | Parameter)[]) {}
}

export function sql(texts: TemplateStringsArray, ...inserts: (Sql | Value | typeof NOW | null)[]): Sql {
  const parts: (string | Parameter)[] = [];
  for (const [index, text] of texts.entries()) {
    parts.push(text);
    const insert = inserts[index];
    if (insert instanceof Sql) parts.push(...insert.parts);
    else if (insert === null) parts.push("NULL");
    else if (insert === NOW) parts.push(NOW);
    else if (insert !== undefined) parts.push({ kind: "value", value: insert as Value });
  }
  return new Sql(parts);
}

/** Text of our own, or a name that has been checked. */
export function raw(text: string): Sql {
  return new Sql([text]);
}

export const NOTHING: Sql = raw("");

export function join(pieces: readonly Sql[], separator: string): Sql {
  return new Sql(pieces.flatMap((piece, index) => (index ? [separator, ...piece.parts] : piece.parts)));
}

/** Follows a column, as in `WHERE ref ${oneOf(refs)}`. */
export function oneOf(items: List["items"]): Sql {
  return new Sql([{ kind: "list", items }]);
}

/** A table named `given`, for a FROM. Each column's name starts with `given_`, so that none clashes with a stored one. */
export function given<Column extends string>(
  columns: Readonly<Record<Column, "text" | "bigint">>,
  rows: readonly { readonly [Name in NoInfer<Column>]?: Cell }[],
): Sql {
  return new Sql([{ kind: "given", columns, rows }]);
}

/** Whether the column `body` holds these bytes. */
export function bodyHolds(bytes: Uint8Array): Sql {
  return new Sql([{ kind: "bodySearch", bytes }]);
}

export interface Rendered {
  readonly text: string;
  readonly values: Value[];
}

/** `spell` gives the text for a parameter. It calls `bind` for each value, which gives that value's number. */
export function render(
  statement: Sql,
  spell: (parameter: Parameter, bind: (value: Value) => number) => string,
): Rendered {
  const values: Value[] = [];
  const bind = (value: Value): number => values.push(value);
  let text = "";
  for (const part of statement.parts) text += typeof part === "string" ? part : spell(part, bind);
  return { text, values };
}
