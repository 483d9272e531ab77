// Deals with the lanes that `take` has leased and not started: those of a worker with bursts, those whose lease had run out, and
// those whose first event is a suspect, is locked or is not due. It reads their events, and does what lane-plan.ts decides.
import { inTime } from "../shared/in-time.js";
import type { PlannedTry, StartedEvent, TakenLane, UnfinishedEvent } from "../storage/work-values.js";
import { afterFailure } from "./failure.js";
import { BLOCKED_FOR_MS, planLanes, type WorkerState } from "./lane-plan.js";
import type { TryStart } from "./try.js";
import type { WorkerContext } from "./worker-context.js";

const CUT_OFF =
  "The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.";

export interface Planner extends WorkerState {
  /** The token of the call that has taken the lanes. */
  readonly token: string;
  /** Holds one of the worker's slots until a lane has been given up. */
  useSlot(work: Promise<unknown>): void;
}

/** Gives the tries that it has started. It starts them in one commit, so that a failure cannot leave some without a handler. */
export async function planTries(
  worker: WorkerContext,
  taken: readonly TakenLane[],
  planner: Planner,
): Promise<TryStart[]> {
  const { storage } = worker.inbox;
  const { burst } = worker.settings;
  // Where a try of this worker's still has the lane, `take` has only renewed its lease. That lease can run out while the database
  // is read-only, or when its clock steps forward.
  let open = taken.filter(({ lane, token }) => !planner.ownTokens.get(lane)?.includes(token));
  if (open.length === 0) return [];
  try {
    const { events, now } = await inTime(storage.readLanes(open, burst?.maxEvents ?? 1));
    const plans = planLanes(open, events, { ...planner, burst, now });
    for (const plan of plans) {
      if (plan.kind === "release") planner.useSlot(worker.finish({ lane: plan.lane, ends: [], restMs: plan.restMs }));
      if (plan.kind === "takeOver") planner.useSlot(endCutOffTry(worker, plan.lane, plan.events, now));
    }
    const toStart = plans.filter((plan) => plan.kind === "start");
    open = toStart.map(({ lane }) => lane);
    const started = await start(
      worker,
      toStart.map(({ planned }) => planned),
      planner.token,
    );
    return toStart.flatMap(({ lane, planned }): TryStart | [] => {
      const [first, ...others] = planned.events.flatMap(({ ref }) => started.get(ref) ?? []);
      if (first) return { lane, events: [first, ...others] };
      planner.useSlot(worker.finish({ lane, ends: [], restMs: BLOCKED_FOR_MS }));
      return [];
    });
  } catch (error) {
    // The lanes need not wait for their leases to run out. Nothing is woken, or a failure that lasts would make the worker spin.
    await inTime(storage.finish(open.map((lane) => ({ lane, ends: [], restMs: BLOCKED_FOR_MS })))).catch(() => {});
    throw error;
  }
}

/** Gives the events that have been started, by their refs. */
async function start(
  { inbox, bodies }: WorkerContext,
  tries: readonly PlannedTry[],
  token: string,
): Promise<Map<number, StartedEvent>> {
  if (tries.length === 0) return new Map();
  const maxBodyBytes = Math.floor(bodies.smallBytes / Math.max(...tries.map(({ events }) => events.length)));
  const started = await inTime(inbox.storage.start(tries, token, maxBodyBytes));
  return new Map(started.map((event) => [event.ref, event]));
}

/** Ends, as a failure, the try that a lane's last holder has left running, and gives the lane up. */
async function endCutOffTry(
  worker: WorkerContext,
  lane: TakenLane,
  events: readonly UnfinishedEvent[],
  now: number,
): Promise<void> {
  const error = new Error(CUT_OFF);
  const ends = afterFailure(worker.inbox, worker.settings, events, { error, endedAt: now, cutOff: true });
  const states = await worker.finish({ lane, ends, isTakeOver: true, restMs: 0 });
  for (const { event, outcome } of ends.filter((end, index) => states[index] === end.outcome)) {
    worker.report(event, { outcome: outcome === "dead" ? "dead" : "failed", durationMs: now - event.startedAt, error });
  }
  // The open transaction of a frozen worker can have the event locked.
  if (states.includes("running")) await worker.finish({ lane, ends: [], restMs: BLOCKED_FOR_MS });
}
