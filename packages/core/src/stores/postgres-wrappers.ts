// Other Postgres clients, given the shape of `pg`'s. None is imported, and each type lists only what is called.
import { hasMethods, wrongOption } from "../util/option-checks.js";
import { isOneConnection, type PostgresRow, type Queryable, rowsOf, type WrappedClient } from "./postgres-client.js";

interface PostgresJs {
  // Its type for values depends on how the client was made, and `never` fits each.
  unsafe(text: string, values: never[]): PromiseLike<unknown>;
}

interface Kysely {
  readonly isTransaction: boolean;
  withoutPlugins(): { executeQuery(query: never): Promise<unknown> };
}

interface Drizzle<Query> {
  /** Only Drizzle's Postgres databases have it. */
  selectDistinctOn: unknown;
  execute(query: NoInfer<Query>): PromiseLike<unknown>;
}

type DrizzleTag<Query> = (texts: TemplateStringsArray, ...values: unknown[]) => Query;

interface Prisma {
  $queryRawUnsafe(text: string, ...values: unknown[]): PromiseLike<unknown>;
}

/**
 * Lets the Postgres store, the inbox and `completeIn` use a postgres.js client or transaction.
 *
 * @example
 * const store = postgresStore(fromPostgresJs(sql));
 * await sql.begin((tx) => store.completeIn(fromPostgresJs(tx), delivery));
 */
export function fromPostgresJs(sql: PostgresJs): Queryable {
  if (!hasMethods(sql, "unsafe", "typed")) throw wrongOption("sql", "a postgres.js client or transaction", sql);
  return wrap(isOneConnection(sql), (text, values) => sql.unsafe(text, values as never[]));
}

/**
 * Lets the Postgres store, the inbox and `completeIn` use a Kysely database or transaction. Its plugins are left out.
 *
 * @example
 * const store = postgresStore(fromKysely(db));
 * await db.transaction().execute((trx) => store.completeIn(fromKysely(trx), delivery));
 */
export function fromKysely(db: Kysely): Queryable {
  if (!hasMethods(db, "withoutPlugins", "executeQuery"))
    throw wrongOption("db", "a Kysely database or transaction", db);
  const plain = db.withoutPlugins();
  return wrap(db.isTransaction, (sql, parameters) => {
    // What Kysely's own CompiledQuery.raw gives.
    const query = { kind: "RawNode", sqlFragments: [sql], parameters: [] };
    return plain.executeQuery({ sql, parameters, query, queryId: { queryId: crypto.randomUUID() } } as never);
  });
}

/**
 * Lets the Postgres store, the inbox and `completeIn` use a Drizzle database or transaction. `sql` is drizzle-orm's tag.
 *
 * @example
 * const store = postgresStore(fromDrizzle(db, sql));
 * await db.transaction((tx) => store.completeIn(fromDrizzle(tx, sql), delivery));
 */
export function fromDrizzle<Query>(db: Drizzle<Query>, sql: DrizzleTag<Query>): Queryable {
  if (!hasMethods(db, "execute", "selectDistinctOn")) {
    throw wrongOption("db", "a Drizzle database or transaction on Postgres (on SQLite, use db.$client unwrapped)", db);
  }
  if (!hasMethods(sql, "raw", "fromList"))
    throw wrongOption("sql", 'the tag from import { sql } from "drizzle-orm"', sql);
  const driver = (db as { $client?: unknown }).$client;
  const oneConnection = hasMethods(db, "rollback") || isOneConnection(driver);
  const wrapped = wrap(oneConnection, async (text, values) => {
    // Drizzle numbers the values itself. No statement of ours has `$1` in a name or in quoted text.
    const texts = text.split(/\$\d+/);
    const inOrder = [...text.matchAll(/\$(\d+)/g)].map(([, place]) => values[Number(place) - 1]);
    try {
      return await db.execute(sql(Object.assign(texts, { raw: texts }), ...inOrder));
    } catch (error) {
      // Drizzle's own error quotes every value, which would put bodies in the log. The driver's is inside it.
      throw error instanceof Error && "params" in error ? error.cause : error;
    }
  });
  // It is not enumerable, so that logging the wrapper does not print a connection string.
  return Object.defineProperty(wrapped, "driver", { value: driver });
}

/**
 * Lets the Postgres store, the inbox and `completeIn` use a Prisma client or interactive transaction.
 *
 * @example
 * const store = postgresStore(fromPrisma(prisma));
 * await prisma.$transaction((tx) => store.completeIn(fromPrisma(tx), delivery));
 */
export function fromPrisma(client: Prisma): Queryable {
  if (!hasMethods(client, "$queryRawUnsafe")) throw wrongOption("client", "a Prisma client or transaction", client);
  // Prisma takes `$connect` off the client that it hands to a transaction.
  return wrap(!hasMethods(client, "$connect"), (text, values) => client.$queryRawUnsafe(text, ...values));
}

function wrap(isOneConnection: boolean, run: (text: string, values: unknown[]) => PromiseLike<unknown>): WrappedClient {
  return {
    isOneConnection,
    query: async (text, values = []) => ({ rows: Array.from(rowsOf(await run(text, values)), withOurNames) }),
  };
}

/** postgres.js can be set to rename columns to camel, Pascal or kebab case, also under Drizzle. Ours are all in snake case. */
function withOurNames(row: PostgresRow): PostgresRow {
  const snakeCase = (name: string): string => name.replace(/-|\B(?=[A-Z])/g, "_").toLowerCase();
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [snakeCase(name), value]));
}
