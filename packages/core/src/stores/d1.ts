import { hasMethods, wrongOption } from "../util/option-checks.js";
import { type SqlOptions, type SqlStore, tableName } from "./sql.js";
import {
  createTable,
  creatingTables,
  type Execute,
  explainNotCreated,
  type Row,
  sqliteDialectStore,
} from "./sqlite-dialect.js";

interface D1<Statement> {
  prepare(sql: string): { bind(...values: unknown[]): Statement };
  batch(statements: Statement[]): Promise<{ results: unknown[] }[]>;
}

/**
 * Keeps ids in Cloudflare D1. It creates its table at first use. It is cheap to make, so make it from each request's bindings.
 *
 * @example
 * webhook({ provider, secret, name: "crm", store: (c) => d1Store(c.env.DB) });
 */
export function d1Store<Statement>(db: D1<Statement>, options: SqlOptions = {}): SqlStore {
  const table = tableName(options);
  if (!hasMethods(db, "prepare", "batch")) {
    throw wrongOption(
      "db",
      "a D1 binding, such as c.env.DB under the name that d1_databases gives it in Wrangler's settings",
      db,
    );
  }
  const execute: Execute = async (statements) => {
    const batch = await db.batch(statements.map(([sql, ...values]) => db.prepare(sql).bind(...values)));
    return batch.map(({ results }) => results as Row[]);
  };
  async function migrate(): Promise<void> {
    await execute(createTable(table).map((sql) => [sql])).catch(explainNotCreated);
  }
  // Made anew for each request, it can keep no schedule, so each completion prunes.
  return { ...sqliteDialectStore(table, creatingTables(execute, migrate)), migrate };
}
