import { assertPool, type Queryable, queryRows, quoteName } from "@hooklatch/core/internal";
import type { Columns, Database, Integer, NewEvent } from "./database.js";
import { reserveFor } from "./reserved-connection.js";
import { createStatements, type Spelling, tablesOf } from "./schema.js";
import { join, NOW, type Rendered, raw, render, type Sql, sql } from "./sql.js";

/** Each parameter states its type, so that every client sends it alike. */
export function forPostgres(statement: Sql): Rendered {
  return render(statement, (part, bind) => {
    if (part === NOW) return "(date_part('epoch', statement_timestamp()) * 1000)::bigint";
    return `$${bind(part)}::${typeof part === "string" ? "text" : typeof part === "number" ? "bigint" : "bytea"}`;
  });
}

function given<Item>(items: readonly Item[], columns: Columns<Item>): Sql {
  const fields = Object.keys(columns) as (keyof Item & string)[];
  const records = items.map((item) =>
    Object.fromEntries(fields.map((field) => [`given_${field.toLowerCase()}`, item[field]])),
  );
  const definitions = fields.map((field) => `given_${field} ${columns[field]}`).join(", ");
  // The limit tells the planner how few there are. It would take them for a hundred, and scan a small table whole.
  return sql`(SELECT * FROM jsonb_to_recordset(${JSON.stringify(records)}::jsonb) AS items (${raw(definitions)})
    LIMIT ${items.length}) AS given`;
}

/** Postgres runs each of these once, in the transaction of the statement that they stand before. */
const beside = (statements: Sql[]): Sql[] =>
  statements.map((statement, index) => sql`beside${raw(String(index))} AS (${statement})`);

const NEW_EVENT: Columns<NewEvent & { place: number; start: number; length: number }> = {
  ...{
    inbox: "text",
    key_hash: "text",
    lane: "text",
    tenant: "text",
    id: "text",
    type: "text",
    subject: "text",
    person: "text",
  },
  ...{ happened_at: "bigint", received_at: "bigint", signed_at: "bigint", attempt: "bigint", secret_index: "bigint" },
  ...{ url: "text", trace: "text", place: "bigint", start: "bigint", length: "bigint" },
};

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

  function rows<Row>(statement: Sql): Promise<Row[]> {
    const { text, values } = forPostgres(statement);
    return queryRows(reserve, text, values) as Promise<Row[]>;
  }

  async function insertEvents(events: readonly NewEvent[], alongside: (fresh: Sql) => Sql[]): Promise<boolean[]> {
    // The bodies travel as one value, which every client can bind, and are cut apart again here.
    let end = 1;
    const items = events.map((event, place) => {
      end += event.body.length;
      return { ...event, place, start: end - event.body.length, length: event.body.length };
    });
    const bodies = Buffer.concat(events.map(({ body }) => body));
    // Inserting in the order of the keys keeps two batches with the same deliveries from waiting for each other.
    const inserted = await rows<{ place: Integer }>(sql`
      WITH numbered AS (
        SELECT nextval(${raw(`'${table("refs")}'`)}) AS ref, coalesce(given_received_at, ${NOW}) AS received_at, given.*
        FROM ${given(items, NEW_EVENT)} ORDER BY given_place
      ), stored AS (
        INSERT INTO ${tables.events}
          (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body)
        SELECT ref, given_inbox, given_key_hash, received_at, given_tenant, given_id, given_type, given_subject, given_person,
          given_signed_at, given_attempt, given_secret_index, given_url, given_trace,
          substring(${bodies} FROM given_start::int FOR given_length::int)
        FROM numbered ORDER BY given_key_hash, ref ON CONFLICT (key_hash) DO NOTHING RETURNING ref
      ), fresh AS (
        SELECT ref, given_inbox AS inbox, given_tenant AS tenant, given_lane AS lane, received_at, given_place AS place,
          least(given_happened_at, received_at) AS happened_at
        FROM numbered JOIN stored USING (ref)
      ), ${join(beside(alongside(raw("fresh"))), ", ")}
      SELECT place FROM fresh`);
    const places = new Set(inserted.map(({ place }) => Number(place)));
    return events.map((_, place) => places.has(place));
  }

  return {
    stem,
    tables,
    locking: raw("FOR UPDATE"),
    skippingLocked: raw("FOR UPDATE SKIP LOCKED"),
    given,
    bodyHolds: (bytes) => sql`position(${bytes} IN body) > 0`,
    read: rows,
    write: (statement, ...others) =>
      rows(others.length ? sql`WITH ${join(beside(others), ", ")} ${statement}` : statement),
    async changeWithEvents(ofStates, ofEvents) {
      const refs = sql`SELECT ref FROM changed`;
      return (await rows(sql`WITH changed AS (${ofStates}), beside AS (${ofEvents(refs)}) ${refs}`)).length;
    },
    insertEvents,

    async create() {
      // A lane's row changes several times for each event, so that small table is vacuumed much sooner than by default.
      const statements = [
        ...createStatements(spelling),
        `CREATE SEQUENCE ${table("refs")} OWNED BY ${table("events")}.ref`,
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
