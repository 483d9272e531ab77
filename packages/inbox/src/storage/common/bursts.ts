// What both databases' statements for bursts are made of.
import { givenBursts, givenStarts } from "../given-rows.js";
import { type Integer, optionalNumber } from "../rows.js";
import { given, NOW, raw, type Sql, sql } from "../sql.js";
import type { Operations } from "../storage.js";
import { type Database, fromFirstInLane, type Tables } from "../tables.js";
import { may } from "../transitions.js";
import type { BurstCandidate, BurstStart, ClaimedLane } from "../values.js";
import { unlessPaused } from "./pauses.js";

interface CandidateRow
  extends Record<"ref" | "fence" | "tries" | "happened_at" | "received_at" | "has_subject" | "now", Integer> {
  lane: string;
  state: BurstCandidate["state"];
  next_try_at: Integer | null;
  bytes: Integer | null;
}

/** `isOneOf` makes the condition for a SELECT of refs, and `firstRefs` is a SELECT of the lanes' first events. */
export async function readCandidates(
  db: Database,
  lanes: readonly ClaimedLane[],
  { firstRefs, isOneOf }: { firstRefs: Sql; isOneOf(select: Sql): Sql },
): ReturnType<Operations["readBurstCandidates"]> {
  const recorded = given(
    { ref: "bigint" },
    lanes.flatMap(({ recorded }) => recorded.map(({ ref }) => ({ ref }))),
  );
  // Joining '' keeps the planner off the index of all unfinished events.
  const rows = await db.read<CandidateRow>(sql`
    SELECT lane, s.ref, fence, state, tries, happened_at, s.received_at, next_try_at, length(body) AS bytes, ${NOW} AS now,
      CASE WHEN subject IS NULL THEN 0 ELSE 1 END AS has_subject
    FROM ${db.tables.states} AS s CROSS JOIN ${db.tables.events} AS e
    WHERE s.ref ${isOneOf(sql`${firstRefs} UNION SELECT given_ref FROM ${recorded}`)} AND e.ref = s.ref
      AND (state || '') IN ('waiting', 'running', 'retrying')
    ORDER BY (state <> 'running'), happened_at, s.ref`);
  const lists = new Map(lanes.map(({ lane }): [string, BurstCandidate[]] => [lane, []]));
  for (const row of rows) lists.get(row.lane)?.push(toCandidate(row));
  return { lists: [...lists.values()], now: Number(rows[0]?.now) };
}

function toCandidate(row: CandidateRow): BurstCandidate {
  return {
    ref: Number(row.ref),
    fence: Number(row.fence),
    state: row.state,
    tries: Number(row.tries),
    happenedAt: Number(row.happened_at),
    receivedAt: Number(row.received_at),
    nextTryAt: optionalNumber(row.next_try_at),
    hasSubject: Number(row.has_subject) === 1,
    bytes: Number(row.bytes),
  };
}

/** A SELECT of the `ref` and `lane` of each member that may start, as a row of `states` named `member`. */
export function readyMembers(db: Database, bursts: readonly BurstStart[]): Sql {
  return sql`
    SELECT ref, lane FROM ${givenStarts(bursts.flatMap(({ members }) => members))} CROSS JOIN ${db.tables.states} AS member
    WHERE ref = given_ref AND ${may("start")} ${unlessPaused(db, raw("member"))}`;
}

/** A SELECT of the bursts whose lane is still leased, whose members are all in `ready`, and before which no other event must run. */
export function wholeBursts(tables: Tables, bursts: readonly BurstStart[], token: string): Sql {
  const firstOther = fromFirstInLane(tables, raw("given_lane"), {
    condition: raw("AND ref NOT IN (SELECT ref FROM ready)"),
  });
  return sql`
    SELECT given_lane, given_record FROM ${givenBursts(bursts)} CROSS JOIN ${tables.lanes} AS held
    WHERE held.lane = given_lane AND token = ${token} AND due_at + 0 > ${NOW}
      AND (given_lane, given_size) IN (SELECT lane, count(*) FROM ready GROUP BY lane)
      AND (SELECT state = 'running' OR (happened_at, ref) < (given_last_at, given_last_ref) ${firstOther}) IS NOT TRUE`;
}
