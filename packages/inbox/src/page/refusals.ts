// What the page shows of refused requests. Their headers, queries and bodies may hold credentials, and are not read.
import { fromStoredText, toStoredText } from "@hooklatch/core/internal";
import type { Integer } from "../database/database.js";
import { NOW, sql } from "../database/sql.js";
import type { InboxContext } from "../options.js";

const LISTED = 20;

export interface Refusal {
  readonly receivedAt: number;
  readonly tenant: string | undefined;
  readonly method: string;
  readonly path: string;
  readonly bytes: number;
}

export interface RefusalCause {
  readonly code: string;
  readonly count: number;
  readonly newest: readonly Refusal[];
}

interface RefusalRow {
  received_at: Integer;
  tenant: string | null;
  method: string;
  url: string;
  bytes: Integer;
}

/** Undefined for an inbox that keeps none. The table is small, since `keepRefused` limits it. */
export async function readRefusals(
  { database, inbox, refusedLimits }: InboxContext,
  tenant: string | undefined,
): Promise<RefusalCause[] | undefined> {
  if (!refusedLimits) return undefined;
  const kept = sql`FROM ${database.tables.refused} WHERE inbox = ${inbox} AND received_at > ${NOW} - ${refusedLimits.forMs}
    ${tenant === undefined ? sql`` : sql`AND tenant = ${toStoredText(tenant)}`}`;
  const totals = await database.read<{ code: string; total: Integer }>(
    sql`SELECT code, count(*) AS total ${kept} GROUP BY code ORDER BY code`,
  );
  const causes: RefusalCause[] = [];
  for (const { code, total } of totals) {
    const rows = await database.read<RefusalRow>(sql`
      SELECT received_at, tenant, method, url, length(body) AS bytes ${kept} AND code = ${code} ORDER BY number DESC LIMIT ${LISTED}`);
    const newest = rows.map((row) => ({
      receivedAt: Number(row.received_at),
      tenant: fromStoredText(row.tenant),
      method: row.method,
      path: fromStoredText(row.url).replace(/^\w+:\/\/[^/?#]*|[?#].*/gs, ""),
      bytes: Number(row.bytes),
    }));
    causes.push({ code, count: Number(total), newest });
  }
  return causes;
}
