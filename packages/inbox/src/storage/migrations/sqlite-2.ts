// Revision 2 on SQLite. It has been released, so its text never changes.
import type { Step } from "./migration.js";

export const SQLITE_2: readonly Step[] = [
  {
    makes: "table revisions",
    sql: "CREATE TABLE {revisions} (revision INTEGER PRIMARY KEY, applied_at INTEGER NOT NULL)",
  },
  {
    makes: "table paused_tenants",
    sql: `CREATE TABLE {paused_tenants} (
  inbox TEXT, tenant_start TEXT, tenant_hash TEXT, tenant TEXT NOT NULL,
  PRIMARY KEY (inbox, tenant_start, tenant_hash)
)`,
  },
  { makes: "column inboxes.retention_ms", sql: "ALTER TABLE {inboxes} ADD COLUMN retention_ms INTEGER" },
  { makes: "column inboxes.keep_body_ms", sql: "ALTER TABLE {inboxes} ADD COLUMN keep_body_ms INTEGER" },
  { makes: "column inboxes.refused_for_ms", sql: "ALTER TABLE {inboxes} ADD COLUMN refused_for_ms INTEGER" },
  {
    makes: "column inboxes.refused_max_requests",
    sql: "ALTER TABLE {inboxes} ADD COLUMN refused_max_requests INTEGER",
  },
  { makes: "column inboxes.refused_max_bytes", sql: "ALTER TABLE {inboxes} ADD COLUMN refused_max_bytes INTEGER" },
  { makes: "column lanes.tenant_start", sql: `ALTER TABLE {lanes} ADD COLUMN tenant_start TEXT NOT NULL DEFAULT ''` },
  { makes: "column lanes.queue", sql: `ALTER TABLE {lanes} ADD COLUMN queue TEXT NOT NULL DEFAULT 'first'` },
  { makes: "column lanes.queued_at", sql: "ALTER TABLE {lanes} ADD COLUMN queued_at INTEGER NOT NULL DEFAULT -1" },
  { makes: "column lanes.burst", sql: `ALTER TABLE {lanes} ADD COLUMN burst TEXT` },
  {
    makes: "index lanes_queued",
    sql: "CREATE INDEX {index lanes_queued} ON {lanes} (inbox, queue, tenant_start, (due_at + 0)) WHERE queued_at >= due_at",
  },
  {
    makes: "index lanes_scheduled",
    sql: "CREATE INDEX {index lanes_scheduled} ON {lanes} (inbox, (due_at + 0)) WHERE queued_at < due_at",
  },
  { makes: "revision 1", sql: "INSERT INTO {revisions} VALUES (1, unixepoch() * 1000) ON CONFLICT DO NOTHING" },
  { makes: "revision 2", sql: "INSERT INTO {revisions} VALUES (2, unixepoch() * 1000) ON CONFLICT DO NOTHING" },
];
