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
import { Gate, type Unasked } from "../gate.js";
import { raw, sql } from "../sql.js";
import { type Statements, toOperations } from "../statements.js";
import type { OpenStorage } from "../storage.js";
import { tablesOf } from "../tables.js";
import type { NewEvent } from "../values.js";
import { changeStatements } from "./changes.js";
import { openDatabase, type PostgresDatabase } from "./database.js";
import { migrate, needsMigration } from "./migrate.js";
import { receivingStatements } from "./receiving.js";
import { reserveFor } from "./reserved-connection.js";
import { forPostgres } from "./spelling.js";
import { lockedInOrder, workingStatements } from "./working.js";

const STATEMENTS: Statements<PostgresDatabase> = {
  ...commonStatements,
  ...receivingStatements,
  ...workingStatements,
  ...changeStatements,
};

/** Revision 2's `receive` takes the same call, but has no place for a rank, a person's other ids, or the mark of an added event. */
function fitsRevision2({ rank, otherPersons, isAdded }: NewEvent): boolean {
  return !rank && !otherPersons?.length && !isAdded;
}

export function postgresStorage(pool: Queryable, stem: string): OpenStorage {
  assertPool(pool);
  const reserve = reserveFor(pool);

  return ({ name, sender, warn }) => {
    const open = () => openDatabase(pool, reserve, stem, toStoredText(name));
    // Tables can seem to be missing on a connection where the app has left another `search_path`. New ones there would split the inbox.
    const migrateTables = (unasked?: Unasked<PostgresDatabase>) =>
      migrate(pool, unasked?.seen?.fullStem ?? stem, warn, unasked !== undefined);
    const gate = new Gate({ open, migrate: migrateTables, needsMigration }, stem, sender);
    return {
      ...toOperations(STATEMENTS, (operation, call, [events]) =>
        gate.run(operation, call, operation === "insertEvents" && (events as NewEvent[]).every(fitsRevision2)),
      ),
      dialect: "postgres",
      stem,
      // The server stores these while this process verifies the next, which was measured to raise the rate by a fifth.
      receiptsPerBatch: 16,
      isDataError: isPostgresDataError,
      keepConnection: () => reserve.keep(),
      migrate: () => gate.migrate(),
      // Old versions of a row stay until a vacuum reuses their room.
      emptyLog() {},

      async endTryIn(transaction, ends) {
        const fullStem = gate.latest?.fullStem ?? stem;
        await assertPostgresTransaction(transaction as Queryable, `${fullStem}_states`);
        const tables = tablesOf((ending) => quoteName(`${fullStem}_${ending}`));
        const allOrNone =
          ends.length > 1 ? sql`${areAllRunning(tables, ends)} AND ${lockedInOrder(tables, ends)}` : raw("true");
        const { text, values } = forPostgres(endEach(tables, ends, ends.length, allOrNone));
        return (await queryRows(transaction as Queryable, text, values)).length === ends.length;
      },
    };
  };
}
