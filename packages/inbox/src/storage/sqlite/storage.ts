// The inbox on SQLite: on a connection of the user's, or in a Durable Object.
import { messageOf, toStoredText } from "@hooklatch/core/internal/inbox";
import { type DueRow, nextDueAt } from "../common/next-times.js";
import { commonStatements } from "../common/statements.js";
import { RevisionWatch } from "../revision.js";
import { optionalNumber } from "../rows.js";
import { type Statements, toOperations } from "../statements.js";
import type { OpenStorage, Operations } from "../storage.js";
import { burstStatements } from "./bursts.js";
import { changeStatements } from "./changes.js";
import { openDatabase, runOn, type SqliteDatabase, sqliteTables } from "./database.js";
import type { SqliteDriver } from "./driver.js";
import { laneStatements } from "./lanes.js";
import { migrate } from "./migrate.js";
import { queueMoves } from "./queues.js";
import { receivingStatements } from "./receiving.js";
import { endAllNow, tryStatements } from "./tries.js";

const STATEMENTS: Statements<SqliteDatabase> = {
  ...commonStatements,
  ...receivingStatements,
  ...laneStatements,
  ...queueMoves,
  ...tryStatements,
  ...burstStatements,
  ...changeStatements,
};

/** The operations, other than a worker's own, after which there may be work or something to prune sooner than before. */
const MAKING_WORK: readonly (keyof Operations)[] = [
  ...(["insertEvents", "insertRefused", "replayEvents", "discardEvents", "eraseEvents"] as const),
  ...(["setPaused", "setTenantPaused", "unparkLanes"] as const),
];

/** Is told when the inbox next has work, inside the transaction that has made some. */
export type OnWork = (dueAt: number | undefined) => void;

function telling(db: SqliteDatabase, onWork: OnWork): SqliteDatabase {
  const transaction: SqliteDatabase["transaction"] = (work) =>
    db.transaction((run) => {
      const result = work(run);
      onWork(optionalNumber(run<DueRow>(nextDueAt(db))[0]?.due_at));
      return result;
    });
  return { ...db, transaction, write: (statement) => transaction((run) => run(statement)) };
}

export function sqliteStorage(driver: SqliteDriver, stem: string, onWork?: OnWork): OpenStorage {
  const tables = sqliteTables(stem);
  return ({ name, warn }) => {
    const watch = new RevisionWatch(
      stem,
      {
        look: () => openDatabase(driver, stem, toStoredText(name)),
        async migrate() {
          for (const warning of await migrate(driver, stem)) warn(warning);
        },
        needsMigration: (error) => /no such (table|column)/.test(messageOf(error)),
      },
      warn,
    );
    const operations = toOperations(STATEMENTS, (call, operation) =>
      watch.run((db) => call(onWork && MAKING_WORK.includes(operation) ? telling(db, onWork) : db)),
    );
    return {
      ...operations,
      dialect: "sqlite",
      stem,
      receiptsPerBatch: 200,
      isDataError: driver.isDataError,
      keepConnection: async () => () => {},

      async migrate() {
        await watch.migrate();
        // An empty batch stores nothing, but needs the same columns and keys as a delivery.
        await operations.insertEvents([]);
      },

      endTriesIn: (transaction, ends) => endAllNow(runOn(driver.inUsersTransaction(transaction)), tables, ends),
    };
  };
}
