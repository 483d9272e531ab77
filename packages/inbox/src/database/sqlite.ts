import {
  explainMissingTable,
  isBusy,
  type SqliteClient,
  SqliteConnection,
  STORE_LIMIT_MS,
  sleep,
} from "@hooklatch/core/internal";
import type { Columns, Database, Integer, NewEvent } from "./database.js";
import { besideNewEvents } from "./new-work.js";
import { createStatements, type Spelling, tablesOf } from "./schema.js";
import { NOW, type Rendered, raw, render, type Sql, sql } from "./sql.js";

const MIGRATE_LIMIT_MS = 10_000;

/** The columns of an event that are stored as they are given. */
const PLAIN_COLUMNS = [
  "inbox",
  "key_hash",
  "tenant",
  "id",
  "type",
  "subject",
  "person",
  "signed_at",
  "attempt",
  "secret_index",
  "url",
  "trace",
] as const;

/** SQLite's clock is this machine's. Drivers bind every number as a real one, hence the cast. */
export function forSqlite(statement: Sql): Rendered {
  const now = Date.now();
  return render(statement, (part, bind) => {
    const value = part === NOW ? now : part;
    bind(value);
    return typeof value === "number" ? "CAST(? AS INTEGER)" : "?";
  });
}

/** These drivers block the process while they wait for a lock, so their own wait is short and this one is long. */
async function whenFree<T>(work: () => T, limitMs = STORE_LIMIT_MS): Promise<T> {
  const giveUpAt = performance.now() + limitMs;
  for (let delayMs = 1; ; delayMs = Math.min(delayMs * 2, 50)) {
    try {
      return work();
    } catch (error) {
      if (!isBusy(error) || performance.now() >= giveUpAt) explainMissingTable(error);
      await sleep(delayMs);
    }
  }
}

/** A driver may give a whole number as a bigint, which JSON cannot hold. */
const plain = (value: unknown): unknown => (typeof value === "bigint" ? Number(value) : value);

export function sqliteDatabase(db: SqliteClient, stem: string): Database {
  const connection = new SqliteConnection(db);
  const name = (ending: string): string => `"${stem}_${ending}"`;
  const spelling: Spelling = {
    table: name,
    index: name,
    text: "TEXT",
    integer: "INTEGER",
    blob: "BLOB",
    ref: "INTEGER PRIMARY KEY AUTOINCREMENT",
  };
  const tables = tablesOf(spelling);

  function rows<Row>(statement: Sql): Row[] {
    const { text, values } = forSqlite(statement);
    return connection.rows(text, values);
  }

  function table<Item>(items: readonly Item[], fields: string[], prefix: string): Sql {
    const columns = fields.map((field, index) => `value ->> ${index} AS ${prefix}${field}`).join(", ");
    const lists = items.map((item) => fields.map((field) => plain(item[field as keyof Item])));
    return sql`(SELECT ${raw(columns)} FROM json_each(${JSON.stringify(lists)}))`;
  }

  const given: Database["given"] = (items, columns) => sql`${table(items, Object.keys(columns), "given_")} AS given`;

  /** It is written without `sql`, since that would make a statement of its own for each pattern of nulls. */
  const insertOne = `INSERT INTO ${name("events")} (received_at, body, ${PLAIN_COLUMNS.join(", ")})
    VALUES (?, coalesce(?, x'')${", ?".repeat(PLAIN_COLUMNS.length)}) ON CONFLICT (key_hash) DO NOTHING RETURNING ref`;

  function insert(event: NewEvent, now: number): object | undefined {
    const { inbox, tenant, lane } = event;
    const received_at = event.received_at ?? now;
    const values = [received_at, event.body, ...PLAIN_COLUMNS.map((column) => event[column])];
    const [row] = connection.rows<{ ref: Integer }>(insertOne, values);
    const happened_at = Math.min(event.happened_at ?? received_at, received_at);
    return row && { ref: Number(row.ref), inbox, tenant, lane, happened_at, received_at };
  }

  const committed = <T>(work: () => T, limitMs?: number): Promise<T> =>
    whenFree(() => connection.transaction(work), limitMs);

  return {
    stem,
    tables,
    locking: raw(""),
    skippingLocked: raw(""),
    unsynced: raw(""),
    receiptsPerBatch: 200,
    given,
    bodyHolds: (bytes) => sql`instr(body, ${bytes}) > 0`,

    read: (statement) => whenFree(() => rows(statement)),
    write: <Row>(...statements: Sql[]) => committed(() => statements.map(rows<Row>)[0] as Row[]),

    readAndChange: <Row extends { ref: Integer }>(read: Sql, columns: Columns<Row>, change: (given: Sql) => Sql) =>
      committed(() => {
        const seen = rows<Row>(read);
        const changed = new Map(rows<Row>(change(given(seen, columns))).map((row) => [row.ref, row]));
        return seen.map((row) => Object.assign(row, changed.get(row.ref)));
      }),

    changeWithEvents: (ofStates, ofEvents) =>
      committed(() => {
        const changed = rows<{ ref: Integer }>(ofStates).map(({ ref }) => Number(ref));
        rows(ofEvents(sql`SELECT value FROM json_each(${JSON.stringify(changed)})`));
        return changed.length;
      }),

    insertEvents: (events) =>
      committed(() => {
        const now = Date.now();
        const inserted = events.map((event) => insert(event, now));
        const fields = ["ref", "inbox", "tenant", "lane", "happened_at", "received_at"];
        const fresh = sql`${table(inserted.filter(Boolean), fields, "")} AS fresh`;
        for (const statement of besideNewEvents(tables, fresh, sql`0`)) rows(statement);
        return inserted.map(Boolean);
      }),

    create() {
      const exists = sql`SELECT 1 FROM sqlite_master WHERE name = ${`${stem}_format`} COLLATE NOCASE`;
      const createOnce = (): void => {
        if (rows(exists).length === 0) db.exec(createStatements(spelling).join(";"));
      };
      return committed(createOnce, MIGRATE_LIMIT_MS);
    },

    keepConnection: async () => () => {},
  };
}
