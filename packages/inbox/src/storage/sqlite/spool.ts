// The deliveries in a spool's file.
import { isBusy, isSqliteDataError, type SqliteClient, toStoredText } from "@hooklatch/core/internal/inbox";
import {
  type Blob,
  type Integer,
  type NewEventRow,
  optionalNumber,
  ownTimeOf,
  toBuffer,
  toNewEventRow,
  toText,
} from "../rows.js";
import type { Address, EventToSpool, Place, RowRange, SpooledEvent, SpoolFile } from "../spool-file.js";
import { dropOldestRefused, insertRefused, readRefused, removeRefused } from "./spool-refused.js";
import { numbersWithin, type SizeRow, type SpoolScope, SpoolTables } from "./spool-tables.js";
import { forgetIdleWriters, readWriters, recordWriter, statementToAssign } from "./spool-writers.js";

const COLUMNS = [
  ...["inbox", "key_hash", "lane", "tenant", "id", "type", "subject", "person", "happened_at", "received_at"],
  ...["signed_at", "attempt", "secret_index", "url", "trace", "rank", "other_persons", "is_added"],
] as (keyof NewEventRow)[];

// Some drivers bind an empty body as NULL.
const INSERT = `INSERT INTO hooklatch_spool (stem, store_key, body, ${COLUMNS.join(", ")})
  VALUES (?, ?, coalesce(?, x'')${", ?".repeat(COLUMNS.length)}) ON CONFLICT (key_hash, stem) DO NOTHING RETURNING number`;
const IS_THERE = "SELECT 1 FROM hooklatch_spool WHERE number = ? AND key_hash = ? AND stem = ?";
const SIZES = `SELECT number, length(body) AS bytes FROM hooklatch_spool
  WHERE stem = ? AND inbox = ? AND number > ? ORDER BY number LIMIT ?`;
const READ = "SELECT * FROM hooklatch_spool WHERE number IN (SELECT value FROM json_each(?)) ORDER BY number";
const DELETE = "DELETE FROM hooklatch_spool WHERE key_hash = ? AND stem = ? RETURNING 1";
const COUNT = "SELECT count(*) AS total FROM hooklatch_spool WHERE stem = ? AND inbox = ?";

export interface SpoolFileOptions {
  readonly stem: string;
  readonly name: string;
  readonly sender: string;
  readonly maxBytes: number;
  readonly address: Address;
}

type SpoolRow = NewEventRow & { number: Integer; stem: string; store_key: string | null; body: Blob };

/** Throws for a database that is not in a file. */
export function openSpoolFile(
  client: SqliteClient,
  { stem, name, sender, maxBytes, address }: SpoolFileOptions,
): SpoolFile {
  const tables = new SpoolTables(client);
  const inbox = toStoredText(name);
  const label = `${stem} ${crypto.randomUUID()} ${toStoredText(sender)}`;
  const scope: SpoolScope = { tables, stem, inbox, label };
  let ownPlace: Place | undefined;

  function insert(events: readonly EventToSpool[]): boolean[] {
    const bytes = events.reduce((sum, { body }) => sum + body.length, 0);
    if (tables.bytesInUse() + bytes > maxBytes)
      throw new Error(`It has reached its maxBytes (${maxBytes}). Raise that, if the disk has room.`);
    recordWriter(scope, address, ownPlace);
    return events.map((event) => {
      // The row has no place for the tolerance, so the time is judged now.
      const row = toNewEventRow(inbox, { ...event, happenedAt: ownTimeOf(event, event.receivedAt ?? Date.now()) });
      const values = COLUMNS.map((column) => row[column]);
      return tables.rows(INSERT, label, event.storeKey ?? null, event.body, ...values).length > 0;
    });
  }

  function sizesIn({ writer, passed }: RowRange, limit: number): SizeRow[] {
    const stillThere = passed.filter(
      ({ number, keyHash }) => tables.rows(IS_THERE, number, keyHash, writer).length > 0,
    );
    return tables.rows(SIZES, writer, inbox, Math.max(0, ...stillThere.map(({ number }) => number)), limit);
  }

  return {
    self: { label, address },
    announce(place) {
      ownPlace = place;
      return tables.writing(() => {
        recordWriter(scope, address, ownPlace);
        if (ownPlace) forgetIdleWriters(scope, address, ownPlace);
      });
    },
    readWriters: () => tables.now(() => readWriters(scope)),
    hasEventsIn: (range) => tables.now(() => sizesIn(range, 1).length > 0),
    whenFree: (read) => tables.reading(read),
    statementToAssign: (writer, place) => statementToAssign(scope, writer, place),

    async append(events) {
      for (;;) {
        try {
          return await tables.writing(() => insert(events));
        } catch (error) {
          // The file or the disk may be full, and refused requests must never take a delivery's room.
          if (isBusy(error) || isSqliteDataError(error)) throw error;
          if (!(await tables.writing(() => dropOldestRefused(tables)).catch(() => false))) throw error;
        }
      }
    },

    read: (ranges, { maxRows, maxBytes: mostBytes }) =>
      tables.reading(() => {
        const sizes = ranges.flatMap((range) => sizesIn(range, maxRows + 1));
        sizes.sort((one, other) => Number(one.number) - Number(other.number));
        const numbers = numbersWithin(sizes.slice(0, maxRows), mostBytes);
        const rows = tables.rows<SpoolRow>(READ, JSON.stringify(numbers));
        return { events: rows.map(toSpooledEvent), hasMore: sizes.length > numbers.length };
      }),

    remove: (rows) =>
      tables.writing(() => {
        for (const { keyHash, writer } of rows) tables.rows(DELETE, keyHash, writer);
      }),

    count: () =>
      tables.reading(() =>
        readWriters(scope).reduce(
          (sum, writer) => sum + Number(tables.rows<{ total: Integer }>(COUNT, writer.label, inbox)[0]?.total),
          0,
        ),
      ),

    appendRefused: (requests, limits) =>
      tables.writing(() => {
        recordWriter(scope, address, ownPlace);
        // With half of the file at most, they seldom have to be deleted while a delivery waits.
        insertRefused(scope, requests, { ...limits, maxBytes: Math.min(limits.maxBytes, maxBytes / 2) });
        if (tables.bytesInUse() > maxBytes) throw new Error(`The spool has reached its maxBytes (${maxBytes}).`);
      }),
    readRefused: (writers) => tables.reading(() => readRefused(scope, writers)),
    removeRefused: (requests) => tables.writing(() => removeRefused(tables, requests)),

    wipe: () => tables.wipe(),
    isClosed: () => tables.isClosed(),
    isDataError: isSqliteDataError,
  };
}

function toSpooledEvent(row: SpoolRow): SpooledEvent {
  return {
    writer: row.stem,
    number: Number(row.number),
    keyHash: row.key_hash,
    lane: row.lane,
    tenant: toText(row.tenant),
    id: toText(row.id),
    type: toText(row.type),
    subject: toText(row.subject),
    person: toText(row.person),
    happenedAt: optionalNumber(row.happened_at),
    otherPersons: JSON.parse(row.other_persons ?? "[]").map((id: string) => toText(id)),
    rank: Number(row.rank),
    isAdded: Number(row.is_added) === 1,
    // A time that was too far ahead has been left out of the row.
    toleranceMs: Infinity,
    receivedAt: Number(row.received_at),
    signedAt: optionalNumber(row.signed_at),
    attempt: optionalNumber(row.attempt),
    secretIndex: Number(row.secret_index),
    url: toText(row.url),
    traceContext: toText(row.trace),
    storeKey: row.store_key ?? undefined,
    body: toBuffer(row.body),
  };
}
