// Revision 3 on Postgres, which docs/internals/formats.md describes. Receipts queue behind a table's lock, so nothing here rewrites a large
// table, and each commit but the last locks one table at most. A receiver of an earlier version goes on storing throughout. Its
// worker stops at the last commit, since its claim names the column `paused`.
import type { Step } from "./migration.js";

/**
 * Cuts off what Drizzle appends to its message, and what Prisma prints under its first line, in each JSON string of a column.
 * Doubled backslashes are masked meanwhile, so that one before an `n` does not pass for a line's end. The patterns have no groups
 * to capture and do not look behind, either of which is several times slower.
 */
function withoutOrmValues(column: string): string {
  const cut = (text: string, kept: string, dropped: string): string =>
    String.raw`regexp_replace(${text},
    $re$${kept}\\n${dropped}(?:[^"\\]|\\.)*$re$, '${kept}', 'g')`;
  const masked = String.raw`replace(${column}, $re$\\$re$, chr(1))`;
  const cleared = cut(cut(cut(masked, "", "params: "), "` invocation:", ""), "` invocation in", "");
  return String.raw`replace(${cleared}, chr(1), $re$\\$re$)`;
}

const CUT_OFF = String.raw`\{"kind":"try","at":\d+,"error":[^\n]*\n`;

/**
 * Moves each burst's list of members from its lane to the members, and writes only the rows that differ. A burst of which a member has
 * been replayed is dissolved. That member is waiting, with other tries than it had before. The members are found by their refs, since
 * with a join Postgres would read all of `states`.
 */
const COPY_BURSTS = `WITH bursts AS MATERIALIZED (SELECT lane, burst FROM {lanes} WHERE burst IS NOT NULL), members AS (
  SELECT member.ref, min(member.ref) OVER (PARTITION BY lane) AS first_ref,
    bool_or(state = 'waiting' AND tries IS DISTINCT FROM (entry->>1)::bigint) OVER (PARTITION BY lane) AS is_dissolved
  FROM bursts, json_array_elements(burst::json) AS entry,
    LATERAL (SELECT ref, state, tries FROM {states} WHERE ref = (entry->>0)::bigint LIMIT 1) AS member
  WHERE state IN ('waiting', 'running', 'retrying')
), changed AS MATERIALIZED (
  SELECT jsonb_object_agg(ref, first_ref) AS first_refs
  FROM (SELECT ref, first_ref FROM members WHERE NOT is_dissolved) AS kept
    FULL JOIN (SELECT ref, burst FROM {states} WHERE burst IS NOT NULL) AS copied USING (ref)
  WHERE first_ref IS DISTINCT FROM burst
)
UPDATE {states} SET burst = ((SELECT first_refs FROM changed)->>ref::text)::bigint
WHERE ref = ANY (ARRAY(SELECT jsonb_object_keys(first_refs)::bigint FROM changed))`;

export const POSTGRES_3: readonly (readonly Step[])[] = [
  [
    {
      sql: `ALTER TABLE {states} ADD COLUMN IF NOT EXISTS cut_offs bigint NOT NULL DEFAULT 0, ADD COLUMN IF NOT EXISTS burst bigint,
  ADD COLUMN IF NOT EXISTS late bigint, ADD COLUMN IF NOT EXISTS has_own_time bigint NOT NULL DEFAULT 1,
  ADD COLUMN IF NOT EXISTS rank bigint NOT NULL DEFAULT 0, ADD COLUMN IF NOT EXISTS is_added bigint NOT NULL DEFAULT 0`,
    },
    {
      makes: "index states_burst",
      sql: "CREATE INDEX IF NOT EXISTS {index states_burst} ON {states} (lane) WHERE burst IS NOT NULL",
    },
  ],
  // This index holds only the unfinished events, so it is quick to build unless the backlog is very long.
  [
    {
      makes: "index states_in_line",
      sql: `CREATE INDEX IF NOT EXISTS {index states_in_line} ON {states} (lane, (state <> 'running'), happened_at, rank, ref)
WHERE state IN ('waiting', 'running', 'retrying')`,
    },
  ],
  [{ sql: "DROP INDEX IF EXISTS {states_unfinished}", drops: ["index states_unfinished"] }],
  [
    {
      sql: `ALTER TABLE {refused} ADD COLUMN IF NOT EXISTS checked_at bigint, ADD COLUMN IF NOT EXISTS tolerance_ms bigint,
  ADD COLUMN IF NOT EXISTS had_store bigint NOT NULL DEFAULT 0, ADD COLUMN IF NOT EXISTS nonce text COLLATE "C"`,
    },
  ],
  // These lock only the rows that they change, so they hold no receipt up. Only the last two cut-offs in a row make a difference.
  [
    {
      sql: `UPDATE {states} SET error = ${withoutOrmValues("error")},
  history = ${withoutOrmValues("history")},
  cut_offs = CASE WHEN history NOT LIKE '%The try was cut off%' THEN 0
    WHEN history ~ $re$${CUT_OFF}${CUT_OFF}$$re$ THEN 2 WHEN history ~ $re$${CUT_OFF}$$re$ THEN 1 ELSE 0 END
WHERE history LIKE '%"error":%' AND history LIKE ANY (ARRAY['%nparams: %', '%\` invocation%', '%The try was cut off%'])`,
    },
  ],
  // The last commit does this again under its lock, and then writes only what the earlier version's workers have changed since.
  [{ sql: COPY_BURSTS }],
  // Without statistics on the new column, Postgres would read all of `states` to find its few values. A small table is left without,
  // since plans that are made for it would read it whole after it has grown. It only saves time, so it gives way to a vacuum.
  [{ sql: "IF pg_relation_size('{states}') > 10000000 THEN ANALYZE (SKIP_LOCKED) {states} (burst); END IF" }],
  [
    {
      sql: `UPDATE {refused} SET checked_at = round(substring(headers FROM '":now":"([^"]*)"')::float8),
  tolerance_ms = least(substring(headers FROM '":tolerance-ms":"([^"]*)"')::float8, 9007199254740991),
  headers = regexp_replace(headers, ',?":now":"[^"]*",":tolerance-ms":"[^"]*"', '')
WHERE headers LIKE '%":now":"%'`,
    },
    { sql: "LOCK TABLE {lanes}, {inboxes}, {paused_tenants}" },
    { sql: COPY_BURSTS },
    // Every lane that is not leased becomes a resting one, which needs no write. `take` then finds its queue and its tenant.
    { sql: "DROP INDEX IF EXISTS {lanes_due}", drops: ["index lanes_due"] },
    {
      sql: `ALTER TABLE {lanes} DROP COLUMN queue, DROP COLUMN queued_at, DROP COLUMN burst, DROP COLUMN failed_in,
  ADD COLUMN status text COLLATE "C" NOT NULL DEFAULT 'resting'`,
      drops: ["index lanes_queued", "index lanes_scheduled"],
    },
    { sql: "ALTER TABLE {lanes} RENAME COLUMN tenant_start TO tenant_key" },
    { sql: "UPDATE {lanes} SET status = 'leased' WHERE token IS NOT NULL" },
    {
      makes: "index lanes_in_turns",
      sql: "CREATE INDEX {index lanes_in_turns} ON {lanes} (inbox, status, tenant_key, due_at) WHERE status IN ('first', 'retry', 'paused')",
    },
    {
      makes: "index lanes_scheduled",
      sql: "CREATE INDEX {index lanes_scheduled} ON {lanes} (inbox, status, due_at) WHERE status IN ('later', 'resting')",
    },
    // Without the time in it, this index reuses the room of dead entries and stays small between two vacuums.
    {
      makes: "index lanes_leased",
      sql: "CREATE INDEX {index lanes_leased} ON {lanes} (inbox) WHERE status = 'leased'",
    },

    { sql: "ALTER TABLE {inboxes} RENAME COLUMN paused TO is_paused" },
    {
      sql: `ALTER TABLE {inboxes} ADD COLUMN sender text COLLATE "C", ADD COLUMN turn_status text COLLATE "C" NOT NULL DEFAULT 'retry',
  ADD COLUMN turn_first text COLLATE "C" NOT NULL DEFAULT '', ADD COLUMN turn_retry text COLLATE "C" NOT NULL DEFAULT '',
  ADD COLUMN resumed_at bigint, ADD COLUMN poll_ms bigint, ADD COLUMN overloaded_at bigint`,
    },
    { sql: "ALTER TABLE {paused_tenants} DROP COLUMN tenant_hash, ADD COLUMN is_resuming bigint NOT NULL DEFAULT 0" },
    { sql: "ALTER TABLE {paused_tenants} RENAME COLUMN tenant_start TO tenant_key" },
    { sql: "ALTER TABLE {paused_tenants} REPLICA IDENTITY FULL" },
    {
      sql: `UPDATE {paused_tenants} SET tenant_key = '"' || encode(sha256(convert_to(tenant, 'UTF8')), 'hex') WHERE length(tenant) >= 200`,
    },
    { sql: "ALTER TABLE {paused_tenants} ADD PRIMARY KEY (inbox, tenant_key), REPLICA IDENTITY DEFAULT" },
    { sql: "ALTER TABLE {format} ADD COLUMN made_at bigint, REPLICA IDENTITY FULL" },
    { sql: "UPDATE {format} SET made_at = (SELECT min(applied_at) FROM {revisions})" },
    { sql: "DROP TABLE {revisions}", drops: ["table revisions"] },

    // The keys of events that have been pruned, and whose resend must be a duplicate for good. A hash index keeps them unique in
    // less room than a primary key, since it does not repeat them.
    {
      makes: "table keys",
      sql: `CREATE TABLE {keys} (key_hash text COLLATE "C" NOT NULL, EXCLUDE USING hash (key_hash WITH =))`,
    },
    // A person's other ids, beside the one in `events`.
    {
      makes: "table persons",
      sql: `CREATE TABLE {persons} (
  ref bigint, place bigint, inbox text COLLATE "C" NOT NULL, person text COLLATE "C" NOT NULL, received_at bigint NOT NULL,
  PRIMARY KEY (ref, place)
)`,
    },
    {
      makes: "index persons_person",
      sql: "CREATE INDEX {index persons_person} ON {persons} (inbox, (substr(person, 1, 200)), received_at, ref)",
    },
    // How many requests were refused with each code in each quarter of an hour, whether or not they were kept.
    {
      makes: "table refusals",
      sql: `CREATE TABLE {refusals} (
  inbox text COLLATE "C", quarter bigint, tenant_key text COLLATE "C", code text COLLATE "C", refused bigint NOT NULL,
  first_at bigint NOT NULL, last_at bigint NOT NULL,
  PRIMARY KEY (inbox, quarter, tenant_key, code)
)`,
    },
  ],
];
