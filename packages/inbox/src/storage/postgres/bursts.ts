import { readCandidates, readyMembers, wholeBursts } from "../common/bursts.js";
import { givenLanes } from "../given-rows.js";
import { eventColumns, type StartedRow, startedColumns, toStartedEvent } from "../rows.js";
import { raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { fromFirstInLane, isLate } from "../tables.js";
import { TRANSITIONS } from "../transitions.js";

export const burstStatements = {
  readBurstCandidates: (db, lanes, limit) =>
    readCandidates(db, lanes, {
      firstRefs: sql`SELECT ref FROM ${givenLanes(lanes)},
        LATERAL (SELECT ref ${fromFirstInLane(db.tables, raw("given_lane"), { limit: sql`${limit}` })}) AS first`,
      isOneOf: (select) => sql`= ANY (ARRAY(${select}))`,
    }),

  /** The members are locked before their lanes, and those in the order of their names, as in every other statement. */
  async startBursts(db, bursts, token, maxBodyBytes) {
    const { tables } = db;
    const rows = await db.write<StartedRow>(sql`
      WITH ready AS MATERIALIZED (${readyMembers(db, bursts)} FOR UPDATE OF member SKIP LOCKED),
      whole AS MATERIALIZED (${wholeBursts(tables, bursts, token)} ORDER BY held.lane FOR UPDATE OF held),
      recorded AS (UPDATE ${tables.lanes} SET burst = given_record FROM whole WHERE lane = given_lane)
      UPDATE ${tables.states} AS s SET ${TRANSITIONS.start.assignments} FROM ${tables.events} AS e
      WHERE e.ref = s.ref AND s.ref = ANY (ARRAY(SELECT ref FROM ready WHERE lane IN (SELECT given_lane FROM whole)))
      RETURNING ${eventColumns("e", "s")}, ${isLate(tables, raw("s"))} AS late, ${startedColumns(maxBodyBytes)}`);
    return rows.map(toStartedEvent);
  },
} satisfies Partial<Statements>;
