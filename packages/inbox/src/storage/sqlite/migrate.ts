// `migrate()` on SQLite. It is one transaction, which also keeps other processes' migrations out.
import { messageOf, sentenceOf } from "@hooklatch/core/internal/inbox";
import { withNames } from "../migrations/migration.js";
import { planMigration } from "../migrations/plan.js";
import { SQLITE_REVISIONS } from "../migrations/revisions.js";
import { assertVersion } from "../revision.js";
import { type Integer, optionalNumber } from "../rows.js";
import { sql } from "../sql.js";
import { type Run, runOn, sqliteTables, whenFree } from "./database.js";
import type { SqliteDriver } from "./driver.js";

const WAIT_FOR_LOCK_MS = 10_000;

/** Gives things to tell the user that do not stop the inbox. */
export function migrate(connection: SqliteDriver, stem: string): Promise<readonly string[]> {
  const run = runOn(connection);
  const applyMissing = (): readonly string[] => {
    connection.assertVersion();
    const { missing, warnings } = planMigration(SQLITE_REVISIONS, readExisting(run, stem), stem);
    for (const step of missing.flat()) connection.exec(withNames(step.sql, stem));
    return warnings;
  };
  return whenFree(() => connection.transaction(applyMissing), WAIT_FOR_LOCK_MS).catch((cause) => {
    if (!/readonly database/.test(messageOf(cause))) throw cause;
    const message = `The tables ${stem}_* cannot be created or updated: ${sentenceOf(cause)} Let this process write to the file and its folder, or apply what "hooklatch sql sqlite" prints.`;
    throw new Error(message, { cause });
  });
}

/** What the database has, named as the migrations' steps name what they make. Throws if the tables are too new. */
function readExisting(run: Run, stem: string): Set<string> {
  const tables = sqliteTables(stem);
  const prefix = `${stem}_`.toLowerCase();
  const objects = run<{ kind: string; ending: string; column_name: string | null }>(sql`
    SELECT object.type AS kind, substr(lower(object.name), ${prefix.length + 1}) AS ending, columns.name AS column_name
    FROM (SELECT type, name FROM sqlite_master WHERE type IN ('table', 'index') AND instr(lower(name), ${prefix}) = 1) AS object
    LEFT JOIN pragma_table_info(object.name) AS columns`);
  const existing = new Set(
    objects.flatMap(({ kind, ending, column_name }) => [`${kind} ${ending}`, `column ${ending}.${column_name}`]),
  );
  if (existing.has("table format")) {
    const [row] = run<{ version: Integer | null }>(sql`SELECT max(version) AS version FROM ${tables.format}`);
    assertVersion(stem, optionalNumber(row?.version));
    if (row?.version !== null) existing.add("version 1");
  }
  if (existing.has("column revisions.applied_at")) {
    for (const { revision } of run<{ revision: Integer }>(sql`SELECT revision FROM ${tables.revisions}`))
      existing.add(`revision ${revision}`);
  }
  return existing;
}
