// A worker's statements on Postgres. Every statement that waits for lanes locks them in the order of their names, and after any
// events, so that no two wait for each other.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import { startableLanes } from "../common/tries.js";
import { LANE_MOVES, laneMay } from "../lane-moves.js";
import type { Integer } from "../rows.js";
import { oneOf, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { IN_TURNS, isLate, type Tables } from "../tables.js";
import { IS_AS_PLANNED, may, TRANSITIONS } from "../transitions.js";
import {
  givenMembers,
  givenRenewals,
  type StartedRow,
  startedColumns,
  toFinished,
  toFinishRows,
  toStartedEvent,
  toVersions,
} from "../work-rows.js";
import type { TakenLane, TryEnd } from "../work-values.js";
import type { PostgresDatabase } from "./database.js";

type SummedLane = [lane: string, version: number, tenantKey: string, token?: string];
interface Summary {
  readonly expired: SummedLane[];
  readonly leased: SummedLane[];
  readonly hasMore: boolean;
  readonly now: number;
}

/** Locks a burst's members in the order of their refs, as an erasure does, so that the two never wait for each other. */
export function lockedInOrder({ states }: Tables, ends: readonly TryEnd[]): Sql {
  const refs = ends.map(({ event }) => event.ref);
  return sql`ref = ANY (ARRAY(SELECT ref FROM ${states} WHERE ref ${oneOf(refs)} ORDER BY ref FOR UPDATE))`;
}

export const workingStatements = {
  async take(db, { cap, ...request }) {
    const asked = {
      ...request,
      inbox: db.storedName,
      cap: cap?.lanes ?? Number.MAX_SAFE_INTEGER,
      held: Object.fromEntries(cap?.held ?? []),
    };
    const rows = await db.write<StartedRow & { summary: string }>(
      sql`SELECT * FROM ${db.named("take")}(${JSON.stringify(asked)}::jsonb)`,
    );
    const { expired, leased, hasMore, now }: Summary = JSON.parse(rows.at(-1)?.summary as string);
    const toLane = ([lane, version, tenantKey, token]: SummedLane): TakenLane => {
      return { lane, version, tenantKey, token: token ?? request.token, hadExpired: token !== undefined };
    };
    const started = rows.slice(0, -1).map(toStartedEvent);
    return { lanes: [...expired, ...leased].map(toLane), started: started.sort(byRef), hasMore, now };
  },

  async finish(db, laneEnds) {
    const { ends, releases } = toFinishRows(laneEnds);
    const [row] = await db.write<{ answer: string }>(
      sql`SELECT ${db.named("finish")}(${JSON.stringify(ends)}::jsonb, ${JSON.stringify(releases)}::jsonb) AS answer`,
    );
    return toFinished(laneEnds, JSON.parse(row?.answer as string));
  },

  async renew({ tables, writeUrgently }, lanes, leaseMs) {
    const rows = await writeUrgently<{ place: Integer; version: Integer }>(sql`
      WITH locked AS MATERIALIZED (
        SELECT given.* FROM ${givenRenewals(lanes, leaseMs)} JOIN ${tables.lanes} AS held ON lane = given_lane
        WHERE ${laneMay("renew")} ORDER BY lane FOR UPDATE OF held)
      UPDATE ${tables.lanes} SET ${LANE_MOVES.renew.assignments} FROM locked WHERE lane = given_lane
      RETURNING given_place AS place, version`);
    return toVersions(lanes, rows);
  },

  async start(db, tries, token, maxBodyBytes) {
    const { tables } = db;
    const rows = await db.write<StartedRow>(sql`
      WITH ready AS MATERIALIZED (
        SELECT ref, lane, given_burst FROM ${givenMembers(tries)} JOIN ${tables.states} AS member ON ref = given_ref
        WHERE ${may("start")} AND ${IS_AS_PLANNED} FOR UPDATE OF member SKIP LOCKED
      ), startable AS MATERIALIZED (${startableLanes(db, tries, token, raw("ready"))} ORDER BY held.lane FOR UPDATE OF held)
      UPDATE ${tables.states} AS s SET ${TRANSITIONS.start.assignments}, burst = given_burst, late = ${isLate(tables, raw("s"))}
      FROM ready, ${tables.events} AS e
      WHERE s.ref = ready.ref AND e.ref = ready.ref AND ready.lane IN (SELECT lane FROM startable)
      RETURNING ${startedColumns("e", "s", sql`${maxBodyBytes}`)}`);
    return rows.map(toStartedEvent).sort(byRef);
  },

  /** It waits for locks, since a lane that it passed over would stay set aside. */
  async bringBackLanes({ tables, storedName, tenantKey, write }, tenant, limit) {
    const rows = await write(sql`
      UPDATE ${tables.lanes} SET ${LANE_MOVES.bringBack.assignments} WHERE lane = ANY (ARRAY(
        SELECT lane FROM ${tables.lanes} WHERE ${laneMay("bringBack")} AND lane = ANY (ARRAY(
          SELECT lane FROM ${tables.lanes} WHERE inbox = ${storedName} AND ${IN_TURNS} AND status = 'paused'
            AND tenant_key = ${tenantKey(sql`${toStoredText(tenant)}`)} ORDER BY due_at LIMIT ${limit}))
        ORDER BY lane FOR UPDATE))
      RETURNING 1`);
    return rows.length;
  },
} satisfies Partial<Statements<PostgresDatabase>>;

const byRef = (one: { ref: number }, other: { ref: number }): number => one.ref - other.ref;
