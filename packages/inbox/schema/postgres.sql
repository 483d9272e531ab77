-- The inbox's tables at their latest revision, as the database describes them. docs/internals/formats.md says what they hold.
-- This file is for reading. To make the tables, use migrate() or "hooklatch sql".
-- To write it anew: npm run test:file -- inbox/schema --update

CREATE TABLE hooklatch_inbox_events (
  ref bigint NOT NULL,
  inbox text COLLATE "C" NOT NULL,
  key_hash text COLLATE "C" NOT NULL,
  received_at bigint NOT NULL,
  tenant text COLLATE "C",
  id text COLLATE "C",
  type text COLLATE "C" NOT NULL,
  subject text COLLATE "C",
  person text COLLATE "C",
  signed_at bigint,
  attempt bigint,
  secret_index bigint NOT NULL,
  url text COLLATE "C",
  trace text COLLATE "C",
  body bytea,
  PRIMARY KEY (ref),
  UNIQUE (key_hash)
);
CREATE INDEX hooklatch_inbox_events_id ON hooklatch_inbox_events (inbox, substr(id, 1, 200), received_at, ref) WHERE id IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_person ON hooklatch_inbox_events (inbox, substr(person, 1, 200), received_at, ref) WHERE person IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_received ON hooklatch_inbox_events (inbox, received_at, ref);
CREATE INDEX hooklatch_inbox_events_subject ON hooklatch_inbox_events (inbox, substr(subject, 1, 200), received_at, ref) WHERE subject IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_tenant ON hooklatch_inbox_events (inbox, substr(tenant, 1, 200), received_at, ref) WHERE tenant IS NOT NULL;
CREATE INDEX hooklatch_inbox_events_type ON hooklatch_inbox_events (inbox, substr(type, 1, 200), received_at, ref);
CREATE SEQUENCE hooklatch_inbox_refs OWNED BY hooklatch_inbox_events.ref;

CREATE TABLE hooklatch_inbox_format (
  version bigint NOT NULL,
  made_at bigint
);
ALTER TABLE hooklatch_inbox_format REPLICA IDENTITY FULL;

CREATE TABLE hooklatch_inbox_hours (
  inbox text COLLATE "C" NOT NULL,
  hour bigint NOT NULL,
  tenant text COLLATE "C" NOT NULL,
  slot bigint NOT NULL,
  received bigint NOT NULL,
  PRIMARY KEY (inbox, hour, tenant, slot)
);

CREATE TABLE hooklatch_inbox_inboxes (
  inbox text COLLATE "C" NOT NULL,
  is_paused bigint NOT NULL DEFAULT 0,
  refused_count bigint NOT NULL DEFAULT 0,
  refused_bytes bigint NOT NULL DEFAULT 0,
  retention_ms bigint,
  keep_body_ms bigint,
  refused_for_ms bigint,
  refused_max_requests bigint,
  refused_max_bytes bigint,
  sender text COLLATE "C",
  turn_status text COLLATE "C" NOT NULL DEFAULT 'retry'::text,
  turn_first text COLLATE "C" NOT NULL DEFAULT ''::text,
  turn_retry text COLLATE "C" NOT NULL DEFAULT ''::text,
  resumed_at bigint,
  poll_ms bigint,
  overloaded_at bigint,
  PRIMARY KEY (inbox)
);

CREATE TABLE hooklatch_inbox_keys (
  key_hash text COLLATE "C" NOT NULL,
  EXCLUDE USING hash (key_hash WITH =)
);

CREATE TABLE hooklatch_inbox_lanes (
  lane text COLLATE "C" NOT NULL,
  inbox text COLLATE "C" NOT NULL,
  due_at bigint NOT NULL,
  version bigint NOT NULL DEFAULT 0,
  token text COLLATE "C",
  tenant_key text COLLATE "C" NOT NULL DEFAULT ''::text,
  status text COLLATE "C" NOT NULL DEFAULT 'resting'::text,
  PRIMARY KEY (lane)
) WITH (fillfactor=50, autovacuum_vacuum_scale_factor=0, autovacuum_vacuum_threshold=1000);
CREATE INDEX hooklatch_inbox_lanes_in_turns ON hooklatch_inbox_lanes (inbox, status, tenant_key, due_at) WHERE status = ANY (ARRAY['first'::text, 'retry'::text, 'paused'::text]);
CREATE INDEX hooklatch_inbox_lanes_leased ON hooklatch_inbox_lanes (inbox) WHERE status = 'leased'::text;
CREATE INDEX hooklatch_inbox_lanes_scheduled ON hooklatch_inbox_lanes (inbox, status, due_at) WHERE status = ANY (ARRAY['later'::text, 'resting'::text]);

CREATE TABLE hooklatch_inbox_paused_tenants (
  inbox text COLLATE "C" NOT NULL,
  tenant_key text COLLATE "C" NOT NULL,
  tenant text COLLATE "C" NOT NULL,
  is_resuming bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (inbox, tenant_key)
);

CREATE TABLE hooklatch_inbox_persons (
  ref bigint NOT NULL,
  place bigint NOT NULL,
  inbox text COLLATE "C" NOT NULL,
  person text COLLATE "C" NOT NULL,
  received_at bigint NOT NULL,
  PRIMARY KEY (ref, place)
);
CREATE INDEX hooklatch_inbox_persons_person ON hooklatch_inbox_persons (inbox, substr(person, 1, 200), received_at, ref);

CREATE TABLE hooklatch_inbox_refusals (
  inbox text COLLATE "C" NOT NULL,
  quarter bigint NOT NULL,
  tenant_key text COLLATE "C" NOT NULL,
  code text COLLATE "C" NOT NULL,
  refused bigint NOT NULL,
  first_at bigint NOT NULL,
  last_at bigint NOT NULL,
  PRIMARY KEY (inbox, quarter, tenant_key, code)
);

CREATE TABLE hooklatch_inbox_refused (
  inbox text COLLATE "C" NOT NULL,
  number bigint NOT NULL,
  bytes_before bigint NOT NULL,
  received_at bigint NOT NULL,
  code text COLLATE "C" NOT NULL,
  tenant text COLLATE "C",
  method text COLLATE "C" NOT NULL,
  url text COLLATE "C" NOT NULL,
  headers text COLLATE "C" NOT NULL,
  body bytea NOT NULL,
  checked_at bigint,
  tolerance_ms bigint,
  had_store bigint NOT NULL DEFAULT 0,
  nonce text COLLATE "C",
  PRIMARY KEY (inbox, number)
);

CREATE TABLE hooklatch_inbox_states (
  ref bigint NOT NULL,
  inbox text COLLATE "C" NOT NULL,
  tenant_start text COLLATE "C",
  lane text COLLATE "C",
  state text COLLATE "C" NOT NULL,
  happened_at bigint NOT NULL,
  received_at bigint NOT NULL,
  changed_at bigint NOT NULL,
  tries bigint NOT NULL DEFAULT 0,
  fence bigint NOT NULL DEFAULT 0,
  first_try_at bigint,
  last_try_at bigint,
  next_try_at bigint,
  handled_at bigint,
  ended_at bigint,
  kept text COLLATE "C" NOT NULL DEFAULT 'body'::text,
  error text COLLATE "C",
  history text COLLATE "C" NOT NULL DEFAULT ''::text,
  cut_offs bigint NOT NULL DEFAULT 0,
  burst bigint,
  late bigint,
  has_own_time bigint NOT NULL DEFAULT 1,
  rank bigint NOT NULL DEFAULT 0,
  is_added bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (ref)
);
CREATE INDEX hooklatch_inbox_states_burst ON hooklatch_inbox_states (lane) WHERE burst IS NOT NULL;
CREATE INDEX hooklatch_inbox_states_ended ON hooklatch_inbox_states (inbox, kept, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX hooklatch_inbox_states_handled ON hooklatch_inbox_states (lane, happened_at, ref) WHERE handled_at IS NOT NULL;
CREATE INDEX hooklatch_inbox_states_in_line ON hooklatch_inbox_states (lane, (state <> 'running'::text), happened_at, rank, ref) WHERE state = ANY (ARRAY['waiting'::text, 'running'::text, 'retrying'::text]);
CREATE INDEX hooklatch_inbox_states_state ON hooklatch_inbox_states (inbox, state, received_at, ref);
CREATE INDEX hooklatch_inbox_states_tenant ON hooklatch_inbox_states (inbox, tenant_start, state, received_at, ref) WHERE tenant_start IS NOT NULL;

CREATE OR REPLACE FUNCTION hooklatch_inbox_finish(ends jsonb, releases jsonb)
 RETURNS text
 LANGUAGE plpgsql
 SET plan_cache_mode TO 'force_generic_plan'
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
AS $function$
#variable_conflict use_column
DECLARE /* revision 3 */
  now_ms bigint := (date_part('epoch', statement_timestamp()) * 1000)::bigint;
  written bigint[];
  states jsonb := '{}';
  busy jsonb := '{}';
  locked jsonb;
  waits jsonb;
BEGIN
  WITH free AS MATERIALIZED (
    SELECT * FROM ROWS FROM (jsonb_to_recordset(ends) AS (place bigint, lane text, held_with text, ref bigint, fence bigint, started_at bigint, outcome text, is_cut_off bigint, delay_ms bigint, error text, entry text, seen_history text, trimmed_history text))
      AS given (given_place, given_lane, given_held_with, given_ref, given_fence, given_started_at, given_outcome, given_is_cut_off, given_delay_ms, given_error, given_entry, given_seen_history, given_trimmed_history),
    LATERAL (SELECT ctid AS place FROM "hooklatch_inbox_states" WHERE ref = given_ref AND (state || '') IN ('running') AND fence = given_fence AND last_try_at = given_started_at AND given_outcome <> 'asStored' AND (given_held_with IS NULL OR
    given_held_with = (SELECT token FROM "hooklatch_inbox_lanes" AS held WHERE held.lane = given_lane AND held.due_at + 0 > now_ms)) FOR UPDATE SKIP LOCKED) AS found
  ), ended AS (
    UPDATE "hooklatch_inbox_states" SET state = CASE WHEN given_outcome <> 'givenBack' THEN given_outcome WHEN error IS NULL THEN 'waiting' ELSE 'retrying' END,
      tries = CASE given_outcome WHEN 'givenBack' THEN tries - 1 ELSE tries END,
      cut_offs = CASE WHEN given_outcome = 'givenBack' THEN cut_offs WHEN given_is_cut_off = 1 THEN cut_offs + 1 ELSE 0 END,
      next_try_at = now_ms + CASE WHEN given_outcome = 'givenBack' AND error IS NOT NULL THEN 0 ELSE given_delay_ms END,
      first_try_at = CASE WHEN given_outcome = 'givenBack' AND error IS NULL THEN NULL ELSE first_try_at END,
      handled_at = CASE given_outcome WHEN 'handled' THEN now_ms ELSE handled_at END,
      ended_at = CASE given_outcome WHEN 'handled' THEN now_ms END,
      changed_at = CASE WHEN given_outcome IN ('retrying', 'givenBack') AND error IS NOT NULL THEN changed_at ELSE now_ms END,
      burst = CASE WHEN given_outcome IN ('handled', 'dead') THEN NULL ELSE burst END,
      error = CASE given_outcome WHEN 'givenBack' THEN error ELSE given_error END,
      history = CASE WHEN history = given_seen_history THEN given_trimmed_history ELSE history END || coalesce(given_entry, '') FROM free WHERE ctid = place RETURNING given_place)
  SELECT ARRAY(SELECT given_place FROM ended) INTO written;

  IF cardinality(written) < jsonb_array_length(ends) THEN
    WITH unwritten AS (
      SELECT * FROM ROWS FROM (jsonb_to_recordset(ends) AS (place bigint, lane text, held_with text, ref bigint, fence bigint, started_at bigint, outcome text, is_cut_off bigint, delay_ms bigint, error text, entry text, seen_history text, trimmed_history text))
      AS given (given_place, given_lane, given_held_with, given_ref, given_fence, given_started_at, given_outcome, given_is_cut_off, given_delay_ms, given_error, given_entry, given_seen_history, given_trimmed_history) WHERE given_place NOT IN (SELECT unnest(written))
    ), results AS MATERIALIZED (
    SELECT given_place, given_lane, (
      SELECT CASE WHEN state IN ('waiting', 'discarded') AND handled_at >= last_try_at THEN 'handled' ELSE state END
      FROM "hooklatch_inbox_states" WHERE ref = given_ref AND fence = given_fence AND last_try_at = given_started_at) AS result
    FROM unwritten)
    SELECT jsonb_object_agg(given_place, result), coalesce(jsonb_object_agg(given_lane, true) FILTER (WHERE result = 'running'), '{}')
    INTO states, busy FROM results;
  END IF;

  SELECT jsonb_object_agg(given_place, version) INTO locked
  FROM (SELECT * FROM ROWS FROM (jsonb_to_recordset(releases) AS (place bigint, lane text, token text, version bigint, rest_ms bigint, has_failed bigint))
      AS given (given_place, given_lane, given_token, given_version, given_rest_ms, given_has_failed) WHERE NOT busy ? given_lane ORDER BY given_lane COLLATE "C") AS sorted,
  LATERAL (SELECT version FROM "hooklatch_inbox_lanes" WHERE lane = given_lane AND (status || '') IN ('leased') AND token = given_token FOR UPDATE) AS found;

  WITH decided AS MATERIALIZED (
    SELECT given_place, place, CASE WHEN head_state IS NULL THEN 'none' WHEN given_rest_ms IS NOT NULL THEN 'resting'
      WHEN given_has_failed = 1 OR head_due_at > now_ms THEN 'later' ELSE CASE WHEN head_state <> 'waiting' THEN 'retry' ELSE 'first' END END AS given_status, CASE
      WHEN given_rest_ms IS NOT NULL THEN now_ms + CASE held_version WHEN given_version THEN given_rest_ms ELSE 0 END
      WHEN head_due_at > now_ms THEN head_due_at ELSE now_ms END AS given_due_at
    FROM ROWS FROM (jsonb_to_recordset(releases) AS (place bigint, lane text, token text, version bigint, rest_ms bigint, has_failed bigint))
      AS given (given_place, given_lane, given_token, given_version, given_rest_ms, given_has_failed)
    CROSS JOIN LATERAL (SELECT ctid AS place, version AS held_version FROM "hooklatch_inbox_lanes" WHERE lane = given_lane LIMIT 1) AS held
    LEFT JOIN LATERAL (SELECT state AS head_state, next_try_at AS head_due_at FROM "hooklatch_inbox_states" AS unfinished
    WHERE unfinished.lane = given_lane AND state IN ('waiting', 'running', 'retrying')
    ORDER BY (state <> 'running'), happened_at, rank, ref LIMIT 1) AS head ON true
    WHERE locked ? given_place::text
  ), emptied AS (
    DELETE FROM "hooklatch_inbox_lanes" WHERE ctid = ANY (ARRAY(SELECT place FROM decided WHERE given_status = 'none'))
  ), released AS (
    UPDATE "hooklatch_inbox_lanes" SET status = given_status, due_at = given_due_at, token = NULL FROM decided WHERE ctid = place AND given_status <> 'none')
  SELECT coalesce(jsonb_object_agg(given_place, given_due_at - now_ms), '{}') INTO waits
  FROM decided WHERE given_status IN ('later', 'resting');

  RETURN jsonb_build_object('states', states, 'waits', waits);
END $function$;

CREATE OR REPLACE FUNCTION hooklatch_inbox_receive(events json, bodies bytea)
 RETURNS SETOF bigint
 LANGUAGE plpgsql
 SET plan_cache_mode TO 'force_generic_plan'
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
AS $function$
#variable_conflict use_column
DECLARE /* revision 3 */
  now_ms bigint := (date_part('epoch', statement_timestamp()) * 1000)::bigint;
  places bigint[];
  sleeping text[];
BEGIN
  WITH numbered AS (
    SELECT nextval('"hooklatch_inbox_refs"') AS ref, coalesce(received_at, now_ms) AS arrived_at, given.*
    FROM ROWS FROM (json_to_recordset(events) AS (
      inbox text, key_hash text, lane text, tenant text, id text, type text, subject text, person text, happened_at bigint,
      tolerance_ms bigint, received_at bigint, signed_at bigint, attempt bigint, secret_index bigint, url text, trace text,
      rank bigint, other_persons text, is_added bigint, start int, length int
    )) WITH ORDINALITY AS given
    WHERE (SELECT 1 FROM "hooklatch_inbox_events" AS stored WHERE stored.key_hash = given.key_hash) IS NULL
      AND (SELECT 1 FROM "hooklatch_inbox_keys" AS kept WHERE kept.key_hash = given.key_hash) IS NULL
    ORDER BY ordinality
  ), stored AS (
    INSERT INTO "hooklatch_inbox_events"
      (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body)
    SELECT ref, inbox, key_hash, arrived_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace,
      substring(bodies FROM start FOR length)
    FROM numbered ORDER BY key_hash, ref ON CONFLICT (key_hash) DO NOTHING RETURNING ref
  ), fresh AS (
    SELECT ref, inbox, tenant, lane, arrived_at, ordinality, rank, other_persons, is_added,
      CASE WHEN happened_at <= arrived_at + coalesce(tolerance_ms, 0) THEN happened_at END AS own_time
    FROM numbered WHERE (ref IN (SELECT ref FROM stored)) IS TRUE
  ), new_states AS (
    INSERT INTO "hooklatch_inbox_states" (ref, inbox, tenant_start, lane, state, happened_at, has_own_time, rank, is_added, received_at, changed_at)
    SELECT ref, inbox, substr(tenant, 1, 200), lane, 'waiting', coalesce(own_time, arrived_at), (own_time IS NOT NULL)::int,
      coalesce(rank, 0), coalesce(is_added, 0), arrived_at, now_ms
    FROM fresh
  ), new_persons AS (
    INSERT INTO "hooklatch_inbox_persons" (ref, place, inbox, person, received_at)
    SELECT ref, place, inbox, other_id, arrived_at
    FROM fresh, json_array_elements_text(other_persons::json) WITH ORDINALITY AS listed (other_id, place)
  ), written_lanes AS (
    INSERT INTO "hooklatch_inbox_lanes" AS known (lane, inbox, tenant_key, status, due_at)
    SELECT DISTINCT lane, inbox, CASE WHEN length(tenant) >= 200
      THEN '"' || encode(sha256(convert_to(tenant, 'UTF8')), 'hex') ELSE coalesce(tenant, '') END, 'first', now_ms FROM fresh ORDER BY lane
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1, tenant_key = excluded.tenant_key
    RETURNING lane, status
  ), counted_hours AS (
    INSERT INTO "hooklatch_inbox_hours" AS counted (inbox, hour, tenant, slot, received)
    SELECT inbox, arrived_at / 3600000,
      CASE WHEN octet_length(tenant) > 2000 THEN '"' || encode(sha256(convert_to(tenant, 'UTF8')), 'hex') ELSE coalesce(tenant, '') END,
      pg_backend_pid() % 16, count(*)
    FROM fresh GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received
  )
  SELECT ARRAY(SELECT ordinality FROM fresh), ARRAY(SELECT lane FROM written_lanes WHERE (status || '') IN ('later', 'resting') AND true) INTO places, sleeping;

  IF cardinality(sleeping) > 0 THEN
    UPDATE "hooklatch_inbox_lanes" AS asleep SET status = 'first', due_at = now_ms
    WHERE lane = ANY (sleeping) AND (SELECT state FROM "hooklatch_inbox_states" AS unfinished
    WHERE unfinished.lane = asleep.lane AND state IN ('waiting', 'running', 'retrying')
    ORDER BY (state <> 'running'), happened_at, rank, ref LIMIT 1) = 'waiting';
  END IF;
  RETURN QUERY SELECT unnest(places);
END $function$;

CREATE OR REPLACE FUNCTION hooklatch_inbox_take(asked jsonb)
 RETURNS TABLE(summary text, ref bigint, received_at bigint, happened_at bigint, rank bigint, tries bigint, next_try_at bigint, late bigint, fence bigint, first_try_at bigint, last_try_at bigint, cut_offs bigint, handled_at bigint, state text, lane text, history text, signed_at bigint, attempt bigint, secret_index bigint, tenant text, id text, type text, subject text, person text, url text, trace text, bytes integer, body bytea)
 LANGUAGE plpgsql
 SET plan_cache_mode TO 'force_generic_plan'
 SET enable_seqscan TO 'off'
 SET enable_bitmapscan TO 'off'
 SET jit TO 'off'
AS $function$
#variable_conflict use_column
DECLARE /* revision 3 */
  now_ms bigint := (date_part('epoch', statement_timestamp()) * 1000)::bigint;
  given_inbox text := asked->>'inbox';
  given_token text := asked->>'token';
  given_worker text := asked->>'worker';
  given_lease_ms bigint := asked->>'leaseMs';
  free_slots bigint := asked->>'slots';
  tenant_cap bigint := asked->>'cap';
  held jsonb := asked->'held';
  is_inbox_paused bigint;
  stored_turns jsonb;
  turns jsonb;
  kinds text[];
  kind text;
  quota bigint;
  spent jsonb;
  in_turn text[];
  candidate text COLLATE "C";
  is_candidate_paused int;
  has_wrapped boolean;
  set_aside bigint := 0;
  changed bigint;
  has_more boolean := false;
  expired jsonb := '[]';
  leased jsonb := '[]';
  names text[] := '{}';
BEGIN
  SELECT is_paused, jsonb_build_object('last', turn_status, 'first', turn_first, 'retry', turn_retry)
  INTO is_inbox_paused, stored_turns FROM "hooklatch_inbox_inboxes" WHERE inbox = given_inbox;
  IF is_inbox_paused = 1 THEN
    summary := jsonb_build_object('expired', expired, 'leased', leased, 'hasMore', false, 'now', now_ms);
    RETURN NEXT;
    RETURN;
  END IF;

  WITH taken AS (
    UPDATE "hooklatch_inbox_lanes" SET token = CASE WHEN substr(token, 1, length(given_worker)) = given_worker THEN token ELSE given_token END,
      due_at = now_ms + given_lease_ms
    WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM "hooklatch_inbox_lanes" WHERE inbox = given_inbox AND status = 'leased' AND due_at <= now_ms
      LIMIT free_slots FOR UPDATE SKIP LOCKED))
    RETURNING lane, token, version, tenant_key)
  SELECT coalesce(jsonb_agg(jsonb_build_array(lane, version, tenant_key, token)), '[]') INTO expired FROM taken;
  free_slots := free_slots - jsonb_array_length(expired);

  WITH due AS (
    SELECT place, lane FROM (VALUES ('resting', now_ms), ('later', least(now_ms, (asked->>'retriesDueBy')::bigint))) AS kinds (kind, due_by),
    LATERAL (
      SELECT ctid AS place, lane FROM "hooklatch_inbox_lanes" WHERE inbox = given_inbox AND status IN ('later', 'resting') AND status = kind AND due_at <= due_by
      ORDER BY due_at LIMIT 1000 FOR UPDATE SKIP LOCKED) AS found
  ), given AS MATERIALIZED (
    SELECT place, CASE WHEN head_state <> 'waiting' THEN 'retry' ELSE 'first' END AS given_status,
      (SELECT CASE WHEN length(tenant) >= 200
      THEN '"' || encode(sha256(convert_to(tenant, 'UTF8')), 'hex') ELSE coalesce(tenant, '') END FROM "hooklatch_inbox_events" WHERE ref = head_ref) AS given_tenant_key
    FROM due LEFT JOIN LATERAL (SELECT ref AS head_ref, state AS head_state FROM "hooklatch_inbox_states" AS unfinished
    WHERE unfinished.lane = due.lane AND state IN ('waiting', 'running', 'retrying')
    ORDER BY (state <> 'running'), happened_at, rank, ref LIMIT 1) AS head ON true)
  UPDATE "hooklatch_inbox_lanes" SET status = given_status, tenant_key = coalesce(given_tenant_key, tenant_key) FROM given WHERE ctid = place;
  GET DIAGNOSTICS changed = ROW_COUNT;
  has_more := changed >= 1000;

  turns := coalesce(stored_turns, '{"last": "retry", "first": "", "retry": ""}');
  kinds := CASE turns->>'last' WHEN 'first' THEN ARRAY['retry', 'first', 'retry'] ELSE ARRAY['first', 'retry', 'first'] END;
  FOR round IN 1..3 LOOP
    kind := kinds[round];
    quota := CASE round WHEN 1 THEN (free_slots + 1) / 2 ELSE free_slots END;
    spent := '{}';
    WHILE quota > 0 LOOP
      in_turn := '{}';
      candidate := turns->>kind;
      has_wrapped := false;
      WHILE cardinality(in_turn) < quota AND set_aside < 5 * 1000 LOOP
        SELECT tenant_key, (SELECT 1 FROM "hooklatch_inbox_paused_tenants" AS pause WHERE pause.inbox = given_inbox AND pause.tenant_key = ready.tenant_key AND is_resuming = 0) INTO candidate, is_candidate_paused
        FROM "hooklatch_inbox_lanes" AS ready WHERE inbox = given_inbox AND status IN ('first', 'retry', 'paused') AND status = kind AND tenant_key > candidate
        ORDER BY tenant_key LIMIT 1;
        IF candidate IS NULL THEN
          EXIT WHEN has_wrapped;
          has_wrapped := true;
          SELECT tenant_key, (SELECT 1 FROM "hooklatch_inbox_paused_tenants" AS pause WHERE pause.inbox = given_inbox AND pause.tenant_key = ready.tenant_key AND is_resuming = 0) INTO candidate, is_candidate_paused
          FROM "hooklatch_inbox_lanes" AS ready WHERE inbox = given_inbox AND status IN ('first', 'retry', 'paused') AND status = kind ORDER BY tenant_key LIMIT 1;
        END IF;
        EXIT WHEN candidate IS NULL OR (has_wrapped AND candidate > turns->>kind);

        IF is_candidate_paused = 1 THEN
          PERFORM FROM "hooklatch_inbox_paused_tenants" WHERE inbox = given_inbox AND tenant_key = candidate AND is_resuming = 0 FOR SHARE SKIP LOCKED;
          CONTINUE WHEN NOT FOUND;
          UPDATE "hooklatch_inbox_lanes" SET status = 'paused' WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM "hooklatch_inbox_lanes" WHERE inbox = given_inbox AND status IN ('first', 'retry', 'paused') AND status = kind AND tenant_key = candidate
            LIMIT 1000 FOR UPDATE SKIP LOCKED));
          GET DIAGNOSTICS changed = ROW_COUNT;
          set_aside := set_aside + changed;
          has_more := has_more OR changed = 1000 OR set_aside >= 5 * 1000;
        ELSIF NOT spent ? candidate AND (candidate = '' OR coalesce((held->>candidate)::bigint, 0) < tenant_cap) THEN
          in_turn := in_turn || candidate;
        END IF;
      END LOOP;
      EXIT WHEN cardinality(in_turn) = 0;

      WITH shares AS (
        SELECT share_key, least(quota / cardinality(in_turn),
          CASE WHEN share_key <> '' THEN tenant_cap - coalesce((held->>share_key)::bigint, 0) END) AS share
        FROM unnest(in_turn) AS share_key
      ), chosen AS MATERIALIZED (
        SELECT share_key, share, ARRAY(
          SELECT ctid FROM "hooklatch_inbox_lanes" WHERE inbox = given_inbox AND status IN ('first', 'retry', 'paused') AND status = kind AND tenant_key = share_key
          ORDER BY due_at LIMIT share FOR UPDATE SKIP LOCKED) AS places
        FROM shares
      ), taken AS (
        UPDATE "hooklatch_inbox_lanes" SET status = 'leased', token = given_token, due_at = now_ms + given_lease_ms WHERE ctid = ANY (ARRAY(SELECT unnest(places) FROM chosen))
        RETURNING lane, version, tenant_key)
      SELECT count(*), leased || coalesce(jsonb_agg(jsonb_build_array(lane, version, tenant_key)), '[]'), names || array_agg(lane),
        held || (SELECT jsonb_object_agg(share_key, coalesce((held->>share_key)::bigint, 0) + cardinality(places)) FROM chosen),
        spent || (SELECT coalesce(jsonb_object_agg(share_key, true), '{}') FROM chosen WHERE cardinality(places) < share)
      INTO changed, leased, names, held, spent FROM taken;
      quota := quota - changed;
      free_slots := free_slots - changed;
      turns := turns || jsonb_build_object('last', kind, kind, in_turn[cardinality(in_turn)]);
    END LOOP;
  END LOOP;
  IF turns <> stored_turns THEN
    UPDATE "hooklatch_inbox_inboxes" SET turn_status = turns->>'last', turn_first = turns->>'first', turn_retry = turns->>'retry'
    WHERE ctid = (SELECT ctid FROM "hooklatch_inbox_inboxes" WHERE inbox = given_inbox FOR UPDATE SKIP LOCKED);
  END IF;

  IF (asked->>'startsEvents')::boolean AND cardinality(names) > 0 THEN
    RETURN QUERY WITH started AS (
      UPDATE "hooklatch_inbox_states" AS starting SET state = 'running', tries = tries + 1, fence = fence + 1, next_try_at = NULL,
      first_try_at = coalesce(first_try_at, now_ms), last_try_at = now_ms, burst = NULL, late = coalesce((SELECT 1 FROM "hooklatch_inbox_states" AS newer WHERE newer.lane = starting.lane AND newer.handled_at IS NOT NULL
    AND newer.happened_at >= starting.happened_at AND newer.has_own_time >= starting.has_own_time
    AND (newer.happened_at + 0, newer.rank, newer.ref) > (starting.happened_at, starting.rank, starting.ref)
    ORDER BY newer.happened_at, newer.ref LIMIT 1), CASE WHEN starting.has_own_time = 0 THEN (SELECT 1 FROM (
      SELECT newer.has_own_time, newer.rank FROM "hooklatch_inbox_states" AS newer WHERE newer.lane = starting.lane AND newer.handled_at IS NOT NULL AND newer.happened_at > starting.happened_at - 86400000
      ORDER BY newer.happened_at DESC, newer.ref DESC LIMIT 10) AS latest
    WHERE latest.has_own_time = 0 AND latest.rank > starting.rank LIMIT 1) END, 0)
      WHERE ctid = ANY (ARRAY(
        SELECT place FROM unnest(names) AS name, LATERAL (SELECT ctid AS head_place FROM "hooklatch_inbox_states" AS unfinished
    WHERE unfinished.lane = name AND state IN ('waiting', 'running', 'retrying')
    ORDER BY (state <> 'running'), happened_at, rank, ref LIMIT 1) AS head,
        LATERAL (
          SELECT ctid AS place FROM "hooklatch_inbox_states" WHERE ctid = head_place AND (state || '') IN ('waiting', 'retrying') AND coalesce(next_try_at, 0) <= now_ms AND cut_offs < 2
          FOR UPDATE SKIP LOCKED) AS free))
      RETURNING *)
    SELECT NULL::text, started.ref, started.received_at, started.happened_at, started.rank, started.tries, started.next_try_at, started.late, started.fence, started.first_try_at, started.last_try_at, started.cut_offs, started.handled_at, started.state, started.lane, started.history,
      event.signed_at, event.attempt, event.secret_index, event.tenant, event.id, event.type, event.subject, event.person, event.url, event.trace,
      length(event.body) AS bytes, CASE WHEN length(event.body) <= (asked->>'maxBodyBytes')::bigint THEN event.body END AS body
    FROM started, LATERAL (SELECT * FROM "hooklatch_inbox_events" WHERE ref = started.ref LIMIT 1) AS event;
  END IF;
  summary := jsonb_build_object('expired', expired, 'leased', leased, 'hasMore', has_more, 'now', now_ms);
  RETURN NEXT;
END $function$;
