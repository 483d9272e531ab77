-- What commit e1f695c stored. record-inbox.js wrote this file, and it never changes.
DO $$ BEGIN
        PERFORM pg_advisory_xact_lock(hashtext('hooklatch migrate'));
        IF NOT EXISTS (SELECT FROM pg_tables WHERE tablename = 'hooklatch_inbox_format' AND schemaname = ANY (current_schemas(false))) THEN CREATE TABLE "hooklatch_inbox_format" (version bigint NOT NULL);
INSERT INTO "hooklatch_inbox_format" VALUES (1);
CREATE TABLE "hooklatch_inbox_inboxes" (inbox text COLLATE "C" PRIMARY KEY, paused bigint NOT NULL DEFAULT 0,
       refused_count bigint NOT NULL DEFAULT 0, refused_bytes bigint NOT NULL DEFAULT 0);
CREATE TABLE "hooklatch_inbox_events" (ref bigint PRIMARY KEY, inbox text COLLATE "C" NOT NULL, key_hash text COLLATE "C" NOT NULL UNIQUE, received_at bigint NOT NULL,
       tenant text COLLATE "C", id text COLLATE "C", type text COLLATE "C" NOT NULL, subject text COLLATE "C", person text COLLATE "C",
       signed_at bigint, attempt bigint, secret_index bigint NOT NULL, url text COLLATE "C", trace text COLLATE "C", body bytea);
CREATE INDEX "hooklatch_inbox_events_received" ON "hooklatch_inbox_events" (inbox, received_at, ref);
CREATE INDEX "hooklatch_inbox_events_type" ON "hooklatch_inbox_events" (inbox, (substr(type, 1, 200)), received_at, ref);
CREATE INDEX "hooklatch_inbox_events_tenant" ON "hooklatch_inbox_events" (inbox, (substr(tenant, 1, 200)), received_at, ref) WHERE tenant IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_id" ON "hooklatch_inbox_events" (inbox, (substr(id, 1, 200)), received_at, ref) WHERE id IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_subject" ON "hooklatch_inbox_events" (inbox, (substr(subject, 1, 200)), received_at, ref) WHERE subject IS NOT NULL;
CREATE INDEX "hooklatch_inbox_events_person" ON "hooklatch_inbox_events" (inbox, (substr(person, 1, 200)), received_at, ref) WHERE person IS NOT NULL;
CREATE TABLE "hooklatch_inbox_states" (ref bigint PRIMARY KEY, inbox text COLLATE "C" NOT NULL, tenant_start text COLLATE "C", lane text COLLATE "C", state text COLLATE "C" NOT NULL,
       happened_at bigint NOT NULL, received_at bigint NOT NULL, changed_at bigint NOT NULL,
       tries bigint NOT NULL DEFAULT 0, fence bigint NOT NULL DEFAULT 0,
       first_try_at bigint, last_try_at bigint, next_try_at bigint, handled_at bigint, ended_at bigint,
       kept text COLLATE "C" NOT NULL DEFAULT 'body', error text COLLATE "C", history text COLLATE "C" NOT NULL DEFAULT '');
CREATE INDEX "hooklatch_inbox_states_state" ON "hooklatch_inbox_states" (inbox, state, received_at, ref);
CREATE INDEX "hooklatch_inbox_states_tenant" ON "hooklatch_inbox_states" (inbox, tenant_start, state, received_at, ref) WHERE tenant_start IS NOT NULL;
CREATE INDEX "hooklatch_inbox_states_unfinished" ON "hooklatch_inbox_states" (lane, (state <> 'running'), happened_at, ref) WHERE state IN ('waiting', 'running', 'retrying');
CREATE INDEX "hooklatch_inbox_states_handled" ON "hooklatch_inbox_states" (lane, happened_at, ref) WHERE handled_at IS NOT NULL;
CREATE INDEX "hooklatch_inbox_states_ended" ON "hooklatch_inbox_states" (inbox, kept, ended_at) WHERE ended_at IS NOT NULL;
CREATE TABLE "hooklatch_inbox_lanes" (lane text COLLATE "C" PRIMARY KEY, inbox text COLLATE "C" NOT NULL, due_at bigint NOT NULL,
       version bigint NOT NULL DEFAULT 0, token text COLLATE "C", failed_in text COLLATE "C");
CREATE INDEX "hooklatch_inbox_lanes_due" ON "hooklatch_inbox_lanes" (inbox, due_at);
CREATE TABLE "hooklatch_inbox_hours" (inbox text COLLATE "C", hour bigint, tenant text COLLATE "C", slot bigint, received bigint NOT NULL,
       PRIMARY KEY (inbox, hour, tenant, slot));
CREATE TABLE "hooklatch_inbox_refused" (inbox text COLLATE "C", number bigint, bytes_before bigint NOT NULL, received_at bigint NOT NULL,
       code text COLLATE "C" NOT NULL, tenant text COLLATE "C", method text COLLATE "C" NOT NULL, url text COLLATE "C" NOT NULL, headers text COLLATE "C" NOT NULL,
       body bytea NOT NULL, PRIMARY KEY (inbox, number));
CREATE SEQUENCE "hooklatch_inbox_refs" OWNED BY "hooklatch_inbox_events".ref;
CREATE OR REPLACE FUNCTION "hooklatch_inbox_receive"(events json, bodies bytea) RETURNS SETOF bigint LANGUAGE plpgsql
    AS $receive$ BEGIN RETURN QUERY 
    WITH numbered AS (
      SELECT nextval('"hooklatch_inbox_refs"') AS ref, coalesce(received_at, (date_part('epoch', statement_timestamp()) * 1000)::bigint) AS arrived_at, given.*
      FROM ROWS FROM (json_to_recordset(events) AS (
        inbox text, key_hash text, lane text, tenant text, id text, type text, subject text, person text, happened_at bigint,
        received_at bigint, signed_at bigint, attempt bigint, secret_index bigint, url text, trace text, start int, length int
      )) WITH ORDINALITY AS given ORDER BY ordinality
    ), stored AS (
      INSERT INTO "hooklatch_inbox_events"
        (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body)
      SELECT ref, inbox, key_hash, arrived_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace,
        substring(bodies FROM start FOR length)
      FROM numbered ORDER BY key_hash, ref ON CONFLICT (key_hash) DO NOTHING RETURNING ref
    ), fresh AS (
      SELECT ref, inbox, tenant, lane, least(happened_at, arrived_at) AS happened_at, arrived_at AS received_at, ordinality
      FROM numbered JOIN stored USING (ref)
    ), beside0 AS (INSERT INTO "hooklatch_inbox_states" (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at)
      SELECT ref, inbox, substr(tenant, 1, 200), lane, 'waiting', happened_at, received_at, (date_part('epoch', statement_timestamp()) * 1000)::bigint FROM fresh RETURNING 1), beside1 AS (INSERT INTO "hooklatch_inbox_lanes" AS known (lane, inbox, due_at)
    SELECT DISTINCT lane, inbox, (date_part('epoch', statement_timestamp()) * 1000)::bigint FROM (SELECT lane, inbox FROM fresh) AS woken WHERE lane IS NOT NULL ORDER BY lane
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1,
      due_at = CASE WHEN known.token IS NULL AND known.due_at > excluded.due_at THEN excluded.due_at ELSE known.due_at END
    RETURNING lane), beside2 AS (INSERT INTO "hooklatch_inbox_hours" AS counted (inbox, hour, tenant, slot, received)
      SELECT inbox, received_at / 3600000, coalesce(tenant, ''), pg_backend_pid() % 16, count(*)
      FROM fresh WHERE true GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
      ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received RETURNING 1)
    SELECT ordinality FROM fresh; END $receive$;
ALTER TABLE "hooklatch_inbox_lanes" SET (fillfactor = 50, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000); END IF;
      END $$;
DO $migration$
DECLARE
  home record;
  known record;
  old_role text := current_setting('role');
  old_path text := current_setting('search_path');
  old_timeout text := current_setting('lock_timeout');
BEGIN
  -- New objects go beside the existing tables, and get the same owner if that role may create them.
  FOR home IN SELECT relnamespace, relowner FROM pg_class WHERE oid = to_regclass('"hooklatch_inbox_states"') LOOP
    PERFORM set_config('search_path', home.relnamespace::regnamespace::text, true);
    IF pg_has_role(home.relowner, 'USAGE') AND has_schema_privilege(home.relowner, home.relnamespace, 'CREATE')
      AND pg_get_userbyid(home.relowner) <> current_user
      AND NOT EXISTS (SELECT FROM pg_proc
        WHERE oid = to_regprocedure('"hooklatch_inbox_receive"(json, bytea)') AND NOT pg_has_role(home.relowner, proowner, 'USAGE')) THEN
      PERFORM set_config('role', pg_get_userbyid(home.relowner), true);
    END IF;
  END LOOP;
  PERFORM set_config('lock_timeout', '200ms', true);
  FOR attempt IN 1..30 LOOP
    BEGIN
      PERFORM pg_advisory_xact_lock(hashtext('hooklatch migrate'));

CREATE TABLE IF NOT EXISTS "hooklatch_inbox_revisions" (revision bigint PRIMARY KEY, applied_at bigint NOT NULL);
CREATE TABLE IF NOT EXISTS "hooklatch_inbox_paused_tenants" (
  inbox text COLLATE "C", tenant_start text COLLATE "C", tenant_hash text COLLATE "C", tenant text COLLATE "C" NOT NULL,
  PRIMARY KEY (inbox, tenant_start, tenant_hash)
);
ALTER TABLE "hooklatch_inbox_inboxes" ADD COLUMN IF NOT EXISTS retention_ms bigint;
ALTER TABLE "hooklatch_inbox_inboxes" ADD COLUMN IF NOT EXISTS keep_body_ms bigint;
ALTER TABLE "hooklatch_inbox_inboxes" ADD COLUMN IF NOT EXISTS refused_for_ms bigint;
ALTER TABLE "hooklatch_inbox_inboxes" ADD COLUMN IF NOT EXISTS refused_max_requests bigint;
ALTER TABLE "hooklatch_inbox_inboxes" ADD COLUMN IF NOT EXISTS refused_max_bytes bigint;
ALTER TABLE "hooklatch_inbox_lanes" ADD COLUMN IF NOT EXISTS tenant_start text COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE "hooklatch_inbox_lanes" ADD COLUMN IF NOT EXISTS queue text COLLATE "C" NOT NULL DEFAULT 'first';
ALTER TABLE "hooklatch_inbox_lanes" ADD COLUMN IF NOT EXISTS queued_at bigint NOT NULL DEFAULT -1;
ALTER TABLE "hooklatch_inbox_lanes" ADD COLUMN IF NOT EXISTS burst text COLLATE "C";
CREATE INDEX IF NOT EXISTS "hooklatch_inbox_lanes_queued" ON "hooklatch_inbox_lanes" (inbox, queue, tenant_start, (due_at + 0)) WHERE queued_at >= due_at;
CREATE INDEX IF NOT EXISTS "hooklatch_inbox_lanes_scheduled" ON "hooklatch_inbox_lanes" (inbox, (due_at + 0)) WHERE queued_at < due_at;
CREATE OR REPLACE FUNCTION "hooklatch_inbox_receive"(events json, bodies bytea) RETURNS SETOF bigint LANGUAGE plpgsql AS $receive$
BEGIN /* revision 2 */
  RETURN QUERY WITH numbered AS (
    SELECT nextval('"hooklatch_inbox_refs"') AS ref, coalesce(received_at, (date_part('epoch', statement_timestamp()) * 1000)::bigint) AS arrived_at, given.*
    FROM ROWS FROM (json_to_recordset(events) AS (
      inbox text, key_hash text, lane text, tenant text, id text, type text, subject text, person text, happened_at bigint,
      received_at bigint, signed_at bigint, attempt bigint, secret_index bigint, url text, trace text, start int, length int
    )) WITH ORDINALITY AS given ORDER BY ordinality
  ), stored AS (
    INSERT INTO "hooklatch_inbox_events"
      (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body)
    SELECT ref, inbox, key_hash, arrived_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace,
      substring(bodies FROM start FOR length)
    FROM numbered ORDER BY key_hash, ref ON CONFLICT (key_hash) DO NOTHING RETURNING ref
  ), fresh AS (
    SELECT ref, inbox, tenant, lane, least(happened_at, arrived_at) AS happened_at, arrived_at AS received_at, ordinality
    FROM numbered JOIN stored USING (ref)
  ), new_states AS (
    INSERT INTO "hooklatch_inbox_states" (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at)
    SELECT ref, inbox, substr(tenant, 1, 200), lane, 'waiting', happened_at, received_at, (date_part('epoch', statement_timestamp()) * 1000)::bigint FROM fresh
  ), woken_lanes AS (
    INSERT INTO "hooklatch_inbox_lanes" AS known (lane, inbox, tenant_start, due_at, queued_at)
    SELECT DISTINCT lane, inbox, coalesce(substr(tenant, 1, 200), ''), (date_part('epoch', statement_timestamp()) * 1000)::bigint, (date_part('epoch', statement_timestamp()) * 1000)::bigint FROM fresh ORDER BY lane
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1,
      due_at = CASE WHEN known.token IS NULL AND known.due_at > excluded.due_at THEN excluded.due_at ELSE known.due_at END
  ), counted_hours AS (
    INSERT INTO "hooklatch_inbox_hours" AS counted (inbox, hour, tenant, slot, received)
    SELECT inbox, received_at / 3600000,
      CASE WHEN octet_length(tenant) > 2000 THEN '"' || encode(sha256(convert_to(tenant, 'UTF8')), 'hex') ELSE coalesce(tenant, '') END,
      pg_backend_pid() % 16, count(*)
    FROM fresh GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received
  )
  SELECT ordinality FROM fresh;
END $receive$;
INSERT INTO "hooklatch_inbox_revisions" VALUES (1, (date_part('epoch', statement_timestamp()) * 1000)::bigint) ON CONFLICT DO NOTHING;
INSERT INTO "hooklatch_inbox_revisions" VALUES (2, (date_part('epoch', statement_timestamp()) * 1000)::bigint) ON CONFLICT DO NOTHING;
FOR known IN SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS grantee
  FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE oid = '"hooklatch_inbox_states"'::regclass
LOOP
  EXECUTE format('GRANT %s ON "hooklatch_inbox_revisions" TO %s', known.privilege_type, known.grantee);
END LOOP;
FOR known IN SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS grantee
  FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE oid = '"hooklatch_inbox_states"'::regclass
LOOP
  EXECUTE format('GRANT %s ON "hooklatch_inbox_paused_tenants" TO %s', known.privilege_type, known.grantee);
END LOOP;
FOR known IN SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS grantee
  FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner))) WHERE oid = '"hooklatch_inbox_states"'::regclass AND privilege_type = 'INSERT'
LOOP
  EXECUTE format('GRANT %s ON FUNCTION "hooklatch_inbox_receive"(json, bytea) TO %s', 'EXECUTE', known.grantee);
END LOOP;

      EXIT;
    EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
      IF attempt = 30 THEN RAISE; END IF;
      PERFORM pg_sleep(0.8);
    END;
  END LOOP;
  PERFORM set_config('role', old_role, true), set_config('search_path', old_path, true), set_config('lock_timeout', old_timeout, true);
DECLARE exposed record;
BEGIN
  FOR exposed IN
    SELECT DISTINCT object.oid::regclass AS object, api.rolname AS api_role
    FROM unnest(ARRAY['"hooklatch_inbox_format"', '"hooklatch_inbox_revisions"', '"hooklatch_inbox_inboxes"', '"hooklatch_inbox_paused_tenants"', '"hooklatch_inbox_events"', '"hooklatch_inbox_states"', '"hooklatch_inbox_lanes"', '"hooklatch_inbox_hours"', '"hooklatch_inbox_refused"', '"hooklatch_inbox_refs"', '"hooklatch_deliveries"', '"hooklatch_deliveries_commits"']) AS name
    JOIN pg_class AS object ON object.oid = to_regclass(name) CROSS JOIN aclexplode(object.relacl) AS granted
    JOIN pg_roles AS api ON api.oid = granted.grantee
    WHERE api.rolname IN ('anon', 'authenticated') AND api.rolname <> current_user AND pg_has_role(object.relowner, 'USAGE')
  LOOP
    EXECUTE format('REVOKE ALL ON %s FROM %I CASCADE', exposed.object, exposed.api_role);
  END LOOP;
END;
END $migration$;
-- The rows at 1798607842662.
DELETE FROM hooklatch_inbox_events;
INSERT INTO hooklatch_inbox_events (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body) VALUES
('1', 'early', 'e68fafeb2e02a32ea8740fe8012f7568', '1798607841464', 'açaí', 'drizzle', 'lead.created', 'drizzle', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"drizzle"}}}', 'UTF8')),
('2', 'early', 'cd2fb01658c4ef2b1618c1ab5efbdbfb', '1798607841477', 'açaí', 'prisma', 'lead.created', 'prisma', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"prisma"}}}', 'UTF8')),
('3', 'early', '3e585837cbb5de5d8a77daaafae34336', '1798607841482', 'açaí', 'prisma-in-file', 'lead.created', 'prisma-in-file', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"prisma-in-file"}}}', 'UTF8')),
('4', 'early', '2bf7edbf3d29c0334c85cca4cb38b064', '1798607841486', 'açaí', 'no-orm', 'lead.created', 'no-orm', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"no-orm"}}}', 'UTF8')),
('5', 'early', 'cc1a526538b4f8a60b41e2334115c911', '1798607841592', 'açaí', 'unqueued', 'lead.created', 'unqueued', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"unqueued"}}}', 'UTF8')),
('6', 'early', '5be3cc982344cfde1d75a905adcff6f5', '1798607841596', 'paused', 'unqueued-paused', 'lead.created', 'lead', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}', 'UTF8')),
('7', 'crm', 'ef72fb9475e2988fc49c2b8a97658907', '1798607841649', 'açaí', 'handled', 'lead.created', 'handled', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"handled"}}}', 'UTF8')),
('8', 'crm', '03ae5725efd437559ad9ce5ad8eda134', '1798607841661', 'açaí', 'dead', 'lead.created', 'dead', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"dead"}}}', 'UTF8')),
('9', 'crm', 'b0675dc6e78993efdf8b73715e54034e', '1798607841672', 'açaí', 'discarded', 'lead.created', 'discarded', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"discarded"}}}', 'UTF8')),
('10', 'crm', '9f326240d00611c5e4297f8282fb21f3', '1798607841683', 'açaí', NULL, 'lead.created', NULL, NULL, '1798607841000', '1', '0', NULL, NULL, NULL),
('11', 'crm', 'fdcf2956b9c75607721201e0748a1b7a', '1798607841691', 'açaí', 'replayed', 'lead.created', 'replayed', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"replayed"}}}', 'UTF8')),
('12', 'crm', 'a79863b78efe0195e191660706f08407', '1798607841701', 'açaí', 'retrying', 'lead.created', 'retrying', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:10.000Z","data":{"lead":{"id":"retrying"}}}', 'UTF8')),
('13', 'crm', '030dce556b6e66ef616001e3271495d8', '1798607841746', 'paused', 'parked', 'lead.created', 'lead', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}', 'UTF8')),
('14', 'crm', '3c9b1c3d10b2f346a2892fb74549d4dc', '1798607841752', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 'parked-long', 'lead.created', 'lead', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}', 'UTF8')),
('15', 'crm', '847d66fef128be0de551a38df54cc905', '1798607841870', 'açaí', 'running', 'lead.created', 'running', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"running"}}}', 'UTF8')),
('16', 'crm', 'cf99b4308625a45c0c5c44aae06180d7', '1798607841919', 'açaí', 'behind-retrying', 'lead.created', 'retrying', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:20.000Z","data":{"lead":{"id":"retrying"}}}', 'UTF8')),
('17', 'crm', '0e7f2c8a44a6202cd710bca4255f8845', '1798607841931', 'açaí', 'behind-running', 'lead.created', 'running', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:20.000Z","data":{"lead":{"id":"running"}}}', 'UTF8')),
('18', 'crm', '89bade069a678688d368b224e9efb997', '1798607841942', 'açaí', 'late', 'lead.created', 'handled', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:05.000Z","data":{"lead":{"id":"handled"}}}', 'UTF8')),
('19', 'crm', '6e5840e8014d56fab974fd5aa1484fc1', '1798607841948', 'açaí', 'ordered-3', 'lead.created', 'ordered', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"ordered"}}}', 'UTF8')),
('20', 'crm', '34f1c041b6f7bb284fe12cb6e3a5087b', '1798607841953', 'açaí', 'ordered-1', 'lead.created', 'ordered', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"ordered"}}}', 'UTF8')),
('21', 'crm', '019ac09f500c4b4c9a40357f99e94959', '1798607841974', 'açaí', 'ordered-2', 'lead.created', 'ordered', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"ordered"}}}', 'UTF8')),
('22', 'crm', '2abd67aca213df81b2751c0d6c8392ab', '1798607841986', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', 'not-yet-parked', 'lead.created', 'another lead', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"another lead"}}}', 'UTF8')),
('23', 'crm', 'da2dc4daf588ecbf7f1c3673cd306984', '1798607841992', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"running\"', 'long-running', 'lead.created', 'lead', NULL, '1798607841000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"lead"}}}', 'UTF8')),
('24', 'chat', '5e8b546d1dac727b5ae6166af3ee1284', '1798607842090', 'açaí', 'retrying-1', 'lead.created', 'retrying', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"retrying"}}}', 'UTF8')),
('25', 'chat', '597b25eb0424d8e867b756e6a5c88a08', '1798607842097', 'açaí', 'retrying-2', 'lead.created', 'retrying', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"retrying"}}}', 'UTF8')),
('26', 'chat', '90c60b35dee517d179dc5d9bb9f6155c', '1798607842115', 'açaí', 'retrying-3', 'lead.created', 'retrying', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"retrying"}}}', 'UTF8')),
('27', 'chat', 'cbac63e25a1a86ecb69bb7410833dfd5', '1798607842135', 'açaí', 'dissolved-1', 'lead.created', 'dissolved', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"dissolved"}}}', 'UTF8')),
('28', 'chat', '6162d3e603f9d5be98cb6db2ab28c46e', '1798607842147', 'açaí', 'dissolved-2', 'lead.created', 'dissolved', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"dissolved"}}}', 'UTF8')),
('29', 'chat', '818d73307cd0fa5bdd1526029758bb84', '1798607842222', 'açaí', 'running-1', 'lead.created', 'running', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:01.000Z","data":{"lead":{"id":"running"}}}', 'UTF8')),
('30', 'chat', 'e2c352c1541e89cba9875a2146490be6', '1798607842235', 'açaí', 'running-2', 'lead.created', 'running', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:02.000Z","data":{"lead":{"id":"running"}}}', 'UTF8')),
('31', 'chat', '11f0f004539099d2cf046caea7c33350', '1798607842282', 'açaí', 'retrying-0', 'lead.created', 'retrying', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"retrying"}}}', 'UTF8')),
('32', 'chat', 'ba3d421f0c1ee9541b2c4f5fa5d6e710', '1798607842297', 'açaí', 'retrying-4', 'lead.created', 'retrying', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:04.000Z","data":{"lead":{"id":"retrying"}}}', 'UTF8')),
('33', 'chat', '0a89d09f7614be4c95dbc149986a806c', '1798607842307', 'açaí', 'dissolved-3', 'lead.created', 'dissolved', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"dissolved"}}}', 'UTF8')),
('34', 'chat', '0df723ef88ea8bc465b8fd9588995b24', '1798607842320', 'açaí', 'running-3', 'lead.created', 'running', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:03.000Z","data":{"lead":{"id":"running"}}}', 'UTF8')),
('35', 'crashes', '63fb517bb72fb8e540f7e37fd0a9e323', '1798607842333', 'açaí', 'twice', 'lead.created', 'twice', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"twice"}}}', 'UTF8')),
('36', 'crashes', '56e7b274b41e0ec453fa687a610b756a', '1798607842447', 'açaí', 'then-failed', 'lead.created', 'then-failed', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"then-failed"}}}', 'UTF8')),
('37', 'crashes', '08bfd1ea914d777031c74448090c6364', '1798607842548', 'açaí', 'once', 'lead.created', 'once', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"once"}}}', 'UTF8')),
('38', 'halted', 'cb2fd330c880e2708b6e4ce8afa201f4', '1798607842640', 'açaí', 'held', 'lead.created', 'held', NULL, '1798607842000', '1', '0', NULL, NULL, convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"held"}}}', 'UTF8'));
DELETE FROM hooklatch_inbox_format;
INSERT INTO hooklatch_inbox_format (version) VALUES
('1');
DELETE FROM hooklatch_inbox_hours;
INSERT INTO hooklatch_inbox_hours (inbox, hour, tenant, slot, received) VALUES
('chat', '499613', 'açaí', '14', '11'),
('crashes', '499613', 'açaí', '14', '3'),
('crm', '499613', 'paused', '14', '1'),
('crm', '499613', 'açaí', '14', '13'),
('crm', '499613', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"', '14', '2'),
('crm', '499613', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"running\"', '14', '1'),
('early', '499613', 'açaí', '14', '5'),
('early', '499613', 'paused', '14', '1'),
('halted', '499613', 'açaí', '14', '1');
DELETE FROM hooklatch_inbox_inboxes;
INSERT INTO hooklatch_inbox_inboxes (inbox, paused, refused_count, refused_bytes, retention_ms, keep_body_ms, refused_for_ms, refused_max_requests, refused_max_bytes) VALUES
('chat', '0', '0', '0', '2592000000', '2592000000', NULL, NULL, NULL),
('crashes', '0', '0', '0', '2592000000', '2592000000', NULL, NULL, NULL),
('crm', '0', '5', '1401', '7776000000', '1728000000', '777600000', '77', '7000000'),
('halted', '1', '0', '0', '2592000000', '2592000000', NULL, NULL, NULL);
DELETE FROM hooklatch_inbox_lanes;
INSERT INTO hooklatch_inbox_lanes (lane, inbox, due_at, version, token, failed_in, tenant_start, queue, queued_at, burst) VALUES
('04092f38e540572f31656e4623f5e34e', 'crm', '1798607841912', '0', NULL, NULL, '', 'first', '-1', NULL),
('040f2d705a33cfdaf647f9c3f7e5edb9', 'crm', '1798611441887', '1', 'd3263c1d-0483-4860-8a29-2c651a1af85a 1', NULL, 'açaí', 'first', '1798607841870', NULL),
('087aded5bf1599a16a3f922c9138908c', 'chat', '1798607842282', '4', NULL, '87a96038-a6b6-41e8-9c07-7ab51eb2ed8b', 'açaí', 'retry', '-1', '[[24,0],[25,0],[26,0]]'),
('104289ca2b156d2175e0439f9361c2bd', 'crm', '1798607841942', '0', NULL, NULL, 'açaí', 'first', '1798607841942', NULL),
('13af429504fea75b8011d57d75ee17b8', 'crm', '1798607841752', '0', NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'parked', '1798607841752', NULL),
('36a71603eccade72a43816f9c6df30f6', 'crashes', '1798611442509', '0', NULL, 'f1dcbf37-78d4-4e4a-8791-ac8f20684923', 'açaí', 'retry', '-1', NULL),
('3817acfad50c75aac414bb35b4d7589b', 'crm', '1798607841787', '0', NULL, NULL, 'paused', 'parked', '1798607841787', NULL),
('466763d156029a88757cece2740e5960', 'crm', '1798607841986', '0', NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'first', '1798607841986', NULL),
('525114249709950370e4b9f766ee3fd5', 'halted', '1798607842640', '0', NULL, NULL, 'açaí', 'first', '1798607842640', NULL),
('59746b14cb3a019e0e0c380e7ae9cc53', 'early', '1798607841592', '0', NULL, NULL, '', 'first', '-1', NULL),
('682dcaaef8ad948a7b660bd8053b0e2e', 'chat', '1798607842279', '3', NULL, '87a96038-a6b6-41e8-9c07-7ab51eb2ed8b', 'açaí', 'retry', '-1', '[[27,0],[28,0]]'),
('6a39256cc1897c149bbc37839478c02d', 'crm', '1798607841919', '1', NULL, 'c7ec722a-87d8-4706-9632-2ee42f4e4a4a', 'açaí', 'retry', '-1', NULL),
('95db7cc554a954470e2221483b5cab67', 'crm', '1798607841992', '0', NULL, NULL, 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'first', '1798607841992', NULL),
('d215568934dcc276f82d16be389d01bc', 'early', '1798607841596', '0', NULL, NULL, '', 'first', '-1', NULL),
('d43b82b083e0f78d6a1d1d8ec681890c', 'crashes', '1798611442621', '0', '747c7b1a-cf1d-4398-b14a-a60c0183d114 2', NULL, 'açaí', 'retry', '1798607842613', NULL),
('e949a99dea0baf75c0c0714893e6485c', 'chat', '1798611442245', '2', 'bb3bd960-9bac-4c8b-ba48-b54813679a10 1', NULL, 'açaí', 'first', '1798607842222', '[[29,0],[30,0]]'),
('f35ce48ebf9ce2f1cb6e6bda742c0060', 'crashes', '1798611442410', '0', NULL, NULL, 'açaí', 'retry', '-1', NULL),
('fef1057cd7c7fb1a16c0268269971669', 'crm', '1798607841948', '2', NULL, NULL, 'açaí', 'first', '1798607841948', NULL);
DELETE FROM hooklatch_inbox_paused_tenants;
INSERT INTO hooklatch_inbox_paused_tenants (inbox, tenant_start, tenant_hash, tenant) VALUES
('crm', 'paused', 'a7a9dc5bcf71adb2edc202814060a5ab', 'paused'),
('crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', 'e049e2eec4d6f19874e5c01c51fdee5d', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé \"paused\"'),
('early', 'paused', 'a7a9dc5bcf71adb2edc202814060a5ab', 'paused');
DELETE FROM hooklatch_inbox_refused;
INSERT INTO hooklatch_inbox_refused (inbox, number, bytes_before, received_at, code, tenant, method, url, headers, body) VALUES
('crm', '0', '0', '1798607841996', 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798607841,v1=9337329c540a2ade8301a25effb012b4f8b456d3307b02fc3cfeec0bb94997c0","x-webhook-delivery":"refused","x-webhook-attempt":"1",":now":"1798607841996",":tolerance-ms":"300000"}', convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"refused"}}}', 'UTF8')),
('crm', '1', '279', '1798607842030', 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798607842,v1=ff7b7efcfe23d40bf590a0f2cb30e05a3d9f28d654b42dcbeaed66dcdc6e3554","x-webhook-delivery":"forged","x-webhook-attempt":"1",":now":"1798607842030",":tolerance-ms":"300000"}', convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"forged"}}}', 'UTF8')),
('crm', '2', '556', '1798607842046', 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798606042,v1=c377e4458c1f4e68b73f4a58a2b4ef65dc85dcf18d16d9de176c5b3b960f5bbc","x-webhook-delivery":"stale","x-webhook-attempt":"1",":now":"1798607842046",":tolerance-ms":"300000"}', convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"stale"}}}', 'UTF8')),
('crm', '3', '831', '1798607842058', 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798606042,v1=2346013ecdbe09548d745aa7b93032672fb302f72570b522a1b580ad7e854bed","x-webhook-delivery":"tolerated","x-webhook-attempt":"1",":now":"1798607842058",":tolerance-ms":"3600000"}', convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"tolerated"}}}', 'UTF8')),
('crm', '4', '1114', '1798607842075', 'invalid_signature', 'açaí', 'POST', 'https://example.com/', '{"x-webhook-signature":"t=1798694242,v1=40da4fefa9c79a0c5ebd22149893a9403fa9183edd394a95a1b58d47dbfe0394","x-webhook-delivery":"other-clock","x-webhook-attempt":"1",":now":"1798694242075.5",":tolerance-ms":"300000"}', convert_to('{"event":"lead.created","happened_at":"2026-01-01T00:00:00.000Z","data":{"lead":{"id":"other-clock"}}}', 'UTF8'));
DELETE FROM hooklatch_inbox_revisions;
INSERT INTO hooklatch_inbox_revisions (revision, applied_at) VALUES
('1', '1798607841612'),
('2', '1798607841612');
DELETE FROM hooklatch_inbox_states;
INSERT INTO hooklatch_inbox_states (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at, tries, fence, first_try_at, last_try_at, next_try_at, handled_at, ended_at, kept, error, history) VALUES
('1', 'early', 'açaí', '2d946bb903c7db99c698bd1c38b5cb9f', 'dead', '1767225600000', '1798607841464', '1798607841550', '2', '2', '1798607841494', '1798607841548', NULL, NULL, NULL, 'body', 'Failed query: insert into \"leads\" (\"email\") values ($1)\nparams: ana@example.com,\"a \\ b\"\nand more', '{"kind":"try","at":1798607841494,"durationMs":0,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607841548,"durationMs":0,"error":"Failed query: insert into \"leads\" (\"email\") values ($1)\nparams: ana@example.com,\"a \\ b\"\nand more"}
'),
('2', 'early', 'açaí', 'a497eeb02148140dd941ee9c3be8c12e', 'dead', '1767225600000', '1798607841477', '1798607841559', '2', '2', '1798607841509', '1798607841557', NULL, NULL, NULL, 'body', '\nInvalid `prisma.lead.create()` invocation:\n\n{ data: { email: \"ana@example.com\" } }\n\nIt is missing.', '{"kind":"try","at":1798607841509,"durationMs":0,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607841557,"durationMs":0,"error":"\nInvalid `prisma.lead.create()` invocation:\n\n{ data: { email: \"ana@example.com\" } }\n\nIt is missing."}
'),
('3', 'early', 'açaí', 'af452c26e204f5f5616d64543cfc57d5', 'dead', '1767225600000', '1798607841482', '1798607841574', '2', '2', '1798607841519', '1798607841572', NULL, NULL, NULL, 'body', '\nInvalid `prisma.lead.create()` invocation in\n/app/a.js:1:2\n\n  email: \"ana@example.com\"', '{"kind":"try","at":1798607841519,"durationMs":0,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607841572,"durationMs":0,"error":"\nInvalid `prisma.lead.create()` invocation in\n/app/a.js:1:2\n\n  email: \"ana@example.com\""}
'),
('4', 'early', 'açaí', '09720562acee25d3249837f2beb9d75b', 'dead', '1767225600000', '1798607841486', '1798607841582', '2', '2', '1798607841529', '1798607841579', NULL, NULL, NULL, 'body', 'The API said {\"detail\":\"bad\\nparams: none\"} to the `sync` invocation of today.\nTry later.', '{"kind":"try","at":1798607841529,"durationMs":0,"error":"nul \u0000, half \ud83d, \"quoted\" \\ 🙂"}
{"kind":"try","at":1798607841579,"durationMs":0,"error":"The API said {\"detail\":\"bad\\nparams: none\"} to the `sync` invocation of today.\nTry later."}
'),
('5', 'early', 'açaí', '59746b14cb3a019e0e0c380e7ae9cc53', 'waiting', '1767225600000', '1798607841592', '1798607841592', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('6', 'early', 'paused', 'd215568934dcc276f82d16be389d01bc', 'waiting', '1767225600000', '1798607841596', '1798607841596', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('7', 'crm', 'açaí', '104289ca2b156d2175e0439f9361c2bd', 'handled', '1767225610000', '1798607841649', '1798607841774', '1', '1', '1798607841771', '1798607841771', NULL, '1798607841774', '1798607841774', 'body', NULL, '{"kind":"try","at":1798607841771,"durationMs":0}
'),
('8', 'crm', 'açaí', '7b3b5a6121927c841ecdb4753b0790aa', 'dead', '1767225610000', '1798607841661', '1798607841798', '1', '1', '1798607841795', '1798607841795', NULL, NULL, NULL, 'body', 'never', '{"kind":"try","at":1798607841795,"durationMs":0,"error":"never","number":1,"stack":"NonRetryableError: never\n    at handle (file:///app/handler.js:1:1)"}
'),
('9', 'crm', 'açaí', '918ac866ac6982383f93d4d9192ba2e8', 'discarded', '1767225610000', '1798607841672', '1798607841716', '0', '0', NULL, NULL, NULL, NULL, '1798607841716', 'body', NULL, '{"kind":"discard","at":1798607841716}
'),
('10', 'crm', 'açaí', NULL, 'discarded', '1767225610000', '1798607841683', '1798607841683', '0', '0', NULL, NULL, NULL, NULL, '1798607841730', 'nothing', NULL, ''),
('11', 'crm', 'açaí', '04092f38e540572f31656e4623f5e34e', 'waiting', '1767225610000', '1798607841691', '1798607841912', '1', '1', NULL, '1798607841803', NULL, NULL, NULL, 'body', NULL, '{"kind":"try","at":1798607841803,"durationMs":0,"error":"never","number":1,"stack":"NonRetryableError: never\n    at handle (file:///app/handler.js:1:1)"}
{"kind":"replay","at":1798607841912}
'),
('12', 'crm', 'açaí', '6a39256cc1897c149bbc37839478c02d', 'retrying', '1767225610000', '1798607841701', '1798607841841', '1', '1', '1798607841839', '1798607841839', '1798611441841', NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607841839,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)"}
'),
('13', 'crm', 'paused', '3817acfad50c75aac414bb35b4d7589b', 'waiting', '1767225600000', '1798607841746', '1798607841746', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('14', 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '13af429504fea75b8011d57d75ee17b8', 'waiting', '1767225600000', '1798607841752', '1798607841752', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('15', 'crm', 'açaí', '040f2d705a33cfdaf647f9c3f7e5edb9', 'running', '1767225600000', '1798607841870', '1798607841870', '1', '1', '1798607841892', '1798607841892', NULL, NULL, NULL, 'body', NULL, ''),
('16', 'crm', 'açaí', '6a39256cc1897c149bbc37839478c02d', 'waiting', '1767225620000', '1798607841919', '1798607841919', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('17', 'crm', 'açaí', '040f2d705a33cfdaf647f9c3f7e5edb9', 'waiting', '1767225620000', '1798607841931', '1798607841931', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('18', 'crm', 'açaí', '104289ca2b156d2175e0439f9361c2bd', 'waiting', '1767225605000', '1798607841942', '1798607841942', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('19', 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', '1767225603000', '1798607841948', '1798607841948', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('20', 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', '1767225601000', '1798607841953', '1798607841953', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('21', 'crm', 'açaí', 'fef1057cd7c7fb1a16c0268269971669', 'waiting', '1767225602000', '1798607841974', '1798607841974', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('22', 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '466763d156029a88757cece2740e5960', 'waiting', '1767225600000', '1798607841986', '1798607841986', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('23', 'crm', 'éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé', '95db7cc554a954470e2221483b5cab67', 'waiting', '1767225600000', '1798607841992', '1798607841992', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('24', 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', '1767225601000', '1798607842090', '1798607842178', '1', '1', '1798607842169', '1798607842169', '1798611442178', NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607842169,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
('25', 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', '1767225602000', '1798607842097', '1798607842178', '1', '1', '1798607842169', '1798607842169', '1798611442178', NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607842169,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
('26', 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'retrying', '1767225603000', '1798607842115', '1798607842178', '1', '1', '1798607842169', '1798607842169', '1798611442178', NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607842169,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":3}
'),
('27', 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'retrying', '1767225601000', '1798607842135', '1798607842194', '1', '1', '1798607842190', '1798607842190', '1798611442194', NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607842190,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":2}
'),
('28', 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'waiting', '1767225602000', '1798607842147', '1798607842279', '1', '1', NULL, '1798607842190', NULL, NULL, NULL, 'body', NULL, '{"kind":"try","at":1798607842190,"durationMs":0,"error":"not yet","number":1,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)","burstSize":2}
{"kind":"replay","at":1798607842279}
'),
('29', 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'running', '1767225601000', '1798607842222', '1798607842222', '1', '1', '1798607842252', '1798607842252', NULL, NULL, NULL, 'body', NULL, ''),
('30', 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'running', '1767225602000', '1798607842235', '1798607842235', '1', '1', '1798607842252', '1798607842252', NULL, NULL, NULL, 'body', NULL, ''),
('31', 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'waiting', '1767225600000', '1798607842282', '1798607842282', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('32', 'chat', 'açaí', '087aded5bf1599a16a3f922c9138908c', 'waiting', '1767225604000', '1798607842297', '1798607842297', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('33', 'chat', 'açaí', '682dcaaef8ad948a7b660bd8053b0e2e', 'waiting', '1767225603000', '1798607842307', '1798607842307', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('34', 'chat', 'açaí', 'e949a99dea0baf75c0c0714893e6485c', 'waiting', '1767225603000', '1798607842320', '1798607842320', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, ''),
('35', 'crashes', 'açaí', 'f35ce48ebf9ce2f1cb6e6bda742c0060', 'retrying', '1767225600000', '1798607842333', '1798607842379', '2', '2', '1798607842357', '1798607842392', '1798611442410', NULL, NULL, 'body', 'The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.', '{"kind":"try","at":1798607842357,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
{"kind":"try","at":1798607842392,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":2}
'),
('36', 'crashes', 'açaí', '36a71603eccade72a43816f9c6df30f6', 'retrying', '1767225600000', '1798607842447', '1798607842493', '2', '2', '1798607842458', '1798607842502', '1798611442509', NULL, NULL, 'body', 'not yet', '{"kind":"try","at":1798607842458,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
{"kind":"try","at":1798607842502,"durationMs":0,"error":"not yet","number":2,"stack":"Error: not yet\n    at handle (file:///app/handler.js:1:1)"}
'),
('37', 'crashes', 'açaí', 'd43b82b083e0f78d6a1d1d8ec681890c', 'running', '1767225600000', '1798607842548', '1798607842613', '2', '2', '1798607842583', '1798607842627', NULL, NULL, NULL, 'body', 'The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.', '{"kind":"try","at":1798607842583,"error":"The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.","number":1}
'),
('38', 'halted', 'açaí', '525114249709950370e4b9f766ee3fd5', 'waiting', '1767225600000', '1798607842640', '1798607842640', '0', '0', NULL, NULL, NULL, NULL, NULL, 'body', NULL, '');
SELECT setval('hooklatch_inbox_refs', 38);
