// The spool's tables, which are a stored format: see docs/internals/formats.md.
import { assertOption, messageOf, type SqliteClient, SqliteConnection } from "@hooklatch/core/internal/inbox";
import type { Integer } from "../rows.js";
import { whenFree } from "./database.js";

// In `hooklatch_spool`, `stem` holds the label of the row's writer: the stem of its tables' names, a random id and its sender. The
// first format had the stem alone. Its unique key cannot be changed in place, and must not take a delivery that is meant for one
// database for a repeat of one that is meant for another.
const CREATE = `
CREATE TABLE IF NOT EXISTS hooklatch_spool (
  number INTEGER PRIMARY KEY AUTOINCREMENT, stem TEXT NOT NULL, inbox TEXT NOT NULL, key_hash TEXT NOT NULL, lane TEXT NOT NULL,
  tenant TEXT, id TEXT, type TEXT NOT NULL, subject TEXT, person TEXT, happened_at INTEGER, received_at INTEGER NOT NULL,
  signed_at INTEGER, attempt INTEGER, secret_index INTEGER NOT NULL, url TEXT, trace TEXT, body BLOB NOT NULL,
  UNIQUE (key_hash, stem)
);
CREATE INDEX IF NOT EXISTS hooklatch_spool_inbox ON hooklatch_spool (stem, inbox, number);
CREATE TABLE IF NOT EXISTS hooklatch_spool_writers (
  stem TEXT NOT NULL, inbox TEXT NOT NULL, writer TEXT NOT NULL, place TEXT, server TEXT, target TEXT,
  seen_at INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (stem, inbox, writer)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS hooklatch_spool_refused (
  number INTEGER PRIMARY KEY AUTOINCREMENT, stem TEXT NOT NULL, inbox TEXT NOT NULL, writer TEXT NOT NULL,
  bytes INTEGER NOT NULL, request TEXT NOT NULL, body BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS hooklatch_spool_refused_inbox ON hooklatch_spool_refused (stem, inbox, number, bytes);
CREATE INDEX IF NOT EXISTS hooklatch_spool_refused_writer ON hooklatch_spool_refused (writer)`;
/** The first format lacks these. */
const LATER_COLUMNS = { store_key: "TEXT", rank: "INTEGER", other_persons: "TEXT", is_added: "INTEGER" };
const HAS_COLUMN = "SELECT 1 FROM pragma_table_info('hooklatch_spool') WHERE name = ?";

const BYTES_IN_USE =
  "SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
const HAS_ONLY_FREE_PAGES = `
  SELECT 1 FROM pragma_freelist_count WHERE freelist_count > 0
    AND NOT EXISTS (SELECT 1 FROM hooklatch_spool) AND NOT EXISTS (SELECT 1 FROM hooklatch_spool_refused)
    AND NOT EXISTS (SELECT 1 FROM sqlite_master WHERE tbl_name NOT GLOB 'hooklatch_spool*' AND tbl_name NOT GLOB 'sqlite_*')`;

/** Another process holds the lock for a few milliseconds. A longer wait would keep the sender from its answer. */
const WAIT_FOR_LOCK_MS = 500;

/** A connection on which the spool's tables are made at first use, and again if someone has dropped one. */
export class SpoolTables {
  readonly #connection: SqliteConnection;
  #haveBeenMade = false;

  /** Throws for a database that is not in a file. A file that is damaged or locked is no reason not to start. */
  constructor(client: SqliteClient) {
    this.#connection = new SqliteConnection(client, "spool");
    try {
      this.#assertOnDisk();
    } catch (error) {
      if (error instanceof TypeError) throw error;
    }
  }

  /** Call it inside `now` or `writing`. */
  rows<Row>(statement: string, ...values: (string | number | Uint8Array | null)[]): Row[] {
    return this.#connection.rows(statement, values);
  }

  /** It never waits, and throws if the file is locked. */
  now<T>(work: () => T): T {
    try {
      if (!this.#haveBeenMade) this.#make();
      return this.#connection.outsideTransaction(work);
    } catch (error) {
      if (!this.#haveBeenMade || !/no such (table|column)|no column named/.test(messageOf(error))) throw error;
      this.#make();
      return this.#connection.outsideTransaction(work);
    }
  }

  reading<T>(work: () => T): Promise<T> {
    return whenFree(() => this.now(work), WAIT_FOR_LOCK_MS);
  }

  writing<T>(work: () => T): Promise<T> {
    return this.reading(() => this.#connection.transaction(work));
  }

  bytesInUse(): number {
    return Number(this.rows<{ bytes: Integer }>(BYTES_IN_USE)[0]?.bytes);
  }

  /** Rebuilding a file that holds nothing gives its room back, and drops what was deleted while `secure_delete` was off. */
  wipe(): void {
    try {
      this.now(() => this.rows(HAS_ONLY_FREE_PAGES).length > 0 && this.#connection.exec("VACUUM"));
    } catch {
      // Another process is using the file, and wipes it when it has moved its own rows.
    }
    this.#connection.wipeDeleted();
  }

  isClosed(): boolean {
    try {
      this.#connection.exec("SELECT 1");
      return false;
    } catch (error) {
      return /not open|closed/i.test(messageOf(error));
    }
  }

  #make(): void {
    this.#assertOnDisk();
    this.#connection.transaction(() => {
      this.#connection.exec(CREATE);
      for (const [name, type] of Object.entries(LATER_COLUMNS)) {
        if (this.rows(HAS_COLUMN, name).length === 0)
          this.#connection.exec(`ALTER TABLE hooklatch_spool ADD COLUMN ${name} ${type}`);
      }
    });
    this.#haveBeenMade = true;
  }

  #assertOnDisk(): void {
    assertOption(
      this.rows<{ file: string | null }>("PRAGMA database_list")[0]?.file,
      "spool",
      "a SQLite database in a file. One in memory would lose acknowledged deliveries when the process ends",
    );
  }
}

/** Whose rows a `SpoolFile` reads and writes. `inbox` is the name as it is stored. */
export interface SpoolScope {
  readonly tables: SpoolTables;
  readonly stem: string;
  readonly inbox: string;
  readonly label: string;
}

export type SizeRow = Record<"number" | "bytes", Integer>;

/** The numbers of the first rows whose sizes add up to no more than `maxBytes`. It always has the first row's. */
export function numbersWithin(rows: readonly SizeRow[], maxBytes: number): number[] {
  const numbers: number[] = [];
  let total = 0;
  for (const { number, bytes } of rows) {
    total += Number(bytes);
    if (total > maxBytes && numbers.length > 0) break;
    numbers.push(Number(number));
  }
  return numbers;
}
