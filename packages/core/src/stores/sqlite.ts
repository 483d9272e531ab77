import { contextOf, type Delivery } from "../delivery/delivery.js";
import { PRUNE_ROWS, STORE_LIMIT_MS } from "../util/limits.js";
import { sleep } from "../util/timers.js";
import {
  alreadyHandled,
  expectMark,
  keysToMark,
  pruneSchedule,
  type SqlOptions,
  type SqlStore,
  tableName,
} from "./sql.js";
import type { SqliteClient } from "./sqlite-client.js";
import { SqliteConnection } from "./sqlite-connection.js";
import {
  AFTER,
  bindable,
  createTable,
  creatingTables,
  deleteExpired,
  type Execute,
  explainNotCreated,
  NOW,
  type Row,
  type Statement,
  sqliteDialectStore,
} from "./sqlite-dialect.js";
import { isMissingTable, retryWhileBusy } from "./sqlite-errors.js";
import { inSqliteTransaction, type NoPromise } from "./sqlite-transaction.js";

export interface SqliteStore<Db = SqliteClient> extends SqlStore {
  /**
   * Marks the id handled inside the connection's open transaction, so that its writes commit exactly once. Throws
   * `already_handled` if it has been. Commit before you answer.
   */
  completeIn(transaction: SqliteClient, delivery: Pick<Delivery, "key">): void;
  /**
   * Runs `work` in a transaction that also marks the id handled, so that its writes commit exactly once. It gives what `work` gives,
   * and rolls back if that throws. Both are synchronous.
   */
  transaction<Result>(delivery: Pick<Delivery, "key">, work: (db: Db) => NoPromise<Result>): Result;
}

/** A call gives up on a lock before the endpoint gives up on the call, so that the log names the lock. */
const CALL_WAIT_MS = STORE_LIMIT_MS / 2;
const MIGRATE_WAIT_MS = 10_000;

/**
 * Keeps ids in SQLite, through your own node:sqlite, @photostructure/sqlite, better-sqlite3, bun:sqlite or libsql connection.
 * It creates its tables at first use, and sets the connection up so that commits survive a power cut.
 *
 * @example
 * const store = sqliteStore(new DatabaseSync("app.db"));
 */
export function sqliteStore<Db extends SqliteClient>(db: Db, options: SqlOptions = {}): SqliteStore<Db> {
  const table = tableName(options);
  const connection = new SqliteConnection(db);
  const commits = `${table}_commits`;
  const unmarked = `NOT EXISTS (SELECT 1 FROM "${commits}" WHERE key=wanted AND expires_at>${NOW})`;
  const mark = `INSERT INTO "${commits}" SELECT ?,${AFTER}
    WHERE NOT EXISTS (SELECT 1 FROM "${table}" WHERE key=? AND token IS NULL AND expires_at>${NOW})
    ON CONFLICT DO UPDATE SET expires_at=excluded.expires_at WHERE expires_at<=${NOW} RETURNING 1`;
  const wasMarked = `SELECT 1 FROM "${commits}" WHERE key=? AND expires_at>${NOW}-?`;
  // This confirms a mark whose own commit was not synced. It is a write, whose sync also covers the commits before it.
  const syncMark = `UPDATE "${commits}" SET expires_at=expires_at+1 WHERE key=? AND expires_at>${NOW}-? RETURNING 1`;

  function createTablesOn(target: SqliteConnection): void {
    for (const sql of [...createTable(table), ...createTable(commits, "")]) target.exec(sql);
  }

  function createTables(waitMs: number): Promise<void> {
    const create = (): void => connection.transaction(() => createTablesOn(connection));
    return retryWhileBusy(create, waitMs).catch(explainNotCreated);
  }

  // No call waits to share a commit with later ones. Handlers that were claimed together could start inside one another's
  // transactions, and a mark that waited for other handlers would be lost with the process if one of those crashed it.
  function executeIn(kind: "transaction" | "unsyncedTransaction"): Execute {
    async function commit(statements: Statement[]): Promise<Row[][]> {
      // The endpoint has its own way to wait for a handler whose transaction is open.
      connection.assertOutsideTransaction();
      const runAll = (): Row[][] => statements.map(([sql, ...values]) => connection.rows<Row>(sql, values));
      const rows = await retryWhileBusy(() => connection[kind](runAll), CALL_WAIT_MS);
      // These drivers block the process, so a full step of pruning is followed by a turn for everything else.
      if (rows.some(({ length }) => length >= PRUNE_ROWS)) await sleep(0);
      return rows;
    }
    return creatingTables(commit, () => createTables(CALL_WAIT_MS));
  }
  const execute = executeIn("transaction");

  /** Gives false if the id has been handled. Tables that are missing are created in the app's transaction. */
  function markIn(open: SqliteConnection, key: string, retentionMs: number): boolean {
    const write = (): boolean => open.rows(mark, [key, bindable(retentionMs), key]).length > 0;
    try {
      return write();
    } catch (error) {
      if (!isMissingTable(error)) throw error;
    }
    try {
      createTablesOn(open);
    } catch (error) {
      explainNotCreated(error);
    }
    return write();
  }

  const store: SqliteStore<Db> = {
    ...sqliteDialectStore(table, execute, {
      prune: [table, commits].map(deleteExpired),
      pruneIsDue: pruneSchedule(),
      claimable: unmarked,
      executeClaims: executeIn("unsyncedTransaction"),
    }),

    migrate: () => createTables(MIGRATE_WAIT_MS),

    transaction: (delivery, work) => inSqliteTransaction(db, () => store.completeIn(db, delivery), work),

    completeIn(transaction, delivery) {
      const keys = keysToMark(delivery);
      // The marks commit together, so one shows what became of all.
      const [first] = keys;
      let confirm = wasMarked;
      if (first !== undefined)
        expectMark(delivery, table, async (sinceMs) => (await execute([[confirm, first, sinceMs]])).flat().length > 0);
      const open = connection.inUsersTransaction(transaction);
      if (first === undefined) return;
      if (!open.syncsCommits()) confirm = syncMark;
      const { retentionMs } = contextOf(delivery);
      if (!keys.every((key) => markIn(open, key, retentionMs))) throw alreadyHandled(store, delivery);
    },
  };
  return store;
}
