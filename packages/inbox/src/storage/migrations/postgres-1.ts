// Revision 1 on Postgres. It has been released, so its text never changes.
import type { Step } from "./migration.js";

const NOW = "(date_part('epoch', statement_timestamp()) * 1000)::bigint";

export const POSTGRES_1: readonly Step[] = [
  { makes: "table format", sql: "CREATE TABLE {format} (version bigint NOT NULL)" },
  { makes: "version 1", sql: "INSERT INTO {format} SELECT 1 WHERE NOT EXISTS (SELECT FROM {format})" },
  {
    makes: "table inboxes",
    sql: `CREATE TABLE {inboxes} (
  inbox text COLLATE "C" PRIMARY KEY, paused bigint NOT NULL DEFAULT 0, refused_count bigint NOT NULL DEFAULT 0,
  refused_bytes bigint NOT NULL DEFAULT 0
)`,
  },
  // What arrived. Only pruning and erasure change a row.
  {
    makes: "table events",
    sql: `CREATE TABLE {events} (
  ref bigint PRIMARY KEY, inbox text COLLATE "C" NOT NULL, key_hash text COLLATE "C" NOT NULL UNIQUE,
  received_at bigint NOT NULL, tenant text COLLATE "C", id text COLLATE "C", type text COLLATE "C" NOT NULL,
  subject text COLLATE "C", person text COLLATE "C", signed_at bigint, attempt bigint,
  secret_index bigint NOT NULL, url text COLLATE "C", trace text COLLATE "C", body bytea
)`,
  },
  { makes: "index events_received", sql: "CREATE INDEX {index events_received} ON {events} (inbox, received_at, ref)" },
  {
    makes: "index events_type",
    sql: "CREATE INDEX {index events_type} ON {events} (inbox, (substr(type, 1, 200)), received_at, ref)",
  },
  {
    makes: "index events_tenant",
    sql: "CREATE INDEX {index events_tenant} ON {events} (inbox, (substr(tenant, 1, 200)), received_at, ref) WHERE tenant IS NOT NULL",
  },
  {
    makes: "index events_id",
    sql: "CREATE INDEX {index events_id} ON {events} (inbox, (substr(id, 1, 200)), received_at, ref) WHERE id IS NOT NULL",
  },
  {
    makes: "index events_subject",
    sql: "CREATE INDEX {index events_subject} ON {events} (inbox, (substr(subject, 1, 200)), received_at, ref) WHERE subject IS NOT NULL",
  },
  {
    makes: "index events_person",
    sql: "CREATE INDEX {index events_person} ON {events} (inbox, (substr(person, 1, 200)), received_at, ref) WHERE person IS NOT NULL",
  },
  // What became of it.
  {
    makes: "table states",
    sql: `CREATE TABLE {states} (
  ref bigint PRIMARY KEY, inbox text COLLATE "C" NOT NULL, tenant_start text COLLATE "C", lane text COLLATE "C",
  state text COLLATE "C" NOT NULL, happened_at bigint NOT NULL, received_at bigint NOT NULL,
  changed_at bigint NOT NULL, tries bigint NOT NULL DEFAULT 0, fence bigint NOT NULL DEFAULT 0,
  first_try_at bigint, last_try_at bigint, next_try_at bigint, handled_at bigint, ended_at bigint,
  kept text COLLATE "C" NOT NULL DEFAULT 'body', error text COLLATE "C",
  history text COLLATE "C" NOT NULL DEFAULT ''
)`,
  },
  {
    makes: "index states_state",
    sql: "CREATE INDEX {index states_state} ON {states} (inbox, state, received_at, ref)",
  },
  // The tenant's start is a column, so that a tenant's events can be counted from the index alone.
  {
    makes: "index states_tenant",
    sql: "CREATE INDEX {index states_tenant} ON {states} (inbox, tenant_start, state, received_at, ref) WHERE tenant_start IS NOT NULL",
  },
  {
    makes: "index states_unfinished",
    sql: "CREATE INDEX {index states_unfinished} ON {states} (lane, (state <> 'running'), happened_at, ref) WHERE state IN ('waiting', 'running', 'retrying')",
  },
  {
    makes: "index states_handled",
    sql: "CREATE INDEX {index states_handled} ON {states} (lane, happened_at, ref) WHERE handled_at IS NOT NULL",
  },
  {
    makes: "index states_ended",
    sql: "CREATE INDEX {index states_ended} ON {states} (inbox, kept, ended_at) WHERE ended_at IS NOT NULL",
  },
  // One row for each subject that has work. With a token, `due_at` is when its lease ends.
  // A row changes several times for each event, so this small table is vacuumed much sooner than by default.
  {
    makes: "table lanes",
    sql: `CREATE TABLE {lanes} (
  lane text COLLATE "C" PRIMARY KEY, inbox text COLLATE "C" NOT NULL, due_at bigint NOT NULL,
  version bigint NOT NULL DEFAULT 0, token text COLLATE "C", failed_in text COLLATE "C"
)
WITH (fillfactor = 50, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000)`,
  },
  { makes: "index lanes_due", sql: "CREATE INDEX {index lanes_due} ON {lanes} (inbox, due_at)" },
  // The page's chart, which could not count a busy day's events each time that it is shown.
  {
    makes: "table hours",
    sql: `CREATE TABLE {hours} (
  inbox text COLLATE "C", hour bigint, tenant text COLLATE "C", slot bigint, received bigint NOT NULL,
  PRIMARY KEY (inbox, hour, tenant, slot)
)`,
  },
  {
    makes: "table refused",
    sql: `CREATE TABLE {refused} (
  inbox text COLLATE "C", number bigint, bytes_before bigint NOT NULL, received_at bigint NOT NULL,
  code text COLLATE "C" NOT NULL, tenant text COLLATE "C", method text COLLATE "C" NOT NULL,
  url text COLLATE "C" NOT NULL, headers text COLLATE "C" NOT NULL, body bytea NOT NULL,
  PRIMARY KEY (inbox, number)
)`,
  },
  { makes: "sequence refs", sql: "CREATE SEQUENCE {refs} OWNED BY {events}.ref" },
  // Revision 2 replaces it, and says how it works.
  {
    makes: "function receive 1",
    sql: `CREATE OR REPLACE FUNCTION {receive}(events json, bodies bytea) RETURNS SETOF bigint LANGUAGE plpgsql AS $receive$
BEGIN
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
    INSERT INTO {lanes} AS known (lane, inbox, due_at)
    SELECT DISTINCT lane, inbox, ${NOW} FROM fresh ORDER BY lane
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1,
      due_at = CASE WHEN known.token IS NULL AND known.due_at > excluded.due_at THEN excluded.due_at ELSE known.due_at END
  ), counted_hours AS (
    INSERT INTO {hours} AS counted (inbox, hour, tenant, slot, received)
    SELECT inbox, received_at / 3600000, coalesce(tenant, ''), pg_backend_pid() % 16, count(*)
    FROM fresh GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received
  )
  SELECT ordinality FROM fresh;
END $receive$`,
  },
];
