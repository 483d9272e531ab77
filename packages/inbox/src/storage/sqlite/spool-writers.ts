// The record of who has written to a spool's file, and for which database.
import { DAY_MS } from "@hooklatch/core/internal/inbox";
import type { Integer } from "../rows.js";
import type { Address, Place, Writer } from "../spool-file.js";
import type { SpoolScope } from "./spool-tables.js";

/** The second SELECT stands for the rows of the first format, whose label is the bare stem. */
const READ = `
  WITH asked AS (SELECT ? AS stem, ? AS inbox), known AS (
    SELECT writer, inbox, place, server, target, seen_at FROM asked JOIN hooklatch_spool_writers USING (stem, inbox)
  )
  SELECT writer, place, server, target, seen_at,
    EXISTS (SELECT 1 FROM hooklatch_spool AS event WHERE event.stem = listed.writer AND event.inbox = listed.inbox) AS has_events,
    EXISTS (SELECT 1 FROM hooklatch_spool_refused AS request WHERE request.writer = listed.writer) AS has_refused
  FROM (
    SELECT * FROM known
    UNION ALL SELECT stem, inbox, NULL, NULL, NULL, 0 FROM asked WHERE stem NOT IN (SELECT writer FROM known)
  ) AS listed`;
const WRITE = `REPLACE INTO hooklatch_spool_writers (stem, inbox, writer, place, server, target, seen_at)
  VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING 1`;
const DELETE = "DELETE FROM hooklatch_spool_writers WHERE stem = ? AND inbox = ? AND writer = ? RETURNING 1";

interface WriterRow {
  writer: string;
  place: string | null;
  server: string | null;
  target: string | null;
  seen_at: Integer;
  has_events: Integer;
  has_refused: Integer;
}

export function readWriters({ tables, stem, inbox }: SpoolScope): Writer[] {
  return tables.rows<WriterRow>(READ, stem, inbox).map((row) => ({
    label: row.writer,
    address: row.server === null || row.target === null ? undefined : { server: row.server, target: row.target },
    place: row.place === null ? undefined : JSON.parse(row.place),
    seenAt: Number(row.seen_at),
    hasEvents: Number(row.has_events) > 0,
    hasRefused: Number(row.has_refused) > 0,
  }));
}

/** Every commit that adds rows calls this, so no row is ever without its writer's record. */
export function recordWriter(scope: SpoolScope, { server, target }: Address, place: Place | undefined): void {
  const { tables, stem, inbox, label } = scope;
  tables.rows(WRITE, stem, inbox, label, place ? JSON.stringify(place) : null, server, target, Date.now());
}

/** Each start adds a record. So those go that have no rows, and say nothing that this writer's record does not say. */
export function forgetIdleWriters(scope: SpoolScope, address: Address, place: Place): void {
  const { tables, stem, inbox, label } = scope;
  for (const writer of readWriters(scope)) {
    if (writer.label === label || writer.hasEvents || writer.hasRefused) continue;
    const isOld = writer.seenAt < Date.now() - DAY_MS;
    const hasThisAddress = writer.address?.server === address.server && writer.address.target === address.target;
    const hasThisPlace = JSON.stringify(writer.place) === JSON.stringify(place);
    const isNeedless = writer.place ? hasThisPlace && (hasThisAddress || isOld) : isOld;
    if (isNeedless) tables.rows(DELETE, stem, inbox, writer.label);
  }
}

export function statementToAssign({ stem, inbox }: SpoolScope, writer: string, place: Place): string {
  const values = [stem, inbox, writer, JSON.stringify(place)].map((text) => `'${text.replaceAll("'", "''")}'`);
  return `REPLACE INTO hooklatch_spool_writers (stem, inbox, writer, place) VALUES (${values.join(", ")});`;
}
