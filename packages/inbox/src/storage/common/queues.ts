// The queues through which tenants take turns. A lane's `due_at` stays the truth, since revision 1's code knows nothing else. A
// lane is in the queue that its `queue` and `tenant_start` name only while its `queued_at` is not before its `due_at`. So whoever
// makes a lane due later, as a lease does, takes it out, and `queueDueLanes` puts it back when that time has come.
import { assertRevision2 } from "../revision.js";
import { type Integer, toText } from "../rows.js";
import { NOTHING, NOW, raw, type Sql, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { type Database, fromFirstInLane, INDEXED_LENGTH, type Tables } from "../tables.js";
import type { FoundQueue, QueueKind, QueueShare } from "../values.js";
import { isPaused, wholeTenant } from "./pauses.js";

/**
 * The conditions of the two indexes. Adding 0 to `due_at` keeps the planner off the index of all lanes, where it would read the
 * queued ones. Adding 0 to the time takes its type away, without which SQLite would not stop at it, and read every scheduled lane.
 */
const IS_QUEUED: Sql = raw("queued_at >= due_at");
const IS_DUE_UNQUEUED: Sql = sql`queued_at < due_at AND due_at + 0 <= ${NOW} + 0`;

/** The queue for a lane whose first event has this state. */
const queueFor = (state: string): Sql =>
  raw(`CASE WHEN ${state} IN ('retrying', 'running') THEN 'retry' ELSE 'first' END`);

/** When a lane is due, from a row of `givenReleases`, the lane's `version`, and its first event's `first_due_at`. */
export const DUE_AFTER_RELEASE: Sql = sql`CASE WHEN version <> given_version THEN ${NOW}
  WHEN given_delay_ms > 0 THEN ${NOW} + given_delay_ms ELSE coalesce(first_due_at, ${NOW}) END`;

/** More assignments for a release, from that time as `next_due_at` and from the first event's `first_state`. */
export const QUEUED_IF_DUE: Sql = sql`, queue = ${queueFor("first_state")},
  queued_at = CASE WHEN next_due_at <= ${NOW} THEN next_due_at ELSE -1 END`;

/** Tables at revision 1 have one queue for all. */
export function totalOf(shares: readonly QueueShare[]): number {
  return shares.reduce((sum, { count }) => sum + count, 0);
}

export function isInboxRunning({ tables, storedName }: Database): Sql {
  return sql`NOT EXISTS (SELECT 1 FROM ${tables.inboxes} WHERE inbox = ${storedName} AND paused = 1)`;
}

/** Whether a row of `lanes` may be claimed. A lease only looks queued after the clock has stepped back, and must then hold. */
export function isClaimable(db: Database, notFailedIn: string | undefined): Sql {
  const isDue = db.revision < 2 ? sql`due_at <= ${NOW}` : sql`${IS_QUEUED} AND (token IS NULL OR due_at + 0 <= ${NOW})`;
  return sql`inbox = ${db.storedName} AND ${isDue}
    ${notFailedIn === undefined ? NOTHING : sql`AND coalesce(failed_in, '') <> ${notFailedIn}`}`;
}

/** The columns that revision 2 adds to a `ClaimedRow`: those of the lane, and those of its first event, a row of `states`. */
export function claimedColumns(db: Database, lane: string, event: string): { ofLane: Sql; ofEvent: Sql } {
  if (db.revision < 2) return { ofLane: NOTHING, ofEvent: NOTHING };
  return {
    ofLane: raw(`, ${lane}.queue, ${lane}.tenant_start AS queue_key, ${lane}.burst`),
    ofEvent: sql`, ${wholeTenant(db.tables, raw(event))} AS tenant, ${isPaused(db, raw(event))} AS is_paused`,
  };
}

/** A SELECT of the lanes that `queueDueLanes` takes. */
export function dueUnqueued({ tables, storedName }: Database, limit: number): Sql {
  return sql`SELECT lane FROM ${tables.lanes} WHERE inbox = ${storedName} AND ${IS_DUE_UNQUEUED} ORDER BY due_at + 0 LIMIT ${limit}`;
}

/** What follows SET to put a row of `lanes` named `known` into the queue of its first event. */
export function intoOwnQueue(tables: Tables): Sql {
  const first = fromFirstInLane(tables, raw("known.lane"));
  return sql`queued_at = due_at, tenant_start = coalesce((SELECT tenant_start ${first}), ''),
    queue = coalesce((SELECT ${queueFor("state")} ${first}), 'first')`;
}

function toQueue(kind: QueueKind, key: string): FoundQueue {
  return { kind, key, tenant: key !== "" && key.length < INDEXED_LENGTH ? toText(key) : undefined };
}

const IS_NEW_TURN: Sql = raw("tenant IS NOT NULL AND (first_tenant IS NULL OR tenant <> first_tenant)");

export const queueStatements = {
  /** Each step of the recursion finds the next tenant in the index, or the first one after the last, until it has come round. */
  async readQueues(db, { after, limit, notFailedIn, needs }) {
    if (needs !== undefined) assertRevision2(db, `The option "${needs}"`);
    if (db.revision < 2) return { queues: [toQueue("first", "")], hasUnqueued: false };
    const tenants = sql`SELECT tenant_start FROM ${db.tables.lanes} WHERE ${isClaimable(db, notFailedIn)} AND queue = kind`;
    const rows = await db.read<{ kind: QueueKind | "unqueued"; tenant: string; place: Integer }>(sql`
      WITH RECURSIVE turns (kind, tenant, first_tenant, place) AS (
        SELECT column1, column2 ${db.byteOrder}, CAST(NULL AS text) ${db.byteOrder}, 0
        FROM (VALUES ('first', ${after.first}), ('retry', ${after.retry})) AS starts WHERE ${isInboxRunning(db)}
        UNION ALL
        SELECT kind,
          coalesce((${tenants} AND tenant_start > tenant ORDER BY tenant_start LIMIT 1), (${tenants} ORDER BY tenant_start LIMIT 1)),
          CASE WHEN place = 1 THEN tenant ELSE first_tenant END, place + 1
        FROM turns WHERE place < ${limit} AND ${IS_NEW_TURN}
      )
      SELECT kind, tenant, place FROM turns WHERE place > 0 AND ${IS_NEW_TURN}
      UNION ALL SELECT 'unqueued', '', 0 FROM (${dueUnqueued(db, 1)}) AS due WHERE ${isInboxRunning(db)}
      ORDER BY place`);
    return {
      queues: rows.flatMap(({ kind, tenant }) => (kind === "unqueued" ? [] : toQueue(kind, tenant))),
      hasUnqueued: rows.some(({ kind }) => kind === "unqueued"),
    };
  },
} satisfies Partial<Statements>;
