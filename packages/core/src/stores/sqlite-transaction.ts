// The transaction that `transaction()` runs on SQLite, for a store and for an inbox.
import { isPromiseLike } from "../util/awaitable.js";
import { assertFunction, assertOption } from "../util/option-checks.js";
import { catchRejection } from "../util/rejections.js";
import { inTransaction, type SqliteClient } from "./sqlite-client.js";

/** Makes a function that gives a promise fail to compile. */
export type NoPromise<Result> = Result extends PromiseLike<unknown> ? never : Result;

const SYNCHRONOUS =
  "synchronous on SQLite, which has one writer at a time: all else on the connection would join the transaction or wait for it. Await what you need first, and then call transaction()";

/** Wraps `work`, so that it throws if it gives a promise. An async function is refused before any of it runs. */
export function synchronous<Db, Result>(work: (db: Db) => Result): (db: Db) => Result {
  assertFunction("work", work);
  assertOption(work.constructor.name !== "AsyncFunction", "work", SYNCHRONOUS);
  return (db) => {
    const result = work(db);
    assertOption(!isPromiseLike(catchRejection(result)), "work", SYNCHRONOUS);
    return result;
  };
}

/** Commits what `mark` and then `work` write, or nothing. It waits for another process's lock as the app's own statements do. */
export function inSqliteTransaction<Db extends SqliteClient, Result>(
  db: Db,
  mark: () => void,
  work: (db: Db) => Result,
): Result {
  const run = synchronous(work);
  if (inTransaction(db))
    throw new Error(
      "transaction() was called while another transaction is open on this connection. Inside one of your own, call completeIn.",
    );
  db.exec("BEGIN IMMEDIATE");
  try {
    mark();
    const result = run(db);
    db.exec("COMMIT");
    return result;
  } catch (error) {
    if (inTransaction(db)) db.exec("ROLLBACK");
    throw error;
  }
}
