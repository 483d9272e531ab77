// The user's Postgres client, as the store and the inbox use it.
import { chainOf } from "../util/causes.js";
import { assertOption, hasMethods, wrongOption } from "../util/option-checks.js";
import { sleep } from "../util/timers.js";
import { survivePostgresErrors } from "./connection-errors.js";
import { OWN_PARSERS } from "./postgres-parsers.js";
import { uncached } from "./postgres-uncached.js";
import { explainMissingTable } from "./sql.js";

export type PostgresRow = Record<string, unknown>;

/** A `pg` pool or client, Neon's `neon(url)`, or what `fromDrizzle`, `fromKysely`, `fromPostgresJs` and `fromPrisma` give. */
export interface Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: PostgresRow[] } | PostgresRow[]>;
}

/** What a wrapper says of the client inside it. */
export interface WrappedClient extends Queryable {
  readonly isOneConnection: boolean;
  /** The driver's own client, where the library shows it. */
  readonly driver?: unknown;
}

/** A pool or a connection of `pg`, whose `query` also takes settings. */
export interface PgQueryable {
  query(
    config: { text: string; types?: typeof OWN_PARSERS; query_timeout?: number },
    values?: unknown[],
  ): ReturnType<Queryable["query"]>;
}

export const UNIQUE_VIOLATION = "23505";
export const UNDEFINED_TABLE = "42P01";
const NO_ACTIVE_TRANSACTION = "25P01";
/**
 * A bad value, a broken constraint, a value past a limit, and an exception that a trigger raises. A unique violation is not
 * counted: the statements allow for known keys, so it comes from a sequence that has fallen behind, and every row would meet it.
 */
const DATA_ERROR = /^((22|23|54)\w{3}|P0001)$/;
/** A serialization failure and a deadlock. Postgres has rolled the statement back, and asks for it to be sent again. */
const CONFLICTS = ["40001", "40P01"];
/** Most conflicts mean that a rival's statement got through, so this many are met only under the heaviest contention. */
const MAX_CONFLICTS = 50;
/**
 * A rival that is slow to commit causes the same conflict each time, so later retries are spaced out. The pauses add up to less
 * than `SPOOL_AFTER_MS`, so that a lasting conflict is reported as one, and not as silence.
 */
const RETRIES_AT_ONCE = 10;
const CONFLICT_PAUSE_MS = 15;
const OUTSIDE_SEARCH_PATH = ` If the table exists, then this transaction's search_path leaves out its schema. Name that schema in the options, as in table: "schema.name".`;

interface DriverError {
  readonly code?: unknown;
  /** Prisma's, whose own `code` is the same for every failed statement. */
  readonly meta?: {
    readonly code?: unknown;
    readonly driverAdapterError?: { readonly cause?: { readonly originalCode?: unknown } };
  };
}

/** Where the database's SQLSTATE may be. Some clients wrap the driver's error in one of their own, and `queryRows` may wrap that. */
function codesOf(error: unknown): unknown[] {
  return chainOf(error).flatMap((link) => {
    const { code, meta } = (link ?? {}) as DriverError;
    return [code, meta?.code, meta?.driverAdapterError?.cause?.originalCode];
  });
}

export function hasSqlState(error: unknown, state: string): boolean {
  return codesOf(error).includes(state);
}

export function isConflict(error: unknown): boolean {
  return CONFLICTS.some((state) => hasSqlState(error, state));
}

/** Whether Postgres has refused a value, so that the statement could succeed without the row that holds it. */
export function isPostgresDataError(error: unknown): boolean {
  return codesOf(error).some((code) => code !== UNIQUE_VIOLATION && DATA_ERROR.test(String(code)));
}

/** Clients that need a wrapper, each known by a method of its own. */
const WRAPPERS = [
  { method: "$queryRawUnsafe", library: "Prisma", call: "fromPrisma(client)" },
  { method: "selectDistinctOn", library: "Drizzle", call: "fromDrizzle(client, sql)" },
  { method: "selectFrom", library: "Kysely", call: "fromKysely(client)" },
  { method: "unsafe", library: "postgres.js", call: "fromPostgresJs(client)" },
];

/** Clients whose `query` is not `pg`'s: it binds values or gives rows in another way. */
const LOOKALIKES = [
  { method: "getRepository", library: "TypeORM" },
  { method: "getQueryInterface", library: "Sequelize" },
  { method: "escapeId", library: "MySQL" },
];

function assertQueryable(name: string, client: Queryable, expected: string): void {
  const lookalike = LOOKALIKES.find(({ method }) => hasMethods(client, method));
  assertOption(!lookalike, name, `${expected}. It is a ${lookalike?.library} client, which cannot be used`);
  if (hasMethods(client, "query")) return;
  const wrapper = WRAPPERS.find(({ method }) => hasMethods(client, method));
  if (!wrapper) throw wrongOption(name, expected, client);
  throw new TypeError(`"${name}" is a ${wrapper.library} client. Pass ${wrapper.call}, from hooklatch/stores.`);
}

/** Whether it is a transaction, or a connection on which one could be begun, in `pg`, postgres.js or a wrapper. */
export function isOneConnection(client: unknown): boolean {
  const { connectionParameters, isOneConnection } = (client ?? {}) as Record<string, unknown>;
  return Boolean(
    connectionParameters ||
      isOneConnection ||
      hasMethods(client, "savepoint") ||
      hasMethods(client, "release", "unsafe"),
  );
}

/** Whether it is `pg`'s own pool, and not a wrapper or another client. */
export function isPgPool(pool: Queryable): boolean {
  return "waitingCount" in pool;
}

/** Checks the pool that a store or an inbox is given, and keeps its lost connections from ending the process. */
export function assertPool(pool: Queryable): void {
  assertQueryable("pool", pool, "a Postgres pool, such as new pg.Pool()");
  assertOption(
    !isOneConnection(pool),
    "pool",
    "a pool, not one client or a transaction, which could take an id for handled by a write that then rolls back. Give the transaction only to completeIn",
  );
  const driver = Object((pool as WrappedClient).driver ?? pool);
  if (isPgPool(driver)) survivePostgresErrors(driver);
}

/** Takes `{ rows }` or a bare list. Rows that are themselves lists would be misread, so they are an error. */
export function rowsOf(result: unknown): PostgresRow[] {
  const rows: unknown = Array.isArray(result) ? result : (result as { rows?: unknown } | undefined)?.rows;
  if (Array.isArray(rows) && !Array.isArray(rows[0])) return rows;
  throw new TypeError(
    "The Postgres client did not give rows as objects. Turn its array mode off, or have its query(text, values) resolve to { rows }, as pg's does.",
  );
}

/** Runs one statement, so that no cache answers it and, on `pg`, no parser of the app's reads its rows. */
export function queryRows(client: Queryable, text: string, values?: unknown[]): Promise<PostgresRow[]> {
  const statement = uncached(text, values);
  const result =
    isPgPool(client) || "connectionParameters" in client
      ? (client as unknown as PgQueryable).query({ text: statement.text, types: OWN_PARSERS }, statement.values)
      : client.query(statement.text, statement.values);
  return result.then(rowsOf, (error) => explainMissingTable(error, hasSqlState(error, UNDEFINED_TABLE)));
}

/**
 * Runs a statement that is a transaction of its own, and sends it again after a conflict with another. Those are
 * common where the database's default isolation is repeatable read or serializable.
 */
export async function queryPool(pool: Queryable, text: string, values?: unknown[]): Promise<PostgresRow[]> {
  for (let conflicts = 0; ; conflicts++) {
    try {
      return await queryRows(pool, text, values);
    } catch (error) {
      if (conflicts === MAX_CONFLICTS || !isConflict(error)) throw error;
    }
    if (conflicts >= RETRIES_AT_ONCE) await sleep(CONFLICT_PAUSE_MS);
  }
}

/** A name that `tableName` has checked, which may have a schema before it. */
export function quoteName(name: string): string {
  return `"${name.replace(".", '"."')}"`;
}

/**
 * Outside a transaction the mark of `completeIn` would commit alone, and a crash after it would lose the event. The database
 * is asked, so that no wrapper can get past: LOCK TABLE fails outside a transaction, and takes the lock that the mark needs anyway.
 * `prepareTable` runs before the lock is taken.
 */
export async function assertPostgresTransaction(
  transaction: Queryable,
  table: string,
  prepareTable?: () => Promise<void>,
): Promise<void> {
  const expected =
    "a client inside an open transaction, on which BEGIN has run, or the id would be recorded as handled without your writes";
  assertQueryable("transaction", transaction, expected);
  if (prepareTable) await prepareTable();
  await transaction.query(`LOCK TABLE ${quoteName(table)} IN ROW EXCLUSIVE MODE`).then(rowsOf, (error) => {
    assertOption(!hasSqlState(error, NO_ACTIVE_TRANSACTION), "transaction", expected);
    // The error has ended the transaction, so the database cannot be asked which of the two causes it is.
    explainMissingTable(error, hasSqlState(error, UNDEFINED_TABLE), table.includes(".") ? "" : OUTSIDE_SEARCH_PATH);
  });
}
