import { explainMissingTable, retryWhileBusy, STORE_LIMIT_MS } from "@hooklatch/core/internal/inbox";
import { assertVersion } from "../revision.js";
import { type Integer, optionalNumber } from "../rows.js";
import { NOTHING, type Sql, sql } from "../sql.js";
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

/** Looks at the tables. Throws if this code must not touch them. */
export async function openDatabase(
  connection: SqliteDriver,
  stem: string,
  storedName: string,
): Promise<SqliteDatabase> {
  const [tables, run] = [sqliteTables(stem), runOn(connection)];
  const reading = <T>(work: () => T): Promise<T> => whenFree(() => connection.outsideTransaction(work));
  const transaction = <T>(work: (run: Run) => T): Promise<T> => whenFree(() => connection.transaction(() => work(run)));

  const revision = await reading(() => {
    connection.assertVersion();
    const [seen] = run<{ version: Integer | null; has_revisions: Integer }>(sql`
      SELECT (SELECT max(version) FROM ${tables.format}) AS version,
        (SELECT count(*) FROM pragma_table_info(${`${stem}_revisions`}) WHERE name = 'applied_at') AS has_revisions`);
    assertVersion(stem, optionalNumber(seen?.version));
    if (Number(seen?.has_revisions) === 0) return 1;
    const [recorded] = run<{ revision: Integer | null }>(
      sql`SELECT max(revision) AS revision FROM ${tables.revisions}`,
    );
    return optionalNumber(recorded?.revision) ?? 1;
  });

  return {
    tables,
    storedName,
    revision,
    byteOrder: NOTHING,
    connection,
    transaction,
    read: (statement) => reading(() => run(statement)),
    write: (statement) => transaction(() => run(statement)),
  };
}
