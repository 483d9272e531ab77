import { contextOf, type Delivery } from "../delivery/delivery.js";
import { assertOption, hasMethods, wrongOption } from "../util/option-checks.js";
import { postgresStatements } from "./postgres-statements.js";
import {
  alreadyHandled,
  explainMissingTable,
  pruneAll,
  pruneSchedule,
  type SqlOptions,
  type SqlStore,
  tableName,
} from "./sql.js";
import type { ClaimResult } from "./store.js";

type Row = Record<string, unknown>;

interface Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

export interface PostgresStore extends SqlStore {
  /**
   * Marks the id handled inside your own transaction, so that its writes commit exactly once. Throws `already_handled`
   * if it has been. Commit before you answer.
   */
  completeIn(transaction: Queryable, delivery: Pick<Delivery, "key">): Promise<void>;
}

const UNIQUE_VIOLATION = "23505";
const UNDEFINED_TABLE = "42P01";

/**
 * Keeps ids in Postgres, through your own `pg` pool. It keeps no session state, so a transaction-mode pooler is fine.
 *
 * @example
 * const store = postgresStore(new Pool());
 * await store.migrate();
 */
export function postgresStore(pool: Queryable, options: SqlOptions = {}): PostgresStore {
  const sql = postgresStatements(tableName(options, { withSchema: true }));
  if (!hasMethods(pool, "query")) throw wrongOption("pool", "a pg Pool", pool);
  assertOption(
    !("connectionParameters" in pool),
    "pool",
    "a pg Pool, not one client, which could be inside a transaction and see a mark that then rolls back",
  );
  const pruneIsDue = pruneSchedule();
  const rows = (text: string, values?: unknown[], through = pool): Promise<Row[]> =>
    through.query(text, values).then(
      (result) => result.rows,
      (error) => explainMissingTable(error, error?.code === UNDEFINED_TABLE),
    );
  const orForGood = (retentionMs: number): number | null => (Number.isSafeInteger(retentionMs) ? retentionMs : null);

  const store: PostgresStore = {
    claim: (key, token, leaseMs) => rows(sql.claim, [key, token, leaseMs]).then(([row]) => row?.state as ClaimResult),
    renew: (key, token, leaseMs) => rows(sql.renew, [key, token, leaseMs]).then((renewed) => renewed.length > 0),
    async complete(key, retentionMs) {
      await rows(pruneIsDue() ? sql.completeAndPrune : sql.complete, [key, orForGood(retentionMs)]);
    },
    async release(key, token) {
      await rows(sql.release, [key, token]);
    },
    async migrate() {
      await pool.query(sql.migrate);
    },
    prune: () => pruneAll(async () => Number((await rows(sql.prune))[0]?.deleted)),

    async completeIn(transaction, delivery) {
      // Outside a transaction the mark would commit alone, and a crash after it would lose the event.
      const status = (transaction as { getTransactionStatus?(): string | null })?.getTransactionStatus?.();
      const open = typeof transaction?.query === "function" && !("totalCount" in transaction) && status !== "I";
      assertOption(
        open,
        "transaction",
        "a pg client on which BEGIN has run, or the mark would commit without your writes",
      );
      if (delivery.key === undefined) return;
      const values = [delivery.key, orForGood(contextOf(delivery).retentionMs)];
      const marked = await rows(sql.completeIn, values, transaction).catch((error) => {
        if (error?.code !== UNIQUE_VIOLATION) throw error;
      });
      if (!marked?.length) throw alreadyHandled(store, delivery.key, delivery);
    },
  };
  return store;
}
