import { LANE_MOVES, READY_STATUS } from "../../lane-moves.js";
import { NOW, raw, sql } from "../../sql.js";
import { firstInLane, IN_TURNS, isLate, isTenantPaused, SCHEDULED } from "../../tables.js";
import { may, TRANSITIONS } from "../../transitions.js";
import { STARTED_TYPES, startedColumns } from "../../work-rows.js";
import { LANES_PER_STEP, SUSPECT_AFTER } from "../../work-values.js";
import { tenantKey } from "../spelling.js";
import { defineFunction, NAMED, type PostgresFunction } from "./function.js";

const STEP = raw(String(LANES_PER_STEP));

/** A lane or an event that is locked is being written by someone else, and is left for the next call. Nothing here waits for a lock. */
const TAKE_OVER = sql`
  WITH taken AS (
    UPDATE {lanes} SET ${LANE_MOVES.takeOver.assignments}
    WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM {lanes} WHERE inbox = given_inbox AND status = 'leased' AND ${LANE_MOVES.takeOver.guard}
      LIMIT free_slots FOR UPDATE SKIP LOCKED))
    RETURNING lane, token, version, tenant_key)
  SELECT coalesce(jsonb_agg(jsonb_build_array(lane, version, tenant_key, token)), '[]') INTO expired FROM taken;
  free_slots := free_slots - jsonb_array_length(expired);`;

const MAKE_READY = sql`
  WITH due AS (
    SELECT place, lane FROM (VALUES ('resting', ${NOW}), ('later', least(${NOW}, (asked->>'retriesDueBy')::bigint))) AS kinds (kind, due_by),
    LATERAL (
      SELECT ctid AS place, lane FROM {lanes} WHERE inbox = given_inbox AND ${SCHEDULED} AND status = kind AND due_at <= due_by
      ORDER BY due_at LIMIT ${STEP} FOR UPDATE SKIP LOCKED) AS found
  ), given AS MATERIALIZED (
    SELECT place, ${READY_STATUS} AS given_status,
      (SELECT ${tenantKey(raw("tenant"))} FROM {events} WHERE ref = head_ref) AS given_tenant_key
    FROM due LEFT JOIN LATERAL (${firstInLane(NAMED, raw("due.lane"), "ref AS head_ref, state AS head_state")}) AS head ON true)
  UPDATE {lanes} SET ${LANE_MOVES.makeReady.assignments} FROM given WHERE ctid = place;
  GET DIAGNOSTICS changed = ROW_COUNT;
  has_more := changed >= ${STEP};`;

/**
 * Walks once round the tenants that have a lane of this kind, from the one after the last to have had its turn, until it has one
 * for each slot. The lock on a pause makes a resume wait, so that the resume sees the lanes that are set aside here.
 */
const FIND_TURNS = sql`
      in_turn := '{}';
      candidate := turns->>kind;
      has_wrapped := false;
      WHILE cardinality(in_turn) < quota AND set_aside < 5 * ${STEP} LOOP
        SELECT tenant_key, ${isTenantPaused(NAMED, raw("given_inbox"), raw("ready.tenant_key"))} INTO candidate, is_candidate_paused
        FROM {lanes} AS ready WHERE inbox = given_inbox AND ${IN_TURNS} AND status = kind AND tenant_key > candidate
        ORDER BY tenant_key LIMIT 1;
        IF candidate IS NULL THEN
          EXIT WHEN has_wrapped;
          has_wrapped := true;
          SELECT tenant_key, ${isTenantPaused(NAMED, raw("given_inbox"), raw("ready.tenant_key"))} INTO candidate, is_candidate_paused
          FROM {lanes} AS ready WHERE inbox = given_inbox AND ${IN_TURNS} AND status = kind ORDER BY tenant_key LIMIT 1;
        END IF;
        EXIT WHEN candidate IS NULL OR (has_wrapped AND candidate > turns->>kind);

        IF is_candidate_paused = 1 THEN
          PERFORM FROM {paused_tenants} WHERE inbox = given_inbox AND tenant_key = candidate AND is_resuming = 0 FOR SHARE SKIP LOCKED;
          CONTINUE WHEN NOT FOUND;
          UPDATE {lanes} SET ${LANE_MOVES.setAside.assignments} WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM {lanes} WHERE inbox = given_inbox AND ${IN_TURNS} AND status = kind AND tenant_key = candidate
            LIMIT ${STEP} FOR UPDATE SKIP LOCKED));
          GET DIAGNOSTICS changed = ROW_COUNT;
          set_aside := set_aside + changed;
          has_more := has_more OR changed = ${STEP} OR set_aside >= 5 * ${STEP};
        ELSIF NOT spent ? candidate AND (candidate = '' OR coalesce((held->>candidate)::bigint, 0) < tenant_cap) THEN
          in_turn := in_turn || candidate;
        END IF;
      END LOOP;`;

/** Each of those tenants gets an equal share. One that has fewer lanes than that is spent, and leaves the rest to the next pass. */
const LEASE = sql`
      WITH shares AS (
        SELECT share_key, least(quota / cardinality(in_turn),
          CASE WHEN share_key <> '' THEN tenant_cap - coalesce((held->>share_key)::bigint, 0) END) AS share
        FROM unnest(in_turn) AS share_key
      ), chosen AS MATERIALIZED (
        SELECT share_key, share, ARRAY(
          SELECT ctid FROM {lanes} WHERE inbox = given_inbox AND ${IN_TURNS} AND status = kind AND tenant_key = share_key
          ORDER BY due_at LIMIT share FOR UPDATE SKIP LOCKED) AS places
        FROM shares
      ), taken AS (
        UPDATE {lanes} SET ${LANE_MOVES.lease.assignments} WHERE ctid = ANY (ARRAY(SELECT unnest(places) FROM chosen))
        RETURNING lane, version, tenant_key)
      SELECT count(*), leased || coalesce(jsonb_agg(jsonb_build_array(lane, version, tenant_key)), '[]'), names || array_agg(lane),
        held || (SELECT jsonb_object_agg(share_key, coalesce((held->>share_key)::bigint, 0) + cardinality(places)) FROM chosen),
        spent || (SELECT coalesce(jsonb_object_agg(share_key, true), '{}') FROM chosen WHERE cardinality(places) < share)
      INTO changed, leased, names, held, spent FROM taken;
      quota := quota - changed;
      free_slots := free_slots - changed;
      turns := turns || jsonb_build_object('last', kind, kind, in_turn[cardinality(in_turn)]);`;

/** It is a statement after the lease, or it could miss what the lane's last holder has committed. */
const START = sql`
    RETURN QUERY WITH started AS (
      UPDATE {states} AS starting SET ${TRANSITIONS.start.assignments}, burst = NULL, late = ${isLate(NAMED, raw("starting"))}
      WHERE ctid = ANY (ARRAY(
        SELECT place FROM unnest(names) AS name, LATERAL (${firstInLane(NAMED, raw("name"), "ctid AS head_place")}) AS head,
        LATERAL (
          SELECT ctid AS place FROM {states} WHERE ctid = head_place AND ${may("start")} AND cut_offs < ${raw(String(SUSPECT_AFTER))}
          FOR UPDATE SKIP LOCKED) AS free))
      RETURNING *)
    SELECT NULL::text, ${startedColumns("event", "started", raw("(asked->>'maxBodyBytes')::bigint"))}
    FROM started, LATERAL (SELECT * FROM {events} WHERE ref = started.ref LIMIT 1) AS event;`;

/**
 * The operation `take`, which sqlite/take.ts does in the same steps. `asked` is a `TakeRequest`. It gives a row for each event that
 * it has started, and a last one with only a `summary` of the lanes.
 *
 * The kind of lane that did not go last gets half of the slots, the other kind the rest, and the first any that are then left.
 */
export const TAKE: PostgresFunction = defineFunction(
  "take",
  { asked: "jsonb" },
  {
    returns: `TABLE (summary text, ${STARTED_TYPES})`,
    variables: `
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
  names text[] := '{}';`,
    body: sql`
  SELECT is_paused, jsonb_build_object('last', turn_status, 'first', turn_first, 'retry', turn_retry)
  INTO is_inbox_paused, stored_turns FROM {inboxes} WHERE inbox = given_inbox;
  IF is_inbox_paused = 1 THEN
    summary := jsonb_build_object('expired', expired, 'leased', leased, 'hasMore', false, 'now', ${NOW});
    RETURN NEXT;
    RETURN;
  END IF;
${TAKE_OVER}
${MAKE_READY}

  turns := coalesce(stored_turns, '{"last": "retry", "first": "", "retry": ""}');
  kinds := CASE turns->>'last' WHEN 'first' THEN ARRAY['retry', 'first', 'retry'] ELSE ARRAY['first', 'retry', 'first'] END;
  FOR round IN 1..3 LOOP
    kind := kinds[round];
    quota := CASE round WHEN 1 THEN (free_slots + 1) / 2 ELSE free_slots END;
    spent := '{}';
    WHILE quota > 0 LOOP${FIND_TURNS}
      EXIT WHEN cardinality(in_turn) = 0;
${LEASE}
    END LOOP;
  END LOOP;
  IF turns <> stored_turns THEN
    UPDATE {inboxes} SET turn_status = turns->>'last', turn_first = turns->>'first', turn_retry = turns->>'retry'
    WHERE ctid = (SELECT ctid FROM {inboxes} WHERE inbox = given_inbox FOR UPDATE SKIP LOCKED);
  END IF;

  IF (asked->>'startsEvents')::boolean AND cardinality(names) > 0 THEN${START}
  END IF;
  summary := jsonb_build_object('expired', expired, 'leased', leased, 'hasMore', has_more, 'now', ${NOW});
  RETURN NEXT;`,
  },
);
