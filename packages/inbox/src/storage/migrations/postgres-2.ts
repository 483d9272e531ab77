// Revision 2 on Postgres. It has been released, so its text never changes.
import type { Step } from "./migration.js";

const NOW = "(date_part('epoch', statement_timestamp()) * 1000)::bigint";

export const POSTGRES_2: readonly Step[] = [
  {
    makes: "table revisions",
    sql: "CREATE TABLE IF NOT EXISTS {revisions} (revision bigint PRIMARY KEY, applied_at bigint NOT NULL)",
  },
  {
    makes: "table paused_tenants",
    sql: `CREATE TABLE IF NOT EXISTS {paused_tenants} (
  inbox text COLLATE "C", tenant_start text COLLATE "C", tenant_hash text COLLATE "C", tenant text COLLATE "C" NOT NULL,
  PRIMARY KEY (inbox, tenant_start, tenant_hash)
)`,
  },
  { makes: "column inboxes.retention_ms", sql: "ALTER TABLE {inboxes} ADD COLUMN IF NOT EXISTS retention_ms bigint" },
  { makes: "column inboxes.keep_body_ms", sql: "ALTER TABLE {inboxes} ADD COLUMN IF NOT EXISTS keep_body_ms bigint" },
  {
    makes: "column inboxes.refused_for_ms",
    sql: "ALTER TABLE {inboxes} ADD COLUMN IF NOT EXISTS refused_for_ms bigint",
  },
  {
    makes: "column inboxes.refused_max_requests",
    sql: "ALTER TABLE {inboxes} ADD COLUMN IF NOT EXISTS refused_max_requests bigint",
  },
  {
    makes: "column inboxes.refused_max_bytes",
    sql: "ALTER TABLE {inboxes} ADD COLUMN IF NOT EXISTS refused_max_bytes bigint",
  },
  {
    makes: "column lanes.tenant_start",
    sql: `ALTER TABLE {lanes} ADD COLUMN IF NOT EXISTS tenant_start text COLLATE "C" NOT NULL DEFAULT ''`,
  },
  {
    makes: "column lanes.queue",
    sql: `ALTER TABLE {lanes} ADD COLUMN IF NOT EXISTS queue text COLLATE "C" NOT NULL DEFAULT 'first'`,
  },
  {
    makes: "column lanes.queued_at",
    sql: "ALTER TABLE {lanes} ADD COLUMN IF NOT EXISTS queued_at bigint NOT NULL DEFAULT -1",
  },
  { makes: "column lanes.burst", sql: `ALTER TABLE {lanes} ADD COLUMN IF NOT EXISTS burst text COLLATE "C"` },
  {
    makes: "index lanes_queued",
    sql: "CREATE INDEX IF NOT EXISTS {index lanes_queued} ON {lanes} (inbox, queue, tenant_start, (due_at + 0)) WHERE queued_at >= due_at",
  },
  {
    makes: "index lanes_scheduled",
    sql: "CREATE INDEX IF NOT EXISTS {index lanes_scheduled} ON {lanes} (inbox, (due_at + 0)) WHERE queued_at < due_at",
  },
  // Postgres keeps a function's plan on each connection by itself, so nothing is prepared and a pooler is no hindrance. That
  // takes a third off the time of a batch of 16. The function gives the place, from 1, of each event whose key was new.
  // - Keys, lanes and hours are each written in their order, so that no two batches wait for each other.
  // - An hour's count is spread over 16 rows, or every receipt would wait for the commit of the one before.
  // - A tenant that is too long for the key of `hours` is counted under its hash.
  {
    makes: "function receive 2",
    sql: `CREATE OR REPLACE FUNCTION {receive}(events json, bodies bytea) RETURNS SETOF bigint LANGUAGE plpgsql AS $receive$
BEGIN /* revision 2 */
  RETURN QUERY WITH numbered AS (
    SELECT nextval('{refs}') AS ref, coalesce(received_at, ${NOW}) AS arrived_at, given.*
    FROM ROWS FROM (json_to_recordset(events) AS (
      inbox text, key_hash text, lane text, tenant text, id text, type text, subject text, person text, happened_at bigint,
      received_at bigint, signed_at bigint, attempt bigint, secret_index bigint, url text, trace text, start int, length int
    )) WITH ORDINALITY AS given ORDER BY ordinality
  ), stored AS (
    INSERT INTO {events}
      (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body)
    SELECT ref, inbox, key_hash, arrived_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace,
      substring(bodies FROM start FOR length)
    FROM numbered ORDER BY key_hash, ref ON CONFLICT (key_hash) DO NOTHING RETURNING ref
  ), fresh AS (
    SELECT ref, inbox, tenant, lane, least(happened_at, arrived_at) AS happened_at, arrived_at AS received_at, ordinality
    FROM numbered JOIN stored USING (ref)
  ), new_states AS (
    INSERT INTO {states} (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at)
    SELECT ref, inbox, substr(tenant, 1, 200), lane, 'waiting', happened_at, received_at, ${NOW} FROM fresh
  ), woken_lanes AS (
    INSERT INTO {lanes} AS known (lane, inbox, tenant_start, due_at, queued_at)
    SELECT DISTINCT lane, inbox, coalesce(substr(tenant, 1, 200), ''), ${NOW}, ${NOW} FROM fresh ORDER BY lane
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1,
      due_at = CASE WHEN known.token IS NULL AND known.due_at > excluded.due_at THEN excluded.due_at ELSE known.due_at END
  ), counted_hours AS (
    INSERT INTO {hours} AS counted (inbox, hour, tenant, slot, received)
    SELECT inbox, received_at / 3600000,
      CASE WHEN octet_length(tenant) > 2000 THEN '"' || encode(sha256(convert_to(tenant, 'UTF8')), 'hex') ELSE coalesce(tenant, '') END,
      pg_backend_pid() % 16, count(*)
    FROM fresh GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received
  )
  SELECT ordinality FROM fresh;
END $receive$`,
  },
  { makes: "revision 1", sql: `INSERT INTO {revisions} VALUES (1, ${NOW}) ON CONFLICT DO NOTHING` },
  { makes: "revision 2", sql: `INSERT INTO {revisions} VALUES (2, ${NOW}) ON CONFLICT DO NOTHING` },
];
