// The user's Postgres client, as the store and the inbox use it.
import { assertOption, hasMethods, wrongOption } from "../util/option-checks.js";
import { explainMissingTable } from "./sql.js";

export type PostgresRow = Record<string, unknown>;

/** A `pg` pool or client, or what `fromDrizzle`, `fromKysely`, `fromPostgresJs` and `fromPrisma` give. */
export interface Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: PostgresRow[] }>;
}

export const UNIQUE_VIOLATION = "23505";
const UNDEFINED_TABLE = "42P01";
const NO_ACTIVE_TRANSACTION = "25P01";

interface DriverError {
  readonly code?: unknown;
  readonly cause?: DriverError;
}

/** Whether the database gave this SQLSTATE. Some clients wrap the driver's error in one of their own. */
export function hasSqlState(error: unknown, state: string): boolean {
  const { code, cause } = (error ?? {}) as DriverError;
  return code === state || cause?.code === state;
}

export function assertPool(pool: Queryable): void {
  if (!hasMethods(pool, "query")) throw wrongOption("pool", "a pg Pool", pool);
  assertOption(
    !("connectionParameters" in pool),
    "pool",
    "a pg Pool, not one client, which could be inside a transaction and see a mark that then rolls back",
  );
}

export function queryRows(client: Queryable, text: string, values?: unknown[]): Promise<PostgresRow[]> {
  return client.query(text, values).then(
    (result) => result.rows,
    (error) => explainMissingTable(error, hasSqlState(error, UNDEFINED_TABLE)),
  );
}

/** A name that `tableName` has checked, which may have a schema before it. */
export function quoteName(name: string): string {
  return `"${name.replace(".", '"."')}"`;
}

/**
 * Outside a transaction the mark of `completeIn` would commit alone, and a crash after it would lose the event. The database
 * is asked, so that no wrapper can get past: LOCK TABLE fails outside a transaction, and takes the lock that the mark needs anyway.
 */
export async function assertPostgresTransaction(transaction: Queryable, table: string): Promise<void> {
  const expected =
    "a client inside an open transaction, on which BEGIN has run, or the mark would commit without your writes";
  assertOption(hasMethods(transaction, "query"), "transaction", expected);
  await queryRows(transaction, `LOCK TABLE ${quoteName(table)} IN ROW EXCLUSIVE MODE`).catch((error) => {
    assertOption(!hasSqlState(error, NO_ACTIVE_TRANSACTION), "transaction", expected);
    throw error;
  });
}
