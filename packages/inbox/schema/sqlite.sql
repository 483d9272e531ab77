-- The inbox's tables at their latest revision, as the database describes them. docs/internals/formats.md says what they hold.
-- This file is for reading. To make the tables, use migrate() or "hooklatch sql".
-- To write it anew: npm run test:file -- inbox/schema --update

CREATE TABLE hooklatch_inbox_events (
  ref INTEGER PRIMARY KEY AUTOINCREMENT,
  inbox TEXT NOT NULL,
  key_hash TEXT NOT NULL UNIQUE,
  received_at INTEGER NOT NULL,
  tenant TEXT,
  id TEXT,
  type TEXT NOT NULL,
  subject TEXT,
  person TEXT,
  signed_at INTEGER,
  attempt INTEGER,
  secret_index INTEGER NOT NULL,
  url TEXT,
  trace TEXT,
  body BLOB
);
CREATE INDEX hooklatch_inbox_events_id ON hooklatch_inbox_events (inbox, (substr(id, 1, 200)), received_at, ref) WHERE id IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_person ON hooklatch_inbox_events (inbox, (substr(person, 1, 200)), received_at, ref) WHERE person IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_received ON hooklatch_inbox_events (inbox, received_at, ref);
CREATE INDEX hooklatch_inbox_events_subject ON hooklatch_inbox_events (inbox, (substr(subject, 1, 200)), received_at, ref) WHERE subject IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_tenant ON hooklatch_inbox_events (inbox, (substr(tenant, 1, 200)), received_at, ref) WHERE tenant IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_type ON hooklatch_inbox_events (inbox, (substr(type, 1, 200)), received_at, ref);

CREATE TABLE hooklatch_inbox_format (
  version INTEGER NOT NULL,
  made_at INTEGER
);

CREATE TABLE hooklatch_inbox_hours (
  inbox TEXT,
  hour INTEGER,
  tenant TEXT,
  slot INTEGER,
  received INTEGER NOT NULL,
  PRIMARY KEY (inbox, hour, tenant, slot)
);

CREATE TABLE hooklatch_inbox_inboxes (
  inbox TEXT PRIMARY KEY,
  is_paused INTEGER NOT NULL DEFAULT 0,
  refused_count INTEGER NOT NULL DEFAULT 0,
  refused_bytes INTEGER NOT NULL DEFAULT 0,
  retention_ms INTEGER,
  keep_body_ms INTEGER,
  refused_for_ms INTEGER,
  refused_max_requests INTEGER,
  refused_max_bytes INTEGER,
  sender TEXT,
  turn_status TEXT NOT NULL DEFAULT 'retry',
  turn_first TEXT NOT NULL DEFAULT '',
  turn_retry TEXT NOT NULL DEFAULT '',
  resumed_at INTEGER,
  poll_ms INTEGER,
  overloaded_at INTEGER
);

CREATE TABLE hooklatch_inbox_keys (
  key_hash TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE hooklatch_inbox_lanes (
  lane TEXT PRIMARY KEY,
  inbox TEXT NOT NULL,
  due_at INTEGER NOT NULL,
  version INTEGER NOT NULL DEFAULT 0,
  token TEXT,
  tenant_key TEXT NOT NULL DEFAULT '',
  status TEXT NOT NULL DEFAULT 'resting'
);
CREATE INDEX hooklatch_inbox_lanes_in_turns ON hooklatch_inbox_lanes (inbox, status, tenant_key, due_at) WHERE status IN ('first', 'retry', 'paused');
CREATE INDEX hooklatch_inbox_lanes_leased ON hooklatch_inbox_lanes (inbox) WHERE status = 'leased';
CREATE INDEX hooklatch_inbox_lanes_scheduled ON hooklatch_inbox_lanes (inbox, status, due_at) WHERE status IN ('later', 'resting');

CREATE TABLE hooklatch_inbox_paused_tenants (
  inbox TEXT,
  tenant_key TEXT,
  tenant TEXT NOT NULL,
  is_resuming INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (inbox, tenant_key)
);

CREATE TABLE hooklatch_inbox_persons (
  ref INTEGER,
  place INTEGER,
  inbox TEXT NOT NULL,
  person TEXT NOT NULL,
  received_at INTEGER NOT NULL,
  PRIMARY KEY (ref, place)
) WITHOUT ROWID;
CREATE INDEX hooklatch_inbox_persons_person ON hooklatch_inbox_persons (inbox, (substr(person, 1, 200)), received_at, ref);

CREATE TABLE hooklatch_inbox_refusals (
  inbox TEXT,
  quarter INTEGER,
  tenant_key TEXT,
  code TEXT,
  refused INTEGER NOT NULL,
  first_at INTEGER NOT NULL,
  last_at INTEGER NOT NULL,
  PRIMARY KEY (inbox, quarter, tenant_key, code)
) WITHOUT ROWID;

CREATE TABLE hooklatch_inbox_refused (
  inbox TEXT,
  number INTEGER,
  bytes_before INTEGER NOT NULL,
  received_at INTEGER NOT NULL,
  code TEXT NOT NULL,
  tenant TEXT,
  method TEXT NOT NULL,
  url TEXT NOT NULL,
  headers TEXT NOT NULL,
  body BLOB NOT NULL,
  checked_at INTEGER,
  tolerance_ms INTEGER,
  had_store INTEGER NOT NULL DEFAULT 0,
  nonce TEXT,
  PRIMARY KEY (inbox, number)
);

CREATE TABLE hooklatch_inbox_states (
  ref INTEGER PRIMARY KEY,
  inbox TEXT NOT NULL,
  tenant_start TEXT,
  lane TEXT,
  state TEXT NOT NULL,
  happened_at INTEGER NOT NULL,
  received_at INTEGER NOT NULL,
  changed_at INTEGER NOT NULL,
  tries INTEGER NOT NULL DEFAULT 0,
  fence INTEGER NOT NULL DEFAULT 0,
  first_try_at INTEGER,
  last_try_at INTEGER,
  next_try_at INTEGER,
  handled_at INTEGER,
  ended_at INTEGER,
  kept TEXT NOT NULL DEFAULT 'body',
  error TEXT,
  history TEXT NOT NULL DEFAULT '',
  cut_offs INTEGER NOT NULL DEFAULT 0,
  burst INTEGER,
  late INTEGER,
  has_own_time INTEGER NOT NULL DEFAULT 1,
  rank INTEGER NOT NULL DEFAULT 0,
  is_added INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX hooklatch_inbox_states_burst ON hooklatch_inbox_states (lane) WHERE burst IS NOT NULL;
CREATE INDEX hooklatch_inbox_states_ended ON hooklatch_inbox_states (inbox, kept, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX hooklatch_inbox_states_handled ON hooklatch_inbox_states (lane, happened_at, ref) WHERE handled_at IS NOT NULL;
CREATE INDEX hooklatch_inbox_states_in_line ON hooklatch_inbox_states (lane, (state <> 'running'), happened_at, rank, ref) WHERE state IN ('waiting', 'running', 'retrying');
CREATE INDEX hooklatch_inbox_states_state ON hooklatch_inbox_states (inbox, state, received_at, ref);
CREATE INDEX hooklatch_inbox_states_tenant ON hooklatch_inbox_states (inbox, tenant_start, state, received_at, ref) WHERE tenant_start IS NOT NULL;
