// How Postgres spells a statement's parameters. Each states its type, so that every client sends it alike.

import { type Given, type List, type Rendered, raw, render, type Sql, sql, type Value } from "../sql.js";
import { INDEXED_LENGTH } from "../tables.js";

type Bind = (value: Value) => number;

/** Unlike now(), it moves on inside the transaction of `completeIn`. */
export const POSTGRES_NOW = "(date_part('epoch', statement_timestamp()) * 1000)::bigint";

/** An index refuses a long entry, so a long id gives way to its hash. No stored text starts with a quotation mark. */
export function tenantKey(tenant: Sql): Sql {
  return sql`CASE WHEN length(${tenant}) >= ${raw(String(INDEXED_LENGTH))}
      THEN '"' || encode(sha256(convert_to(${tenant}, 'UTF8')), 'hex') ELSE coalesce(${tenant}, '') END`;
}

export function forPostgres(statement: Sql): Rendered {
  return render(statement, (parameter, bind) => {
    switch (parameter.kind) {
      case "value":
        return spellValue(parameter.value, bind);
      case "now":
        return POSTGRES_NOW;
      case "list":
        return spellList(parameter, bind);
      case "given":
        return spellGiven(parameter, bind);
      case "bodySearch":
        return `position(${spellValue(parameter.bytes, bind)} IN body) > 0`;
    }
  });
}

function spellValue(value: Value, bind: Bind): string {
  return `$${bind(value)}::${typeof value === "string" ? "text" : typeof value === "number" ? "bigint" : "bytea"}`;
}

/** The items are numbers or hashes, which JSON and an array literal write alike. */
function spellList({ items }: List, bind: Bind): string {
  const literal = `{${JSON.stringify(items).slice(1, -1)}}`;
  return `= ANY ($${bind(literal)}::text::${typeof items[0] === "string" ? "text" : "bigint"}[])`;
}

function spellGiven({ columns, rows }: Given, bind: Bind): string {
  const fields = Object.keys(columns);
  // Postgres plans one row of plain values as no join at all, which was measured to take a third off `completeIn`'s statement.
  if (rows.length === 1) {
    const values = fields.map((field) => {
      const value = rows[0]?.[field] ?? null;
      return `${value === null ? "NULL" : `$${bind(value)}`}::${columns[field]} AS given_${field}`;
    });
    return `(SELECT ${values.join(", ")}) AS given`;
  }
  const definitions = fields.map((field) => `"${field}" ${columns[field]}`).join(", ");
  const names = fields.map((field) => `given_${field}`).join(", ");
  // The limit tells the planner how few rows there are. It would take them for a hundred, and scan a small table whole.
  return `(SELECT * FROM jsonb_to_recordset($${bind(JSON.stringify(rows, fields))}::text::jsonb) AS items (${definitions})
    LIMIT ${rows.length}) AS given (${names})`;
}
