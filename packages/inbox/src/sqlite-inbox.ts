import type { TypedEvent } from "@hooklatch/core";
import { assertSqliteTransaction, type SqliteClient, SqliteConnection } from "@hooklatch/core/internal";
import { forSqlite, sqliteDatabase } from "./database/sqlite.js";
import type { InboxJob } from "./event.js";
import { createInbox, type Inbox } from "./inbox.js";
import { type InboxOptions, stemOf } from "./options.js";
import { completionOf, noLongerRunning } from "./working/job.js";

export interface SqliteInbox<Events extends TypedEvent = TypedEvent> extends Inbox<Events> {
  /**
   * Marks the event handled inside the connection's open transaction, so that its writes commit exactly once. Throws for a
   * worker that has been replaced. Commit before the handler returns.
   */
  completeIn(transaction: SqliteClient, job: InboxJob<Events>): void;
}

/**
 * An inbox in SQLite, through your own node:sqlite, better-sqlite3, libsql or bun:sqlite connection.
 *
 * @example
 * const crm = sqliteInbox(db, { name: "crm", provider: deskcomm() });
 * await crm.migrate();
 */
export function sqliteInbox<Events extends TypedEvent>(
  db: SqliteClient,
  options: InboxOptions<Events>,
): SqliteInbox<Events> {
  const untyped = options as unknown as InboxOptions;
  const { inbox, context } = createInbox(sqliteDatabase(db, stemOf(untyped)), untyped);
  const own = new SqliteConnection(db);
  return {
    ...(inbox as Inbox<Events>),
    completeIn(transaction, job) {
      assertSqliteTransaction(transaction);
      const { text, values } = forSqlite(completionOf(context, job));
      const connection = transaction === db ? own : new SqliteConnection(transaction);
      if (connection.rows(text, values).length === 0) throw noLongerRunning();
    },
  };
}
