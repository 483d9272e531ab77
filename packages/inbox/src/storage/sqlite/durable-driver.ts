// SQLite in a Durable Object. It has one writer, so nothing is ever locked, and it refuses BEGIN in favour of `transactionSync`.
import { assertOption, messageOf } from "@hooklatch/core/internal/inbox";
import type { SqliteDriver } from "./driver.js";

/** The part of a Durable Object's `ctx.storage` that holds the tables. */
export interface DurableSql {
  readonly sql: { exec(query: string, ...bindings: unknown[]): { toArray(): unknown[] } };
  transactionSync<T>(work: () => T): T;
}

export function durableDriver(storage: DurableSql): SqliteDriver {
  const driver: SqliteDriver = {
    rows: <Row>(sql: string, values: readonly unknown[]) => storage.sql.exec(sql, ...values).toArray() as Row[],
    exec: (sql) => void driver.rows(sql, []),
    transaction: (work) => storage.transactionSync(work),
    unsyncedTransaction: (work) => storage.transactionSync(work),
    // The app's transactions are synchronous, so nothing else runs during one.
    outsideTransaction: (work) => work(),
    // The platform owns the files, and allows no checkpoint.
    wipeDeleted() {},
    inUsersTransaction(transaction) {
      assertOption(
        transaction === storage,
        "transaction",
        "the ctx.storage that this inbox was given, inside its transactionSync",
      );
      return driver;
    },
    // The platform keeps its SQLite new enough, and does not let a statement ask.
    assertVersion() {},
    isDataError: (error) => /SQLITE_(TOOBIG|CONSTRAINT|MISMATCH)/.test(messageOf(error)),
  };
  return driver;
}
