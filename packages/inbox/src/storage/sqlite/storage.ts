// The inbox on SQLite, through any driver that has `prepare` and `exec`.
import {
  assertSqliteTransaction,
  isSqliteDataError,
  type SqliteClient,
  SqliteConnection,
  toStoredText,
} from "@hooklatch/core/internal";
import { commonStatements } from "../common/statements.js";
import { endAll } from "../common/tries.js";
import { RevisionWatch } from "../revision.js";
import { type TryRow, whichEnded } from "../rows.js";
import { type Statements, toOperations } from "../statements.js";
import type { OpenStorage } from "../storage.js";
import { burstStatements } from "./bursts.js";
import { changeStatements } from "./changes.js";
import { openDatabase, runOn, type SqliteDatabase, sqliteTables } from "./database.js";
import { laneStatements } from "./lanes.js";
import { migrate } from "./migrate.js";
import { queueMoves } from "./queues.js";
import { receivingStatements } from "./receiving.js";
import { tryStatements } from "./tries.js";

const STATEMENTS: Statements<SqliteDatabase> = {
  ...commonStatements,
  ...receivingStatements,
  ...laneStatements,
  ...queueMoves,
  ...tryStatements,
  ...burstStatements,
  ...changeStatements,
};

export function sqliteStorage(client: SqliteClient, stem: string): OpenStorage {
  const connection = new SqliteConnection(client);
  const tables = sqliteTables(stem);
  return ({ name, warn }) => {
    const watch = new RevisionWatch(stem, () => openDatabase(connection, stem, toStoredText(name)), warn);
    const operations = toOperations(STATEMENTS, (call) => watch.run(call));
    return {
      ...operations,
      dialect: "sqlite",
      stem,
      receiptsPerBatch: 200,
      isDataError: isSqliteDataError,
      keepConnection: async () => () => {},

      async migrate() {
        for (const warning of await migrate(client, connection, stem)) warn(warning);
        await watch.look();
        // An empty batch stores nothing, but needs the same columns and keys as a delivery.
        await operations.insertEvents([]);
      },

      endTriesIn(transaction, ends) {
        assertSqliteTransaction(transaction as SqliteClient);
        const run = runOn(transaction === client ? connection : new SqliteConnection(transaction as SqliteClient));
        return whichEnded(ends, run<TryRow>(endAll(tables, ends)));
      },
    };
  };
}
