// When there is next something to do, for hosts that do not poll. Each reads a bounded number of rows.
import { type Integer, optionalNumber } from "../rows.js";
import { join, NOW, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, IN_TURNS, isTenantPaused, SCHEDULED } from "../tables.js";

/** So many lanes at the front of an index are looked through for one whose tenant is not paused. */
const LOOKED_AT = 100;

/**
 * A SELECT of `due_at`. Of the lanes that are ready it takes the first tenant's, which is past but need not be the earliest. If the
 * front of an index is all paused, the next lane counts, so that a worker comes and sets those aside.
 */
export function nextDueAt({ tables, storedName }: Database): Sql {
  const fronts = [
    sql`${IN_TURNS} AND status = 'first' ORDER BY tenant_key, due_at`,
    sql`${IN_TURNS} AND status = 'retry' ORDER BY tenant_key, due_at`,
    sql`${SCHEDULED} AND status = 'later' ORDER BY due_at`,
    sql`${SCHEDULED} AND status = 'resting' ORDER BY due_at`,
  ].map((inOrder) => {
    // With an OFFSET of its own, SQLite would read and sort the whole index.
    const front = sql`(SELECT due_at, tenant_key FROM ${tables.lanes} WHERE inbox = ${storedName} AND ${inOrder} LIMIT ${LOOKED_AT + 1}) AS front`;
    return sql`
      SELECT coalesce(
        (SELECT due_at FROM ${front} WHERE ${isTenantPaused(tables, storedName, raw("front.tenant_key"))} IS NULL LIMIT 1),
        (SELECT due_at FROM ${front} LIMIT 1 OFFSET ${LOOKED_AT})) AS due_at`;
  });
  return sql`
    SELECT min(due_at) AS due_at FROM (
      ${join(fronts, " UNION ALL ")} UNION ALL SELECT due_at FROM ${tables.lanes} WHERE inbox = ${storedName} AND status = 'leased') AS times
    WHERE NOT EXISTS (SELECT 1 FROM ${tables.inboxes} WHERE inbox = ${storedName} AND is_paused = 1)`;
}

export type DueRow = { due_at: Integer | null };

export const nextTimeStatements = {
  async readNextDueAt(db) {
    const [row] = await db.read<DueRow>(nextDueAt(db));
    return optionalNumber(row?.due_at);
  },

  async readBurstWait({ tables, storedName, read }, withinMs) {
    const [row] = await read<{ wait_ms: Integer }>(sql`
      SELECT due_at - ${NOW} AS wait_ms FROM ${tables.lanes}
      WHERE inbox = ${storedName} AND ${SCHEDULED} AND status = 'resting' AND due_at <= ${NOW} + ${withinMs}
        AND NOT EXISTS (SELECT 1 FROM ${tables.inboxes} WHERE inbox = ${storedName} AND is_paused = 1)
      ORDER BY due_at LIMIT 1`);
    return optionalNumber(row?.wait_ms);
  },

  async readOldestKept({ tables, storedName, read }) {
    const ends = ["body", "id", "nothing"].map(
      (
        kept,
      ) => sql`(SELECT ended_at FROM ${tables.states} WHERE inbox = ${storedName} AND kept = ${kept} AND ended_at IS NOT NULL
        ORDER BY ended_at LIMIT 1) AS ${raw(`kept_${kept}`)}`,
    );
    const [row] = await read<Record<"kept_body" | "kept_id" | "kept_nothing" | "refused", Integer | null>>(sql`
      SELECT ${join(ends, ", ")},
        (SELECT received_at FROM ${tables.refused} WHERE inbox = ${storedName} ORDER BY number LIMIT 1) AS refused`);
    const time = (value: Integer | null | undefined): number => optionalNumber(value) ?? Infinity;
    return {
      body: time(row?.kept_body),
      id: Math.min(time(row?.kept_id), time(row?.kept_nothing)),
      refused: time(row?.refused),
    };
  },
} satisfies Partial<Statements>;
