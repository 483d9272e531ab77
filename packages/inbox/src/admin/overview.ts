// The figures of the page's first screen. Each is capped or sampled, so that its cost does not grow with the inbox. Only the chart of
// all tenants has a row to add up for each tenant and hour.
import type { InboxContext } from "../shared/context.js";
import { HOUR_MS, STATES, type State } from "../storage/values.js";
import { type Count, type Failures, readFailures } from "./failures.js";

/** Counts stop here, and tenants are grouped among this many waiting events. */
export const MAX_COUNT = 1000;
const MAX_TENANTS = 5;
const MAX_PAUSED = 20;
const CHART_HOURS = 24;

export interface Overview {
  /** A retry that is running counts as running and as retrying. */
  readonly counts: Readonly<Record<State, Count>>;
  readonly oldestRefs: readonly number[];
  readonly lastReceivedAt: number | undefined;
  readonly paused: boolean;
  readonly pausedTenants: { readonly listed: readonly string[]; readonly hasMore: boolean };
  readonly busiestTenants: readonly { readonly tenant: string; readonly count: number }[];
  /** Oldest first. The last is the present hour. */
  readonly hours: readonly { readonly startsAt: number; readonly received: number }[];
  readonly failures: Failures;
}

const capped = (total: number): Count => ({ value: Math.min(total, MAX_COUNT), orMore: total > MAX_COUNT });

/** For a visitor who is confined to a tenant, it holds nothing of any other. */
export async function readOverview(context: InboxContext, tenant: string | undefined): Promise<Overview> {
  const { storage } = context;
  const { counts, lastReceivedAt, paused, now } = await storage.readFigures({
    states: STATES,
    tenant,
    atMost: MAX_COUNT + 1,
  });
  const listsTenants = tenant === undefined && counts.waiting > 0;
  const readRest = async () => ({
    pausedTenants: await storage.readPausedTenants(
      tenant === undefined ? { limit: MAX_PAUSED + 1 } : { among: [tenant] },
    ),
    oldestRefs: await storage.readOldestRefs(tenant),
    busiestTenants: listsTenants ? await storage.groupWaiting({ sample: MAX_COUNT, listed: MAX_TENANTS }) : [],
    hours: await readChart(context, tenant, now),
  });
  // Two statements at a time halve the wait, and leave the rest of the pool to the app.
  const [failures, { pausedTenants, ...rest }] = await Promise.all([readFailures(context, tenant, counts), readRest()]);

  return {
    counts: {
      ...(Object.fromEntries(STATES.map((state) => [state, capped(counts[state])])) as Overview["counts"]),
      retrying: capped(counts.retrying + failures.retriesUnderWay),
    },
    ...rest,
    lastReceivedAt,
    paused,
    pausedTenants: { listed: pausedTenants.slice(0, MAX_PAUSED), hasMore: pausedTenants.length > MAX_PAUSED },
    failures,
  };
}

async function readChart(
  { storage }: InboxContext,
  tenant: string | undefined,
  now: number,
): Promise<Overview["hours"]> {
  const fromHour = Math.floor(now / HOUR_MS) - CHART_HOURS + 1;
  const hours = Array.from({ length: CHART_HOURS }, (_, index) => fromHour + index);
  const counted = await storage.readHours({ hours, tenant });
  const byHour = new Map(counted.map(({ hour, received }) => [hour, received]));
  return hours.map((hour) => ({ startsAt: hour * HOUR_MS, received: byHour.get(hour) ?? 0 }));
}
