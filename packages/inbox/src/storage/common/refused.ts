// Refused requests. They are numbered from running totals in the inbox's row, so their numbers, sizes and times all grow together.
import { MAX_BATCH_BYTES, toStoredText } from "@hooklatch/core/internal/inbox";
import { type Blob, type Integer, optionalNumber, toBuffer, toText } from "../rows.js";
import { given, NOTHING, NOW, oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, LONG_WAIT_MS } from "../tables.js";
import type { KeptRequest, NewRefusedRequest, RefusalGroup, RefusedLimits } from "../values.js";

export type TotalsRow = Record<"refused_count" | "refused_bytes", Integer>;

/** Adds the requests to the running totals, and gives a `TotalsRow`. */
export function addToTotals({ tables, storedName }: Database, requests: readonly NewRefusedRequest[]): Sql {
  return sql`
    INSERT INTO ${tables.inboxes} AS totals (inbox, refused_count, refused_bytes)
    VALUES (${storedName}, ${requests.length}, ${bytesOf(requests)})
    ON CONFLICT (inbox) DO UPDATE SET refused_count = totals.refused_count + excluded.refused_count,
      refused_bytes = totals.refused_bytes + excluded.refused_bytes
    RETURNING refused_count, refused_bytes`;
}

function bytesOf(requests: readonly NewRefusedRequest[]): number {
  return requests.reduce((sum, { bytes }) => sum + bytes, 0);
}

/**
 * One INSERT for each request. It is skipped if later requests have already pushed it past a limit, going by `totalsTable`, or if a
 * failover has taken its number back.
 */
export function insertEach(
  { tables }: Database,
  requests: readonly NewRefusedRequest[],
  { totals, totalsTable, limits }: { totals: TotalsRow; totalsTable: Sql; limits: RefusedLimits },
): Sql[] {
  const firstNumber = Number(totals.refused_count) - requests.length;
  const firstBytes = Number(totals.refused_bytes) - bytesOf(requests);
  return requests.map((request, index) => {
    const { receivedAt, code, tenant, method, url, headers, body, ageCheck, hadStore, nonce } = request;
    const number = firstNumber + index;
    const bytesBefore = firstBytes + bytesOf(requests.slice(0, index));
    return sql`
      INSERT INTO ${tables.refused}
        (inbox, number, bytes_before, received_at, code, tenant, method, url, headers, body, checked_at, tolerance_ms, had_store, nonce)
      SELECT inbox, ${number}, ${bytesBefore}, ${receivedAt}, ${code}, ${toStoredText(tenant)}, ${method}, ${toStoredText(url)},
        ${JSON.stringify(headers)}, ${body}, ${ageCheck?.now ?? null}, ${ageCheck?.toleranceMs ?? null}, ${hadStore ? 1 : 0}, ${nonce ?? null}
      FROM ${totalsTable}
      WHERE ${number} >= refused_count - ${limits.maxRequests} AND ${bytesBefore} >= refused_bytes - ${limits.maxBytes}
        AND ${number} < refused_count
      ON CONFLICT DO NOTHING RETURNING 1`;
  });
}

/** Deletes the requests before the first one that is within every limit. */
export function deletePastLimits({ tables, storedName }: Database, limits: RefusedLimits): Sql {
  const count = sql`(SELECT refused_count FROM ${tables.inboxes} WHERE inbox = ${storedName})`;
  const bytes = sql`(SELECT refused_bytes FROM ${tables.inboxes} WHERE inbox = ${storedName})`;
  return sql`
    DELETE FROM ${tables.refused} WHERE inbox = ${storedName} AND number < coalesce((
      SELECT number FROM ${tables.refused}
      WHERE inbox = ${storedName} AND number >= ${count} - ${limits.maxRequests}
        AND bytes_before >= ${bytes} - ${limits.maxBytes} AND received_at > ${NOW} - ${limits.forMs}
      ORDER BY number LIMIT 1
    ), ${count}) RETURNING 1`;
}

interface RefusalRow {
  received_at: Integer;
  tenant: string | null;
  method: string;
  url: string;
  headers: string;
  checked_at: Integer | null;
  tolerance_ms: Integer | null;
  had_store: Integer;
  nonce: string | null;
}

const REFUSAL_COLUMNS = raw("received_at, tenant, method, url, headers, checked_at, tolerance_ms, had_store, nonce");

function toRefusal(row: RefusalRow): Omit<RefusalGroup["newest"][number], "bytes"> {
  const ageCheck =
    row.checked_at === null ? undefined : { now: Number(row.checked_at), toleranceMs: Number(row.tolerance_ms) };
  return {
    receivedAt: Number(row.received_at),
    tenant: toText(row.tenant),
    method: row.method,
    url: toText(row.url),
    headers: JSON.parse(row.headers),
    ageCheck,
    hadStore: Number(row.had_store) === 1,
    nonce: row.nonce ?? undefined,
  };
}

type KeptRow = RefusalRow & { number: Integer; code: string; body: Blob };

function toKeptRequest(row: KeptRow): KeptRequest {
  return { ...toRefusal(row), number: Number(row.number), code: row.code, body: toBuffer(row.body) };
}

export const refusedStatements = {
  async countDisplacedRefused({ tables, storedName, read }, requests, limits) {
    const count = sql`(SELECT refused_count FROM ${tables.inboxes} WHERE inbox = ${storedName})`;
    const bytes = sql`(SELECT refused_bytes FROM ${tables.inboxes} WHERE inbox = ${storedName})`;
    const [row] = await read<{ total: Integer }>(sql`
      SELECT count(*) AS total FROM ${tables.refused} WHERE inbox = ${storedName} AND number < coalesce((
        SELECT number FROM ${tables.refused}
        WHERE inbox = ${storedName} AND number >= ${count} + ${requests.length} - ${limits.maxRequests}
          AND bytes_before >= ${bytes} + ${bytesOf(requests)} - ${limits.maxBytes}
        ORDER BY number LIMIT 1
      ), ${count})`);
    return Number(row?.total);
  },

  async readLastRefused(db) {
    const [row] = await db.read<{ last: Integer | null }>(
      sql`SELECT max(number) AS last FROM ${db.tables.refused} WHERE inbox = ${db.storedName}`,
    );
    return optionalNumber(row?.last);
  },

  async readRefused(db, { tenant, after, upTo }) {
    const statement = sql`
      SELECT number, code, body, ${REFUSAL_COLUMNS} FROM ${db.tables.refused}
      WHERE inbox = ${db.storedName} AND number > ${after} AND number <= ${upTo}
        AND ${tenant === undefined ? sql`tenant IS NULL` : sql`tenant = ${toStoredText(tenant)}`}
      ORDER BY number LIMIT 1`;
    const [row] = await db.read<KeptRow>(statement, LONG_WAIT_MS);
    return row && toKeptRequest(row);
  },

  async scanRefused(db, { tenant, since, until }, after) {
    const matching = sql`FROM ${db.tables.refused} WHERE inbox = ${db.storedName} AND number > ${after}
      ${tenant === undefined ? NOTHING : sql`AND tenant = ${toStoredText(tenant)}`}
      ${since === undefined ? NOTHING : sql`AND received_at >= ${Math.ceil(since)}`}
      ${until === undefined ? NOTHING : sql`AND received_at < ${Math.ceil(until)}`}`;
    const statement = sql`
      SELECT number, code, body, ${REFUSAL_COLUMNS} ${matching}
        AND bytes_before < (SELECT bytes_before ${matching} ORDER BY number LIMIT 1) + ${MAX_BATCH_BYTES}
      ORDER BY number LIMIT 200`;
    return (await db.read<KeptRow>(statement, LONG_WAIT_MS)).map(toKeptRequest);
  },

  /** The time tells a request from another that has its number after a failover. */
  async deleteRefused(db, requests) {
    const names = requests.map(({ number, receivedAt }) => ({ number, received_at: receivedAt }));
    await db.write(sql`
      DELETE FROM ${db.tables.refused} WHERE inbox = ${db.storedName} AND number ${oneOf(names.map(({ number }) => number))}
        AND (number, received_at) IN (SELECT given_number, given_received_at FROM ${given({ number: "bigint", received_at: "bigint" }, names)})
      RETURNING 1`);
  },

  async trimRefused(db, limits) {
    await db.write(deletePastLimits(db, limits));
  },

  /** It reads all of the inbox's kept requests, which `keepRefused` limits. */
  async groupRefused(db, { forMs, tenant, listed }) {
    const kept = sql`FROM ${db.tables.refused} WHERE inbox = ${db.storedName} AND received_at > ${NOW} - ${forMs}
      ${tenant === undefined ? NOTHING : sql`AND tenant = ${toStoredText(tenant)}`}`;
    const totals = await db.read<{ code: string; total: Integer }>(
      sql`SELECT code, count(*) AS total ${kept} GROUP BY code ORDER BY code`,
    );
    const groups: RefusalGroup[] = [];
    for (const { code, total } of totals) {
      const rows = await db.read<RefusalRow & { bytes: Integer }>(sql`
        SELECT ${REFUSAL_COLUMNS}, length(body) AS bytes ${kept} AND code = ${code}
        ORDER BY number DESC LIMIT ${listed}`);
      const newest = rows.map((row) => ({ ...toRefusal(row), bytes: Number(row.bytes) }));
      const tenants = await db.read<{ tenant: string | null }>(
        sql`SELECT tenant ${kept} AND code = ${code} GROUP BY tenant ORDER BY count(*) DESC LIMIT ${listed}`,
      );
      groups.push({ code, count: Number(total), tenants: tenants.map(({ tenant }) => toText(tenant)), newest });
    }
    return groups;
  },
} satisfies Partial<Statements>;
