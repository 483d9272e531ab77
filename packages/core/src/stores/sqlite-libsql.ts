// A workaround for libsql, which leaves a prepared statement running when it has met a lock. While one runs, the connection's
// later writes return without an error and do not commit, and they are discarded when that statement is run again or collected.
// libsql has no way to stop a statement. Its `exec` does not have the fault.
import { messageOf } from "../util/describe.js";
import { hasMethods } from "../util/option-checks.js";
import { inTransaction, type SqliteClient } from "./sqlite-client.js";
import { isBusy } from "./sqlite-errors.js";

/** `isBusy` must not match this text, since waiting does not help. */
const STATEMENT_LEFT_RUNNING =
  "libsql has left one of the app's statements running, as it does when one meets a lock, so writes on this connection can be lost. Nothing is marked handled on it. Restart the process, and replace libsql with node:sqlite, @photostructure/sqlite or better-sqlite3.";

type Method = (this: unknown, ...values: unknown[]) => unknown;

const guards = new WeakMap<SqliteClient, LibsqlGuard>();
/** A statement does not say which connection it belongs to, so each of these is asked when one fails. */
const watching = new Set<WeakRef<LibsqlGuard>>();
const watchedPrototypes = new WeakSet<object>();

/** Gives undefined for any other driver. */
export function libsqlGuardOf(db: SqliteClient): LibsqlGuard | undefined {
  if (!hasMethods(db, "sync", "interrupt")) return undefined;
  const guard = guards.get(db) ?? new LibsqlGuard(db);
  guards.set(db, guard);
  return guard;
}

/**
 * Has every guard look at its connection as soon as a statement meets a lock. A later look is not enough: one handler's
 * statement can fail, and the next handler can write and then run that statement again, which leaves no trace of the loss.
 * Calls, results and errors pass through unchanged.
 */
function watchStatements(prototype: Record<string, Method>): void {
  if (watchedPrototypes.has(prototype)) return;
  watchedPrototypes.add(prototype);
  for (const name of ["run", "get", "all"]) {
    const original = prototype[name] as Method;
    prototype[name] = function (...values) {
      try {
        return original.apply(this, values);
      } catch (error) {
        if (isBusy(error)) for (const guard of watching) guard.deref()?.stopWritesIfStuck();
        throw error;
      }
    };
  }
}

export class LibsqlGuard {
  readonly #db: SqliteClient;
  /** `stopped`: writes were stopped before any could be lost. `unsafe`: a running statement was found later than that. */
  #state: "sound" | "stopped" | "unsafe";

  constructor(db: SqliteClient) {
    this.#db = db;
    this.#state = this.#isStuck() ? "unsafe" : "sound";
    for (const guard of watching) if (!guard.deref()) watching.delete(guard);
    watching.add(new WeakRef(this));
    if ((db as { open?: boolean }).open) watchStatements(Object.getPrototypeOf(db.prepare("PRAGMA busy_timeout")));
  }

  /** Makes the writes that libsql would lose throw instead, so that their handlers fail and run again. */
  stopWritesIfStuck(): void {
    if (this.#state !== "sound" || !this.#isStuck()) return;
    this.#db.exec("PRAGMA query_only = ON");
    this.#state = "stopped";
  }

  /** Throws if a write on the connection may have been lost, or would be. */
  assertSound(): void {
    const isStuck = this.#isStuck();
    if (this.#state === "sound" && isStuck) this.#state = "unsafe";
    if (this.#state === "stopped" && !isStuck) {
      this.#db.exec("PRAGMA query_only = OFF");
      this.#state = "sound";
    }
    if (this.#state !== "sound") throw new Error(STATEMENT_LEFT_RUNNING);
  }

  /** Runs a prepared read with the lock already taken, so that the read cannot meet one. No transaction may be open. */
  withReadLock<T>(read: () => T): T {
    this.#db.exec("BEGIN");
    try {
      this.#db.exec("PRAGMA schema_version");
      return read();
    } finally {
      if (inTransaction(this.#db)) this.#db.exec("COMMIT");
    }
  }

  /** Takes the write lock for the app's open transaction, which a plain BEGIN has not done. */
  takeWriteLock(): void {
    try {
      // SQLite takes the lock first, and keeps it when it then finds that a transaction is open.
      this.#db.exec("BEGIN IMMEDIATE");
    } catch (error) {
      if (!/within a transaction/.test(messageOf(error))) throw error;
    }
  }

  /** SQLite opens no savepoint while a statement that writes is running. */
  #isStuck(): boolean {
    try {
      this.#db.exec("SAVEPOINT hooklatch_check; RELEASE hooklatch_check");
      return false;
    } catch (error) {
      return /statements in progress/.test(messageOf(error));
    }
  }
}
