// The user's SQLite connection, as the store, the inbox and the spool use it. Whatever goes through it is synced when it
// commits, and fails at once if the file is locked: see `retryWhileBusy`.
import { assertOption, hasMethods } from "../util/option-checks.js";
import { inTransaction, type SqliteClient } from "./sqlite-client.js";
import { type LibsqlGuard, libsqlGuardOf } from "./sqlite-libsql.js";
import { SqliteSettings } from "./sqlite-settings.js";

type Value = string | number | Uint8Array | null;

interface Prepared {
  all(...values: Value[]): unknown[];
}

function assertNotDrizzle(name: string, db: SqliteClient): void {
  assertOption(
    !hasMethods(db, "selectDistinct"),
    name,
    "the SQLite connection itself, which Drizzle has as db.$client",
  );
}

const IN_TRANSACTION =
  "The SQLite connection is busy with one of your transactions. Keep them short and synchronous, or give hooklatch a connection of its own.";

/**
 * SQLite's own checkpoints let other processes go on writing, so under a steady load the WAL may never be empty and start again.
 * This often, hooklatch runs one that keeps writers out.
 */
const COMMITS_PER_CHECKPOINT = 256;

export class SqliteConnection {
  readonly #db: SqliteClient;
  readonly #settings: SqliteSettings;
  readonly #libsql: LibsqlGuard | undefined;
  readonly #prepared = new Map<string, Prepared>();
  /** The app's other connections that `completeIn` has been given. */
  readonly #others = new WeakMap<SqliteClient, SqliteConnection>();
  #isInCall = false;
  #commits = 0;

  /** `option` is what the user knows the connection as. A file that is locked or damaged is reported at its first use. */
  constructor(db: SqliteClient, option = "db") {
    const expected =
      "an open connection of node:sqlite, which needs Node 22.16, or of @photostructure/sqlite, better-sqlite3, bun:sqlite or libsql";
    assertNotDrizzle(option, db);
    assertOption(inTransaction(db) !== undefined, option, expected);
    this.#db = db;
    this.#libsql = libsqlGuardOf(db);
    this.#settings = new SqliteSettings(db);
    this.#settings.applyEarly();
    assertOption(
      !this.#settings.isTemporary,
      option,
      'a database in a file, but it was opened with no path, so all that it holds would be lost when the process ends. Check the variable that gives the path. In a test, use ":memory:"',
    );
  }

  /** A statement that writes belongs inside `transaction`. */
  rows<Row>(sql: string, values: readonly Value[]): Row[] {
    const run = (): Row[] => {
      if (!this.#prepared.has(sql)) this.#prepared.set(sql, this.#db.prepare(sql) as Prepared);
      return this.#prepared.get(sql)?.all(...values) as Row[];
    };
    if (inTransaction(this.#db)) return run();
    return this.outsideTransaction(() => (this.#libsql ? this.#libsql.withReadLock(run) : run()));
  }

  /** Runs statements that give no rows. */
  exec(sql: string): void {
    if (inTransaction(this.#db)) this.#db.exec(sql);
    else this.outsideTransaction(() => this.#db.exec(sql));
  }

  /** Empties the WAL, which keeps old copies of deleted rows. It never waits or throws, and gives up if the file is in use. */
  wipeDeleted(): void {
    this.#tryCheckpoint("TRUNCATE");
  }

  /** What hooklatch read or wrote inside the app's own transaction could still be rolled back. */
  assertOutsideTransaction(): void {
    if (inTransaction(this.#db)) throw new Error(IN_TRANSACTION);
  }

  /** Runs `work` where it sees only what is committed. */
  outsideTransaction<T>(work: () => T): T {
    this.assertOutsideTransaction();
    if (this.#isInCall) return work();
    this.#libsql?.assertSound();
    this.#isInCall = true;
    try {
      return this.#settings.during(work);
    } finally {
      this.#isInCall = false;
    }
  }

  /** Commits all that `work` runs, or nothing. */
  transaction<T>(work: () => T): T {
    const db = this.#db;
    return this.outsideTransaction(() => {
      // Every lock is taken first, so that neither `work` nor the commit can meet one. In WAL mode readers still go on.
      db.exec("BEGIN EXCLUSIVE");
      try {
        const result = work();
        db.exec("COMMIT");
        if (++this.#commits % COMMITS_PER_CHECKPOINT === 0) this.#tryCheckpoint("RESTART");
        return result;
      } catch (error) {
        if (inTransaction(db)) db.exec("ROLLBACK");
        throw error;
      }
    });
  }

  /** As `transaction`, for work that may be lost. It outlasts the process, but a power cut before the next sync may undo all of it. */
  unsyncedTransaction<T>(work: () => T): T {
    return this.outsideTransaction(() => this.#settings.withoutSync(() => this.transaction(work)));
  }

  /** Checks what was given to `completeIn`, and gives a way to run statements in it. */
  inUsersTransaction(transaction: SqliteClient): SqliteConnection {
    // Outside a transaction the mark would commit alone, and a crash after it would lose the event.
    const expected =
      "a SQLite connection on which BEGIN has run, or the id would be recorded as handled without your writes";
    assertNotDrizzle("transaction", transaction);
    assertOption(inTransaction(transaction), "transaction", expected);
    const connection = transaction === this.#db ? this : this.#connectionOf(transaction);
    connection.#libsql?.assertSound();
    connection.#libsql?.takeWriteLock();
    return connection;
  }

  /** Whether the commit of the transaction that is open will survive a power cut. */
  syncsCommits(): boolean {
    return this.#settings.syncsCommits();
  }

  #tryCheckpoint(mode: "RESTART" | "TRUNCATE"): void {
    try {
      this.outsideTransaction(() => this.#db.exec(`PRAGMA main.wal_checkpoint(${mode})`));
    } catch {
      // Every commit is safe in the WAL, and a later checkpoint does the work.
    }
  }

  #connectionOf(other: SqliteClient): SqliteConnection {
    const connection = this.#others.get(other) ?? new SqliteConnection(other, "transaction");
    this.#others.set(other, connection);
    return connection;
  }
}
