// Revision 1 on SQLite. It has been released, so its text never changes.
import type { Step } from "./migration.js";

export const SQLITE_1: readonly Step[] = [
  { makes: "table format", sql: "CREATE TABLE {format} (version INTEGER NOT NULL)" },
  { makes: "version 1", sql: "INSERT INTO {format} VALUES (1)" },
  {
    makes: "table inboxes",
    sql: `CREATE TABLE {inboxes} (
  inbox TEXT PRIMARY KEY, paused INTEGER NOT NULL DEFAULT 0, refused_count INTEGER NOT NULL DEFAULT 0,
  refused_bytes INTEGER NOT NULL DEFAULT 0
)`,
  },
  // What arrived. Only pruning and erasure change a row.
  {
    makes: "table events",
    sql: `CREATE TABLE {events} (
  ref INTEGER PRIMARY KEY AUTOINCREMENT, inbox TEXT NOT NULL, key_hash TEXT NOT NULL UNIQUE,
  received_at INTEGER NOT NULL, tenant TEXT, id TEXT, type TEXT NOT NULL, subject TEXT, person TEXT,
  signed_at INTEGER, attempt INTEGER, secret_index INTEGER NOT NULL, url TEXT, trace TEXT, body BLOB
)`,
  },
  { makes: "index events_received", sql: "CREATE INDEX {index events_received} ON {events} (inbox, received_at, ref)" },
  // It is not partial like the next four, since SQLite would never use a partial index on a column that cannot be null.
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
  ref INTEGER PRIMARY KEY, inbox TEXT NOT NULL, tenant_start TEXT, lane TEXT, state TEXT NOT NULL,
  happened_at INTEGER NOT NULL, received_at INTEGER NOT NULL, changed_at INTEGER NOT NULL,
  tries INTEGER NOT NULL DEFAULT 0, fence INTEGER NOT NULL DEFAULT 0, first_try_at INTEGER, last_try_at INTEGER,
  next_try_at INTEGER, handled_at INTEGER, ended_at INTEGER, kept TEXT NOT NULL DEFAULT 'body', error TEXT,
  history TEXT NOT NULL DEFAULT ''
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
  {
    makes: "table lanes",
    sql: `CREATE TABLE {lanes} (
  lane TEXT PRIMARY KEY, inbox TEXT NOT NULL, due_at INTEGER NOT NULL, version INTEGER NOT NULL DEFAULT 0,
  token TEXT, failed_in TEXT
)`,
  },
  { makes: "index lanes_due", sql: "CREATE INDEX {index lanes_due} ON {lanes} (inbox, due_at)" },
  // The page's chart, which could not count a busy day's events each time that it is shown.
  {
    makes: "table hours",
    sql: `CREATE TABLE {hours} (
  inbox TEXT, hour INTEGER, tenant TEXT, slot INTEGER, received INTEGER NOT NULL,
  PRIMARY KEY (inbox, hour, tenant, slot)
)`,
  },
  {
    makes: "table refused",
    sql: `CREATE TABLE {refused} (
  inbox TEXT, number INTEGER, bytes_before INTEGER NOT NULL, received_at INTEGER NOT NULL, code TEXT NOT NULL,
  tenant TEXT, method TEXT NOT NULL, url TEXT NOT NULL, headers TEXT NOT NULL, body BLOB NOT NULL,
  PRIMARY KEY (inbox, number)
)`,
  },
];
