import type { TypedEvent } from "@hooklatch/core";
import { inSqliteTransaction, type NoPromise, type SqliteClient } from "@hooklatch/core/internal/inbox";
import { createInbox, type Inbox } from "./inbox.js";
import { type InboxOptions, stemOf } from "./shared/context.js";
import type { InboxJob } from "./shared/event.js";
import { connectionDriver } from "./storage/sqlite/driver.js";
import { sqliteStorage } from "./storage/sqlite/storage.js";
import { assertMarked, markHandled } from "./working/job.js";

export interface SqliteInbox<Events extends TypedEvent = TypedEvent, Db = SqliteClient> extends Inbox<Events> {
  /**
   * Marks the event handled inside the connection's open transaction, so that its writes commit exactly once. Throws for a
   * worker that has been replaced. Commit before the handler returns, or the try fails. For a burst, give all its jobs.
   */
  completeIn(transaction: SqliteClient, job: InboxJob<Events> | readonly InboxJob<Events>[]): void;
  /**
   * Runs `work` in a transaction that also marks the event handled, so that its writes commit exactly once. It gives what `work`
   * gives, and rolls back if that throws. For a burst, give all its jobs. Both are synchronous.
   */
  transaction<Result>(job: InboxJob<Events> | readonly InboxJob<Events>[], work: (db: Db) => NoPromise<Result>): Result;
}

/**
 * An inbox in SQLite, through your own node:sqlite, better-sqlite3, libsql or bun:sqlite connection.
 *
 * @example
 * const crm = sqliteInbox(db, { name: "crm", provider: deskcomm() });
 */
export function sqliteInbox<Events extends TypedEvent, Db extends SqliteClient = SqliteClient>(
  db: Db,
  options: InboxOptions<Events>,
): SqliteInbox<Events, Db> {
  const untyped = options as unknown as InboxOptions;
  const { inbox, context } = createInbox(sqliteStorage(connectionDriver(db), stemOf(untyped, "sqlite")), untyped);
  const completeIn: SqliteInbox<Events>["completeIn"] = (transaction, job) =>
    assertMarked(markHandled(context, transaction, job) as boolean);
  return {
    ...(inbox as Inbox<Events>),
    completeIn,
    transaction: (job, work) => inSqliteTransaction(db, () => completeIn(db, job), work),
  };
}
