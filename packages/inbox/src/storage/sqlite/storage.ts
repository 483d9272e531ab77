// The inbox on SQLite: on a connection of the user's, or in a Durable Object.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import { type DueRow, nextDueAt } from "../common/next-times.js";
import { commonStatements } from "../common/statements.js";
import { Gate, type Gated } from "../gate.js";
import { optionalNumber } from "../rows.js";
import { type Statements, toOperations } from "../statements.js";
import type { OpenStorage, Operations } from "../storage.js";
import { changeStatements } from "./changes.js";
import { openDatabase, runOn, type SqliteDatabase, sqliteTables } from "./database.js";
import type { SqliteDriver } from "./driver.js";
import { migrate, needsMigration } from "./migrate.js";
import { receivingStatements } from "./receiving.js";
import { endTryNow, workingStatements } from "./working.js";

const STATEMENTS: Statements<SqliteDatabase> = {
  ...commonStatements,
  ...receivingStatements,
  ...workingStatements,
  ...changeStatements,
};

/** The operations, other than a worker's own, after which there may be work or something to prune sooner than before. */
const MAKING_WORK: readonly (keyof Operations)[] = [
  ...(["insertEvents", "insertRefused", "replayEvents", "discardEvents", "eraseEvents"] as const),
  ...(["setPaused", "beginResume", "bringBackLanes"] as const),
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
  return ({ name, sender, warn }) => {
    const gated: Gated<SqliteDatabase> = {
      async open() {
        const db = await openDatabase(driver, stem, toStoredText(name));
        return { db, urgent: db };
      },
      async migrate() {
        for (const warning of await migrate(driver, stem)) warn(warning);
        // An empty batch stores nothing, but needs the same columns and keys as a delivery.
        await STATEMENTS.insertEvents((await gated.open()).db, []);
      },
      needsMigration,
    };
    const gate = new Gate(gated, stem, sender);
    return {
      ...toOperations(STATEMENTS, (operation, call) =>
        gate.run(operation, (db) => call(onWork && MAKING_WORK.includes(operation) ? telling(db, onWork) : db)),
      ),
      dialect: "sqlite",
      stem,
      receiptsPerBatch: 200,
      isDataError: driver.isDataError,
      keepConnection: async () => () => {},
      migrate: () => gate.migrate(),
      emptyLog: () => driver.wipeDeleted(),
      endTryIn: (transaction, ends) => endTryNow(runOn(driver.inUsersTransaction(transaction)), tables, ends),
    };
  };
}
