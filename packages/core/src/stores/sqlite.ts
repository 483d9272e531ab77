import { contextOf, type Delivery } from "../delivery/delivery.js";
import { messageOf } from "../util/describe.js";
import { PRUNE_ROWS } from "../util/limits.js";
import { assertOption } from "../util/option-checks.js";
import { sleep } from "../util/timers.js";
import {
  alreadyHandled,
  explainMissingTable,
  pruneSchedule,
  type SqlOptions,
  type SqlStore,
  tableName,
} from "./sql.js";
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

interface Prepared {
  all(...values: (string | number)[]): unknown[];
}

interface Database {
  prepare(sql: string): Prepared;
  exec(sql: string): unknown;
}

export interface SqliteStore extends SqlStore {
  /**
   * Marks the id handled inside the connection's open transaction, so that its writes commit exactly once. Throws
   * `already_handled` if it has been. Commit before you answer.
   */
  completeIn(transaction: Database, delivery: Pick<Delivery, "key">): void;
}

const MIGRATE_TRIES = 200;

/** node:sqlite has one name for it, and the other drivers another. */
function inTransaction(db: Database): boolean | undefined {
  const flags = db as { isTransaction?: boolean; inTransaction?: boolean } | undefined;
  return flags?.isTransaction ?? flags?.inTransaction;
}

/**
 * Keeps ids in SQLite, through your own node:sqlite, better-sqlite3, libsql or bun:sqlite connection.
 *
 * @example
 * const store = sqliteStore(new DatabaseSync("app.db"));
 * await store.migrate();
 */
export function sqliteStore(db: Database, options: SqlOptions = {}): SqliteStore {
  const table = tableName(options);
  assertOption(
    inTransaction(db) !== undefined,
    "db",
    "an open connection of better-sqlite3, libsql, bun:sqlite or node:sqlite, which needs Node 22.16",
  );
  const prepared = new Map<string, Prepared>();
  const commits = `${table}_commits`;
  const unmarked = `NOT EXISTS (SELECT 1 FROM "${commits}" WHERE key=wanted AND expires_at>${NOW})`;
  const mark = `INSERT INTO "${commits}" SELECT ?,${AFTER}
    WHERE NOT EXISTS (SELECT 1 FROM "${table}" WHERE key=? AND token IS NULL AND expires_at>${NOW})
    ON CONFLICT DO UPDATE SET expires_at=excluded.expires_at WHERE expires_at<=${NOW} RETURNING 1`;

  const rowsOf = ([sql, ...values]: Statement): Row[] => {
    if (!prepared.has(sql)) prepared.set(sql, db.prepare(sql));
    return prepared.get(sql)?.all(...values) as Row[];
  };

  async function execute(statements: Statement[]): Promise<Row[]> {
    // What it read there could still roll back, and a copy would be acknowledged on it.
    if (inTransaction(db))
      throw new Error(
        "The SQLite connection is inside one of your transactions. Keep them short and synchronous, or give the store a connection of its own.",
      );
    // The lock is taken first. libsql leaves a prepared statement that met a lock running, and while one runs, the
    // connection's later writes never commit, though they seem to.
    db.exec("BEGIN IMMEDIATE");
    let rows: Row[];
    try {
      rows = statements.flatMap(rowsOf);
      db.exec("COMMIT");
    } catch (error) {
      if (inTransaction(db)) db.exec("ROLLBACK");
      throw error;
    }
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
          if (tries === MIGRATE_TRIES || !/locked|busy/i.test(messageOf(error))) throw error;
          await sleep(50);
        }
      }
    },

    completeIn(transaction, delivery) {
      // Outside a transaction the mark would commit alone, and a crash after it would lose the event.
      assertOption(
        inTransaction(transaction),
        "transaction",
        "a SQLite connection on which BEGIN has run, or the mark would commit without your writes",
      );
      const { key } = delivery;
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
