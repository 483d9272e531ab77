import { explainMissingTable, retryWhileBusy, STORE_LIMIT_MS } from "@hooklatch/core/internal/inbox";
import { type Sql, sql } from "../sql.js";
import { type Database, type Tables, tablesOf } from "../tables.js";
import type { Rows, SqliteDriver } from "./driver.js";
import { forSqlite } from "./spelling.js";

/** Runs one statement at once, and gives its rows. */
export type Run = <Row>(statement: Sql) => Row[];

export interface SqliteDatabase extends Database {
  readonly connection: SqliteDriver;
  /** Commits all that `work` runs, or nothing. SQLite has one writer at a time, so no statement locks rows. */
  transaction<T>(work: (run: Run) => T): Promise<T>;
}

export function runOn(connection: Rows): Run {
  return (statement) => {
    const { text, values } = forSqlite(statement);
    return connection.rows(text, values);
  };
}

export function sqliteTables(stem: string): Tables {
  return tablesOf((ending) => `"${stem}_${ending}"`);
}

/** Repeats `work` while someone else is writing. */
export function whenFree<T>(work: () => T, limitMs = STORE_LIMIT_MS): Promise<T> {
  return retryWhileBusy(work, limitMs).catch(explainMissingTable);
}

/** Throws if the library is too old. */
export async function openDatabase(
  connection: SqliteDriver,
  stem: string,
  storedName: string,
): Promise<SqliteDatabase> {
  const run = runOn(connection);
  const reading = <T>(work: () => T): Promise<T> => whenFree(() => connection.outsideTransaction(work));
  const transaction = <T>(work: (run: Run) => T): Promise<T> => whenFree(() => connection.transaction(() => work(run)));
  await reading(() => connection.assertVersion());
  return {
    tables: sqliteTables(stem),
    storedName,
    // SQLite's indexes take text of any length, so the key is the id itself.
    tenantKey: (tenant) => sql`coalesce(${tenant}, '')`,
    isAmong: (select) => sql`IN (${select})`,
    connection,
    transaction,
    read: (statement) => reading(() => run(statement)),
    write: (statement) => transaction(() => run(statement)),
  };
}
