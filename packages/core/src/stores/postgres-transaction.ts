// The transaction that `transaction()` runs on Postgres, for a store and for an inbox.
import { sharedState } from "../util/copies.js";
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

interface PgPool extends Queryable {
  readonly options: { readonly max: number };
  connect(): Promise<PgClient>;
}

/** An inbox reserves one for its receipts. The other is for the rest of the app, such as `health()` and the loading of tenants. */
const CONNECTIONS_LEFT_FREE = 2;

/** The time tells this transaction from a later one on the same backend, which a pooler may have given to someone else. */
const BEGIN = "BEGIN; SELECT pg_backend_pid()::text AS pid, now()::text AS began_at";
const CANCEL =
  "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE pid = $1::int AND xact_start = $2::timestamptz";

const ROLLED_BACK =
  "The transaction was rolled back, so nothing was written. After an SQL error, Postgres turns COMMIT into ROLLBACK. Let the error leave the function that transaction() was given, or use a savepoint.";

/** Commits what `mark` and then `work` write, or nothing. connection-errors.ts keeps a lost connection from ending the process. */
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
  const leave = await waitForRoom(pool as PgPool);
  try {
    signal?.throwIfAborted();
    return await transact(pool as PgPool, signal, leave, async (client): Promise<Awaited<Result>> => {
      await mark(client);
      return await work(client as Client);
    });
  } finally {
    leave();
  }
}

/** Keeps slow transactions from taking a pool's last connections. What it gives may be called more than once. */
async function waitForRoom(pool: PgPool): Promise<() => void> {
  const rooms = sharedState("transactions", () => new WeakMap<PgPool, { open: number; waiting: (() => void)[] }>());
  const room = rooms.get(pool) ?? { open: 0, waiting: [] };
  rooms.set(pool, room);
  if (room.open < Math.max(1, pool.options.max - CONNECTIONS_LEFT_FREE)) room.open++;
  else await new Promise<void>((enter) => room.waiting.push(enter));
  let hasLeft = false;
  return () => {
    if (hasLeft) return;
    hasLeft = true;
    const next = room.waiting.shift();
    if (next) next();
    else room.open--;
  };
}

/** When `signal` aborts, the transaction is ended and `onAbort` is called, since work that hangs would keep its locks from every later try. */
async function transact<Result>(
  pool: PgPool,
  signal: AbortSignal | undefined,
  onAbort: () => void,
  run: (client: PgClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let backend: PostgresRow | undefined;
  let isReleased = false;
  const release = (closes: boolean): void => {
    if (!isReleased) client.release(closes);
    isReleased = true;
  };
  const abort = (): void => {
    release(true);
    onAbort();
    // Postgres notices the closed connection only when its statement has ended.
    if (backend) pool.query(CANCEL, [backend.pid, backend.began_at]).catch(() => {});
  };
  signal?.addEventListener("abort", abort);
  try {
    signal?.throwIfAborted();
    // `pg` gives a result for each statement.
    backend = [await client.query(BEGIN)].flat().at(-1)?.rows[0];
    const result = await run(client);
    if ((await client.query("COMMIT")).command !== "COMMIT") throw new Error(ROLLED_BACK);
    return result;
  } catch (error) {
    if (isReleased) throw signal?.reason;
    const rolledBack = await within(STORE_LIMIT_MS, client.query("ROLLBACK")).catch(() => undefined);
    if (rolledBack?.kind !== "ok") release(true);
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
    release(false);
  }
}
