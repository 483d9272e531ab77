// `migrate()` on SQLite. It is one transaction, which also keeps other processes' migrations out.
import { messageOf, sentenceOf } from "@hooklatch/core/internal/inbox";
import { assertVersion } from "../gate.js";
import { stepsOf, withNames } from "../migrations/migration.js";
import { missingIndexes, missingRevisions } from "../migrations/plan.js";
import { SQLITE_REVISIONS } from "../migrations/revisions.js";
import type { Integer } from "../rows.js";
import { sql } from "../sql.js";
import { type Run, runOn, sqliteTables, whenFree } from "./database.js";
import type { SqliteDriver } from "./driver.js";

const WAIT_FOR_LOCK_MS = 10_000;
/** What a dump of the schema alone, or a test suite that empties or drops tables, may have taken from the latest revision. */
const MENDING = [
  "CREATE TABLE IF NOT EXISTS {format} (version INTEGER NOT NULL, made_at INTEGER)",
  "INSERT INTO {format} SELECT 1, unixepoch() * 1000 WHERE NOT EXISTS (SELECT 1 FROM {format})",
];

export function needsMigration(error: unknown): boolean {
  return /no such (table|column)/.test(messageOf(error));
}

/** Gives things to tell the user that do not stop the inbox. */
export function migrate(connection: SqliteDriver, stem: string): Promise<readonly string[]> {
  const run = runOn(connection);
  const applyMissing = (): readonly string[] => {
    connection.assertVersion();
    const existing = readExisting(run, stem);
    const steps = stepsOf(missingRevisions(SQLITE_REVISIONS, existing, stem));
    for (const statement of [...steps.map((step) => step.sql), ...MENDING]) connection.exec(withNames(statement, stem));
    return missingIndexes(SQLITE_REVISIONS, steps.length > 0 ? readExisting(run, stem) : existing, stem);
  };
  return whenFree(() => connection.transaction(applyMissing), WAIT_FOR_LOCK_MS).catch((cause) => {
    if (!/readonly database/.test(messageOf(cause))) throw cause;
    const message = `The tables ${stem}_* cannot be created or updated: ${sentenceOf(cause)} Let this process write to the file and its folder, or apply what "hooklatch sql sqlite" prints.`;
    throw new Error(message, { cause });
  });
}

/** What the database has, named as the migrations' steps name what they make. Throws if the tables are too new. */
function readExisting(run: Run, stem: string): Set<string> {
  const prefix = `${stem}_`.toLowerCase();
  const objects = run<{ kind: string; ending: string; column_name: string | null }>(sql`
    SELECT object.type AS kind, substr(lower(object.name), ${prefix.length + 1}) AS ending, columns.name AS column_name
    FROM (SELECT type, name FROM sqlite_master WHERE type IN ('table', 'index') AND instr(lower(name), ${prefix}) = 1) AS object
    LEFT JOIN pragma_table_info(object.name) AS columns`);
  const existing = new Set(
    objects.flatMap(({ kind, ending, column_name }) => [`${kind} ${ending}`, `column ${ending}.${column_name}`]),
  );
  if (existing.has("column format.version")) {
    const [row] = run<{ version: Integer | null }>(
      sql`SELECT max(version) AS version FROM ${sqliteTables(stem).format}`,
    );
    assertVersion(stem, row?.version);
  }
  return existing;
}
