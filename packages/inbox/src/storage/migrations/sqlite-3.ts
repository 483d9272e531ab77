// Revision 3 on SQLite, which docs/internals/formats.md describes. A small table that changes shape is copied aside and made anew, since
// SQLite's ALTER TABLE would also check the app's own views and triggers. After a rollback of the code, an earlier version finds no
// table `revisions` and goes on storing. Its worker takes nothing, since its claim names the column `paused`.
import type { Step } from "./migration.js";

/**
 * Cuts off what Drizzle appends to its message, and what Prisma prints under its first line. `text` is spelled as in a JSON string,
 * and `end` follows it if it is cut. Its doubled backslashes are masked, so that one before an `n` does not pass for a line's end.
 */
function withoutOrmValues(text: string, end: string): string {
  const cutBetween = (kept: string, dropped: string): string => {
    const place = `instr(replace(${text}, '\\\\', '__'), '${kept}${dropped}')`;
    return `\n    WHEN ${place} > 0 THEN substr(${text}, 1, ${place} - 1) || '${kept}${end}'`;
  };
  const cuts = [
    cutBetween("", "\\nparams: "),
    cutBetween("` invocation:", "\\n"),
    cutBetween("` invocation in", "\\n"),
  ];
  return `CASE${cuts.join("")}\n    ELSE ${text} END`;
}

const ENTRIES = "('[' || replace(rtrim(history, char(10)), char(10), ',') || ']')";
const isCutOff = (path: string): string =>
  `${ENTRIES} ->> '${path}.kind' = 'try' AND ${ENTRIES} ->> '${path}.durationMs' IS NULL`;

export const SQLITE_3: readonly Step[] = [
  { sql: "ALTER TABLE {states} ADD COLUMN cut_offs INTEGER NOT NULL DEFAULT 0" },
  { sql: "ALTER TABLE {states} ADD COLUMN burst INTEGER" },
  { sql: "ALTER TABLE {states} ADD COLUMN late INTEGER" },
  { sql: "ALTER TABLE {states} ADD COLUMN has_own_time INTEGER NOT NULL DEFAULT 1" },
  { sql: "ALTER TABLE {states} ADD COLUMN rank INTEGER NOT NULL DEFAULT 0" },
  // In `events` it would come after the body, which SQLite would have to read through to reach it.
  { sql: "ALTER TABLE {states} ADD COLUMN is_added INTEGER NOT NULL DEFAULT 0" },
  { makes: "index states_burst", sql: "CREATE INDEX {index states_burst} ON {states} (lane) WHERE burst IS NOT NULL" },
  {
    makes: "index states_in_line",
    sql: `CREATE INDEX {index states_in_line} ON {states} (lane, (state <> 'running'), happened_at, rank, ref)
WHERE state IN ('waiting', 'running', 'retrying')`,
  },
  { sql: "DROP INDEX IF EXISTS {index states_unfinished}", drops: ["index states_unfinished"] },
  { sql: "ALTER TABLE {refused} ADD COLUMN checked_at INTEGER" },
  { sql: "ALTER TABLE {refused} ADD COLUMN tolerance_ms INTEGER" },
  { sql: "ALTER TABLE {refused} ADD COLUMN had_store INTEGER NOT NULL DEFAULT 0" },
  { sql: "ALTER TABLE {refused} ADD COLUMN nonce TEXT" },
  {
    sql: `UPDATE {refused} SET checked_at = CAST(round(headers ->> '$.":now"') AS INTEGER),
  tolerance_ms = CASE headers ->> '$.":tolerance-ms"' WHEN 'Infinity' THEN 9007199254740991
    ELSE CAST(headers ->> '$.":tolerance-ms"' AS INTEGER) END,
  headers = json_remove(headers, '$.":now"', '$.":tolerance-ms"')
WHERE headers LIKE '%":now":"%'`,
  },
  // Only the last two cut-offs in a row make a difference.
  {
    sql: `UPDATE {states} SET error = ${withoutOrmValues("error", "")},
  history = (
    SELECT group_concat(json_replace(value, '$.error', json(${withoutOrmValues("(value -> '$.error')", '"')})) || char(10), '')
    FROM json_each(${ENTRIES})),
  cut_offs = CASE WHEN (${isCutOff("$[#-1]")}) IS NOT TRUE THEN 0 WHEN ${isCutOff("$[#-2]")} THEN 2 ELSE 1 END
WHERE history <> '' AND (instr(history, 'nparams: ') > 0 OR instr(history, '\` invocation') > 0 OR instr(history, 'The try was cut off') > 0)`,
  },
  // A burst of which a member has been replayed is dissolved. That member is waiting, with other tries than it had before.
  {
    sql: `WITH members AS MATERIALIZED (
  SELECT member.ref, min(member.ref) OVER (PARTITION BY lanes.lane) AS first_ref,
    max(state = 'waiting' AND tries IS NOT entry.value ->> 1) OVER (PARTITION BY lanes.lane) AS is_dissolved
  FROM {lanes} AS lanes CROSS JOIN json_each(lanes.burst) AS entry CROSS JOIN {states} AS member
  WHERE lanes.burst IS NOT NULL AND member.ref = entry.value ->> 0 AND (state || '') IN ('waiting', 'running', 'retrying'))
UPDATE {states} AS member SET burst = first_ref FROM members WHERE member.ref = members.ref AND NOT is_dissolved`,
  },

  // Every lane that is not leased becomes a resting one. `take` then finds its queue and its tenant.
  { sql: "CREATE TABLE {copy_of_lanes} AS SELECT lane, inbox, due_at, version, token, tenant_start FROM {lanes}" },
  { sql: "DROP TABLE {lanes}", drops: ["index lanes_due", "index lanes_queued", "index lanes_scheduled"] },
  {
    sql: `CREATE TABLE {lanes} (
  lane TEXT PRIMARY KEY, inbox TEXT NOT NULL, due_at INTEGER NOT NULL, version INTEGER NOT NULL DEFAULT 0, token TEXT,
  tenant_key TEXT NOT NULL DEFAULT '', status TEXT NOT NULL DEFAULT 'resting'
)`,
  },
  {
    sql: "INSERT INTO {lanes} SELECT *, CASE WHEN token IS NULL THEN 'resting' ELSE 'leased' END FROM {copy_of_lanes}",
  },
  { sql: "DROP TABLE {copy_of_lanes}" },
  {
    makes: "index lanes_in_turns",
    sql: "CREATE INDEX {index lanes_in_turns} ON {lanes} (inbox, status, tenant_key, due_at) WHERE status IN ('first', 'retry', 'paused')",
  },
  {
    makes: "index lanes_scheduled",
    sql: "CREATE INDEX {index lanes_scheduled} ON {lanes} (inbox, status, due_at) WHERE status IN ('later', 'resting')",
  },
  { makes: "index lanes_leased", sql: "CREATE INDEX {index lanes_leased} ON {lanes} (inbox) WHERE status = 'leased'" },

  { sql: "CREATE TABLE {copy_of_inboxes} AS SELECT * FROM {inboxes}" },
  { sql: "DROP TABLE {inboxes}" },
  {
    sql: `CREATE TABLE {inboxes} (
  inbox TEXT PRIMARY KEY, is_paused INTEGER NOT NULL DEFAULT 0, refused_count INTEGER NOT NULL DEFAULT 0,
  refused_bytes INTEGER NOT NULL DEFAULT 0, retention_ms INTEGER, keep_body_ms INTEGER, refused_for_ms INTEGER,
  refused_max_requests INTEGER, refused_max_bytes INTEGER, sender TEXT, turn_status TEXT NOT NULL DEFAULT 'retry',
  turn_first TEXT NOT NULL DEFAULT '', turn_retry TEXT NOT NULL DEFAULT '', resumed_at INTEGER, poll_ms INTEGER,
  overloaded_at INTEGER
)`,
  },
  { sql: "INSERT INTO {inboxes} SELECT *, NULL, 'retry', '', '', NULL, NULL, NULL FROM {copy_of_inboxes}" },
  { sql: "DROP TABLE {copy_of_inboxes}" },

  { sql: "CREATE TABLE {copy_of_pauses} AS SELECT inbox, tenant FROM {paused_tenants}" },
  { sql: "DROP TABLE {paused_tenants}" },
  {
    sql: `CREATE TABLE {paused_tenants} (
  inbox TEXT, tenant_key TEXT, tenant TEXT NOT NULL, is_resuming INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (inbox, tenant_key)
)`,
  },
  { sql: "INSERT INTO {paused_tenants} SELECT inbox, tenant, tenant, 0 FROM {copy_of_pauses}" },
  { sql: "DROP TABLE {copy_of_pauses}" },

  { sql: "ALTER TABLE {format} ADD COLUMN made_at INTEGER" },
  { sql: "UPDATE {format} SET made_at = (SELECT min(applied_at) FROM {revisions})" },
  { sql: "DROP TABLE {revisions}", drops: ["table revisions"] },

  // The keys of events that have been pruned, and whose resend must be a duplicate for good.
  { makes: "table keys", sql: "CREATE TABLE {keys} (key_hash TEXT PRIMARY KEY) WITHOUT ROWID" },
  // A person's other ids, beside the one in `events`.
  {
    makes: "table persons",
    sql: `CREATE TABLE {persons} (
  ref INTEGER, place INTEGER, inbox TEXT NOT NULL, person TEXT NOT NULL, received_at INTEGER NOT NULL,
  PRIMARY KEY (ref, place)
) WITHOUT ROWID`,
  },
  {
    makes: "index persons_person",
    sql: "CREATE INDEX {index persons_person} ON {persons} (inbox, (substr(person, 1, 200)), received_at, ref)",
  },
  // How many requests were refused with each code, whether or not they were kept.
  {
    makes: "table refusals",
    sql: `CREATE TABLE {refusals} (
  inbox TEXT, quarter INTEGER, tenant_key TEXT, code TEXT, refused INTEGER NOT NULL, first_at INTEGER NOT NULL,
  last_at INTEGER NOT NULL,
  PRIMARY KEY (inbox, quarter, tenant_key, code)
) WITHOUT ROWID`,
  },
];
