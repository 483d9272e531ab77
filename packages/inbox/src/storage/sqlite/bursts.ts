import { readCandidates, readyMembers, wholeBursts } from "../common/bursts.js";
import { givenLanes } from "../given-rows.js";
import type { Integer } from "../rows.js";
import { oneOf, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { fromFirstInLane } from "../tables.js";
import { TRANSITIONS } from "../transitions.js";
import type { SqliteDatabase } from "./database.js";
import { readStarted } from "./tries.js";

export const burstStatements = {
  readBurstCandidates: (db, lanes, limit) =>
    readCandidates(db, lanes, {
      firstRefs: sql`SELECT first.ref FROM ${givenLanes(lanes)} CROSS JOIN ${db.tables.states} AS first
        WHERE first.ref IN (SELECT ref ${fromFirstInLane(db.tables, raw("given_lane"), { limit: sql`${limit}` })})`,
      isOneOf: (select) => sql`IN (${select})`,
    }),

  startBursts: (db, bursts, token, maxBodyBytes) =>
    db.transaction((run) => {
      const { tables } = db;
      const recorded = run<{ lane: string }>(sql`
        WITH ready AS MATERIALIZED (${readyMembers(db, bursts)}), whole AS MATERIALIZED (${wholeBursts(tables, bursts, token)})
        UPDATE ${tables.lanes} SET burst = given_record FROM whole WHERE lane = given_lane RETURNING lane`);
      const lanes = new Set(recorded.map(({ lane }) => lane));
      const refs = bursts.flatMap(({ lane, members }) => (lanes.has(lane) ? members.map(({ ref }) => ref) : []));
      const started = run<{ ref: Integer }>(
        sql`UPDATE ${tables.states} SET ${TRANSITIONS.start.assignments} WHERE ref ${oneOf(refs)} RETURNING ref`,
      );
      return readStarted(run, tables, started, maxBodyBytes);
    }),
} satisfies Partial<Statements<SqliteDatabase>>;
