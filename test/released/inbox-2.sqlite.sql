-- What commit e1f695c stored. record-inbox.js wrote this file, and it never changes.
CREATE TABLE "hooklatch_inbox_format" (version INTEGER NOT NULL);
CREATE TABLE "hooklatch_inbox_inboxes" (inbox TEXT PRIMARY KEY, paused INTEGER NOT NULL DEFAULT 0,
       refused_count INTEGER NOT NULL DEFAULT 0, refused_bytes INTEGER NOT NULL DEFAULT 0, retention_ms INTEGER, keep_body_ms INTEGER, refused_for_ms INTEGER, refused_max_requests INTEGER, refused_max_bytes INTEGER);
CREATE TABLE "hooklatch_inbox_events" (ref INTEGER PRIMARY KEY AUTOINCREMENT, inbox TEXT NOT NULL, key_hash TEXT NOT NULL UNIQUE, received_at INTEGER NOT NULL,
       tenant TEXT, id TEXT, type TEXT NOT NULL, subject TEXT, person TEXT,
       signed_at INTEGER, attempt INTEGER, secret_index INTEGER NOT NULL, url TEXT, trace TEXT, body BLOB);
CREATE INDEX "hooklatch_inbox_events_received" ON "hooklatch_inbox_events" (inbox, received_at, ref);
CREATE INDEX "hooklatch_inbox_events_type" ON "hooklatch_inbox_events" (inbox, (substr(type, 1, 200)), received_at, ref);
CREATE INDEX "hooklatch_inbox_events_tenant" ON "hooklatch_inbox_events" (inbox, (substr(tenant, 1, 200)), received_at, ref) WHERE tenant IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_id" ON "hooklatch_inbox_events" (inbox, (substr(id, 1, 200)), received_at, ref) WHERE id IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_subject" ON "hooklatch_inbox_events" (inbox, (substr(subject, 1, 200)), received_at, ref) WHERE subject IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_person" ON "hooklatch_inbox_events" (inbox, (substr(person, 1, 200)), received_at, ref) WHERE person IS NOT NULL;
CREATE TABLE "hooklatch_inbox_states" (ref INTEGER PRIMARY KEY, inbox TEXT NOT NULL, tenant_start TEXT, lane TEXT, state TEXT NOT NULL,
       happened_at INTEGER NOT NULL, received_at INTEGER NOT NULL, changed_at INTEGER NOT NULL,
       tries INTEGER NOT NULL DEFAULT 0, fence INTEGER NOT NULL DEFAULT 0,
       first_try_at INTEGER, last_try_at INTEGER, next_try_at INTEGER, handled_at INTEGER, ended_at INTEGER,
       kept TEXT NOT NULL DEFAULT 'body', error TEXT, history TEXT NOT NULL DEFAULT '');
CREATE INDEX "hooklatch_inbox_states_state" ON "hooklatch_inbox_states" (inbox, state, received_at, ref);
CREATE INDEX "hooklatch_inbox_states_tenant" ON "hooklatch_inbox_states" (inbox, tenant_start, state, received_at, ref) WHERE tenant_start IS NOT NULL;
CREATE INDEX "hooklatch_inbox_states_unfinished" ON "hooklatch_inbox_states" (lane, (state <> 'running'), happened_at, ref) WHERE state IN ('waiting', 'running', 'retrying');
CREATE INDEX "hooklatch_inbox_states_handled" ON "hooklatch_inbox_states" (lane, happened_at, ref) WHERE handled_at IS NOT NULL;
CREATE INDEX "hooklatch_inbox_states_ended" ON "hooklatch_inbox_states" (inbox, kept, ended_at) WHERE ended_at IS NOT NULL;
CREATE TABLE "hooklatch_inbox_lanes" (lane TEXT PRIMARY KEY, inbox TEXT NOT NULL, due_at INTEGER NOT NULL,
       version INTEGER NOT NULL DEFAULT 0, token TEXT, failed_in TEXT, tenant_start TEXT NOT NULL DEFAULT '', queue TEXT NOT NULL DEFAULT 'first', queued_at INTEGER NOT NULL DEFAULT -1, burst TEXT);
CREATE INDEX "hooklatch_inbox_lanes_due" ON "hooklatch_inbox_lanes" (inbox, due_at);
CREATE TABLE "hooklatch_inbox_hours" (inbox TEXT, hour INTEGER, tenant TEXT, slot INTEGER, received INTEGER NOT NULL,
       PRIMARY KEY (inbox, hour, tenant, slot));
CREATE TABLE "hooklatch_inbox_refused" (inbox TEXT, number INTEGER, bytes_before INTEGER NOT NULL, received_at INTEGER NOT NULL,
       code TEXT NOT NULL, tenant TEXT, method TEXT NOT NULL, url TEXT NOT NULL, headers TEXT NOT NULL,
       body BLOB NOT NULL, PRIMARY KEY (inbox, number));
CREATE TABLE "hooklatch_inbox_revisions" (revision INTEGER PRIMARY KEY, applied_at INTEGER NOT NULL);
CREATE TABLE "hooklatch_inbox_paused_tenants" (
  inbox TEXT, tenant_start TEXT, tenant_hash TEXT, tenant TEXT NOT NULL,
  PRIMARY KEY (inbox, tenant_start, tenant_hash)
);
CREATE INDEX "hooklatch_inbox_lanes_queued" ON "hooklatch_inbox_lanes" (inbox, queue, tenant_start, (due_at + 0)) WHERE queued_at >= due_at;
CREATE INDEX "hooklatch_inbox_lanes_scheduled" ON "hooklatch_inbox_lanes" (inbox, (due_at + 0)) WHERE queued_at < due_at;
-- The rows at 1798607835395.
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
(1, 'early', 'e68fafeb2e02a32ea8740fe8012f7568', 1798607834506, 'açaí', 'drizzle', 'lead.created', 'drizzle', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"drizzle"}}}' AS BLOB)),
(2, 'early', 'cd2fb01658c4ef2b1618c1ab5efbdbfb', 1798607834514, 'açaí', 'prisma', 'lead.created', 'prisma', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"prisma"}}}' AS BLOB)),
(3, 'early', '3e585837cbb5de5d8a77daaafae34336', 1798607834516, 'açaí', 'prisma-in-file', 'lead.created', 'prisma-in-file', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"prisma-in-file"}}}' AS BLOB)),
(4, 'early', '2bf7edbf3d29c0334c85cca4cb38b064', 1798607834524, 'açaí', 'no-orm', 'lead.created', 'no-orm', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"no-orm"}}}' AS BLOB)),
(5, 'early', 'cc1a526538b4f8a60b41e2334115c911', 1798607834568, 'açaí', 'unqueued', 'lead.created', 'unqueued', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"unqueued"}}}' AS BLOB)),
(6, 'early', '5be3cc982344cfde1d75a905adcff6f5', 1798607834573, 'paused', 'unqueued-paused', 'lead.created', 'lead', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS BLOB)),
(7, 'crm', 'ef72fb9475e2988fc49c2b8a97658907', 1798607834954, 'açaí', 'handled', 'lead.created', 'handled', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"handled"}}}' AS BLOB)),
(8, 'crm', '03ae5725efd437559ad9ce5ad8eda134', 1798607834959, 'açaí', 'dead', 'lead.created', 'dead', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"dead"}}}' AS BLOB)),
(9, 'crm', 'b0675dc6e78993efdf8b73715e54034e', 1798607834969, 'açaí', 'discarded', 'lead.created', 'discarded', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"discarded"}}}' AS BLOB)),
(10, 'crm', '9f326240d00611c5e4297f8282fb21f3', 1798607834975, 'açaí', NULL, 'lead.created', NULL, NULL, 1798607834000, 1, 0, NULL, NULL, NULL),
(11, 'crm', 'fdcf2956b9c75607721201e0748a1b7a', 1798607834978, 'açaí', 'replayed', 'lead.created', 'replayed', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"replayed"}}}' AS BLOB)),
(12, 'crm', 'a79863b78efe0195e191660706f08407', 1798607834986, 'açaí', 'retrying', 'lead.created', 'retrying', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(13, 'crm', '030dce556b6e66ef616001e3271495d8', 1798607834999, 'paused', 'parked', 'lead.created', 'lead', NULL, 1798607834000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS BLOB)),
(14, 'crm', '3c9b1c3d10b2f346a2892fb74549d4dc', 1798607835003, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 'parked-long', 'lead.created', 'lead', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS BLOB)),
(15, 'crm', '847d66fef128be0de551a38df54cc905', 1798607835038, 'açaí', 'running', 'lead.created', 'running', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(16, 'crm', 'cf99b4308625a45c0c5c44aae06180d7', 1798607835048, 'açaí', 'behind-retrying', 'lead.created', 'retrying', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:20.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(17, 'crm', '0e7f2c8a44a6202cd710bca4255f8845', 1798607835052, 'açaí', 'behind-running', 'lead.created', 'running', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:20.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(18, 'crm', '89bade069a678688d368b224e9efb997', 1798607835056, 'açaí', 'late', 'lead.created', 'handled', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:05.000Z","data":{"lead":{"id":"handled"}}}' AS BLOB)),
(19, 'crm', '6e5840e8014d56fab974fd5aa1484fc1', 1798607835062, 'açaí', 'ordered-3', 'lead.created', 'ordered', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"ordered"}}}' AS BLOB)),
(20, 'crm', '34f1c041b6f7bb284fe12cb6e3a5087b', 1798607835069, 'açaí', 'ordered-1', 'lead.created', 'ordered', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"ordered"}}}' AS BLOB)),
(21, 'crm', '019ac09f500c4b4c9a40357f99e94959', 1798607835077, 'açaí', 'ordered-2', 'lead.created', 'ordered', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"ordered"}}}' AS BLOB)),
(22, 'crm', '2abd67aca213df81b2751c0d6c8392ab', 1798607835084, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 'not-yet-parked', 'lead.created', 'another lead', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"another lead"}}}' AS BLOB)),
(23, 'crm', 'da2dc4daf588ecbf7f1c3673cd306984', 1798607835088, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"running\"', 'long-running', 'lead.created', 'lead', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}' AS BLOB)),
(24, 'chat', '5e8b546d1dac727b5ae6166af3ee1284', 1798607835130, 'açaí', 'retrying-1', 'lead.created', 'retrying', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(25, 'chat', '597b25eb0424d8e867b756e6a5c88a08', 1798607835136, 'açaí', 'retrying-2', 'lead.created', 'retrying', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(26, 'chat', '90c60b35dee517d179dc5d9bb9f6155c', 1798607835148, 'açaí', 'retrying-3', 'lead.created', 'retrying', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(27, 'chat', 'cbac63e25a1a86ecb69bb7410833dfd5', 1798607835171, 'açaí', 'dissolved-1', 'lead.created', 'dissolved', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"dissolved"}}}' AS BLOB)),
(28, 'chat', '6162d3e603f9d5be98cb6db2ab28c46e', 1798607835183, 'açaí', 'dissolved-2', 'lead.created', 'dissolved', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"dissolved"}}}' AS BLOB)),
(29, 'chat', '818d73307cd0fa5bdd1526029758bb84', 1798607835229, 'açaí', 'running-1', 'lead.created', 'running', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(30, 'chat', 'e2c352c1541e89cba9875a2146490be6', 1798607835235, 'açaí', 'running-2', 'lead.created', 'running', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(31, 'chat', '11f0f004539099d2cf046caea7c33350', 1798607835246, 'açaí', 'retrying-0', 'lead.created', 'retrying', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(32, 'chat', 'ba3d421f0c1ee9541b2c4f5fa5d6e710', 1798607835254, 'açaí', 'retrying-4', 'lead.created', 'retrying', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:04.000Z","data":{"lead":{"id":"retrying"}}}' AS BLOB)),
(33, 'chat', '0a89d09f7614be4c95dbc149986a806c', 1798607835257, 'açaí', 'dissolved-3', 'lead.created', 'dissolved', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"dissolved"}}}' AS BLOB)),
(34, 'chat', '0df723ef88ea8bc465b8fd9588995b24', 1798607835260, 'açaí', 'running-3', 'lead.created', 'running', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"running"}}}' AS BLOB)),
(35, 'crashes', '63fb517bb72fb8e540f7e37fd0a9e323', 1798607835263, 'açaí', 'twice', 'lead.created', 'twice', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"twice"}}}' AS BLOB)),
(36, 'crashes', '56e7b274b41e0ec453fa687a610b756a', 1798607835330, 'açaí', 'then-failed', 'lead.created', 'then-failed', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"then-failed"}}}' AS BLOB)),
(37, 'crashes', '08bfd1ea914d777031c74448090c6364', 1798607835350, 'açaí', 'once', 'lead.created', 'once', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"once"}}}' AS BLOB)),
(38, 'halted', 'cb2fd330c880e2708b6e4ce8afa201f4', 1798607835389, 'açaí', 'held', 'lead.created', 'held', NULL, 1798607835000, 1, 0, NULL, NULL, CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"held"}}}' AS BLOB));
DELETE FROM hooklatch_inbox_states;
INSERT INTO hooklatch_inbox_states (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at, tries, fence, first_try_at, last_try_at, next_try_at, handled_at, ended_at, kept, error, history) VALUES
(1, 'early', 'açaí', '2d946bb903c7db99c698bd1c38b5cb9f', 'dead', 1767225600000, 1798607834506, 1798607834551, 2, 2, 1798607834528, 1798607834550, NULL, NULL, NULL, 'body', 'Failed query: insert into \"leads\" (\"email\") values ($1)\nparams: ana@example.com,\"a \\ b\"\nand more', '{"kind":"try","at":1798607834528,"durationMs":9,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607834550,"durationMs":1,"error":"Failed query: insert into \"leads\" (\"email\") values ($1)\nparams: ana@example.com,\"a \\ b\"\nand more"}
'),
(2, 'early', 'açaí', 'a497eeb02148140dd941ee9c3be8c12e', 'dead', 1767225600000, 1798607834514, 1798607834555, 2, 2, 1798607834540, 1798607834552, NULL, NULL, NULL, 'body', '\nInvalid `prisma.lead.create()` invocation:\n\n{ data: { email: \"ana@example.com\" } }\n\nIt is missing.', '{"kind":"try","at":1798607834540,"durationMs":0,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607834552,"durationMs":0,"error":"\nInvalid `prisma.lead.create()` invocation:\n\n{ data: { email: \"ana@example.com\" } }\n\nIt is missing."}
'),
(3, 'early', 'açaí', 'af452c26e204f5f5616d64543cfc57d5', 'dead', 1767225600000, 1798607834516, 1798607834556, 2, 2, 1798607834542, 1798607834555, NULL, NULL, NULL, 'body', '\nInvalid `prisma.lead.create()` invocation in\n/app/a.js:1:2\n\n  email: \"ana@example.com\"', '{"kind":"try","at":1798607834542,"durationMs":0,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607834555,"durationMs":0,"error":"\nInvalid `prisma.lead.create()` invocation in\n/app/a.js:1:2\n\n  email: \"ana@example.com\""}
'),
(4, 'early', 'açaí', '09720562acee25d3249837f2beb9d75b', 'dead', 1767225600000, 1798607834524, 1798607834561, 2, 2, 1798607834543, 1798607834556, NULL, NULL, NULL, 'body', 'The API said {\"detail\":\"bad\\nparams: none\"} to the `sync` invocation of today.\nTry later.', '{"kind":"try","at":1798607834543,"durationMs":0,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607834556,"durationMs":0,"error":"The API said {\"detail\":\"bad\\nparams: none\"} to the `sync` invocation of today.\nTry later."}
'),
(5, 'early', 'açaí', '59746b14cb3a019e0e0c380e7ae9cc53', 'waiting', 1767225600000, 1798607834568, 1798607834568, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(6, 'early', 'paused', 'd215568934dcc276f82d16be389d01bc', 'waiting', 1767225600000, 1798607834573, 1798607834574, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(7, 'crm', 'açaí', '104289ca2b156d2175e0439f9361c2bd', 'handled', 1767225610000, 1798607834954, 1798607835017, 1, 1, 1798607835013, 1798607835013, NULL, 1798607835017, 1798607835017, 'body', NULL, '{"kind":"try","at":1798607835013,"durationMs":1}
'),
(8, 'crm', 'açaí', '7b3b5a6121927c841ecdb4753b0790aa', 'dead', 1767225610000, 1798607834959, 1798607835023, 1, 1, 1798607835021, 1798607835021, NULL, NULL, NULL, 'body', 'never', '{"kind":"try","at":1798607835021,"durationMs":0,"error":"never","number":1,"stack":"NonRetryableError: never\n    at handle (file:///app/handler.js:1:1)"}
'),
(9, 'crm', 'açaí', '918ac866ac6982383f93d4d9192ba2e8', 'discarded', 1767225610000, 1798607834969, 1798607834991, 0, 0, NULL, NULL, NULL, NULL, 1798607834991, 'body', NULL, '{"kind":"discard","at":1798607834991}
'),
(10, 'crm', 'açaí', NULL, 'discarded', 1767225610000, 1798607834975, 1798607834975, 0, 0, NULL, NULL, NULL, NULL, 1798607834995, 'nothing', NULL, ''),
(11, 'crm', 'açaí', '04092f38e540572f31656e4623f5e34e', 'waiting', 1767225610000, 1798607834978, 1798607835044, 1, 1, NULL, 1798607835023, NULL, NULL, NULL, 'body', NULL, '{"kind":"try","at":1798607835023,"durationMs":0,"error":"never","number":1,"stack":"NonRetryableError: never\n    at handle (file:///app/handler.js:1:1)"}
{"kind":"replay","at":1798607835044}
'),
(12, 'crm', 'açaí', '6a39256cc1897c149bbc37839478c02d', 'retrying', 1767225610000, 1798607834986, 1798607835026, 1, 1, 1798607835025, 1798607835025, 1798611435026, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607835025,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)"}
'),
(13, 'crm', 'paused', '3817acfad50c75aac414bb35b4d7589b', 'waiting', 1767225600000, 1798607834999, 1798607834999, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(14, 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '13af429504fea75b8011d57d75ee17b8', 'waiting', 1767225600000, 1798607835003, 1798607835003, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(15, 'crm', 'açaí', '040f2d705a33cfdaf647f9c3f7e5edb9', 'running', 1767225600000, 1798607835038, 1798607835038, 1, 1, 1798607835042, 1798607835042, NULL, NULL, NULL, 'body', NULL, ''),
(16, 'crm', 'açaí', '6a39256cc1897c149bbc37839478c02d', 'waiting', 1767225620000, 1798607835048, 1798607835048, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(17, 'crm', 'açaí', '040f2d705a33cfdaf647f9c3f7e5edb9', 'waiting', 1767225620000, 1798607835052, 1798607835052, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(18, 'crm', 'açaí', '104289ca2b156d2175e0439f9361c2bd', 'waiting', 1767225605000, 1798607835056, 1798607835056, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(19, 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', 1767225603000, 1798607835062, 1798607835063, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(20, 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', 1767225601000, 1798607835069, 1798607835069, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(21, 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', 1767225602000, 1798607835077, 1798607835077, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(22, 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '466763d156029a88757cece2740e5960', 'waiting', 1767225600000, 1798607835084, 1798607835085, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(23, 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '95db7cc554a954470e2221483b5cab67', 'waiting', 1767225600000, 1798607835088, 1798607835088, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(24, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', 1767225601000, 1798607835130, 1798607835199, 1, 1, 1798607835197, 1798607835197, 1798611435199, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607835197,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
(25, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', 1767225602000, 1798607835136, 1798607835199, 1, 1, 1798607835197, 1798607835197, 1798611435199, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607835197,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
(26, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', 1767225603000, 1798607835148, 1798607835199, 1, 1, 1798607835197, 1798607835197, 1798611435199, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607835197,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
(27, 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'retrying', 1767225601000, 1798607835171, 1798607835225, 1, 1, 1798607835214, 1798607835214, 1798611435225, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607835214,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":2}
'),
(28, 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'waiting', 1767225602000, 1798607835183, 1798607835245, 1, 1, NULL, 1798607835214, NULL, NULL, NULL, 'body', NULL, '{"kind":"try","at":1798607835214,"durationMs":1,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":2}
{"kind":"replay","at":1798607835245}
'),
(29, 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'running', 1767225601000, 1798607835229, 1798607835229, 1, 1, 1798607835243, 1798607835243, NULL, NULL, NULL, 'body', NULL, ''),
(30, 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'running', 1767225602000, 1798607835235, 1798607835235, 1, 1, 1798607835243, 1798607835243, NULL, NULL, NULL, 'body', NULL, ''),
(31, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'waiting', 1767225600000, 1798607835246, 1798607835247, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(32, 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'waiting', 1767225604000, 1798607835254, 1798607835254, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(33, 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'waiting', 1767225603000, 1798607835257, 1798607835257, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(34, 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'waiting', 1767225603000, 1798607835260, 1798607835260, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
(35, 'crashes', 'açaí', 'f35ce48ebf9ce2f1cb6e6bda742c0060', 'retrying', 1767225600000, 1798607835263, 1798607835277, 2, 2, 1798607835266, 1798607835279, 1798611435288, NULL, NULL, 'body', 'The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.', '{"kind":"try","at":1798607835266,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
{"kind":"try","at":1798607835279,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":2}
'),
(36, 'crashes', 'açaí', '36a71603eccade72a43816f9c6df30f6', 'retrying', 1767225600000, 1798607835330, 1798607835336, 2, 2, 1798607835333, 1798607835342, 1798611435343, NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607835333,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
{"kind":"try","at":1798607835342,"durationMs":0,"error":"not yet","number":2,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)"}
'),
(37, 'crashes', 'açaí', 'd43b82b083e0f78d6a1d1d8ec681890c', 'running', 1767225600000, 1798607835350, 1798607835374, 2, 2, 1798607835365, 1798607835375, NULL, NULL, NULL, 'body', 'The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.', '{"kind":"try","at":1798607835365,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
'),
(38, 'halted', 'açaí', '525114249709950370e4b9f766ee3fd5', 'waiting', 1767225600000, 1798607835389, 1798607835389, 0, 0, NULL, NULL, NULL, NULL, NULL, 'body', NULL, '');
DELETE FROM hooklatch_inbox_lanes;
INSERT INTO hooklatch_inbox_lanes (lane, inbox, due_at, version, token, failed_in, tenant_start, queue, queued_at, burst) VALUES
('04092f38e540572f31656e4623f5e34e', 'crm', 1798607835044, 0, NULL, NULL, '', 'first', -1, NULL),
('040f2d705a33cfdaf647f9c3f7e5edb9', 'crm', 1798611435041, 1, 'a40178e6-0763-4f16-832a-6827d50281ab 1', NULL, 'açaí', 'first', 1798607835038, NULL),
('087aded5bf1599a16a3f922c9138908c', 'chat', 1798607835247, 4, NULL, '01fc1464-ec59-4df7-a8c3-e98fe2b9284f', 'açaí', 'retry', -1, '[[24,0],[25,0],[26,0]]'),
('104289ca2b156d2175e0439f9361c2bd', 'crm', 1798607835056, 0, NULL, NULL, 'açaí', 'first', 1798607835056, NULL),
('13af429504fea75b8011d57d75ee17b8', 'crm', 1798607835003, 0, NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'parked', 1798607835003, NULL),
('36a71603eccade72a43816f9c6df30f6', 'crashes', 1798611435343, 0, NULL, 'db5895c0-3ff1-42bf-bdc2-113f20042578', 'açaí', 'retry', -1, NULL),
('3817acfad50c75aac414bb35b4d7589b', 'crm', 1798607835019, 0, NULL, NULL, 'paused', 'parked', 1798607835019, NULL),
('466763d156029a88757cece2740e5960', 'crm', 1798607835085, 0, NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'first', 1798607835085, NULL),
('525114249709950370e4b9f766ee3fd5', 'halted', 1798607835390, 0, NULL, NULL, 'açaí', 'first', 1798607835390, NULL),
('59746b14cb3a019e0e0c380e7ae9cc53', 'early', 1798607834568, 0, NULL, NULL, '', 'first', -1, NULL),
('682dcaaef8ad948a7b660bd8053b0e2e', 'chat', 1798607835245, 3, NULL, '01fc1464-ec59-4df7-a8c3-e98fe2b9284f', 'açaí', 'retry', -1, '[[27,0],[28,0]]'),
('6a39256cc1897c149bbc37839478c02d', 'crm', 1798607835048, 1, NULL, 'df202504-35d0-48f9-96a3-a13040bef4e4', 'açaí', 'retry', -1, NULL),
('95db7cc554a954470e2221483b5cab67', 'crm', 1798607835088, 0, NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'first', 1798607835088, NULL),
('d215568934dcc276f82d16be389d01bc', 'early', 1798607834574, 0, NULL, NULL, '', 'first', -1, NULL),
('d43b82b083e0f78d6a1d1d8ec681890c', 'crashes', 1798611435375, 0, 'cd806fd4-a86f-425c-81ee-b391ac88fd53 2', NULL, 'açaí', 'retry', 1798607835374, NULL),
('e949a99dea0baf75c0c0714893e6485c', 'chat', 1798611435242, 2, '705327d4-d700-4ecb-a798-addb6001d6b7 1', NULL, 'açaí', 'first', 1798607835229, '[[29,0],[30,0]]'),
('f35ce48ebf9ce2f1cb6e6bda742c0060', 'crashes', 1798611435288, 0, NULL, NULL, 'açaí', 'retry', -1, NULL),
('fef1057cd7c7fb1a16c0268269971669', 'crm', 1798607835063, 2, NULL, NULL, 'açaí', 'first', 1798607835063, NULL);
DELETE FROM hooklatch_inbox_hours;
INSERT INTO hooklatch_inbox_hours (inbox, hour, tenant, slot, received) VALUES
('chat', 499613, 'açaí', 0, 11),
('crashes', 499613, 'açaí', 0, 3),
('crm', 499613, 'açaí', 0, 13),
('crm', 499613, 'paused', 0, 1),
('crm', 499613, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 0, 2),
('crm', 499613, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"running\"', 0, 1),
('early', 499613, 'açaí', 0, 5),
('early', 499613, 'paused', 0, 1),
('halted', 499613, 'açaí', 0, 1);
DELETE FROM hooklatch_inbox_refused;
INSERT INTO hooklatch_inbox_refused (inbox, number, bytes_before, received_at, code, tenant, method, url, headers, body) VALUES
('crm', 0, 0, 1798607835099, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798607835,v1=0afc17d91ae5a9e792d0e4e8432bafe6bea2c82b8b3344eee9e8ba15b36d670a","x-webhook-delivery":"refused","x-webhook-attempt":"1",":now":"1798607835099",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"refused"}}}' AS BLOB)),
('crm', 1, 279, 1798607835107, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798607835,v1=6a764950d67571a6f47a35fb82e1924291696fee49bceb75b9bef973437f65ac","x-webhook-delivery":"forged","x-webhook-attempt":"1",":now":"1798607835107",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"forged"}}}' AS BLOB)),
('crm', 2, 556, 1798607835110, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798606035,v1=2cd1218f32f427ef3f5b1f18bec16a2140bd6834fddf5ae1e0ddf2501e8fa45e","x-webhook-delivery":"stale","x-webhook-attempt":"1",":now":"1798607835110",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"stale"}}}' AS BLOB)),
('crm', 3, 831, 1798607835124, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798606035,v1=9d997bc19ce4a68c7adf3c5b77dc6b9f446f27b43e0b0922b808c2a2b47239b2","x-webhook-delivery":"tolerated","x-webhook-attempt":"1",":now":"1798607835124",":tolerance-ms":"3600000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"tolerated"}}}' AS BLOB)),
('crm', 4, 1114, 1798607835127, 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798694235,v1=4e795a0a47bcdbdb382ab31bf472492373d7aafbf2034cc1cef237e6af996649","x-webhook-delivery":"other-clock","x-webhook-attempt":"1",":now":"1798694235127.5",":tolerance-ms":"300000"}', CAST('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"other-clock"}}}' AS BLOB));
DELETE FROM hooklatch_inbox_revisions;
INSERT INTO hooklatch_inbox_revisions (revision, applied_at) VALUES
(1, 1798607834000),
(2, 1798607834000);
DELETE FROM hooklatch_inbox_paused_tenants;
INSERT INTO hooklatch_inbox_paused_tenants (inbox, tenant_start, tenant_hash, tenant) VALUES
('crm', 'paused', 'a7a9dc5bcf71adb2edc202814060a5ab', 'paused'),
('crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'e049e2eec4d6f19874e5c01c51fdee5d', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"'),
('early', 'paused', 'a7a9dc5bcf71adb2edc202814060a5ab', 'paused');
