// What the SQLite drivers have in common.

/** An open connection of node:sqlite, @photostructure/sqlite, better-sqlite3, bun:sqlite or libsql. */
export interface SqliteClient {
  prepare(sql: string): { all(...values: (string | number)[]): unknown[] };
  exec(sql: string): unknown;
}

/** Gives undefined for anything that is not a connection. node:sqlite has one name for the flag, and the others another. */
export function inTransaction(db: SqliteClient): boolean | undefined {
  const flags = db as { isTransaction?: boolean; inTransaction?: boolean; open?: unknown } | undefined;
  // libsql aborts the process if a closed connection is asked.
  if (flags?.open === false) return false;
  return flags?.isTransaction ?? flags?.inTransaction;
}
