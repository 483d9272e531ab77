// What earlier versions stored in the inbox's tables, as scripts that put it into an empty database.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const read = (name) => readFileSync(join(import.meta.dirname, name), "utf8");
const ROWS_START = /^-- The rows at (\d+)\.\n/m;

/** The times that say how old a row is, or when it is due. */
const TIMES = {
  hooklatch_inbox_events: ["received_at"],
  hooklatch_inbox_states: ["received_at", "changed_at", "first_try_at", "last_try_at", "next_try_at", "ended_at"],
  hooklatch_inbox_lanes: ["due_at"],
  hooklatch_inbox_refused: ["received_at"],
};

/** Statements that move those times by this much. Moving them back stands for time that passes. */
export function movingTimes(ms) {
  return Object.entries(TIMES).map(
    ([table, columns]) => `UPDATE ${table} SET ${columns.map((one) => `${one} = ${one} + ${ms}`).join(", ")}`,
  );
}

/** The tables alone, with the row of their version. `database` is `sqlite` or `postgres`. */
export function releasedTables(revision, database) {
  if (revision === 1) return JSON.parse(read("inbox-1.json"))[database].schema.join(";\n");
  const [tables, , rows] = read(`inbox-2.${database}.sql`).split(ROWS_START);
  return tables + rows.match(/^(DELETE FROM|INSERT INTO) hooklatch_inbox_(format|revisions)\b[^;]*;/gm).join("\n");
}

/** Revision 1 with its rows. The leases are left as run out, whenever the rows were recorded. */
export function storedByRevision1(database) {
  const literal = ([column, value]) => {
    if (typeof value !== "string") return String(value ?? "NULL");
    const text = `'${value.replaceAll("'", "''")}'`;
    if (column !== "body") return text;
    return database === "sqlite" ? `CAST(${text} AS BLOB)` : `convert_to(${text}, 'UTF8')`;
  };
  const inserts = Object.entries(JSON.parse(read("inbox-1.json"))[database].rows).flatMap(([table, rows]) =>
    rows.map((row) => `INSERT INTO ${table} VALUES (${Object.entries(row).map(literal)})`),
  );
  return [
    releasedTables(1, database),
    ...inserts,
    ...(database === "postgres" ? ["SELECT setval('hooklatch_inbox_refs', max(ref)) FROM hooklatch_inbox_events"] : []),
    "UPDATE hooklatch_inbox_lanes SET due_at = 0",
  ].join(";\n");
}

/** Revision 2 with its rows, as old as they were when they were recorded. `database` may also be `durable`. */
export function storedByRevision2(database) {
  const script = read(`inbox-2.${database}.sql`);
  return script + movingTimes(Date.now() - Number(ROWS_START.exec(script)[1])).join(";\n");
}

export const storedInSpool = () => read("inbox-2.spool.sql");
