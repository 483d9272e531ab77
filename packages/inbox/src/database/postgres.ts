import { assertPool, type Queryable, queryRows, quoteName } from "@hooklatch/core/internal";
import type { Database, Integer } from "./database.js";
import { callReceive, createReceiveFunction } from "./postgres-receive.js";
import { beside, forPostgres, given } from "./postgres-sql.js";
import { reserveFor } from "./reserved-connection.js";
import { createStatements, type Spelling, tablesOf } from "./schema.js";
import { raw, type Sql, sql } from "./sql.js";

/** Every call is one statement, so it keeps no session state and works behind a transaction-mode pooler. */
export function postgresDatabase(pool: Queryable, stem: string): Database {
  assertPool(pool);
  const reserve = reserveFor(pool);
  const table = (ending: string): string => quoteName(`${stem}_${ending}`);
  const index = (ending: string): string => `"${stem.split(".").at(-1)}_${ending}"`;
  const spelling: Spelling = {
    table,
    index,
    text: 'text COLLATE "C"',
    integer: "bigint",
    blob: "bytea",
    ref: "bigint PRIMARY KEY",
  };
  const tables = tablesOf(spelling);
  const names = { receive: table("receive"), refs: table("refs") };

  function rows<Row>(statement: Sql): Promise<Row[]> {
    const { text, values } = forPostgres(statement);
    return queryRows(reserve, text, values) as Promise<Row[]>;
  }

  return {
    stem,
    tables,
    locking: raw("FOR UPDATE"),
    skippingLocked: raw("FOR UPDATE SKIP LOCKED"),
    unsynced: raw("AND (SELECT set_config('synchronous_commit', 'off', true)) = 'off'"),
    // The server stores these while this process verifies the next, which was measured to raise the rate by a fifth.
    receiptsPerBatch: 16,
    given,
    bodyHolds: (bytes) => sql`position(${bytes} IN body) > 0`,
    read: rows,
    write: (statement, ...others) => rows(others.length ? sql`WITH ${beside(others)} ${statement}` : statement),
    readAndChange(read, columns, change) {
      const names = Object.keys(columns).map((name) => `${name} AS given_${name}`);
      const changing = change(raw(`(SELECT ${names.join(", ")} FROM seen) AS given`));
      return rows(
        sql`WITH seen AS (${read}), changed AS (${changing}) SELECT * FROM seen LEFT JOIN changed USING (ref)`,
      );
    },
    async changeWithEvents(ofStates, ofEvents) {
      const refs = sql`SELECT ref FROM changed`;
      return (await rows(sql`WITH changed AS (${ofStates}), beside AS (${ofEvents(refs)}) ${refs}`)).length;
    },
    async insertEvents(events) {
      const inserted = await rows<{ place: Integer }>(callReceive(names, events));
      const places = new Set(inserted.map(({ place }) => Number(place)));
      return events.map((_, index) => places.has(index + 1));
    },

    async create() {
      // A lane's row changes several times for each event, so that small table is vacuumed much sooner than by default.
      const statements = [
        ...createStatements(spelling),
        `CREATE SEQUENCE ${names.refs} OWNED BY ${table("events")}.ref`,
        createReceiveFunction(tables, names),
        `ALTER TABLE ${table("lanes")} SET (fillfactor = 50, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000)`,
      ];
      // The catalogue is read as a table, which shows what a rival has created while this one waited for the lock.
      const [name, schema] = `${stem}_format`.split(".").reverse();
      const exists = `SELECT FROM pg_tables WHERE tablename = '${name}' AND schemaname = ${schema ? `'${schema}'` : "ANY (current_schemas(false))"}`;
      await pool.query(`DO $$ BEGIN
        PERFORM pg_advisory_xact_lock(hashtext('hooklatch migrate'));
        IF NOT EXISTS (${exists}) THEN ${statements.join(";\n")}; END IF;
      END $$`);
    },

    keepConnection: () => reserve.keep(),
  };
}
