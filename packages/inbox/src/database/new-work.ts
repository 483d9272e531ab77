// What commits together with new events: their states, their lanes and the hour's count. Postgres keeps these statements in
// a function, so they bind no values, and they are part of the stored format.
import type { Tables } from "./database.js";
import { startOf } from "./schema.js";
import { NOW, raw, type Sql, sql } from "./sql.js";

export const HOUR_MS = 3_600_000;

/**
 * `fresh` is a table of the new events, with `ref`, `inbox`, `tenant`, `lane`, `happened_at` and `received_at`. `slot` picks one
 * of the rows that an hour's count is spread over, or every receipt would wait for the commit of the one before.
 */
export function besideNewEvents(tables: Tables, fresh: Sql, slot: Sql): Sql[] {
  return [
    sql`INSERT INTO ${tables.states} (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at)
      SELECT ref, inbox, ${startOf(sql`tenant`)}, lane, 'waiting', happened_at, received_at, ${NOW} FROM ${fresh} RETURNING 1`,
    wakeLanes(tables, sql`SELECT lane, inbox FROM ${fresh}`),
    // The page's chart could not count a busy day's events each time that it is shown.
    sql`INSERT INTO ${tables.hours} AS counted (inbox, hour, tenant, slot, received)
      SELECT inbox, received_at / ${raw(String(HOUR_MS))}, coalesce(tenant, ''), ${slot}, count(*)
      FROM ${fresh} WHERE true GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
      ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received RETURNING 1`,
  ];
}

/**
 * Makes lanes due, and creates those that are missing. `selectLanes` gives `lane` and `inbox`. Lanes are always locked in
 * their order, so that no two statements wait for each other.
 */
export function wakeLanes(tables: Tables, selectLanes: Sql): Sql {
  return sql`INSERT INTO ${tables.lanes} AS known (lane, inbox, due_at)
    SELECT DISTINCT lane, inbox, ${NOW} FROM (${selectLanes}) AS woken WHERE lane IS NOT NULL ORDER BY lane
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1,
      due_at = CASE WHEN known.token IS NULL AND known.due_at > excluded.due_at THEN excluded.due_at ELSE known.due_at END
    RETURNING lane`;
}
