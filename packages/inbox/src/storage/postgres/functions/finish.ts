import { mayFinish, tryResults } from "../../common/tries.js";
import { LANE_MOVES, laneMay, RELEASED_DUE_AT, RELEASED_STATUS } from "../../lane-moves.js";
import { NOW, raw, sql } from "../../sql.js";
import { firstInLane } from "../../tables.js";
import { TRANSITIONS } from "../../transitions.js";
import { END_COLUMNS, RELEASE_COLUMNS } from "../../work-rows.js";
import { defineFunction, givenIn, NAMED, type PostgresFunction } from "./function.js";

/**
 * The operation `finish`, which gives a `FinishAnswer` as JSON. Its statements end the tries, read those that it could not end, lock
 * the lanes that have no running try left, and release them.
 *
 * It passes over an event that is locked. A handler's open transaction may yet commit that as handled, and waiting would hold up
 * the whole batch. It waits for lanes, and locks them in the order of their names, as receipts and changes do.
 */
export const FINISH: PostgresFunction = defineFunction(
  "finish",
  { ends: "jsonb", releases: "jsonb" },
  {
    returns: "text",
    variables: `
  written bigint[];
  states jsonb := '{}';
  busy jsonb := '{}';
  locked jsonb;
  waits jsonb;`,
    body: sql`
  WITH free AS MATERIALIZED (
    SELECT * FROM ${givenIn("ends", END_COLUMNS)},
    LATERAL (SELECT ctid AS place FROM {states} WHERE ref = given_ref AND ${mayFinish(NAMED)} FOR UPDATE SKIP LOCKED) AS found
  ), ended AS (
    UPDATE {states} SET ${TRANSITIONS.end.assignments} FROM free WHERE ctid = place RETURNING given_place)
  SELECT ARRAY(SELECT given_place FROM ended) INTO written;

  IF cardinality(written) < jsonb_array_length(ends) THEN
    WITH unwritten AS (
      SELECT * FROM ${givenIn("ends", END_COLUMNS)} WHERE given_place NOT IN (SELECT unnest(written))
    ), results AS MATERIALIZED (${tryResults(NAMED, raw("unwritten"))})
    SELECT jsonb_object_agg(given_place, result), coalesce(jsonb_object_agg(given_lane, true) FILTER (WHERE result = 'running'), '{}')
    INTO states, busy FROM results;
  END IF;

  SELECT jsonb_object_agg(given_place, version) INTO locked
  FROM (SELECT * FROM ${givenIn("releases", RELEASE_COLUMNS)} WHERE NOT busy ? given_lane ORDER BY given_lane COLLATE "C") AS sorted,
  LATERAL (SELECT version FROM {lanes} WHERE lane = given_lane AND ${laneMay("release")} FOR UPDATE) AS found;

  WITH decided AS MATERIALIZED (
    SELECT given_place, place, ${RELEASED_STATUS} AS given_status, ${RELEASED_DUE_AT} AS given_due_at
    FROM ${givenIn("releases", RELEASE_COLUMNS)}
    CROSS JOIN LATERAL (SELECT ctid AS place, version AS held_version FROM {lanes} WHERE lane = given_lane LIMIT 1) AS held
    LEFT JOIN LATERAL (${firstInLane(NAMED, raw("given_lane"), "state AS head_state, next_try_at AS head_due_at")}) AS head ON true
    WHERE locked ? given_place::text
  ), emptied AS (
    DELETE FROM {lanes} WHERE ctid = ANY (ARRAY(SELECT place FROM decided WHERE given_status = 'none'))
  ), released AS (
    UPDATE {lanes} SET ${LANE_MOVES.release.assignments} FROM decided WHERE ctid = place AND given_status <> 'none')
  SELECT coalesce(jsonb_object_agg(given_place, given_due_at - ${NOW}), '{}') INTO waits
  FROM decided WHERE given_status IN ('later', 'resting');

  RETURN jsonb_build_object('states', states, 'waits', waits);`,
  },
);
