// The store that SQLite and D1 share. Each supplies only a way to run statements.

import { messageOf } from "../util/describe.js";
import { PRUNE_ROWS } from "../util/limits.js";
import { together } from "../util/together.js";
import { pruneAll, type SqlStore } from "./sql.js";
import { isBusy, isMissingTable } from "./sqlite-errors.js";

export type Statement = [sql: string, ...values: (string | number)[]];
export type Row = { token?: string | null };

/** Runs the statements in one round trip, and gives the rows of each. */
export type Execute = (statements: Statement[]) => Promise<Row[][]>;

/** Epoch milliseconds. */
export const NOW = "round((julianday('now')-2440587.5)*864e5)";
/** The time `?` milliseconds from now. */
export const AFTER = `${NOW}+?`;

/** `Infinity` cannot be bound everywhere. This stands for it, and keeps the sum an integer that JavaScript reads whole. */
export function bindable(ms: number): number {
  return Math.min(ms, 8e15);
}

export function createTable(name: string, columns = "token TEXT, "): string[] {
  return [
    `CREATE TABLE IF NOT EXISTS "${name}" (key TEXT PRIMARY KEY, ${columns}expires_at INTEGER NOT NULL) WITHOUT ROWID`,
    `CREATE INDEX IF NOT EXISTS "${name}_expiry" ON "${name}" (expires_at)`,
  ];
}

/** Throws the error of `createTable`'s statements on, naming the fix unless the file was only locked. */
export function explainNotCreated(error: unknown): never {
  if (isBusy(error)) throw error;
  throw new Error(
    `The store could not create its tables (${messageOf(error)}). Let it write to the database, or create them with the stores' statements in docs/tasks/migrations.md.`,
    { cause: error },
  );
}

/** Creates the tables when a call finds one missing, and repeats the call. That costs nothing once they exist. */
export function creatingTables(execute: Execute, create: () => Promise<void>): Execute {
  return async (statements) => {
    try {
      return await execute(statements);
    } catch (error) {
      if (!isMissingTable(error)) throw error;
      await create();
      return execute(statements);
    }
  };
}

export function deleteExpired(name: string): Statement {
  return [
    `DELETE FROM "${name}" WHERE key IN (SELECT key FROM "${name}" WHERE expires_at<=${NOW} LIMIT ${PRUNE_ROWS}) RETURNING key`,
  ];
}

interface Dialect {
  /** One step of pruning. */
  readonly prune?: Statement[];
  readonly pruneIsDue?: () => boolean;
  /** A claim is made only where this holds for its `wanted` key. */
  readonly claimable?: string;
  /** Runs claims, which need not outlast a power cut: that also ends every process that held one. */
  readonly executeClaims?: Execute;
}

export function sqliteDialectStore(
  table: string,
  execute: Execute,
  { prune = [deleteExpired(table)], pruneIsDue = () => true, claimable = "1", executeClaims = execute }: Dialect = {},
): Omit<SqlStore, "migrate"> {
  const free = `expires_at<=${NOW} OR token=excluded.token`;
  // Every statement has RETURNING, since some drivers refuse to read rows from one that has none.
  const claim =
    `INSERT INTO "${table}" SELECT ? wanted,?,${AFTER} WHERE ${claimable} ` +
    `ON CONFLICT DO UPDATE SET token=iif(${free},excluded.token,token),expires_at=iif(${free},excluded.expires_at,expires_at) RETURNING token`;
  const renew = `UPDATE "${table}" SET expires_at=${AFTER} WHERE key=? AND token=? RETURNING key`;
  const complete = `REPLACE INTO "${table}" SELECT ?,NULL,${AFTER} RETURNING key`;
  const release = `DELETE FROM "${table}" WHERE key=? AND token=? RETURNING key`;

  const run = together(execute);
  const runClaim = together(executeClaims);
  const runAll = async (statements: Statement[]): Promise<Row[]> => (await Promise.all(statements.map(run))).flat();
  // Completions that are made together prune once, or a request of many items would multiply the statements.
  let isPruneWaiting = false;
  function isPruning(): boolean {
    if (isPruneWaiting || !pruneIsDue()) return false;
    isPruneWaiting = true;
    queueMicrotask(() => {
      isPruneWaiting = false;
    });
    return true;
  }

  return {
    async claim(key, token, leaseMs) {
      const [row] = await runClaim([claim, key, token, leaseMs]);
      if (row?.token === token) return "claimed";
      return row?.token ? "in_flight" : "done";
    },
    renew: async (key, token, leaseMs) => (await run([renew, leaseMs, key, token])).length > 0,
    async complete(key, retentionMs) {
      const statement: Statement = [complete, key, bindable(retentionMs)];
      await (isPruning() ? runAll([statement, ...prune]) : run(statement));
    },
    async release(key, token) {
      await run([release, key, token]);
    },
    prune: () => pruneAll(async () => (await runAll(prune)).length),
  };
}
