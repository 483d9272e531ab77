import { contextOf, type Delivery } from "../delivery/delivery.js";
import { PRUNE_ROWS } from "../util/limits.js";
import { sleep } from "../util/timers.js";
import {
  alreadyHandled,
  expectMark,
  explainMissingTable,
  pruneSchedule,
  type SqlOptions,
  type SqlStore,
  tableName,
} from "./sql.js";
import { assertSqliteTransaction, isBusy, type SqliteClient, SqliteConnection } from "./sqlite-connection.js";
import {
  AFTER,
  bindable,
  createTable,
  deleteExpired,
  NOW,
  type Row,
  type Statement,
  sqliteDialectStore,
} from "./sqlite-dialect.js";

export interface SqliteStore extends SqlStore {
  /**
   * Marks the id handled inside the connection's open transaction, so that its writes commit exactly once. Throws
   * `already_handled` if it has been. Commit before you answer.
   */
  completeIn(transaction: SqliteClient, delivery: Pick<Delivery, "key">): void;
}

const MIGRATE_TRIES = 200;

/**
 * Keeps ids in SQLite, through your own node:sqlite, better-sqlite3, libsql or bun:sqlite connection.
 *
 * @example
 * const store = sqliteStore(new DatabaseSync("app.db"));
 * await store.migrate();
 */
export function sqliteStore(db: SqliteClient, options: SqlOptions = {}): SqliteStore {
  const table = tableName(options);
  const connection = new SqliteConnection(db);
  const commits = `${table}_commits`;
  const unmarked = `NOT EXISTS (SELECT 1 FROM "${commits}" WHERE key=wanted AND expires_at>${NOW})`;
  const mark = `INSERT INTO "${commits}" SELECT ?,${AFTER}
    WHERE NOT EXISTS (SELECT 1 FROM "${table}" WHERE key=? AND token IS NULL AND expires_at>${NOW})
    ON CONFLICT DO UPDATE SET expires_at=excluded.expires_at WHERE expires_at<=${NOW} RETURNING 1`;
  const wasMarked = `SELECT 1 FROM "${commits}" WHERE key=? AND expires_at>${NOW}-?`;

  async function execute(statements: Statement[]): Promise<Row[]> {
    const rows = connection.transaction(() =>
      statements.flatMap(([sql, ...values]) => connection.rows<Row>(sql, values)),
    );
    // These drivers block the process, so a full step of pruning is followed by a turn for everything else.
    if (rows.length >= PRUNE_ROWS) await sleep(0);
    return rows;
  }

  const store: SqliteStore = {
    ...sqliteDialectStore(table, execute, [table, commits].map(deleteExpired), pruneSchedule(), unmarked),

    async migrate() {
      for (let tries = 1; ; tries++) {
        try {
          return void db.exec([...createTable(table), ...createTable(commits, "")].join(";"));
        } catch (error) {
          // Without a busy timeout, another process's migration fails this one at once.
          if (tries === MIGRATE_TRIES || !isBusy(error)) throw error;
          await sleep(50);
        }
      }
    },

    completeIn(transaction, delivery) {
      const { key } = delivery;
      if (key !== undefined)
        expectMark(delivery, table, async (sinceMs) => (await execute([[wasMarked, key, sinceMs]])).length > 0);
      assertSqliteTransaction(transaction);
      if (key === undefined) return;
      try {
        if (transaction.prepare(mark).all(key, bindable(contextOf(delivery).retentionMs), key).length) return;
      } catch (error) {
        explainMissingTable(error);
      }
      throw alreadyHandled(store, key, delivery);
    },
  };
  return store;
}
