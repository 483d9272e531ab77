// The figures of the page's first screen. Each is capped or sampled, so that its cost does not grow with the inbox.
import { fromStoredText, toStoredText } from "@hooklatch/core/internal";
import { type Integer, optionalNumber } from "../database/database.js";
import { HOUR_MS } from "../database/new-work.js";
import { INDEXED_LENGTH, startOf } from "../database/schema.js";
import { join, NOW, raw, type Sql, sql } from "../database/sql.js";
import { STATES, type State } from "../event.js";
import { equalsByIndex } from "../mending/filter.js";
import type { InboxContext } from "../options.js";

const MAX_COUNT = 1000;
/** Failures are grouped among this many of the newest retrying events, and as many dead ones. */
const FAILURE_SAMPLE = 200;
const CHART_HOURS = 24;

export interface Count {
  readonly value: number;
  /** Whether counting stopped early, so that there may be more. */
  readonly orMore: boolean;
}

export interface FailureGroup {
  readonly state: "retrying" | "dead";
  readonly error: string;
  readonly count: Count;
  readonly lastTryAt: number | undefined;
}

export interface Overview {
  readonly counts: Readonly<Record<State, Count>>;
  /** When the oldest event that is waiting or retrying was received. */
  readonly oldestWaitingAt: number | undefined;
  readonly lastReceivedAt: number | undefined;
  readonly paused: boolean;
  /** Oldest first. The last is the present hour. */
  readonly hours: readonly { readonly startsAt: number; readonly received: number }[];
  /** The largest group first. */
  readonly failures: readonly FailureGroup[];
}

/** Only a tenant that is too long for the index has to be looked up in the event. */
function stateIsOf({ database }: InboxContext, tenant: string): Sql {
  const byStart = sql`tenant_start = ${startOf(tenant)}`;
  if (tenant.length < INDEXED_LENGTH) return byStart;
  return sql`${byStart} AND (SELECT e.tenant FROM ${database.tables.events} AS e WHERE e.ref = s.ref) = ${tenant}`;
}

export async function readOverview(context: InboxContext, tenant: string | undefined): Promise<Overview> {
  const { database, inbox } = context;
  const { states, events, inboxes } = database.tables;
  const own = sql`inbox = ${inbox} ${tenant === undefined ? sql`` : sql`AND ${equalsByIndex("tenant", toStoredText(tenant))}`}`;
  const ofTenant = tenant === undefined ? sql`` : sql`AND ${stateIsOf(context, toStoredText(tenant))}`;
  const inState = (state: State): Sql =>
    sql`FROM ${states} AS s WHERE inbox = ${inbox} ${ofTenant} AND state = ${raw(`'${state}'`)}`;
  const count = (state: State): Sql =>
    sql`(SELECT count(*) FROM (SELECT 1 ${inState(state)} ORDER BY received_at DESC, ref DESC LIMIT ${MAX_COUNT + 1}) AS some_rows) AS ${raw(state)}`;
  const oldest = (state: State): Sql =>
    sql`(SELECT received_at ${inState(state)} ORDER BY received_at LIMIT 1) AS ${raw(state)}_since`;

  const [row = {}] = await database.read<Record<string, Integer | null>>(sql`
    SELECT ${join(STATES.map(count), ", ")}, ${oldest("waiting")}, ${oldest("retrying")}, ${NOW} AS now,
      (SELECT received_at FROM ${events} WHERE ${own} ORDER BY received_at DESC LIMIT 1) AS last_received_at,
      (SELECT paused FROM ${inboxes} WHERE inbox = ${inbox}) AS paused`);

  const failures: FailureGroup[] = [];
  for (const state of ["dead", "retrying"] as const) {
    const groups = await database.read<{ error: string; total: Integer; last_try_at: Integer | null }>(sql`
      SELECT error, count(*) AS total, max(last_try_at) AS last_try_at
      FROM (SELECT error, last_try_at ${inState(state)} ORDER BY received_at DESC, ref DESC LIMIT ${FAILURE_SAMPLE}) AS newest
      WHERE error IS NOT NULL GROUP BY error ORDER BY error`);
    for (const { error, total, last_try_at } of groups) {
      const counted = { value: Number(total), orMore: Number(row[state]) > FAILURE_SAMPLE };
      failures.push({ state, error: fromStoredText(error), count: counted, lastTryAt: optionalNumber(last_try_at) });
    }
  }

  const capped = (total: number): Count => ({ value: Math.min(total, MAX_COUNT), orMore: total > MAX_COUNT });
  const since = [row.waiting_since, row.retrying_since].filter((time) => time !== null).map(Number);
  return {
    counts: Object.fromEntries(STATES.map((state) => [state, capped(Number(row[state]))])) as Overview["counts"],
    oldestWaitingAt: since.length > 0 ? Math.min(...since) : undefined,
    lastReceivedAt: optionalNumber(row.last_received_at ?? null),
    paused: Number(row.paused) === 1,
    hours: await readHours(context, tenant, Number(row.now)),
    failures: failures.sort((one, other) => other.count.value - one.count.value),
  };
}

async function readHours(
  { database, inbox }: InboxContext,
  tenant: string | undefined,
  now: number,
): Promise<Overview["hours"]> {
  const first = Math.floor(now / HOUR_MS) - CHART_HOURS + 1;
  const rows = await database.read<{ hour: Integer; received: Integer }>(sql`
    SELECT hour, sum(received) AS received FROM ${database.tables.hours} WHERE inbox = ${inbox} AND hour >= ${first}
      ${tenant === undefined ? sql`` : sql`AND tenant = ${toStoredText(tenant)}`} GROUP BY hour`);
  const byHour = new Map(rows.map(({ hour, received }) => [Number(hour), Number(received)]));
  return Array.from({ length: CHART_HOURS }, (_, index) => ({
    startsAt: (first + index) * HOUR_MS,
    received: byHour.get(first + index) ?? 0,
  }));
}
