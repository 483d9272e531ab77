import { LANE_MOVES, laneMay } from "../../lane-moves.js";
import { NOW, raw, sql } from "../../sql.js";
import { firstInLane } from "../../tables.js";
import { tenantKey } from "../spelling.js";
import { defineFunction, NAMED, type PostgresFunction } from "./function.js";

/**
 * Stores a batch of events, and gives the place, from 1, of each one whose key was new. Its name, its parameters and the fields
 * that it requires are part of the stored format, since receivers of an earlier version go on calling it during a deploy.
 *
 * - `events` and `keys` are both asked in one statement, so a key that pruning moves from one to the other is seen in either.
 * - Keys, lanes and hours are each written in their order, so that no two batches wait for each other.
 * - `IS TRUE` makes Postgres look the stored refs up in a hash. As a join it compares every pair, since it expects one row.
 * - An hour's count is spread over 16 rows, or every receipt would wait for the commit of the one before.
 * - A tenant that is too long for the key of `hours` is counted under its hash.
 */
export const RECEIVE: PostgresFunction = defineFunction(
  "receive",
  { events: "json", bodies: "bytea" },
  {
    returns: "SETOF bigint",
    variables: `
  places bigint[];
  sleeping text[];`,
    body: sql`
  WITH numbered AS (
    SELECT nextval('{refs}') AS ref, coalesce(received_at, ${NOW}) AS arrived_at, given.*
    FROM ROWS FROM (json_to_recordset(events) AS (
      inbox text, key_hash text, lane text, tenant text, id text, type text, subject text, person text, happened_at bigint,
      tolerance_ms bigint, received_at bigint, signed_at bigint, attempt bigint, secret_index bigint, url text, trace text,
      rank bigint, other_persons text, is_added bigint, start int, length int
    )) WITH ORDINALITY AS given
    WHERE (SELECT 1 FROM {events} AS stored WHERE stored.key_hash = given.key_hash) IS NULL
      AND (SELECT 1 FROM {keys} AS kept WHERE kept.key_hash = given.key_hash) IS NULL
    ORDER BY ordinality
  ), stored AS (
    INSERT INTO {events}
      (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace, body)
    SELECT ref, inbox, key_hash, arrived_at, tenant, id, type, subject, person, signed_at, attempt, secret_index, url, trace,
      substring(bodies FROM start FOR length)
    FROM numbered ORDER BY key_hash, ref ON CONFLICT (key_hash) DO NOTHING RETURNING ref
  ), fresh AS (
    SELECT ref, inbox, tenant, lane, arrived_at, ordinality, rank, other_persons, is_added,
      CASE WHEN happened_at <= arrived_at + coalesce(tolerance_ms, 0) THEN happened_at END AS own_time
    FROM numbered WHERE (ref IN (SELECT ref FROM stored)) IS TRUE
  ), new_states AS (
    INSERT INTO {states} (ref, inbox, tenant_start, lane, state, happened_at, has_own_time, rank, is_added, received_at, changed_at)
    SELECT ref, inbox, substr(tenant, 1, 200), lane, 'waiting', coalesce(own_time, arrived_at), (own_time IS NOT NULL)::int,
      coalesce(rank, 0), coalesce(is_added, 0), arrived_at, ${NOW}
    FROM fresh
  ), new_persons AS (
    INSERT INTO {persons} (ref, place, inbox, person, received_at)
    SELECT ref, place, inbox, other_id, arrived_at
    FROM fresh, json_array_elements_text(other_persons::json) WITH ORDINALITY AS listed (other_id, place)
  ), written_lanes AS (
    INSERT INTO {lanes} AS known (lane, inbox, tenant_key, status, due_at)
    SELECT DISTINCT lane, inbox, ${tenantKey(raw("tenant"))}, 'first', ${NOW} FROM fresh ORDER BY lane
    ON CONFLICT (lane) DO UPDATE SET version = known.version + 1, tenant_key = excluded.tenant_key
    RETURNING lane, status
  ), counted_hours AS (
    INSERT INTO {hours} AS counted (inbox, hour, tenant, slot, received)
    SELECT inbox, arrived_at / 3600000,
      CASE WHEN octet_length(tenant) > 2000 THEN '"' || encode(sha256(convert_to(tenant, 'UTF8')), 'hex') ELSE coalesce(tenant, '') END,
      pg_backend_pid() % 16, count(*)
    FROM fresh GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (inbox, hour, tenant, slot) DO UPDATE SET received = counted.received + excluded.received
  )
  SELECT ARRAY(SELECT ordinality FROM fresh), ARRAY(SELECT lane FROM written_lanes WHERE ${laneMay("wake")}) INTO places, sleeping;

  IF cardinality(sleeping) > 0 THEN
    UPDATE {lanes} AS asleep SET ${LANE_MOVES.wake.assignments}
    WHERE lane = ANY (sleeping) AND (${firstInLane(NAMED, raw("asleep.lane"), "state")}) = 'waiting';
  END IF;
  RETURN QUERY SELECT unnest(places);`,
  },
);
