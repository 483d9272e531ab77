// The spool's table, which is a stored format: see docs/formats.md.
import {
  assertOption,
  isSqliteDataError,
  MAX_BATCH_BYTES,
  messageOf,
  type SqliteClient,
  SqliteConnection,
  toStoredText,
} from "@hooklatch/core/internal/inbox";
import { type Blob, type Integer, type NewEventRow, optionalNumber, toBuffer, toNewEventRow, toText } from "../rows.js";
import type { SpoolFile } from "../storage.js";
import type { SpooledEvent } from "../values.js";
import { whenFree } from "./database.js";

const CREATE = `
CREATE TABLE IF NOT EXISTS hooklatch_spool (
  number INTEGER PRIMARY KEY AUTOINCREMENT, stem TEXT NOT NULL, inbox TEXT NOT NULL, key_hash TEXT NOT NULL, lane TEXT NOT NULL,
  tenant TEXT, id TEXT, type TEXT NOT NULL, subject TEXT, person TEXT, happened_at INTEGER, received_at INTEGER NOT NULL,
  signed_at INTEGER, attempt INTEGER, secret_index INTEGER NOT NULL, url TEXT, trace TEXT, body BLOB NOT NULL,
  UNIQUE (key_hash, stem)
);
CREATE INDEX IF NOT EXISTS hooklatch_spool_inbox ON hooklatch_spool (stem, inbox, number)`;

const COLUMNS = [
  ...["inbox", "key_hash", "lane", "tenant", "id", "type", "subject", "person", "happened_at", "received_at"],
  ...["signed_at", "attempt", "secret_index", "url", "trace"],
] as (keyof NewEventRow)[];

// Some drivers bind an empty body as NULL.
const INSERT = `INSERT INTO hooklatch_spool (stem, body, ${COLUMNS.join(", ")})
  VALUES (?, coalesce(?, x'')${", ?".repeat(COLUMNS.length)}) ON CONFLICT (key_hash, stem) DO NOTHING RETURNING number`;
const OWN_AFTER = "FROM hooklatch_spool WHERE stem = ? AND inbox = ? AND number > ?";
const BYTES_IN_USE =
  "SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size";

/** Another process holds the lock for a few milliseconds. A longer wait would keep the sender from its answer. */
const WAIT_FOR_LOCK_MS = 500;

export interface SpoolFileOptions {
  readonly stem: string;
  readonly name: string;
  readonly maxBytes: number;
}

type SpoolRow = NewEventRow & { number: Integer; body: Blob };

/** Throws for a database that is not in a file. A file that is damaged or locked is no reason not to start. */
export function openSpoolFile(client: SqliteClient, { stem, name, maxBytes }: SpoolFileOptions): SpoolFile {
  const connection = new SqliteConnection(client, "spool");
  const inbox = toStoredText(name);
  let hasTable = false;

  /** The driver's own wait for a lock would block the process, for 5 s in better-sqlite3. So it is off during each call. */
  function withoutBlocking<T>(work: () => T): T {
    const [setting] = client.prepare("PRAGMA busy_timeout").all() as { timeout: Integer }[];
    client.exec("PRAGMA busy_timeout = 0");
    try {
      return work();
    } finally {
      client.exec(`PRAGMA busy_timeout = ${Number(setting?.timeout)}`);
    }
  }

  function assertOnDisk(): void {
    const [main] = client.prepare("PRAGMA database_list").all() as { file: string | null }[];
    assertOption(
      main?.file,
      "spool",
      "a SQLite database in a file. One in memory would lose acknowledged deliveries when the process ends",
    );
  }

  function withTable<T>(work: () => T): T {
    try {
      return withoutBlocking(() => {
        if (!hasTable) {
          assertOnDisk();
          connection.transaction(() => client.exec(CREATE));
          hasTable = true;
        }
        return connection.outsideTransaction(work);
      });
    } catch (error) {
      if (!hasTable || !/no such table/.test(messageOf(error))) throw error;
      hasTable = false;
      return withTable(work);
    }
  }

  const reading = <T>(work: () => T): Promise<T> => whenFree(() => withTable(work), WAIT_FOR_LOCK_MS);
  const writing = <T>(work: () => T): Promise<T> => reading(() => connection.transaction(work));

  function assertRoomFor(bytes: number): void {
    const [used] = connection.rows<{ bytes: Integer }>(BYTES_IN_USE, []);
    if (Number(used?.bytes) + bytes <= maxBytes) return;
    throw new Error(`It has reached its maxBytes (${maxBytes}). Raise that, if the disk has room.`);
  }

  try {
    withoutBlocking(assertOnDisk);
  } catch (error) {
    if (error instanceof TypeError) throw error;
  }

  return {
    append: (events) =>
      writing(() => {
        assertRoomFor(events.reduce((sum, { body }) => sum + body.length, 0));
        return events.map((event) => {
          const row = toNewEventRow(inbox, event);
          return connection.rows(INSERT, [stem, event.body, ...COLUMNS.map((column) => row[column])]).length > 0;
        });
      }),

    hasAfter: (number) =>
      withTable(() => connection.rows(`SELECT 1 ${OWN_AFTER} LIMIT 1`, [stem, inbox, number]).length > 0),

    readAfter: (number, limit) =>
      reading(() => {
        const sizes = connection.rows<{ bytes: Integer }>(
          `SELECT sum(length(body)) OVER (ORDER BY number) AS bytes ${OWN_AFTER} ORDER BY number LIMIT ?`,
          [stem, inbox, number, limit + 1],
        );
        const fitting = sizes.filter(
          ({ bytes }, index) => index === 0 || (index < limit && Number(bytes) <= MAX_BATCH_BYTES),
        );
        const rows = connection.rows<SpoolRow>(`SELECT * ${OWN_AFTER} ORDER BY number LIMIT ?`, [
          stem,
          inbox,
          number,
          fitting.length,
        ]);
        return { events: rows.map(toSpooledEvent), hasMore: sizes.length > fitting.length };
      }),

    async remove(keyHashes) {
      const statement =
        "DELETE FROM hooklatch_spool WHERE key_hash IN (SELECT value FROM json_each(?)) AND stem = ? RETURNING 1";
      await writing(() => connection.rows(statement, [JSON.stringify(keyHashes), stem]));
    },

    count: () =>
      reading(() =>
        Number(
          connection.rows<{ total: Integer }>(`SELECT count(*) AS total ${OWN_AFTER}`, [stem, inbox, 0])[0]?.total,
        ),
      ),

    isClosed() {
      try {
        client.exec("SELECT 1");
        return false;
      } catch (error) {
        return /not open|closed/i.test(messageOf(error));
      }
    },
    isDataError: isSqliteDataError,
  };
}

function toSpooledEvent(row: SpoolRow): SpooledEvent {
  return {
    number: Number(row.number),
    keyHash: row.key_hash,
    lane: row.lane,
    tenant: toText(row.tenant),
    id: toText(row.id),
    type: toText(row.type),
    subject: toText(row.subject),
    person: toText(row.person),
    happenedAt: optionalNumber(row.happened_at),
    receivedAt: Number(row.received_at),
    signedAt: optionalNumber(row.signed_at),
    attempt: optionalNumber(row.attempt),
    secretIndex: Number(row.secret_index),
    url: toText(row.url),
    traceContext: toText(row.trace),
    body: toBuffer(row.body),
  };
}
