// How SQLite spells a statement's parameters.
import { type Rendered, render, type Sql, type Value } from "../sql.js";

/** SQLite's clock is this machine's. */
export function forSqlite(statement: Sql): Rendered {
  const now = Date.now();
  return render(statement, (parameter, bind) => {
    const spell = (value: Value): string => {
      bind(value);
      // Drivers bind every number as a real one.
      return typeof value === "number" ? "CAST(? AS INTEGER)" : "?";
    };
    switch (parameter.kind) {
      case "value":
        return spell(parameter.value);
      case "now":
        return spell(now);
      case "list":
        return `IN (SELECT value FROM json_each(${spell(JSON.stringify(parameter.items))}))`;
      case "given": {
        const fields = Object.keys(parameter.columns);
        const columns = fields.map((field, index) => `value ->> ${index} AS given_${field}`).join(", ");
        const lists = parameter.rows.map((row) => fields.map((field) => row[field]));
        return `(SELECT ${columns} FROM json_each(${spell(JSON.stringify(lists))})) AS given`;
      }
      case "bodySearch":
        return `instr(body, ${spell(parameter.bytes)}) > 0`;
    }
  });
}
