// When there is next something to do, for hosts that do not poll. Each reads a bounded number of rows.
import { type Integer, optionalNumber } from "../rows.js";
import { join, NOW, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, INDEXED_LENGTH } from "../tables.js";
import { QUEUE_KINDS } from "../values.js";
import { isInboxRunning } from "./queues.js";

/** So many of the lanes that are due first are looked through for one that is not paused. */
const LOOKED_AT = 100;

/**
 * A SELECT of `due_at`. If the first lanes are all paused and there are more, it falls back on the front of each index, which
 * holds no parked lane. That may be later than the earliest, or paused and not parked yet, but it is never missing.
 */
export function nextDueAt(db: Database): Sql {
  const lanes = sql`FROM ${db.tables.lanes} WHERE inbox = ${db.storedName}`;
  if (db.revision < 2) return sql`SELECT min(due_at) AS due_at ${lanes} AND ${isInboxRunning(db)}`;
  const fronts = [
    sql`queued_at < due_at ORDER BY due_at + 0`,
    ...QUEUE_KINDS.map((kind) => sql`queued_at >= due_at AND queue = ${kind} ORDER BY tenant_start, due_at + 0`),
  ].map((index) => sql`SELECT (SELECT due_at ${lanes} AND ${index} LIMIT 1) AS due_at`);
  return sql`
    SELECT coalesce(
      (SELECT due_at FROM (SELECT due_at, queued_at, queue, token, tenant_start ${lanes} ORDER BY due_at LIMIT ${LOOKED_AT}) AS early
        WHERE NOT (queue = 'parked' AND queued_at >= due_at) AND (token IS NOT NULL OR (
          SELECT 1 FROM ${db.tables.paused_tenants} AS pause WHERE pause.inbox = ${db.storedName}
            AND pause.tenant_start = early.tenant_start AND length(pause.tenant) < ${INDEXED_LENGTH}) IS NULL)
        LIMIT 1),
      (SELECT min(due_at) FROM (${join(fronts, " UNION ALL ")}) AS fronts
        WHERE (SELECT 1 ${lanes} ORDER BY due_at LIMIT 1 OFFSET ${LOOKED_AT}) = 1)
    ) AS due_at WHERE ${isInboxRunning(db)}`;
}

export type DueRow = { due_at: Integer | null };

export const nextTimeStatements = {
  async readNextDueAt(db) {
    const [row] = await db.read<DueRow>(nextDueAt(db));
    return optionalNumber(row?.due_at);
  },

  /** A lane whose first event has yet to be tried rests only while its burst is not due, or briefly while it cannot start. */
  async readBurstWait(db, withinMs) {
    const [row] = await db.read<{ wait_ms: Integer }>(sql`
      SELECT due_at - ${NOW} AS wait_ms FROM ${db.tables.lanes}
      WHERE inbox = ${db.storedName} AND queued_at < due_at AND due_at + 0 <= ${NOW} + ${withinMs}
        AND token IS NULL AND queue = 'first' AND ${isInboxRunning(db)}
      ORDER BY due_at + 0 LIMIT 1`);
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
