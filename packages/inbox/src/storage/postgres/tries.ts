// A worker passes over an event whose row is locked. A handler's open transaction may yet commit it as handled, and waiting for
// that would hold up every other event of the batch.
import { unlessPaused } from "../common/pauses.js";
import { endEach, isLeased } from "../common/tries.js";
import { givenStarts } from "../given-rows.js";
import { eventColumns, type StartedRow, startedColumns, type TryRow, toStartedEvent, whichEnded } from "../rows.js";
import { oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { fromFirstInLane, isLate, type Tables } from "../tables.js";
import { may, TRANSITIONS } from "../transitions.js";
import type { TryEnd } from "../values.js";

function isUnlocked({ states }: Tables, ends: readonly TryEnd[]): Sql {
  const refs = ends.map(({ event }) => event.ref);
  return sql`ref = ANY (ARRAY(SELECT ref FROM ${states} WHERE ref ${oneOf(refs)} FOR UPDATE SKIP LOCKED))`;
}

/** Locks a burst's members in the order of their refs, as an erasure does, so that the two never wait for each other. */
export function lockedInOrder({ states }: Tables, ends: readonly TryEnd[]): Sql {
  const refs = ends.map(({ event }) => event.ref);
  return sql`ref = ANY (ARRAY(SELECT ref FROM ${states} WHERE ref ${oneOf(refs)} ORDER BY ref FOR UPDATE))`;
}

export const tryStatements = {
  /** It must be a statement after the claim, or it could miss what the lane's last holder has committed. */
  async startTries(db, events, token, maxBodyBytes) {
    const { tables } = db;
    const rows = await db.write<StartedRow>(sql`
      UPDATE ${tables.states} AS s SET ${TRANSITIONS.start.assignments} FROM ${tables.events} AS e
      WHERE e.ref = s.ref AND s.ref = ANY (ARRAY(
        SELECT ref FROM ${givenStarts(events)} JOIN ${tables.states} AS ready ON ref = given_ref
        WHERE ${may("start")} AND ${isLeased(tables, raw("ready.lane"), token)}
          AND given_ref = (SELECT ref ${fromFirstInLane(tables, raw("ready.lane"))}) ${unlessPaused(db, raw("ready"))}
        FOR UPDATE OF ready SKIP LOCKED))
      RETURNING ${eventColumns("e", "s")}, ${isLate(tables, raw("s"))} AS late,
        ${startedColumns(maxBodyBytes)}`);
    return rows.map(toStartedEvent);
  },

  async endTries({ tables, write }, ends) {
    return whichEnded(ends, await write<TryRow>(endEach(tables, ends, sql`AND ${isUnlocked(tables, ends)}`)));
  },

  async takeOverTries({ tables, write }, ends, { lane, token }) {
    const condition = sql`AND ${isLeased(tables, lane, token)} AND ${isUnlocked(tables, ends)}`;
    return whichEnded(ends, await write<TryRow>(endEach(tables, ends, condition)));
  },
} satisfies Partial<Statements>;
