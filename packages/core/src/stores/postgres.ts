import { contextOf, type Delivery } from "../delivery/delivery.js";
import { Batcher } from "../util/batcher.js";
import { RESEND_AFTER_MS } from "../util/limits.js";
import { together } from "../util/together.js";
import {
  assertPool,
  assertPostgresTransaction,
  hasSqlState,
  isPgPool,
  isPostgresDataError,
  type PostgresRow,
  type Queryable,
  queryRows,
  UNIQUE_VIOLATION,
} from "./postgres-client.js";
import { type Asked, postgresStatements } from "./postgres-statements.js";
import { PostgresTables } from "./postgres-tables.js";
import { withTimeLimit } from "./postgres-time-limit.js";
import { type ClientOf, inPostgresTransaction, type LentClient } from "./postgres-transaction.js";
import {
  alreadyHandled,
  expectMark,
  keysToMark,
  pruneAll,
  pruneSchedule,
  type SqlOptions,
  type SqlStore,
  tableName,
} from "./sql.js";
import type { ClaimResult } from "./store.js";

export interface PostgresStore<Client = LentClient> extends SqlStore {
  /**
   * Marks the id handled inside your own transaction, so that its writes commit exactly once. Throws `already_handled`
   * if it has been. Commit before you answer.
   */
  completeIn(transaction: Queryable, delivery: Pick<Delivery, "key">): Promise<void>;
  /**
   * Runs `work` in a transaction that also marks the id handled, so that its writes commit exactly once. It gives what `work` gives,
   * and rolls back if that throws. It needs a `pg` pool.
   */
  transaction<Result>(
    delivery: Pick<Delivery, "key" | "signal">,
    work: (client: Client) => Result,
  ): Promise<Awaited<Result>>;
}

/**
 * Keeps ids in Postgres, through your own `pg` pool or a wrapper such as `fromDrizzle`. It creates its tables at first use. It
 * keeps no session state, so a transaction-mode pooler is fine.
 *
 * @example
 * const store = postgresStore(new Pool());
 */
export function postgresStore<Pool extends Queryable>(
  pool: Pool,
  options: SqlOptions = {},
): PostgresStore<ClientOf<Pool>> {
  const table = tableName(options, { withSchema: true });
  const sql = postgresStatements(table);
  assertPool(pool);
  const pruneIsDue = pruneSchedule();
  const tables = new PostgresTables(pool, withTimeLimit(pool, RESEND_AFTER_MS), table);
  const rows = (text: string, values?: unknown[]): Promise<PostgresRow[]> => tables.query(text, values);
  const orForGood = (retentionMs: number): number | null => (Number.isSafeInteger(retentionMs) ? retentionMs : null);

  // Only on a `pg` pool do requests share round trips, which was measured to halve the CPU time of a delivery. Another client may be on an edge
  // runtime, where one request must not wait on another's call.
  const inBatches = <Result>(run: (asked: Asked[]) => Promise<Result[]>): ((asked: Asked) => Promise<Result>) => {
    if (!isPgPool(pool)) return together(run);
    const batcher = new Batcher(run, { isDataError: isPostgresDataError });
    return (asked) => batcher.add(asked).result;
  };
  const claim = inBatches(async (asked) => (await rows(sql.claim, [JSON.stringify(asked)])).map((row) => row.state));
  const complete = inBatches(async (asked) => {
    const list = JSON.stringify(asked);
    const pruneSteps = asked.filter(pruneIsDue).length;
    await (pruneSteps > 0 ? rows(sql.completeAndPrune, [list, pruneSteps]) : rows(sql.complete, [list]));
    return asked.map(() => undefined);
  });

  const store: PostgresStore<ClientOf<Pool>> = {
    claim: (key, token, leaseMs) => claim({ key, token, ms: leaseMs }) as Promise<ClaimResult>,
    renew: (key, token, leaseMs) => rows(sql.renew, [key, token, leaseMs]).then((renewed) => renewed.length > 0),
    complete: (key, retentionMs) => complete({ key, ms: orForGood(retentionMs) }),
    async release(key, token) {
      await rows(sql.release, [key, token]);
    },
    migrate: () => tables.migrate(),
    prune: () => pruneAll(async () => Number((await rows(sql.prune))[0]?.deleted)),

    transaction: (delivery, work) =>
      inPostgresTransaction(pool, delivery.signal, (client) => store.completeIn(client, delivery), work),

    async completeIn(transaction, delivery) {
      const keys = keysToMark(delivery);
      // The marks commit together, so one shows what became of all.
      const [first] = keys;
      if (first !== undefined)
        expectMark(delivery, table, async (sinceMs) => (await rows(sql.wasMarked, [first, sinceMs])).length > 0);
      await assertPostgresTransaction(transaction, `${table}_commits`, () => tables.prepareFor(transaction));
      for (const key of keys) {
        const values = [key, orForGood(contextOf(delivery).retentionMs)];
        const marked = await queryRows(transaction, sql.completeIn, values).catch((error) => {
          if (!hasSqlState(error, UNIQUE_VIOLATION)) throw error;
        });
        if (!marked?.length) throw alreadyHandled(store, delivery);
      }
    },
  };
  return store;
}
