-- What commit e1f695c stored. record-inbox.js wrote this file, and it never changes.
CREATE TABLE "hooklatch_inbox_format" (version INTEGER NOT NULL);
CREATE TABLE "hooklatch_inbox_inboxes" (
  inbox TEXT PRIMARY KEY, paused INTEGER NOT NULL DEFAULT 0, refused_count INTEGER NOT NULL DEFAULT 0,
  refused_bytes INTEGER NOT NULL DEFAULT 0
, retention_ms INTEGER, keep_body_ms INTEGER, refused_for_ms INTEGER, refused_max_requests INTEGER, refused_max_bytes INTEGER);
CREATE TABLE "hooklatch_inbox_events" (
  ref INTEGER PRIMARY KEY AUTOINCREMENT, inbox TEXT NOT NULL, key_hash TEXT NOT NULL UNIQUE,
  received_at INTEGER NOT NULL, tenant TEXT, id TEXT, type TEXT NOT NULL, subject TEXT, person TEXT,
  signed_at INTEGER, attempt INTEGER, secret_index INTEGER NOT NULL, url TEXT, trace TEXT, body BLOB
);
CREATE INDEX "hooklatch_inbox_events_received" ON "hooklatch_inbox_events" (inbox, received_at, ref);
CREATE INDEX "hooklatch_inbox_events_type" ON "hooklatch_inbox_events" (inbox, (substr(type, 1, 200)), received_at, ref);
CREATE INDEX "hooklatch_inbox_events_tenant" ON "hooklatch_inbox_events" (inbox, (substr(tenant, 1, 200)), received_at, ref) WHERE tenant IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_id" ON "hooklatch_inbox_events" (inbox, (substr(id, 1, 200)), received_at, ref) WHERE id IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_subject" ON "hooklatch_inbox_events" (inbox, (substr(subject, 1, 200)), received_at, ref) WHERE subject IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_person" ON "hooklatch_inbox_events" (inbox, (substr(person, 1, 200)), received_at, ref) WHERE person IS NOT NULL;
CREATE TABLE "hooklatch_inbox_states" (
  ref INTEGER PRIMARY KEY, inbox TEXT NOT NULL, tenant_start TEXT, lane TEXT, state TEXT NOT NULL,
  happened_at INTEGER NOT NULL, received_at INTEGER NOT NULL, changed_at INTEGER NOT NULL,
  tries INTEGER NOT NULL DEFAULT 0, fence INTEGER NOT NULL DEFAULT 0, first_try_at INTEGER, last_try_at INTEGER,
  next_try_at INTEGER, handled_at INTEGER, ended_at INTEGER, kept TEXT NOT NULL DEFAULT 'body', error TEXT,
  history TEXT NOT NULL DEFAULT ''
);
CREATE INDEX "hooklatch_inbox_states_state" ON "hooklatch_inbox_states" (inbox, state, received_at, ref);
CREATE INDEX "hooklatch_inbox_states_tenant" ON "hooklatch_inbox_states" (inbox, tenant_start, state, received_at, ref) WHERE tenant_start IS NOT NULL;
CREATE INDEX "hooklatch_inbox_states_unfinished" ON "hooklatch_inbox_states" (lane, (state <> 'running'), happened_at, ref) WHERE state IN ('waiting', 'running', 'retrying');
CREATE INDEX "hooklatch_inbox_states_handled" ON "hooklatch_inbox_states" (lane, happened_at, ref) WHERE handled_at IS NOT NULL;
CREATE INDEX "hooklatch_inbox_states_ended" ON "hooklatch_inbox_states" (inbox, kept, ended_at) WHERE ended_at IS NOT NULL;
CREATE TABLE "hooklatch_inbox_lanes" (
  lane TEXT PRIMARY KEY, inbox TEXT NOT NULL, due_at INTEGER NOT NULL, version INTEGER NOT NULL DEFAULT 0,
  token TEXT, failed_in TEXT
, tenant_start TEXT NOT NULL DEFAULT '', queue TEXT NOT NULL DEFAULT 'first', queued_at INTEGER NOT NULL DEFAULT -1, burst TEXT);
CREATE INDEX "hooklatch_inbox_lanes_due" ON "hooklatch_inbox_lanes" (inbox, due_at);
CREATE TABLE "hooklatch_inbox_hours" (
  inbox TEXT, hour INTEGER, tenant TEXT, slot INTEGER, received INTEGER NOT NULL,
  PRIMARY KEY (inbox, hour, tenant, slot)
);
CREATE TABLE "hooklatch_inbox_refused" (
  inbox TEXT, number INTEGER, bytes_before INTEGER NOT NULL, received_at INTEGER NOT NULL, code TEXT NOT NULL,
  tenant TEXT, method TEXT NOT NULL, url TEXT NOT NULL, headers TEXT NOT NULL, body BLOB NOT NULL,
  PRIMARY KEY (inbox, number)
);
CREATE TABLE "hooklatch_inbox_revisions" (revision INTEGER PRIMARY KEY, applied_at INTEGER NOT NULL);
CREATE TABLE "hooklatch_inbox_paused_tenants" (
  inbox TEXT, tenant_start TEXT, tenant_hash TEXT, tenant TEXT NOT NULL,
  PRIMARY KEY (inbox, tenant_start, tenant_hash)
);
CREATE INDEX "hooklatch_inbox_lanes_queued" ON "hooklatch_inbox_lanes" (inbox, queue, tenant_start, (due_at + 0)) WHERE queued_at >= due_at;
CREATE INDEX "hooklatch_inbox_lanes_scheduled" ON "hooklatch_inbox_lanes" (inbox, (due_at + 0)) WHERE queued_at < due_at;
-- The rows at 1798607839870.
DELETE FROM hooklatch_inbox_format;
INSERT INTO hooklatch_inbox_format (version) VALUES
(1);
DELETE FROM hooklatch_inbox_inboxes;
INSERT INTO hooklatch_inbox_inboxes (inbox, paused, refused_count, refused_bytes, retention_ms, keep_body_ms, refused_for_ms, refused_max_requests, refused_max_bytes) VALUES
('chat', 0, 0, 0, 2592000000, 2592000000, NULL, NULL, NULL),
('crashes', 0, 0, 0, 2592000000, 2592000000, NULL, NULL, NULL),
('crm', 0, 5, 1401, 7776000000, 1728000000, 777600000, 77, 7000000),
('halted', 1, 0, 0, 2592000000, 2592000000, NULL, NULL, NULL);
DELETE FROM hooklatch_inbox_events;
INSERT INTO hooklatch_inbox_events (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body) VALUES
(1, 'crm', 'ef72fb9475e2988fc49c2b8a97658907', 1798607837564, 'açaí', 'handled', 'lead.created', 'handled', NULL, 1798607837000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"handled"}}}' AS BLOB)),
(2, 'crm', '03ae5725efd437559ad9ce5ad8eda134', 1798607837631, 'açaí', 'dead', 'lead.created', 'dead', NULL, 1798607837000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"dead"}}}' AS BLOB)),
(3, 'crm', 'b0675dc6e78993efdf8b73715e54034e', 1798607837692, 'açaí', 'discarded', 'lead.created', 'discarded', NULL, 1798607837000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"discarded"}}}' AS BLOB)),
(4, 'crm', '9f326240d00611c5e4297f8282fb21f3', 1798607837753, 'açaí', NULL, 'lead.created', NULL, NULL, 1798607837000, 1, 0, NULL, NULL, NULL),
(5, 'crm', 'fdcf2956b9c75607721201e0748a1b7a', 1798607837824, 'açaí', 'replayed', 'lead.created', 'replayed', NULL, 1798607837000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"replayed"}}}' AS BLOB)),
(6, 'crm', 'a79863b78efe0195e191660706f08407', 1798607837889, 'açaí', 'retrying', 'lead.created', 'retrying', NULL, 1798607837000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(7, 'crm', '030dce556b6e66ef616001e3271495d8', 1798607838206, 'paused', 'parked', 'lead.created', 'lead', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS BLOB)),
(8, 'crm', '3c9b1c3d10b2f346a2892fb74549d4dc', 1798607838262, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 'parked-long', 'lead.created', 'lead', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS BLOB)),
(9, 'crm', '847d66fef128be0de551a38df54cc905', 1798607838509, 'açaí', 'running', 'lead.created', 'running', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(10, 'crm', 'cf99b4308625a45c0c5c44aae06180d7', 1798607838593, 'açaí', 'behind-retrying', 'lead.created', 'retrying', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:20.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(11, 'crm', '0e7f2c8a44a6202cd710bca4255f8845', 1798607838616, 'açaí', 'behind-running', 'lead.created', 'running', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:20.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(12, 'crm', '89bade069a678688d368b224e9efb997', 1798607838630, 'açaí', 'late', 'lead.created', 'handled', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:05.000Z","data":{"lead":{"id":"handled"}}}' AS BLOB)),
(13, 'crm', '6e5840e8014d56fab974fd5aa1484fc1', 1798607838663, 'açaí', 'ordered-3', 'lead.created', 'ordered', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"ordered"}}}' AS BLOB)),
(14, 'crm', '34f1c041b6f7bb284fe12cb6e3a5087b', 1798607838688, 'açaí', 'ordered-1', 'lead.created', 'ordered', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"ordered"}}}' AS BLOB)),
(15, 'crm', '019ac09f500c4b4c9a40357f99e94959', 1798607838715, 'açaí', 'ordered-2', 'lead.created', 'ordered', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"ordered"}}}' AS BLOB)),
(16, 'crm', '2abd67aca213df81b2751c0d6c8392ab', 1798607838735, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 'not-yet-parked', 'lead.created', 'another lead', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"another lead"}}}' AS BLOB)),
(17, 'crm', 'da2dc4daf588ecbf7f1c3673cd306984', 1798607838755, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"running\"', 'long-running', 'lead.created', 'lead', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS BLOB)),
(18, 'chat', '5e8b546d1dac727b5ae6166af3ee1284', 1798607838887, 'açaí', 'retrying-1', 'lead.created', 'retrying', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(19, 'chat', '597b25eb0424d8e867b756e6a5c88a08', 1798607838914, 'açaí', 'retrying-2', 'lead.created', 'retrying', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(20, 'chat', '90c60b35dee517d179dc5d9bb9f6155c', 1798607838936, 'açaí', 'retrying-3', 'lead.created', 'retrying', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(21, 'chat', 'cbac63e25a1a86ecb69bb7410833dfd5', 1798607838961, 'açaí', 'dissolved-1', 'lead.created', 'dissolved', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"dissolved"}}}' AS BLOB)),
(22, 'chat', '6162d3e603f9d5be98cb6db2ab28c46e', 1798607838992, 'açaí', 'dissolved-2', 'lead.created', 'dissolved', NULL, 1798607838000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"dissolved"}}}' AS BLOB)),
(23, 'chat', '818d73307cd0fa5bdd1526029758bb84', 1798607839061, 'açaí', 'running-1', 'lead.created', 'running', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(24, 'chat', 'e2c352c1541e89cba9875a2146490be6', 1798607839089, 'açaí', 'running-2', 'lead.created', 'running', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(25, 'chat', '11f0f004539099d2cf046caea7c33350', 1798607839206, 'açaí', 'retrying-0', 'lead.created', 'retrying', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(26, 'chat', 'ba3d421f0c1ee9541b2c4f5fa5d6e710', 1798607839242, 'açaí', 'retrying-4', 'lead.created', 'retrying', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:04.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(27, 'chat', '0a89d09f7614be4c95dbc149986a806c', 1798607839274, 'açaí', 'dissolved-3', 'lead.created', 'dissolved', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"dissolved"}}}' AS BLOB)),
(28, 'chat', '0df723ef88ea8bc465b8fd9588995b24', 1798607839298, 'açaí', 'running-3', 'lead.created', 'running', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(29, 'crashes', '63fb517bb72fb8e540f7e37fd0a9e323', 1798607839338, 'açaí', 'twice', 'lead.created', 'twice', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"twice"}}}' AS BLOB)),
(30, 'crashes', '56e7b274b41e0ec453fa687a610b756a', 1798607839503, 'açaí', 'then-failed', 'lead.created', 'then-failed', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"then-failed"}}}' AS BLOB)),
(31, 'crashes', '08bfd1ea914d777031c74448090c6364', 1798607839620, 'açaí', 'once', 'lead.created', 'once', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"once"}}}' AS BLOB)),
(32, 'halted', 'cb2fd330c880e2708b6e4ce8afa201f4', 1798607839743, 'açaí', 'held', 'lead.created', 'held', NULL, 1798607839000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"held"}}}' AS BLOB));
DELETE FROM hooklatch_inbox_states;
INSERT INTO hooklatch_inbox_states (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at, tries, fence, first_try_at, last_try_at, next_try_at, handled_at, ended_at, kept, error, history) VALUES
(1, 'crm', 'açaí', '104289ca2b156d2175e0439f9361c2bd', 'handled', 1767225610000, 1798607837564, 1798607838382, 1, 1, 1798607838344, 1798607838344, NULL, 1798607838382, 1798607838382, 'body', NULL, '{"kind":"try","at":1798607838344,"durationMs":12}
'),
(2, 'crm', 'açaí', '7b3b5a6121927c841ecdb4753b0790aa', 'dead', 1767225610000, 1798607837631, 1798607838426, 1, 1, 1798607838414, 1798607838414, NULL, NULL, NULL, 'body', 'never', '{"kind":"try","at":1798607838414,"durationMs":1,"error":"never","number":1,"stack":"NonRetryableError: never\n    at handle (file:///app/handler.js:1:1)"}
'),
(3, 'crm', 'açaí', '918ac866ac6982383f93d4d9192ba2e8', 'discarded', 1767225610000, 1798607837692, 1798607837950, 0, 0, NULL, NULL, NULL, NULL, 1798607837950, 'body', NULL, '{"kind":"discard","at":1798607837950}
'),
(4, 'crm', 'açaí', NULL, 'discarded', 1767225610000, 1798607837753, 1798607837770, 0, 0, NULL, NULL, NULL, NULL, 1798607838046, 'nothing', NULL, ''),
(5, 'crm', 'açaí', '04092f38e540572f31656e4623f5e34e', 'waiting', 1767225610000, 1798607837824, 1798607838561, 1, 1, NULL, 1798607838442, NULL, NULL, NULL, 'body', NULL, '{"kind":"try","at":1798607838442,"durationMs":0,"error":"never","number":1,"stack":"NonRetryableError: never\n    at handle (file:///app/handler.js:1:1)"}
{"kind":"replay","at":1798607838561}
'),
(6, 'crm', 'açaí', '6a39256cc1897c149bbc37839478c02d', 'retrying', 1767225610000, 1798607837889, 1798607838477, 1, 1, 1798607838468, 1798607838468, 1798611438477, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607838468,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)"}
'),
(7, 'crm', 'paused', '3817acfad50c75aac414bb35b4d7589b', 'waiting', 1767225600000, 1798607838206, 1798607838206, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(8, 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '13af429504fea75b8011d57d75ee17b8', 'waiting', 1767225600000, 1798607838262, 1798607838262, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(9, 'crm', 'açaí', '040f2d705a33cfdaf647f9c3f7e5edb9', 'running', 1767225600000, 1798607838509, 1798607838509, 1, 1, 1798607838534, 1798607838534, NULL, NULL, NULL, 'body', NULL, ''),
(10, 'crm', 'açaí', '6a39256cc1897c149bbc37839478c02d', 'waiting', 1767225620000, 1798607838593, 1798607838593, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(11, 'crm', 'açaí', '040f2d705a33cfdaf647f9c3f7e5edb9', 'waiting', 1767225620000, 1798607838616, 1798607838616, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(12, 'crm', 'açaí', '104289ca2b156d2175e0439f9361c2bd', 'waiting', 1767225605000, 1798607838630, 1798607838630, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(13, 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', 1767225603000, 1798607838663, 1798607838664, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(14, 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', 1767225601000, 1798607838688, 1798607838688, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(15, 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', 1767225602000, 1798607838715, 1798607838715, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(16, 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '466763d156029a88757cece2740e5960', 'waiting', 1767225600000, 1798607838735, 1798607838735, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(17, 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '95db7cc554a954470e2221483b5cab67', 'waiting', 1767225600000, 1798607838755, 1798607838755, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(18, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', 1767225601000, 1798607838887, 1798607839025, 1, 1, 1798607839018, 1798607839018, 1798611439025, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607839018,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
(19, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', 1767225602000, 1798607838914, 1798607839025, 1, 1, 1798607839018, 1798607839018, 1798611439025, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607839018,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
(20, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', 1767225603000, 1798607838936, 1798607839025, 1, 1, 1798607839018, 1798607839018, 1798611439025, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607839018,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
(21, 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'retrying', 1767225601000, 1798607838961, 1798607839036, 1, 1, 1798607839030, 1798607839030, 1798611439036, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607839030,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":2}
'),
(22, 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'waiting', 1767225602000, 1798607838992, 1798607839178, 1, 1, NULL, 1798607839030, NULL, NULL, NULL, 'body', NULL, '{"kind":"try","at":1798607839030,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":2}
{"kind":"replay","at":1798607839178}
'),
(23, 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'running', 1767225601000, 1798607839061, 1798607839061, 1, 1, 1798607839122, 1798607839122, NULL, NULL, NULL, 'body', NULL, ''),
(24, 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'running', 1767225602000, 1798607839089, 1798607839090, 1, 1, 1798607839122, 1798607839122, NULL, NULL, NULL, 'body', NULL, ''),
(25, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'waiting', 1767225600000, 1798607839206, 1798607839206, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(26, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'waiting', 1767225604000, 1798607839242, 1798607839242, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(27, 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'waiting', 1767225603000, 1798607839274, 1798607839275, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(28, 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'waiting', 1767225603000, 1798607839298, 1798607839299, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(29, 'crashes', 'açaí', 'f35ce48ebf9ce2f1cb6e6bda742c0060', 'retrying', 1767225600000, 1798607839338, 1798607839401, 2, 2, 1798607839356, 1798607839415, 1798611439458, NULL, NULL, 'body', 'The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.', '{"kind":"try","at":1798607839356,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
{"kind":"try","at":1798607839415,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":2}
'),
(30, 'crashes', 'açaí', '36a71603eccade72a43816f9c6df30f6', 'retrying', 1767225600000, 1798607839503, 1798607839577, 2, 2, 1798607839520, 1798607839590, 1798611439592, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607839520,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
{"kind":"try","at":1798607839590,"durationMs":0,"error":"not yet","number":2,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)"}
'),
(31, 'crashes', 'açaí', 'd43b82b083e0f78d6a1d1d8ec681890c', 'running', 1767225600000, 1798607839620, 1798607839683, 2, 2, 1798607839651, 1798607839697, NULL, NULL, NULL, 'body', 'The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.', '{"kind":"try","at":1798607839651,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
'),
(32, 'halted', 'açaí', '525114249709950370e4b9f766ee3fd5', 'waiting', 1767225600000, 1798607839743, 1798607839744, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, '');
DELETE FROM hooklatch_inbox_lanes;
INSERT INTO hooklatch_inbox_lanes (lane, inbox, due_at, version, token, failed_in, tenant_start, queue, queued_at, burst) VALUES
('04092f38e540572f31656e4623f5e34e', 'crm', 1798607838562, 0, NULL, NULL, '', 'first', -1, NULL),
('040f2d705a33cfdaf647f9c3f7e5edb9', 'crm', 1798611438534, 1, '02553926-d145-42f2-a580-0b87926689c8 1', NULL, 'açaí', 'first', 1798607838510, NULL),
('087aded5bf1599a16a3f922c9138908c', 'chat', 1798607839206, 4, NULL, '7b091c6c-147b-4108-907b-bf9ad36d77a5', 'açaí', 'retry', -1, '[[18,0],[19,0],[20,0]]'),
('104289ca2b156d2175e0439f9361c2bd', 'crm', 1798607838630, 0, NULL, NULL, 'açaí', 'first', 1798607838630, NULL),
('13af429504fea75b8011d57d75ee17b8', 'crm', 1798607838262, 0, NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'parked', 1798607838262, NULL),
('36a71603eccade72a43816f9c6df30f6', 'crashes', 1798611439592, 0, NULL, '5f8403ac-96ee-4289-8bc7-6ac3f421b121', 'açaí', 'retry', -1, NULL),
('3817acfad50c75aac414bb35b4d7589b', 'crm', 1798607838402, 0, NULL, NULL, 'paused', 'parked', 1798607838402, NULL),
('466763d156029a88757cece2740e5960', 'crm', 1798607838735, 0, NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'first', 1798607838735, NULL),
('525114249709950370e4b9f766ee3fd5', 'halted', 1798607839744, 0, NULL, NULL, 'açaí', 'first', 1798607839744, NULL),
('682dcaaef8ad948a7b660bd8053b0e2e', 'chat', 1798607839178, 3, NULL, '7b091c6c-147b-4108-907b-bf9ad36d77a5', 'açaí', 'retry', -1, '[[21,0],[22,0]]'),
('6a39256cc1897c149bbc37839478c02d', 'crm', 1798607838593, 1, NULL, '570a6245-ef50-46fc-bfc1-238c95e6ddaf', 'açaí', 'retry', -1, NULL),
('95db7cc554a954470e2221483b5cab67', 'crm', 1798607838755, 0, NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'first', 1798607838755, NULL),
('d43b82b083e0f78d6a1d1d8ec681890c', 'crashes', 1798611439697, 0, 'f8016299-4e1f-4d69-8b5c-da47bfe17e86 2', NULL, 'açaí', 'retry', 1798607839683, NULL),
('e949a99dea0baf75c0c0714893e6485c', 'chat', 1798611439120, 2, 'c3ea055d-34df-4a8d-a5a3-d1b6d34a744f 1', NULL, 'açaí', 'first', 1798607839061, '[[23,0],[24,0]]'),
('f35ce48ebf9ce2f1cb6e6bda742c0060', 'crashes', 1798611439458, 0, NULL, NULL, 'açaí', 'retry', -1, NULL),
('fef1057cd7c7fb1a16c0268269971669', 'crm', 1798607838664, 2, NULL, NULL, 'açaí', 'first', 1798607838664, NULL);
DELETE FROM hooklatch_inbox_hours;
INSERT INTO hooklatch_inbox_hours (inbox, hour, tenant, slot, received) VALUES
('chat', 499613, 'açaí', 0, 11),
('crashes', 499613, 'açaí', 0, 3),
('crm', 499613, 'açaí', 0, 13),
('crm', 499613, 'paused', 0, 1),
('crm', 499613, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 0, 2),
('crm', 499613, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"running\"', 0, 1),
('halted', 499613, 'açaí', 0, 1);
DELETE FROM hooklatch_inbox_refused;
INSERT INTO hooklatch_inbox_refused (inbox, number, bytes_before, received_at, code, tenant, method, url, headers, body) VALUES
('crm', 0, 0, 1798607838776, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798607838,v1=5f5da071c6ab5b3184cc133db10097af8661f63a312ad2d55de2280f200dfa5d","x-webhook-delivery":"refused","x-webhook-attempt":"1",":now":"1798607838776",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"refused"}}}' AS BLOB)),
('crm', 1, 279, 1798607838811, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798607838,v1=1cccc08170037688f0355c06e2389424e5ddc5c4f88e45df42ae39be5318e486","x-webhook-delivery":"forged","x-webhook-attempt":"1",":now":"1798607838811",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"forged"}}}' AS BLOB)),
('crm', 2, 556, 1798607838830, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798606038,v1=be95237c6947a44cec729c013452c5ddd04028b5879e57dc1c4a16f178643b26","x-webhook-delivery":"stale","x-webhook-attempt":"1",":now":"1798607838830",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"stale"}}}' AS BLOB)),
('crm', 3, 831, 1798607838842, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798606038,v1=547ff7a3324cfce9f287b5d1668d0d8cbd37e52d4fa62c6d6cde77f237577514","x-webhook-delivery":"tolerated","x-webhook-attempt":"1",":now":"1798607838842",":tolerance-ms":"3600000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"tolerated"}}}' AS BLOB)),
('crm', 4, 1114, 1798607838860, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798694238,v1=20d928fb370382a32c88188c986c0c44e89a0fdfb293cfb00e4ea47f31929317","x-webhook-delivery":"other-clock","x-webhook-attempt":"1",":now":"1798694238860.5",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"other-clock"}}}' AS BLOB));
DELETE FROM hooklatch_inbox_revisions;
INSERT INTO hooklatch_inbox_revisions (revision, applied_at) VALUES
(1, 1798607837000),
(2, 1798607837000);
DELETE FROM hooklatch_inbox_paused_tenants;
INSERT INTO hooklatch_inbox_paused_tenants (inbox, tenant_start, tenant_hash, tenant) VALUES
('crm', 'paused', 'a7a9dc5bcf71adb2edc202814060a5ab', 'paused'),
('crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'e049e2eec4d6f19874e5c01c51fdee5d', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"'),
('early', 'paused', 'a7a9dc5bcf71adb2edc202814060a5ab', 'paused');
