// The pragmas that make a connection safe, since each driver's defaults fall short in some way. None weakens a user's setting.
import { inTransaction, type SqliteClient } from "./sqlite-client.js";

/** How long the app's own statements wait for another process's lock, if the app has set no time. */
const APP_WAIT_MS = 5000;
/** Twice the size at which SQLite empties a WAL, so that only one that a long reader has made grow is cut back. */
const WAL_LIMIT_BYTES = 2 ** 23;
/** `PRAGMA synchronous` reads as this for EXTRA. */
const EXTRA = 3;

/** Other versions can lose commits when one process writes while another checkpoints: https://sqlite.org/wal.html#walresetbug */
function hasSafeWal(version: string): boolean {
  const [major = 0, minor = 0, patch = 0] = version.split(".").map(Number);
  if (major > 3 || minor > 51) return true;
  return (minor === 51 && patch >= 3) || (minor === 50 && patch >= 7) || (minor === 44 && patch >= 6);
}

/** What cannot change while a connection is open. */
interface Facts {
  readonly isFile: boolean;
  /** It was opened with an empty path, which gives a file that SQLite deletes on closing. `:memory:` is not one. */
  readonly isTemporary: boolean;
  readonly mayUseWal: boolean;
}

export class SqliteSettings {
  readonly #db: SqliteClient;
  readonly #prepared = new Map<string, { all(): unknown[] }>();
  #hasBasics = false;
  #facts: Facts | undefined;

  constructor(db: SqliteClient) {
    this.#db = db;
  }

  get isTemporary(): boolean {
    return this.#facts?.isTemporary === true;
  }

  /** Applies what it can at once, for the sake of the app's own statements. It never waits or throws. */
  applyEarly(): void {
    try {
      this.#applyBasics();
      if (!inTransaction(this.#db)) this.during(() => {});
    } catch {
      // The first use applies the rest, and reports a file that is still locked or damaged.
    }
  }

  /**
   * Runs `work` where every commit is synced, and where a lock fails a statement at once, since the driver's own wait would block
   * the process. The app can change these settings at any time, so they are looked at for each call. No transaction may be open.
   */
  during<T>(work: () => T): T {
    if (this.#facts?.isFile === false) return work();
    this.#applyBasics();
    const appWaitMs = Number(this.#read("PRAGMA busy_timeout"));
    this.#db.exec("PRAGMA busy_timeout = 0");
    try {
      this.#makeDurable();
      return work();
    } finally {
      this.#db.exec(`PRAGMA busy_timeout = ${appWaitMs}`);
    }
  }

  /** Inside `during`, runs `work` where a commit in WAL mode is not synced. With a rollback journal that could damage the file. */
  withoutSync<T>(work: () => T): T {
    if (this.#read("PRAGMA main.journal_mode") !== "wal") return work();
    this.#db.exec("PRAGMA main.synchronous = NORMAL");
    try {
      return work();
    } finally {
      this.#db.exec("PRAGMA main.synchronous = EXTRA");
    }
  }

  /** Whether a commit of the transaction that is open will be synced. SQLite lets nobody change that once it has begun. */
  syncsCommits(): boolean {
    return this.#facts?.isFile === false || Number(this.#read("PRAGMA main.synchronous")) === EXTRA;
  }

  /** These need no lock, and can be set inside a transaction. */
  #applyBasics(): void {
    if (this.#hasBasics) return;
    const db = this.#db;
    if (Number(this.#read("PRAGMA busy_timeout")) === 0) db.exec(`PRAGMA busy_timeout = ${APP_WAIT_MS}`);
    // On macOS a plain sync leaves the data in the drive's cache.
    db.exec("PRAGMA fullfsync = ON");
    // Erased text would otherwise stay in the file's free pages.
    db.exec("PRAGMA main.secure_delete = ON");
    if (Number(this.#read("PRAGMA main.journal_size_limit")) < 0)
      db.exec(`PRAGMA main.journal_size_limit = ${WAL_LIMIT_BYTES}`);
    this.#hasBasics = true;
  }

  #makeDurable(): void {
    this.#facts ??= this.#findFacts();
    if (!this.#facts.isFile) return;
    // FULL does not sync the deletion of a rollback journal, which is the commit. In WAL mode the two are the same. A level that
    // has been set also keeps a driver from dropping to NORMAL when any process switches the file to WAL.
    this.#db.exec("PRAGMA main.synchronous = EXTRA");

    const mode = this.#read("PRAGMA main.journal_mode");
    // TRUNCATE is never a default and is safe, so it is how a user keeps a file out of WAL mode.
    if (mode === "wal" || mode === "truncate") return;
    // A journal that persists keeps copies of erased rows.
    if (mode === "persist") return void this.#db.exec("PRAGMA main.journal_mode = TRUNCATE");
    // With OFF or MEMORY, a crash during a commit damages the file.
    if (mode !== "delete") this.#db.exec("PRAGMA main.journal_mode = DELETE");
    if (this.#facts.mayUseWal) this.#tryWal();
  }

  /** Without WAL, any reader keeps every writer out. */
  #tryWal(): void {
    try {
      this.#db.exec("PRAGMA main.journal_mode = WAL");
    } catch {
      // The file is in use or read-only. A rollback journal is as durable, and the next call tries again.
    }
  }

  #findFacts(): Facts {
    const [main] = this.#db.prepare("PRAGMA database_list").all() as { file: string | null }[];
    const isFile = Boolean(main?.file);
    const isTemporary = !isFile && this.#read("PRAGMA main.journal_mode") === "delete";
    return { isFile, isTemporary, mayUseWal: hasSafeWal(String(this.#read("SELECT sqlite_version()"))) };
  }

  /** Gives the one value of a statement that takes no lock. */
  #read(sql: string): unknown {
    const statement = this.#prepared.get(sql) ?? this.#db.prepare(sql);
    this.#prepared.set(sql, statement);
    return Object.values(statement.all()[0] ?? {})[0];
  }
}
