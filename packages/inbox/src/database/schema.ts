// The inbox's tables are a stored format, version 1: see docs/formats.md. Times are epoch milliseconds.
import { type Database, type Integer, TABLES, type Tables } from "./database.js";
import { raw, type Sql, sql } from "./sql.js";

const FORMAT_VERSION = 1;

/** An index holds this much of a text, since Postgres refuses a long entry and a sender chooses the length. */
export const INDEXED_LENGTH = 200;
export const indexed = (column: string): string => `substr(${column}, 1, ${INDEXED_LENGTH})`;
export const startOf = (text: string | Sql): Sql => sql`substr(${text}, 1, ${raw(String(INDEXED_LENGTH))})`;

export const UNFINISHED: Sql = raw("state IN ('waiting', 'running', 'retrying')");
/**
 * The state, for a condition on rows that their refs find at once. Written so, it keeps the planner from scanning an index of
 * all unfinished events, which it may take to be small.
 */
export const STATE_BY_REF: Sql = raw("(state || '')");
const LANE_ORDER = "(state <> 'running'), happened_at, ref";
/** The order within a lane. A running event comes first, so that one which a crash cut off is settled before another starts. */
export const IN_LANE_ORDER: Sql = raw(LANE_ORDER);

export interface Spelling {
  /** A table's name from its ending, quoted. */
  table(ending: string): string;
  index(ending: string): string;
  readonly text: string;
  readonly integer: string;
  readonly blob: string;
  /** The type of the events' `ref`, which is never used twice. */
  readonly ref: string;
}

export function tablesOf({ table }: Pick<Spelling, "table">): Tables {
  return Object.fromEntries(TABLES.map((name) => [name, raw(table(name))])) as Tables;
}

export function createStatements({ table, index, text, integer, blob, ref }: Spelling): string[] {
  const create = (name: string, columns: string): string => `CREATE TABLE ${table(name)} (${columns})`;
  const lookup = (on: string, name: string, columns: string, where?: string): string =>
    `CREATE INDEX ${index(`${on}_${name}`)} ON ${table(on)} (${columns})${where ? ` WHERE ${where}` : ""}`;

  return [
    create("format", `version ${integer} NOT NULL`),
    `INSERT INTO ${table("format")} VALUES (${FORMAT_VERSION})`,

    create(
      "inboxes",
      `inbox ${text} PRIMARY KEY, paused ${integer} NOT NULL DEFAULT 0,
       refused_count ${integer} NOT NULL DEFAULT 0, refused_bytes ${integer} NOT NULL DEFAULT 0`,
    ),

    // What arrived. Only pruning and erasure change a row.
    create(
      "events",
      `ref ${ref}, inbox ${text} NOT NULL, key_hash ${text} NOT NULL UNIQUE, received_at ${integer} NOT NULL,
       tenant ${text}, id ${text}, type ${text} NOT NULL, subject ${text}, person ${text},
       signed_at ${integer}, attempt ${integer}, secret_index ${integer} NOT NULL, url ${text}, trace ${text}, body ${blob}`,
    ),
    lookup("events", "received", "inbox, received_at, ref"),
    // SQLite would never use a partial index on a column that cannot be null.
    lookup("events", "type", `inbox, (${indexed("type")}), received_at, ref`),
    ...["tenant", "id", "subject", "person"].map((column) =>
      lookup("events", column, `inbox, (${indexed(column)}), received_at, ref`, `${column} IS NOT NULL`),
    ),

    // What became of it. `fence` grows with every try and is never set back, so a replaced worker cannot write.
    create(
      "states",
      `ref ${integer} PRIMARY KEY, inbox ${text} NOT NULL, tenant_start ${text}, lane ${text}, state ${text} NOT NULL,
       happened_at ${integer} NOT NULL, received_at ${integer} NOT NULL, changed_at ${integer} NOT NULL,
       tries ${integer} NOT NULL DEFAULT 0, fence ${integer} NOT NULL DEFAULT 0,
       first_try_at ${integer}, last_try_at ${integer}, next_try_at ${integer}, handled_at ${integer}, ended_at ${integer},
       kept ${text} NOT NULL DEFAULT 'body', error ${text}, history ${text} NOT NULL DEFAULT ''`,
    ),
    lookup("states", "state", "inbox, state, received_at, ref"),
    // The tenant's start is a column, not an expression, so that a tenant's events can be counted from the index alone.
    lookup("states", "tenant", "inbox, tenant_start, state, received_at, ref", "tenant_start IS NOT NULL"),
    lookup("states", "unfinished", `lane, ${LANE_ORDER}`, "state IN ('waiting', 'running', 'retrying')"),
    lookup("states", "handled", "lane, happened_at, ref", "handled_at IS NOT NULL"),
    lookup("states", "ended", "inbox, kept, ended_at", "ended_at IS NOT NULL"),

    // One row for each subject that has work. With a token, `due_at` is when its lease ends.
    create(
      "lanes",
      `lane ${text} PRIMARY KEY, inbox ${text} NOT NULL, due_at ${integer} NOT NULL,
       version ${integer} NOT NULL DEFAULT 0, token ${text}, failed_in ${text}`,
    ),
    lookup("lanes", "due", "inbox, due_at"),

    create(
      "hours",
      `inbox ${text}, hour ${integer}, tenant ${text}, slot ${integer}, received ${integer} NOT NULL,
       PRIMARY KEY (inbox, hour, tenant, slot)`,
    ),

    create(
      "refused",
      `inbox ${text}, number ${integer}, bytes_before ${integer} NOT NULL, received_at ${integer} NOT NULL,
       code ${text} NOT NULL, tenant ${text}, method ${text} NOT NULL, url ${text} NOT NULL, headers ${text} NOT NULL,
       body ${blob} NOT NULL, PRIMARY KEY (inbox, number)`,
    ),
  ];
}

export async function checkFormat(database: Database): Promise<void> {
  const [row] = await database.read<{ version: Integer }>(sql`SELECT version FROM ${database.tables.format}`);
  if (Number(row?.version) === FORMAT_VERSION) return;
  throw new Error(
    `The tables ${database.stem}_* have format version ${row?.version ?? "none"}, and this hooklatch knows only version ${FORMAT_VERSION}. Update hooklatch in this process.`,
  );
}

/** The same database, which refuses to touch tables of another format. It asks once. */
export function withFormatCheck(database: Database): Database {
  let checked = false;
  const afterCheck = <T>(work: () => Promise<T>): Promise<T> =>
    checked
      ? work()
      : checkFormat(database).then(() => {
          checked = true;
          return work();
        });
  return {
    ...database,
    read: (statement) => afterCheck(() => database.read(statement)),
    write: (...statements) => afterCheck(() => database.write(...statements)),
    readAndChange: (read, columns, change) => afterCheck(() => database.readAndChange(read, columns, change)),
    changeWithEvents: (ofStates, ofEvents) => afterCheck(() => database.changeWithEvents(ofStates, ofEvents)),
    insertEvents: (events) => afterCheck(() => database.insertEvents(events)),
  };
}
