// What a worker does with each lane that it has claimed. Nothing here touches the database.
import type { ClaimedLane, FirstEvent, HeldLane } from "../storage/values.js";

/** How long a lane is left alone when its first event is due but cannot start. */
export const BLOCKED_FOR_MS = 1000;

const SUSPECT_AFTER = 2;

export type LanePlan = { readonly lane: ClaimedLane } & (
  | { readonly kind: "start"; readonly first: FirstEvent }
  /** Its last holder has left a try running. */
  | { readonly kind: "takeOver" }
  /** Its tenant has as many handlers as it may. */
  | { readonly kind: "capped" }
  /** Its tenant is paused. */
  | { readonly kind: "park" }
  | { readonly kind: "release"; readonly delayMs: number }
  /** A try of this worker's still has it, and the claim has only renewed the lease. */
  | { readonly kind: "keep" }
);

export interface WorkerState {
  /** The token of this claim. */
  readonly token: string;
  readonly isStopping: boolean;
  readonly hasSuspect: boolean;
  /** How many more handlers the worker may start for the tenant. */
  roomFor(tenant: string | undefined): number;
  /** The leases under which this worker's unfinished tries in that lane were started. */
  ownLeases(lane: string): HeldLane[];
}

/**
 * An event whose last two tries were cut off may be what kills its process. A worker runs one such event at a time, so that
 * those which only ran beside the culprit get through.
 */
export function isSuspect({ cutOffsInARow }: FirstEvent): boolean {
  return cutOffsInARow >= SUSPECT_AFTER;
}

export function planLanes(lanes: readonly ClaimedLane[], worker: WorkerState): LanePlan[] {
  let { hasSuspect } = worker;
  const startsOf = new Map<string | undefined, number>();
  return lanes.map((lane): LanePlan => {
    const { first } = lane;
    const release = (delayMs: number): LanePlan => ({ kind: "release", lane, delayMs });
    // This worker's own lease has run out, as when the database was read-only or its clock stepped forward. If no try has the
    // lane, an answer was lost. It is then released, since a late call with its old token could still undo a new try's lease.
    if (lane.token !== worker.token) {
      return worker.ownLeases(lane.lane).some(({ token }) => token === lane.token)
        ? { kind: "keep", lane }
        : release(0);
    }
    if (!first?.isDue || worker.isStopping) return release(0);
    if (first.state === "running") {
      return worker.ownLeases(lane.lane).length > 0 ? release(BLOCKED_FOR_MS) : { kind: "takeOver", lane };
    }
    if (first.isPaused) return { kind: "park", lane };
    // The turns keep to the cap, unless the lane's queue did not show its whole tenant. A lane from before the migration may
    // show none, and is put into its own queue after a rest.
    const starts = startsOf.get(first.tenant) ?? 0;
    if (starts >= worker.roomFor(first.tenant))
      return lane.queue.key === "" ? release(BLOCKED_FOR_MS) : { kind: "capped", lane };
    if (isSuspect(first)) {
      if (hasSuspect) return release(BLOCKED_FOR_MS);
      hasSuspect = true;
    }
    startsOf.set(first.tenant, starts + 1);
    return { kind: "start", lane, first };
  });
}
