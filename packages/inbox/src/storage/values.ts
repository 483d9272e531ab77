// What the storage's operations take and give. Text is as users see it, and times are epoch milliseconds on the database's clock.

export const STATES = ["waiting", "running", "retrying", "handled", "dead", "discarded"] as const;
export type State = (typeof STATES)[number];

export type HistoryEntry =
  | {
      readonly kind: "try";
      /** When it started, in epoch milliseconds. */
      readonly at: number;
      /** Absent for a try that was cut off. */
      readonly durationMs?: number;
      /** Absent for a try that succeeded. */
      readonly error?: string;
      /** Which try a failed one was, from 1. */
      readonly number?: number;
      /** The root cause on one line, with its code. */
      readonly cause?: string;
      /** The class, the frames and the chain of causes, up to 8 kB. Only the first failed try and the latest keep theirs. */
      readonly stack?: string;
      /** How many events ran together, for a burst of several. */
      readonly burstSize?: number;
    }
  | { readonly kind: "replay" | "discard"; readonly at: number };

/** What is known of a delivery when it arrives. */
interface EventFacts {
  readonly tenant: string | undefined;
  readonly id: string | undefined;
  readonly type: string;
  readonly subject: string | undefined;
  readonly person: string | undefined;
  readonly signedAt: number | undefined;
  readonly attempt: number | undefined;
  readonly secretIndex: number;
}

export interface NewEvent extends EventFacts {
  /** An event whose hash is stored already is a duplicate. */
  readonly keyHash: string;
  /** Events with the same lane run one at a time. */
  readonly lane: string;
  /** If it is unknown or in the future, the time of receipt is taken. */
  readonly happenedAt: number | undefined;
  /** Undefined for the present. */
  readonly receivedAt: number | undefined;
  readonly url: string | undefined;
  readonly traceContext: string | undefined;
  readonly body: Uint8Array;
}

export interface StoredEvent extends EventFacts {
  readonly ref: number;
  readonly happenedAt: number;
  readonly receivedAt: number;
  readonly state: State;
  readonly tries: number;
  readonly late: boolean;
  readonly nextTryAt: number | undefined;
}

export interface EventStatus {
  /** The error of the last try. */
  readonly error: string | undefined;
  /** `id` once the event has been pruned, and `nothing` once it has been erased. */
  readonly kept: "body" | "id" | "nothing";
  readonly lastTryAt: number | undefined;
}

/** `body` is undefined once the event has been pruned or erased. */
export interface Content {
  readonly url: string | undefined;
  readonly body: Uint8Array | undefined;
}

/** A lane is the queue of one subject's unfinished events. A worker leases a whole lane, and proves that with the token. */
export interface HeldLane {
  readonly lane: string;
  readonly token: string;
  /** It grows whenever work is added to the lane, which shows a later statement that something has arrived. */
  readonly version: number;
}

/** Thrown by an operation that the tables cannot serve until they are migrated. */
export class PendingMigrationError extends Error {
  override readonly name = "PendingMigrationError";
}

export const QUEUE_KINDS = ["first", "retry"] as const;
export type QueueKind = (typeof QUEUE_KINDS)[number];

/** One tenant's due lanes: those whose next event has its first try to come, or those whose next event has been tried. */
export interface Queue {
  readonly kind: QueueKind;
  /** The start of the tenant's id as it is stored, or empty for events without one. Long ids that start alike share a queue. */
  readonly key: string;
}

export interface FoundQueue extends Queue {
  /** Undefined if the key names no tenant, or could be that of several. */
  readonly tenant: string | undefined;
}

export interface QueueSearch {
  /** For each kind, the key that had the last turn. The search starts after it, and goes round. */
  readonly after: Readonly<Record<QueueKind, string>>;
  /** How many queues of each kind are enough. */
  readonly limit: number;
  readonly notFailedIn: string | undefined;
  /** An option of the worker's that must not be ignored, as it would be on tables without queues. */
  readonly needs: string | undefined;
}

export interface FoundQueues {
  /** Those of one kind are in the order of their turns. */
  readonly queues: readonly FoundQueue[];
  /** Whether some lanes have become due, and are in no queue yet. */
  readonly hasUnqueued: boolean;
}

export interface QueueShare extends Queue {
  /** The most lanes to take from the queue. */
  readonly count: number;
}

export interface LaneClaim {
  readonly shares: readonly QueueShare[];
  readonly leaseMs: number;
  /** The start of every token of this worker. */
  readonly workerId: string;
  /** It must be new. */
  readonly token: string;
  /** Leaves out the lanes that were released with this `failedIn`. */
  readonly notFailedIn: string | undefined;
}

/** An unfinished event, as a worker saw it. It may have changed since, so the operation that starts it checks it again. */
export interface UnfinishedEvent {
  readonly ref: number;
  readonly fence: number;
  readonly state: "waiting" | "running" | "retrying";
}

/** The event that runs next in a lane. */
export interface FirstEvent extends UnfinishedEvent {
  readonly isDue: boolean;
  /** Its whole tenant, and whether that is paused. */
  readonly tenant: string | undefined;
  readonly isPaused: boolean;
  /** How many of its latest tries, in a row, were cut off. */
  readonly cutOffsInARow: number;
}

export interface ClaimedLane extends HeldLane {
  readonly queue: Queue;
  readonly first: FirstEvent | undefined;
  /** The members of the last burst that was started in the lane. They may have ended since. */
  readonly recorded: readonly RecordedMember[];
}

export interface RecordedMember {
  readonly ref: number;
  /** Its `tries` before the burst, if it was waiting then. A member that is waiting with any other count has been replayed. */
  readonly triesIfWaiting: number | undefined;
}

/** An event that may be a member of its lane's next burst. */
export interface BurstCandidate extends UnfinishedEvent {
  readonly tries: number;
  readonly happenedAt: number;
  readonly receivedAt: number;
  readonly nextTryAt: number | undefined;
  readonly hasSubject: boolean;
  /** The size of its body. */
  readonly bytes: number;
}

export interface BurstStart {
  readonly lane: string;
  /** A burst that has been started before may overtake older events. A new one must be the front of its lane. */
  readonly isRetry: boolean;
  readonly members: readonly BurstCandidate[];
}

export interface LaneRelease extends HeldLane {
  /** How long the lane rests, unless work has been added. With 0, it is due when its first event is. */
  readonly delayMs: number;
  /** The `workOnce` call in which its event has just failed, and which must not try it again. */
  readonly failedIn: string | undefined;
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
  readonly firstTryAt: number;
  /** As in `FirstEvent`. The present try is not among them. */
  readonly cutOffsInARow: number;
  /** Only the storage reads this, when it adds the try's entry. */
  readonly storedHistory: string;
  /** How many events its try has, if that is more than one. */
  readonly burstSize?: number | undefined;
}

export interface StartedEvent extends RunningEvent, Content {
  readonly lane: string;
  readonly traceContext: string | undefined;
  /** The size of its body, whether or not that has been read. */
  readonly bytes: number;
}

export interface FailureFacts {
  readonly error: string;
  readonly cause: string | undefined;
  readonly stack: string | undefined;
}

/** How a try ends for one of its events. `durationMs` is undefined for a try that was cut off. */
export type TryEnd = { readonly event: RunningEvent } & (
  | { readonly state: "handled"; readonly durationMs: number }
  | ({ readonly state: "dead"; readonly durationMs: number | undefined } & FailureFacts)
  | ({ readonly state: "retrying"; readonly durationMs: number | undefined; readonly delayMs: number } & FailureFacts)
  /** The try does not count, and leaves no entry in the history. */
  | { readonly state: "waiting" | "retrying"; readonly givenBack: true }
);

/** An event matches if it has all that is given. */
export interface InboxFilter {
  ref?: string;
  tenant?: string;
  id?: string;
  type?: string;
  subject?: string;
  person?: string;
  state?: State;
  /** Received at or after this, in epoch milliseconds. */
  since?: number;
  /** Received before this. */
  until?: number;
  /**
   * Found anywhere in the body, as plain text and in the same letter case. An erasure finds it only as a whole address, number or
   * word, and in either case. It is a scan, where the others use an index.
   */
  text?: string;
}

/** A point in the inbox's history. A change that is given one leaves alone what has arrived or changed since. */
export interface AsOf {
  /** Leaves out events that arrived after this one. */
  readonly upToRef: number;
  /** Leaves out events that came into their state at or after this time. */
  readonly changedBefore: number;
}

/** What the page can ask for besides. */
export interface WideFilter extends InboxFilter, Partial<AsOf> {
  /** The last try's error, whole. */
  error?: string;
  /** The failing events whose last error is of this kind. See `groupOf`. */
  group?: string;
  /** Whether a retry that is running counts as retrying, and can be discarded. */
  withRetriesUnderWay?: true;
  /** Whether a search of the bodies leaves their credentials out. */
  outsideSecrets?: true;
  /** Whether a replay leaves out the events that have been handled. */
  mayNotRerun?: true;
  /** An erasure leaves the refused requests that came at or after this time. */
  refusedBefore?: number;
}

/** What the storage can search for besides. */
export interface SearchFilter extends WideFilter {
  hasError?: true;
  hasNoTenant?: true;
  /** Whether `text` must be a whole address, number or word. */
  isTextWhole?: true;
}

/** An event's place in a search, which goes from the newest receipt to the oldest. */
export interface Position {
  readonly receivedAt: number;
  readonly ref: number;
}

/** An event as a search saw it. The time of receipt tells it from another that has its ref after a failover. */
export interface SeenEvent extends Position {
  readonly fence: number;
}

export interface Match extends SeenEvent {
  readonly happenedAt: number;
  readonly state: State;
  /** The size of its body. */
  readonly bytes: number;
  /** It is read only for a filter with a `group`. */
  readonly error: string | undefined;
}

export interface ScanStep {
  readonly matches: readonly Match[];
  /** The last event that was looked at, or undefined if there are no more. */
  readonly last: Position | undefined;
}

export type Change = "replay" | "discard" | "erase";

/** Events that a search has found, and what each must still be like when it is changed. */
export interface Targets {
  readonly events: readonly SeenEvent[];
  readonly states: readonly State[];
  readonly changedBefore: number | undefined;
}

export interface PruneStep {
  /** How long ago an event must have ended. */
  readonly ageMs: number;
  readonly limit: number;
}

export interface RefusedLimits {
  readonly forMs: number;
  readonly maxRequests: number;
  readonly maxBytes: number;
}

/** How long a receiver wants things kept. */
export interface Limits {
  readonly retentionMs: number;
  readonly keepBodyMs: number;
  readonly refused: RefusedLimits | undefined;
}

export interface RefusedRequest {
  readonly code: string;
  readonly tenant: string | undefined;
  readonly receivedAt: number;
  readonly method: string;
  readonly url: string;
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: Uint8Array;
  /** The endpoint's clock and tolerance at the time. Undefined for a request that was kept without them. */
  readonly ageCheck: { readonly now: number; readonly toleranceMs: number } | undefined;
  /** Whether its endpoint had a `store`, which may have its id as handled. */
  readonly hadStore?: boolean | undefined;
  /** Random text that shows two rows to be one request. A request that passes through a spool can be written twice. */
  readonly nonce?: string | undefined;
}

export interface NewRefusedRequest extends RefusedRequest {
  /** What it counts towards `maxBytes`. */
  readonly bytes: number;
}

/** The most that one call of `insertRefused` is given, unless one request alone is larger. */
export const REFUSED_BATCH = { requests: 25, bytes: 2 ** 20 };

/** A stored count of the billed rows that refused requests have cost. */
export interface DailyRows {
  /** How many have been spent since midnight UTC, when the platform starts its own count afresh. */
  spent(): number;
  spend(rows: number): void;
}

export interface KeptRequest extends RefusedRequest {
  readonly number: number;
}

/** Without a `tenant`, it matches the kept requests of every tenant. */
export type RefusedFilter = Pick<InboxFilter, "tenant" | "since" | "until">;

/** The kept requests that were refused with one code. Their bodies are not read. */
export interface RefusalGroup {
  readonly code: string;
  readonly count: number;
  /** Those that have most requests. */
  readonly tenants: readonly (string | undefined)[];
  readonly newest: readonly (Omit<RefusedRequest, "code" | "body"> & { bytes: number })[];
}

/** The figures of a whole inbox, or of one tenant. */
export interface Figures<Counted extends State> {
  readonly counts: Readonly<Record<Counted, number>>;
  /** When the oldest event that is waiting or retrying was received. */
  readonly oldestWaitingAt: number | undefined;
  readonly lastReceivedAt: number | undefined;
  readonly paused: boolean;
  readonly now: number;
}

export interface ErrorGroup {
  readonly error: string;
  readonly count: number;
  readonly lastTryAt: number | undefined;
  readonly newestRef: number;
}

/** What shows whether an inbox needs someone. */
export interface Signs {
  /** Whether a worker holds a lease, or has ended an event in the last moments. */
  readonly hasLiveWorker: boolean;
  /** How many refused requests are kept. It stops at the limit that was asked for. */
  readonly refused: number;
  readonly isMigrationPending: boolean;
  /** The events that have been waiting and retrying for longest. */
  readonly oldestRefs: readonly number[];
}

export const HOUR_MS = 3_600_000;

export interface HourCount {
  /** Whole hours since the epoch. */
  readonly hour: number;
  readonly received: number;
}
