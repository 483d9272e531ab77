// The figures of the page's first screen. Each is capped or sampled, so that its cost does not grow with the inbox. Only the chart of
// all tenants has a row to add up for each tenant and hour.
import type { InboxContext } from "../shared/context.js";
import { type ErrorGroup, HOUR_MS, STATES, type State } from "../storage/values.js";
import { groupOf, patternOf } from "./error-groups.js";

/** Counts stop here, and failures and tenants are grouped among this many events of a state. */
export const MAX_COUNT = 1000;
const [MAX_GROUPS, MAX_TENANTS, MAX_PAUSED] = [8, 5, 20];
const CHART_HOURS = 24;
/** Work that has been due for this long, with no sign of a worker for as long, has none. */
const NO_WORKER_AFTER_MS = 5000;

export interface Count {
  readonly value: number;
  /** Whether counting stopped early, so that there may be more. */
  readonly orMore: boolean;
}

export interface FailureGroup {
  readonly group: string;
  /** The error itself if all have the same, and otherwise what they have in common. */
  readonly error: string;
  readonly dead: number;
  /** With those whose retry is running. */
  readonly retrying: number;
  readonly lastTryAt: number | undefined;
  readonly newestRef: number;
}

export interface Overview {
  /** A retry that is running counts as running and as retrying. */
  readonly counts: Readonly<Record<State, Count>>;
  readonly retriesUnderWay: number;
  readonly refused: Count | undefined;
  readonly oldestRefs: readonly number[];
  /** When the oldest event that is waiting or retrying was received. */
  readonly oldestWaitingAt: number | undefined;
  readonly lastReceivedAt: number | undefined;
  /** Since when work has been due, if no worker is taking it. */
  readonly noWorkerSince: number | undefined;
  readonly paused: boolean;
  readonly pausedTenants: { readonly listed: readonly string[]; readonly hasMore: boolean };
  readonly busiestTenants: readonly { readonly tenant: string; readonly count: number }[];
  /** Oldest first. The last is the present hour. */
  readonly hours: readonly { readonly startsAt: number; readonly received: number }[];
  /** The largest group first. */
  readonly failures: readonly FailureGroup[];
  /** Whether there are more groups, or more failures than were grouped. */
  readonly hasMoreFailures: boolean;
  readonly now: number;
}

const capped = (total: number): Count => ({ value: Math.min(total, MAX_COUNT), orMore: total > MAX_COUNT });

/** For a visitor who is confined to a tenant, it holds nothing of any other. */
export async function readOverview(context: InboxContext, tenant: string | undefined): Promise<Overview> {
  const { storage, refusedLimits } = context;
  const atMost = MAX_COUNT + 1;
  const { counts, oldestWaitingAt, lastReceivedAt, paused, now } = await storage.readFigures({
    states: STATES,
    tenant,
    atMost,
  });
  const signs = await storage.readSigns({
    tenant,
    atMost,
    refusedForMs: refusedLimits?.forMs ?? 0,
    momentMs: NO_WORKER_AFTER_MS,
  });
  const hasWork = counts.waiting + counts.running + counts.retrying > 0;
  const dueAt = hasWork && !signs.hasLiveWorker ? await storage.readNextDueAt() : undefined;

  const errorsIn = async (state: State): Promise<ErrorGroup[]> =>
    counts[state] > 0 ? storage.groupErrors({ state, tenant, sample: MAX_COUNT }) : [];
  const [dead, retrying, underWay] = [await errorsIn("dead"), await errorsIn("retrying"), await errorsIn("running")];
  const retriesUnderWay = underWay.reduce((sum, { count }) => sum + count, 0);
  const groups = mergeByCause({ dead, retrying: [...retrying, ...underWay] });
  const pausedTenants = await storage.readPausedTenants(
    tenant === undefined ? { limit: MAX_PAUSED + 1 } : { among: [tenant] },
  );
  const listsTenants = tenant === undefined && counts.waiting > 0;

  return {
    counts: {
      ...(Object.fromEntries(STATES.map((state) => [state, capped(counts[state])])) as Overview["counts"]),
      retrying: capped(counts.retrying + retriesUnderWay),
    },
    retriesUnderWay,
    refused: refusedLimits && capped(signs.refused),
    oldestRefs: signs.oldestRefs,
    oldestWaitingAt,
    lastReceivedAt,
    noWorkerSince: dueAt !== undefined && dueAt < now - NO_WORKER_AFTER_MS ? dueAt : undefined,
    paused,
    pausedTenants: { listed: pausedTenants.slice(0, MAX_PAUSED), hasMore: pausedTenants.length > MAX_PAUSED },
    busiestTenants: listsTenants ? await storage.groupWaiting({ sample: MAX_COUNT, listed: MAX_TENANTS }) : [],
    hours: await readChart(context, tenant, now),
    failures: await Promise.all(
      groups.slice(0, MAX_GROUPS).map(async ([pattern, rest]) => ({ ...rest, group: await groupOf(pattern) })),
    ),
    hasMoreFailures: groups.length > MAX_GROUPS || Math.max(counts.dead, counts.retrying) > MAX_COUNT,
    now,
  };
}

/** Gives each pattern with its group, the largest first. */
function mergeByCause(
  found: Record<"dead" | "retrying", readonly ErrorGroup[]>,
): [string, Omit<FailureGroup, "group">][] {
  const merged = new Map<string, Omit<FailureGroup, "group">>();
  for (const state of ["dead", "retrying"] as const) {
    for (const { error, count, lastTryAt, newestRef } of found[state]) {
      const pattern = patternOf(error);
      const known = merged.get(pattern) ?? { error, dead: 0, retrying: 0, lastTryAt, newestRef };
      merged.set(pattern, {
        ...known,
        error: known.error === error ? error : pattern,
        [state]: known[state] + count,
        lastTryAt: Math.max(known.lastTryAt ?? 0, lastTryAt ?? 0) || undefined,
        newestRef: Math.max(known.newestRef, newestRef),
      });
    }
  }
  return [...merged].sort(([, one], [, other]) => other.dead + other.retrying - one.dead - one.retrying);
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
