// How Postgres spells a statement.
import type { Columns } from "./database.js";
import { join, NOW, type Rendered, raw, render, type Sql, sql, type Value } from "./sql.js";

/** Each parameter states its type, so that every client sends it alike. */
export function forPostgres(statement: Sql): Rendered {
  return render(statement, (part, bind) => {
    if (part === NOW) return "(date_part('epoch', statement_timestamp()) * 1000)::bigint";
    return `$${bind(part)}::${typeof part === "string" ? "text" : typeof part === "number" ? "bigint" : "bytea"}`;
  });
}

export function given<Item>(items: readonly Item[], columns: Columns<Item>): Sql {
  const fields = Object.keys(columns) as (keyof Item & string)[];
  // Postgres plans one row of plain values as no join at all, which was measured to take a third off `completeIn`'s statement.
  if (items.length === 1) {
    const item = items[0] as Record<string, Value | null>;
    const values = fields.map((field) => sql`${item[field] ?? null}::${raw(`${columns[field]} AS given_${field}`)}`);
    return sql`(SELECT ${join(values, ", ")}) AS given`;
  }
  const definitions = fields.map((field) => `"${field}" ${columns[field]}`).join(", ");
  const names = fields.map((field) => `given_${field}`).join(", ");
  // The limit tells the planner how few there are. It would take them for a hundred, and scan a small table whole.
  return sql`(SELECT * FROM jsonb_to_recordset(${JSON.stringify(items, fields)}::jsonb) AS items (${raw(definitions)})
    LIMIT ${items.length}) AS given (${raw(names)})`;
}

/** The parts of a WITH. Postgres runs each of them once, in the transaction of the statement that they stand before. */
export function beside(statements: Sql[]): Sql {
  return join(
    statements.map((statement, index) => sql`beside${raw(String(index))} AS (${statement})`),
    ", ",
  );
}
