// The transaction that `transaction()` runs on Postgres, for a store and for an inbox.
import { STORE_LIMIT_MS } from "../util/limits.js";
import { assertFunction, assertOption, hasMethods } from "../util/option-checks.js";
import { within } from "../util/within.js";
import { isPgPool, type PostgresRow, type Queryable } from "./postgres-client.js";

/** A connection that a pool has lent. */
export interface LentClient {
  query(text: string, values?: unknown[]): Promise<{ rows: PostgresRow[] }>;
}

/** The pool's own type of connection. `pg` declares `connect` twice, and the first is the one that gives a promise. */
export type ClientOf<Pool> = Pool extends { connect(): Promise<infer Client>; connect(callback: never): void }
  ? unknown extends Client
    ? LentClient
    : Client
  : LentClient;

interface PgClient extends Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: PostgresRow[]; command: string }>;
  /** With `true` the connection is closed, and Postgres rolls back what is open on it. */
  release(closes: boolean): void;
}

const ROLLED_BACK =
  "The transaction was rolled back, so nothing was written. After an SQL error, Postgres turns COMMIT into ROLLBACK. Let the error leave the function that transaction() was given, or use a savepoint.";

/**
 * Commits what `mark` and then `work` write, or nothing. When `signal` aborts, the connection is closed, since work that hangs
 * would keep its locks, and no later try could run. connection-errors.ts keeps a lost connection from ending the process.
 */
export async function inPostgresTransaction<Client, Result>(
  pool: Queryable,
  signal: AbortSignal | undefined,
  mark: (client: Queryable) => Promise<void>,
  work: (client: Client) => Result,
): Promise<Awaited<Result>> {
  assertFunction("work", work);
  assertOption(
    isPgPool(pool) && hasMethods(pool, "connect"),
    "pool",
    "a pg pool for transaction(). With another client, begin the transaction in its own way, and call completeIn inside it",
  );
  const client = await (pool as unknown as { connect(): Promise<PgClient> }).connect();
  let isReleased = false;
  const release = (closes: boolean): void => {
    if (!isReleased) client.release(closes);
    isReleased = true;
  };
  const close = (): void => release(true);
  signal?.addEventListener("abort", close);
  try {
    signal?.throwIfAborted();
    await client.query("BEGIN");
    await mark(client);
    const result = await work(client as Client);
    if ((await client.query("COMMIT")).command !== "COMMIT") throw new Error(ROLLED_BACK);
    return result;
  } catch (error) {
    if (isReleased) throw signal?.reason;
    const rolledBack = await within(STORE_LIMIT_MS, client.query("ROLLBACK")).catch(() => undefined);
    if (rolledBack?.kind !== "ok") close();
    throw error;
  } finally {
    signal?.removeEventListener("abort", close);
    release(false);
  }
}
