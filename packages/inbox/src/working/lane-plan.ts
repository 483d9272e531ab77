// What a worker does with each lane that `take` has leased and not started. Nothing here touches the database.
import { withinBytes } from "../shared/within-bytes.js";
import { type PlannedTry, SUSPECT_AFTER, type TakenLane, type UnfinishedEvent } from "../storage/work-values.js";
import { MAX_WORKER_BYTES } from "./bodies.js";
import type { BurstSettings } from "./settings.js";

/** How long a lane is left alone when its first event is due but cannot start. */
export const BLOCKED_FOR_MS = 1000;

export type LanePlan = { readonly lane: TakenLane } & (
  | { readonly kind: "start"; readonly planned: PlannedTry }
  /** Its last holder has left these events running. */
  | { readonly kind: "takeOver"; readonly events: readonly UnfinishedEvent[] }
  /** Without a rest, the lane is due when its first event is. */
  | { readonly kind: "release"; readonly restMs: number | undefined }
);

export interface WorkerState {
  readonly isStopping: boolean;
  /** A worker runs one suspect at a time, so that the events which only ran beside the one that ends its process get through. */
  readonly hasSuspect: boolean;
  /** By lane, the tokens under which this worker's unfinished tries were started. */
  readonly ownTokens: ReadonlyMap<string, readonly string[]>;
}

/** `events` has those of each lane, in the order in which they run. `now` is on the database's clock. */
export function planLanes(
  lanes: readonly TakenLane[],
  events: readonly (readonly UnfinishedEvent[])[],
  { now, burst, ...worker }: WorkerState & { readonly burst: BurstSettings | undefined; readonly now: number },
): LanePlan[] {
  const plans = lanes.map((lane, index): LanePlan => {
    const release = (restMs?: number): LanePlan => ({ kind: "release", lane, restMs });
    const unfinished = events[index] ?? [];
    const [first] = unfinished;
    if (!first || worker.isStopping) return release(0);
    if (first.state === "running") {
      // A try of this worker's that has lost its lease will record its own end.
      if (worker.ownTokens.has(lane.lane)) return release(BLOCKED_FOR_MS);
      return { kind: "takeOver", lane, events: unfinished.filter(({ state }) => state === "running") };
    }
    // It goes back to wait for its tenant's turn, which also keeps pauses and caps.
    if (lane.hadExpired) return release(0);
    if (nextTryAt(first) > now) return release();

    const { dueAt, ...members } = burst ? nextBurst(first, unfinished, burst, now) : alone(first);
    if (dueAt > now) return release(dueAt - now);
    return { kind: "start", lane, planned: { lane: lane.lane, ...members } };
  });
  return withOneSuspect(plans, worker.hasSuspect);
}

/**
 * The suspect that has been cut off least goes first. One that ends its process at once does so before the other lanes have been
 * given up, so all of them come back together, and in any fixed order it could go first for ever.
 */
function withOneSuspect(plans: LanePlan[], hasSuspect: boolean): LanePlan[] {
  const cutOffsOf = (plan: LanePlan): number => (plan.kind === "start" ? (plan.planned.events[0]?.cutOffs ?? 0) : 0);
  const suspects = plans.filter((plan) => cutOffsOf(plan) >= SUSPECT_AFTER);
  suspects.sort((one, other) => cutOffsOf(one) - cutOffsOf(other));
  const heldBack = new Set(hasSuspect ? suspects : suspects.slice(1));
  return plans.map((plan) =>
    heldBack.has(plan) ? { kind: "release", lane: plan.lane, restMs: BLOCKED_FOR_MS } : plan,
  );
}

interface NextTry extends Omit<PlannedTry, "lane"> {
  readonly dueAt: number;
}

const nextTryAt = (event: UnfinishedEvent): number => event.nextTryAt ?? 0;

function alone(event: UnfinishedEvent): NextTry {
  return { kind: "single", events: [event], dueAt: 0 };
}

/** A burst that has been started keeps its members until it succeeds or dies. Otherwise the lane's first events make a new one. */
function nextBurst(
  first: UnfinishedEvent,
  unfinished: readonly UnfinishedEvent[],
  { quietMs, maxWaitMs, maxEvents }: BurstSettings,
  now: number,
): NextTry {
  const kept = unfinished.filter(({ isInBurst }) => isInBurst);
  if (kept.length > 0) return { kind: "keptBurst", events: kept, dueAt: Math.max(...kept.map(nextTryAt)) };
  if (first.subject === undefined) return alone(first);

  // An event whose retry is not due ends the burst, or those behind it would overtake it.
  const heldUpAt = unfinished.findIndex((event) => nextTryAt(event) > now);
  const events = withinBytes(unfinished.slice(0, heldUpAt < 0 ? maxEvents : heldUpAt), MAX_WORKER_BYTES);
  const isFull = events.length === maxEvents || events.length < unfinished.length;
  if (isFull || quietMs === 0) return { kind: "newBurst", events, dueAt: 0 };
  const times = events.map(({ receivedAt }) => receivedAt);
  return { kind: "newBurst", events, dueAt: Math.min(Math.max(...times) + quietMs, Math.min(...times) + maxWaitMs) };
}
