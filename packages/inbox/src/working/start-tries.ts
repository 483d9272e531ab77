// The statements that read the first events of lanes, and start their tries.

import type { Integer } from "../database/database.js";
import { STATE_BY_REF } from "../database/schema.js";
import { NOW, type Sql, sql } from "../database/sql.js";
import { type BodyRow, SUMMARY_COLUMNS, type SummaryRow } from "../event.js";
import type { InboxContext } from "../options.js";
import { type HeldLane, ofFirstEvent } from "./lanes.js";

/** What the start of a try gives. */
interface StartRow {
  ref: Integer;
  try_fence?: Integer | null;
  try_number: Integer;
  try_first_at: Integer;
  try_at: Integer;
  try_history: string;
}

/** The first unfinished event of a lane, as it was before any try of this round. Its body is read only if it is due. */
export interface Head extends SummaryRow, BodyRow {
  lane: string;
  due: Integer;
  fence: Integer;
  first_try_at: Integer | null;
  last_try_at: Integer | null;
  error: string | null;
  history: string;
  trace: string | null;
  now: Integer;
}

export interface Started {
  ref: Integer;
  fence: Integer;
  tries: Integer;
  first_try_at: Integer;
  last_try_at: Integer;
  history: string;
}

/** Whether a newer event of the lane of `s` has been handled. */
export function isLate({ database }: InboxContext): Sql {
  return sql`coalesce((SELECT 1 FROM ${database.tables.states} AS newer WHERE newer.lane = s.lane AND newer.handled_at IS NOT NULL
    AND (newer.happened_at, newer.ref) > (s.happened_at, s.ref) ORDER BY newer.happened_at, newer.ref LIMIT 1), 0)`;
}

/**
 * Reads the first event of each lane, and starts those that are due and have had fewer than `fewerTriesThan` tries. It must be a
 * statement after the one that claimed the lanes, or it could miss what their last holder has committed.
 */
export async function readHeadsAndStart(
  context: InboxContext,
  lanes: readonly HeldLane[],
  { token, fewerTriesThan }: { token: string; fewerTriesThan: number },
): Promise<{ heads: Head[]; started: Started[] }> {
  const { database } = context;
  const isDue = sql`s.state <> 'running' AND coalesce(s.next_try_at, 0) <= ${NOW}`;
  const heads = await database.readAndChange<Head & StartRow>(
    sql`WITH heads AS MATERIALIZED (
        SELECT ${ofFirstEvent(context, sql`ref`, sql`given_lane`)} AS ref FROM ${database.given(lanes, { lane: "text" })})
      SELECT ${SUMMARY_COLUMNS}, ${isLate(context)} AS late, s.lane, s.fence, s.first_try_at, s.last_try_at, s.error, s.history,
        e.trace, e.url, CASE WHEN ${isDue} THEN 1 ELSE 0 END AS due, CASE WHEN ${isDue} THEN e.body END AS body, ${NOW} AS now
      FROM heads CROSS JOIN ${database.tables.states} AS s CROSS JOIN ${database.tables.events} AS e
      WHERE s.ref = heads.ref AND e.ref = heads.ref`,
    { ref: "bigint", fence: "bigint", due: "bigint", tries: "bigint" },
    (given) =>
      starting(
        context,
        sql`(SELECT * FROM ${given} WHERE given_due = 1 AND given_tries < ${fewerTriesThan}) AS chosen`,
        token,
      ),
  );
  return { heads, started: heads.filter(({ try_fence }) => try_fence).map(toStarted) };
}

export async function startTries(context: InboxContext, heads: readonly Head[], token: string): Promise<Started[]> {
  const { database } = context;
  const tries = heads.map(({ ref, fence }) => ({ ref: Number(ref), fence: Number(fence) }));
  const given = database.given(tries, { ref: "bigint", fence: "bigint" });
  return (await database.write<StartRow>(starting(context, given, token))).map(toStarted);
}

/** A try counts from here. None starts in a lane that its worker no longer holds. */
function starting({ database }: InboxContext, given: Sql, token: string): Sql {
  const { states, lanes } = database.tables;
  return sql`WITH ready AS MATERIALIZED (
      SELECT ref FROM ${given} CROSS JOIN ${states} AS s
      WHERE ref = given_ref AND fence = given_fence AND ${STATE_BY_REF} IN ('waiting', 'retrying')
        AND (SELECT token FROM ${lanes} AS held WHERE held.lane = s.lane AND held.due_at > ${NOW}) = ${token}
      ${database.skippingLocked})
    UPDATE ${states} SET state = 'running', tries = tries + 1, fence = fence + 1, next_try_at = NULL,
      first_try_at = coalesce(first_try_at, ${NOW}), last_try_at = ${NOW}
    WHERE ref IN (SELECT ref FROM ready)
    RETURNING ref, fence AS try_fence, tries AS try_number, first_try_at AS try_first_at, last_try_at AS try_at, history AS try_history`;
}

function toStarted(row: StartRow): Started {
  return {
    ref: row.ref,
    fence: row.try_fence as Integer,
    tries: row.try_number,
    first_try_at: row.try_first_at,
    last_try_at: row.try_at,
    history: row.try_history,
  };
}
