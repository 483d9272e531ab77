// The inbox on Postgres. Every call is one statement, so it keeps no session state and works behind a transaction-mode pooler.
import {
  assertPool,
  assertPostgresTransaction,
  isPostgresDataError,
  type Queryable,
  queryRows,
  quoteName,
  toStoredText,
} from "@hooklatch/core/internal/inbox";
import { commonStatements } from "../common/statements.js";
import { areAllRunning, endEach } from "../common/tries.js";
import { RevisionWatch } from "../revision.js";
import { type TryRow, whichEnded } from "../rows.js";
import { NOTHING, sql } from "../sql.js";
import { type Statements, toOperations } from "../statements.js";
import type { OpenStorage, Operations } from "../storage.js";
import { tablesOf } from "../tables.js";
import { burstStatements } from "./bursts.js";
import { changeStatements } from "./changes.js";
import { openDatabase, type PostgresDatabase } from "./database.js";
import { laneStatements } from "./lanes.js";
import { migrate, needsMigration } from "./migrate.js";
import { queueMoves } from "./queues.js";
import { receivingStatements } from "./receiving.js";
import { reserveFor } from "./reserved-connection.js";
import { forPostgres } from "./spelling.js";
import { lockedInOrder, tryStatements } from "./tries.js";

const STATEMENTS: Statements<PostgresDatabase> = {
  ...commonStatements,
  ...receivingStatements,
  ...laneStatements,
  ...queueMoves,
  ...tryStatements,
  ...burstStatements,
  ...changeStatements,
};

/** The operations that call `writeUrgently`. */
const URGENT: readonly (keyof Operations)[] = ["insertEvents", "renewLanes"];

export function postgresStorage(pool: Queryable, stem: string): OpenStorage {
  assertPool(pool);
  const reserve = reserveFor(pool);
  return ({ name, warn }) => {
    const watch = new RevisionWatch(
      stem,
      {
        look: (isUrgent) => openDatabase({ pool, reserve, isUrgent }, stem, toStoredText(name)),
        migrate: (givesWay) => migrate(pool, stem, warn, givesWay),
        needsMigration,
      },
      warn,
    );
    return {
      ...toOperations(STATEMENTS, (call, operation) => watch.run(call, URGENT.includes(operation))),
      dialect: "postgres",
      stem,
      // The server stores these while this process verifies the next, which was measured to raise the rate by a fifth.
      receiptsPerBatch: 16,
      isDataError: isPostgresDataError,
      keepConnection: () => reserve.keep(),

      migrate: () => watch.migrate(),

      async endTriesIn(transaction, ends) {
        const fullStem = watch.latest?.fullStem ?? stem;
        await assertPostgresTransaction(transaction as Queryable, `${fullStem}_states`);
        const tables = tablesOf((ending) => quoteName(`${fullStem}_${ending}`));
        const allOrNone =
          ends.length > 1 ? sql`AND ${areAllRunning(tables, ends)} AND ${lockedInOrder(tables, ends)}` : NOTHING;
        const { text, values } = forPostgres(endEach(tables, ends, allOrNone));
        return whichEnded(ends, (await queryRows(transaction as Queryable, text, values)) as unknown as TryRow[]);
      },
    };
  };
}
