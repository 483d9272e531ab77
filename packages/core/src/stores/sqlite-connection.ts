// The user's SQLite connection, as the store and the inbox use it.

import { messageOf } from "../util/describe.js";
import { assertOption, hasMethods } from "../util/option-checks.js";

type Value = string | number | Uint8Array | null;

interface Prepared {
  all(...values: Value[]): unknown[];
}

/** An open connection of better-sqlite3, libsql, bun:sqlite or node:sqlite. */
export interface SqliteClient {
  prepare(sql: string): { all(...values: (string | number)[]): unknown[] };
  exec(sql: string): unknown;
}

/** node:sqlite has one name for it, and the other drivers another. */
function inTransaction(db: SqliteClient): boolean | undefined {
  const flags = db as { isTransaction?: boolean; inTransaction?: boolean } | undefined;
  return flags?.isTransaction ?? flags?.inTransaction;
}

function assertNotDrizzle(name: string, db: SqliteClient): void {
  assertOption(
    !hasMethods(db, "selectDistinct"),
    name,
    "the SQLite connection itself, which Drizzle has as db.$client",
  );
}

/** Outside a transaction the mark of `completeIn` would commit alone, and a crash after it would lose the event. */
export function assertSqliteTransaction(transaction: SqliteClient): void {
  const expected =
    "a SQLite connection on which BEGIN has run, or the id would be recorded as handled without your writes";
  assertNotDrizzle("transaction", transaction);
  assertOption(inTransaction(transaction), "transaction", expected);
}

const IN_TRANSACTION =
  "The SQLite connection is busy with one of your transactions. Keep them short and synchronous, or give hooklatch a connection of its own.";

/** Whether the error says only that someone else is writing. */
export function isBusy(error: unknown): boolean {
  return /locked|busy/i.test(messageOf(error));
}

/** SQLite's result codes for a value that is too big, that breaks a constraint or a trigger's rule, or that has the wrong type. */
const DATA_ERRORS = { SQLITE_TOOBIG: 18, SQLITE_CONSTRAINT: 19, SQLITE_MISMATCH: 20 };

/** Whether SQLite has refused a value. node:sqlite gives the code as a number, and the other drivers by name. */
export function isSqliteDataError(error: unknown): boolean {
  const { code, errcode = 0 } = (error ?? {}) as { code?: unknown; errcode?: number };
  return Object.entries(DATA_ERRORS).some(
    ([name, number]) => String(code).startsWith(name) || errcode % 256 === number,
  );
}

export class SqliteConnection {
  readonly #db: SqliteClient;
  readonly #prepared = new Map<string, Prepared>();

  /** `option` is what the user knows the connection as. */
  constructor(db: SqliteClient, option = "db") {
    const expected = "an open connection of better-sqlite3, libsql, bun:sqlite or node:sqlite, which needs Node 22.16";
    assertNotDrizzle(option, db);
    assertOption(inTransaction(db) !== undefined, option, expected);
    this.#db = db;
  }

  rows<Row>(sql: string, values: readonly Value[]): Row[] {
    if (!this.#prepared.has(sql)) this.#prepared.set(sql, this.#db.prepare(sql) as Prepared);
    return this.#prepared.get(sql)?.all(...values) as Row[];
  }

  /** Runs statements that give no rows. */
  exec(sql: string): void {
    this.#db.exec(sql);
  }

  /** Empties the WAL, which keeps old copies of deleted rows. It never waits or throws, and gives up if the file is in use. */
  wipeDeleted(): void {
    try {
      const [setting] = this.#db.prepare("PRAGMA busy_timeout").all() as { timeout: number | bigint }[];
      try {
        this.#db.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
      } finally {
        this.#db.exec(`PRAGMA busy_timeout = ${Number(setting?.timeout)}`);
      }
    } catch {
      // Later commits write over the old copies.
    }
  }

  /** Refuses to work inside the app's own transaction: what it read or wrote there could still be rolled back. */
  outsideTransaction<T>(work: () => T): T {
    if (inTransaction(this.#db)) throw new Error(IN_TRANSACTION);
    return work();
  }

  transaction<T>(work: () => T): T {
    const db = this.#db;
    // The lock is taken first. libsql leaves a prepared statement that met a lock running, and while one runs, the
    // connection's later writes never commit, though they seem to.
    this.outsideTransaction(() => db.exec("BEGIN IMMEDIATE"));
    try {
      const result = work();
      db.exec("COMMIT");
      return result;
    } catch (error) {
      if (inTransaction(db)) db.exec("ROLLBACK");
      throw error;
    }
  }
}
