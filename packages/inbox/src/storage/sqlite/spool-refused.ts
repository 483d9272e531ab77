// The refused requests that a spool's file keeps while Postgres is away.
import { type Blob, type Integer, toBuffer } from "../rows.js";
import type { SpooledRequest } from "../spool-file.js";
import { type NewRefusedRequest, REFUSED_BATCH, type RefusedLimits } from "../values.js";
import { numbersWithin, type SizeRow, type SpoolScope, type SpoolTables } from "./spool-tables.js";

// Some drivers bind an empty body as NULL.
const INSERT = `INSERT INTO hooklatch_spool_refused (stem, inbox, writer, bytes, request, body)
  VALUES (?, ?, ?, ?, ?, coalesce(?, x'')) RETURNING 1`;
const DELETE_PAST_LIMITS = `
  DELETE FROM hooklatch_spool_refused WHERE number IN (
    SELECT number FROM (
      SELECT number, count(*) OVER newer AS requests, sum(bytes) OVER newer AS total
      FROM hooklatch_spool_refused WHERE stem = ? AND inbox = ? WINDOW newer AS (ORDER BY number DESC)
    ) WHERE requests > ? OR total > ?
  ) RETURNING 1`;
const DELETE = "DELETE FROM hooklatch_spool_refused WHERE number IN (SELECT value FROM json_each(?)) RETURNING 1";

// The plus sign keeps SQLite off the index of writers, with which it would sort all of their rows.
const OLDEST = `SELECT number, bytes FROM hooklatch_spool_refused
  WHERE stem = ? AND inbox = ? AND +writer IN (SELECT value FROM json_each(?)) ORDER BY number LIMIT ?`;
const OLDEST_OF_ANY_INBOX = "SELECT number, bytes FROM hooklatch_spool_refused ORDER BY number LIMIT 200";
const READ = `SELECT number, request, body FROM hooklatch_spool_refused
  WHERE number IN (SELECT value FROM json_each(?)) ORDER BY number`;

export function insertRefused(scope: SpoolScope, requests: readonly NewRefusedRequest[], limits: RefusedLimits): void {
  const { tables, stem, inbox, label } = scope;
  for (const { body, ...request } of requests)
    tables.rows(INSERT, stem, inbox, label, request.bytes, JSON.stringify(request), body);
  tables.rows(DELETE_PAST_LIMITS, stem, inbox, limits.maxRequests, limits.maxBytes);
}

export function readRefused({ tables, stem, inbox }: SpoolScope, writers: readonly string[]): SpooledRequest[] {
  const oldest = tables.rows<SizeRow>(OLDEST, stem, inbox, JSON.stringify(writers), REFUSED_BATCH.requests);
  return tables
    .rows<{ number: Integer; request: string; body: Blob }>(
      READ,
      JSON.stringify(numbersWithin(oldest, REFUSED_BATCH.bytes)),
    )
    .map(({ number, request, body }) => ({ ...JSON.parse(request), number: Number(number), body: toBuffer(body) }));
}

export function removeRefused(tables: SpoolTables, requests: readonly SpooledRequest[]): void {
  tables.rows(DELETE, JSON.stringify(requests.map(({ number }) => number)));
}

/** Deletes a few of the file's oldest refused requests, and says whether there were any. */
export function dropOldestRefused(tables: SpoolTables): boolean {
  const numbers = numbersWithin(tables.rows<SizeRow>(OLDEST_OF_ANY_INBOX), REFUSED_BATCH.bytes);
  return tables.rows(DELETE, JSON.stringify(numbers)).length > 0;
}
