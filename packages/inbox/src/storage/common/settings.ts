// An inbox's own row: its pause, and what its receivers have recorded. These statements are the same on both databases.
import type { Integer } from "../rows.js";
import { NOW, sql } from "../sql.js";
import type { Statements } from "../statements.js";

/** A limit of `Infinity` is stored as the greatest safe integer, which no age reaches. */
const storable = (limit: number | undefined): number | null =>
  limit === undefined ? null : Math.min(limit, Number.MAX_SAFE_INTEGER);

type LimitsRow = Record<"retention_ms" | "keep_body_ms", Integer> &
  Record<"refused_for_ms" | "refused_max_requests" | "refused_max_bytes", Integer | null>;

export const settingStatements = {
  async setPaused(db, paused) {
    await db.write(sql`
      INSERT INTO ${db.tables.inboxes} (inbox, is_paused) VALUES (${db.storedName}, ${Number(paused)})
      ON CONFLICT (inbox) DO UPDATE SET is_paused = excluded.is_paused RETURNING 1`);
  },

  async recordOverload({ tables, storedName, write }) {
    await write(sql`
      INSERT INTO ${tables.inboxes} (inbox, overloaded_at) VALUES (${storedName}, ${NOW})
      ON CONFLICT (inbox) DO UPDATE SET overloaded_at = excluded.overloaded_at RETURNING 1`);
  },

  async readOverload({ tables, storedName, read }, withinMs) {
    const rows = await read(sql`
      SELECT 1 AS found FROM ${tables.inboxes} WHERE inbox = ${storedName} AND abs(${NOW} - overloaded_at) < ${withinMs}`);
    return rows.length > 0;
  },

  async recordLimits(db, { retentionMs, keepBodyMs, refused }) {
    await db.write(sql`
      INSERT INTO ${db.tables.inboxes} (inbox, retention_ms, keep_body_ms, refused_for_ms, refused_max_requests, refused_max_bytes)
      VALUES (${db.storedName}, ${storable(retentionMs)}, ${storable(keepBodyMs)},
        ${storable(refused?.forMs)}, ${storable(refused?.maxRequests)}, ${storable(refused?.maxBytes)})
      ON CONFLICT (inbox) DO UPDATE SET retention_ms = excluded.retention_ms, keep_body_ms = excluded.keep_body_ms,
        refused_for_ms = excluded.refused_for_ms, refused_max_requests = excluded.refused_max_requests,
        refused_max_bytes = excluded.refused_max_bytes
      RETURNING 1`);
  },

  async readLimits(db) {
    const [row] = await db.read<LimitsRow>(sql`
      SELECT retention_ms, keep_body_ms, refused_for_ms, refused_max_requests, refused_max_bytes FROM ${db.tables.inboxes}
      WHERE inbox = ${db.storedName} AND retention_ms IS NOT NULL`);
    if (!row) return undefined;
    const refused = {
      forMs: Number(row.refused_for_ms),
      maxRequests: Number(row.refused_max_requests),
      maxBytes: Number(row.refused_max_bytes),
    };
    return {
      retentionMs: Number(row.retention_ms),
      keepBodyMs: Number(row.keep_body_ms),
      refused: row.refused_for_ms === null ? undefined : refused,
    };
  },
} satisfies Partial<Statements>;
