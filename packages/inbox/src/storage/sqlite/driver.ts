// What the inbox needs of SQLite, and the driver for a connection of the user's.
import { isSqliteDataError, type SqliteClient, SqliteConnection } from "@hooklatch/core/internal/inbox";

export interface Rows {
  rows<Row>(sql: string, values: readonly (string | number | Uint8Array | null)[]): Row[];
}

export interface SqliteDriver extends Rows {
  /** Runs a statement that gives no rows. */
  exec(sql: string): void;
  /** Commits all that `work` runs, or nothing. */
  transaction<T>(work: () => T): T;
  /** The same, for work that a power cut may undo. */
  unsyncedTransaction<T>(work: () => T): T;
  /** Runs `work` where it sees only what is committed. */
  outsideTransaction<T>(work: () => T): T;
  /** Removes the copies of deleted rows that the database's log still holds. It never waits or throws. */
  wipeDeleted(): void;
  /** Checks what was given to `completeIn`, and gives a way to run statements in it. */
  inUsersTransaction(transaction: unknown): Rows;
  /** Throws if the library lacks what the statements need. */
  assertVersion(): void;
  isDataError(error: unknown): boolean;
}

export function connectionDriver(client: SqliteClient): SqliteDriver {
  const connection = new SqliteConnection(client);
  return {
    rows: (sql, values) => connection.rows(sql, values),
    exec: (sql) => connection.exec(sql),
    wipeDeleted: () => connection.wipeDeleted(),
    transaction: (work) => connection.transaction(work),
    unsyncedTransaction: (work) => connection.unsyncedTransaction(work),
    outsideTransaction: (work) => connection.outsideTransaction(work),
    isDataError: isSqliteDataError,
    inUsersTransaction: (transaction) => connection.inUsersTransaction(transaction as SqliteClient),

    /** The statements need the operator `->>`, which came with SQLite 3.38. */
    assertVersion() {
      const [{ version }] = connection.rows("SELECT sqlite_version() AS version", []) as [{ version: string }];
      const [major = 0, minor = 0] = version.split(".").map(Number);
      if (major > 3 || minor >= 38) return;
      throw new Error(
        `The inbox needs SQLite 3.38 or later, and this driver has SQLite ${version}. Update the driver.`,
      );
    },
  };
}
