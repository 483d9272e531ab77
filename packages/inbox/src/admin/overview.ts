// The figures of the page's first screen. Each is capped or sampled, so that its cost does not grow with the inbox.
import type { InboxContext } from "../shared/context.js";
import { HOUR_MS, STATES, type State } from "../storage/values.js";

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

export async function readOverview(context: InboxContext, tenant: string | undefined): Promise<Overview> {
  const { storage } = context;
  const { counts, oldestWaitingAt, lastReceivedAt, paused, now } = await storage.readFigures({
    states: STATES,
    tenant,
    atMost: MAX_COUNT + 1,
  });

  const failures: FailureGroup[] = [];
  for (const state of ["dead", "retrying"] as const) {
    for (const { error, count, lastTryAt } of await storage.groupErrors({ state, tenant, sample: FAILURE_SAMPLE }))
      failures.push({ state, error, count: { value: count, orMore: counts[state] > FAILURE_SAMPLE }, lastTryAt });
  }

  const capped = (total: number): Count => ({ value: Math.min(total, MAX_COUNT), orMore: total > MAX_COUNT });
  return {
    counts: Object.fromEntries(STATES.map((state) => [state, capped(counts[state])])) as Overview["counts"],
    oldestWaitingAt,
    lastReceivedAt,
    paused,
    hours: await readChart(context, tenant, now),
    failures: failures.sort((one, other) => other.count.value - one.count.value),
  };
}

async function readChart(
  { storage }: InboxContext,
  tenant: string | undefined,
  now: number,
): Promise<Overview["hours"]> {
  const fromHour = Math.floor(now / HOUR_MS) - CHART_HOURS + 1;
  const counted = await storage.readHours({ fromHour, tenant });
  const byHour = new Map(counted.map(({ hour, received }) => [hour, received]));
  return Array.from({ length: CHART_HOURS }, (_, index) => ({
    startsAt: (fromHour + index) * HOUR_MS,
    received: byHour.get(fromHour + index) ?? 0,
  }));
}
