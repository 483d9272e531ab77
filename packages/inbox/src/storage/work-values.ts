// What a worker's operations take and give. Times are epoch milliseconds on the database's clock.
import type { Content, State, StoredEvent } from "./values.js";

/** A worker leases a whole lane, and proves that with the token. See lane-moves.ts. */
export interface HeldLane {
  readonly lane: string;
  readonly token: string;
  /** It grows whenever an event of the lane is added or changed by anyone but its worker. */
  readonly version: number;
}

/** An event whose last so many tries were cut off is a suspect: it may be what ends its process. `take` does not start one. */
export const SUSPECT_AFTER = 2;
/** One `take` makes at most this many lanes of each status ready, and sets at most this many of a paused tenant's aside. */
export const LANES_PER_STEP = 1000;

export interface TakeRequest {
  /** The most lanes to lease. */
  readonly slots: number;
  readonly leaseMs: number;
  /** The start of every token of this worker. */
  readonly worker: string;
  /** It must be new. */
  readonly token: string;
  /** How many lanes one tenant may have, and how many each has now, by its key. Events without a tenant are not capped. */
  readonly cap: { readonly lanes: number; readonly held: ReadonlyMap<string, number> } | undefined;
  /** A lane that backs off is made ready only if it was due by this time, as well as by now. */
  readonly retriesDueBy: number;
  /** Whether it starts each lane's first event. A worker with bursts plans them first, and calls `start`. */
  readonly startsEvents: boolean;
  /** A longer body is left to `readBodies`. */
  readonly maxBodyBytes: number;
}

export interface TakenLane extends HeldLane {
  /** Names the lane's tenant. It is empty for events without one. */
  readonly tenantKey: string;
  /** Whether it was taken over because its lease had run out. No event of such a lane has been started. */
  readonly hadExpired: boolean;
}

export interface Taken {
  readonly lanes: readonly TakenLane[];
  /** At most one for each lane, in the order of their refs. */
  readonly started: readonly StartedEvent[];
  /** Whether it has stopped at a limit of one step, so that the next call may find work that this one has not. */
  readonly hasMore: boolean;
  readonly now: number;
}

/**
 * Names one try of one event. The fence grows with every try. The time is needed too, because a replica that lagged gives the
 * same refs and fences out again after a failover.
 */
export interface TryName {
  readonly ref: number;
  readonly fence: number;
  readonly startedAt: number;
}

export interface RunningEvent extends StoredEvent, TryName {
  readonly lane: string;
  readonly firstTryAt: number;
  /** How many tries in a row were cut off, before the present one. */
  readonly cutOffs: number;
  /** Only the storage reads this, when it adds the try's entry. */
  readonly storedHistory: string;
}

export interface StartedEvent extends RunningEvent, Content {
  readonly traceContext: string | undefined;
  /** The size of its body, whether or not that has been read. */
  readonly bytes: number;
  /** Whether an earlier try has succeeded, so that a replay has brought it back. */
  readonly wasHandled: boolean;
}

/** An event as a worker sees it when it plans a lane's next try. The fields of a try mean something only if it is running. */
export interface UnfinishedEvent extends RunningEvent {
  /** Whether it belongs to a burst that has been started before. A lane has one such burst at most. */
  readonly isInBurst: boolean;
  readonly bytes: number;
}

/** A try that a worker has planned. Its events may have changed since, so `start` checks them again. */
export interface PlannedTry {
  readonly lane: string;
  /** `keptBurst` has been started before, and may overtake older events. The other two must be the front of their lane. */
  readonly kind: "single" | "newBurst" | "keptBurst";
  readonly events: readonly UnfinishedEvent[];
}

export interface FailureFacts {
  readonly error: string;
  readonly cause: string | undefined;
  readonly stack: string | undefined;
}

/** How a try ends for one of its events. A failure without `durationMs` is a try that was cut off. */
export type TryEnd = { readonly event: RunningEvent } & (
  | { readonly outcome: "handled"; readonly durationMs: number }
  | ({ readonly outcome: "dead"; readonly durationMs: number | undefined } & FailureFacts)
  | ({ readonly outcome: "retrying"; readonly durationMs: number | undefined; readonly delayMs: number } & FailureFacts)
  /** The try does not count, and leaves no entry in the history. */
  | { readonly outcome: "givenBack" }
  /** Nothing is written, since `completeIn` should have ended it. */
  | { readonly outcome: "asStored" }
);

/** What a worker asks of `finish` for one lane. */
export interface LaneEnd {
  readonly lane: HeldLane;
  /** The ends of the lane's try, or none if it had no try. */
  readonly ends: readonly TryEnd[];
  /** Whether the try is another worker's. It is then ended only while this worker's lease lasts. */
  readonly isTakeOver?: boolean;
  /** The lane is looked at again after this long, or as soon as it changes. Without it, the lane is due when its first event is. */
  readonly restMs?: number | undefined;
}

export interface Finished {
  /**
   * For each end, the state that its try has left the event in, whoever ended it. That is `running` if an open transaction has
   * the event locked, and the lane is then kept. It is undefined if a later try has begun.
   */
  readonly states: readonly (State | undefined)[];
  /** In how many milliseconds the lane is due, if it has been left to back off or to rest. */
  readonly dueInMs: number | undefined;
}
