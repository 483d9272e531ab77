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
  /** If it is unknown, or more than `toleranceMs` after the receipt, the time of receipt is taken. */
  readonly happenedAt: number | undefined;
  /** Orders the events of a subject that have the same time, the lowest first. It is 0 by default. */
  readonly rank?: number;
  /** The person's other ids. */
  readonly otherPersons?: readonly string[];
  readonly isAdded?: boolean | undefined;
  /** How far the sender's clock may be ahead. */
  readonly toleranceMs: number;
  /** Undefined for the present. */
  readonly receivedAt: number | undefined;
  readonly url: string | undefined;
  readonly traceContext: string | undefined;
  readonly body: Uint8Array;
}

export interface StoredEvent extends EventFacts {
  readonly ref: number;
  readonly happenedAt: number;
  readonly rank: number;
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
  /** Whether the app has added it, and no sender has sent it. */
  readonly isAdded: boolean;
  /** The size of its body, or 0 if that is gone. */
  readonly bytes: number;
}

/** `body` is undefined once the event has been pruned or erased. */
export interface Content {
  readonly url: string | undefined;
  readonly body: Uint8Array | undefined;
}

/** An event matches if it has all that is given. */
export interface InboxFilter {
  ref?: string;
  tenant?: string;
  id?: string;
  type?: string;
  subject?: string;
  /** Any of the person's ids. */
  person?: string;
  state?: State;
  /** Received at or after this, in epoch milliseconds. */
  since?: number;
  /** Received before this. */
  until?: number;
  /**
   * Found anywhere in the body, as plain text and in the same letter case. An erasure finds it only as a whole word, id or address
   * in either case, or as a phone number in any spelling. It is a scan, where the others use an index.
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
  /** The failing events whose last error is of this kind. See `groupOf`. */
  group?: string;
  /** Whether a retry that is running counts as retrying, and can be discarded. */
  withRetriesUnderWay?: true;
  /** Whether a search of the bodies leaves their credentials out. */
  outsideSecrets?: true;
  /** Whether a replay leaves out the events that have been handled. */
  mayNotRerun?: true;
  /** Whether `text` is found as an erasure finds it. See `matcherFor`. */
  inAnySpelling?: true;
}

/** What the storage can search for besides. */
export interface SearchFilter extends WideFilter {
  /** One of the person's other ids. A storage takes `person` for the first alone, so a search for a person is two. */
  otherPerson?: string;
  hasError?: true;
  hasNoTenant?: true;
  hasNoPerson?: true;
  /** Whether `person` must be the event's first id. */
  isFirstIdOnly?: true;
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
  readonly rank: number;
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

export type Mending = "replay" | "discard";
export type Change = Mending | "erase";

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

/** Of the `among` events of a state that follow its newest `skipped`, about one in `every`. */
export interface Sample {
  readonly skipped: number;
  readonly among: number;
  readonly every: number;
}

export const HOUR_MS = 3_600_000;

export interface HourCount {
  /** Whole hours since the epoch. */
  readonly hour: number;
  readonly received: number;
}

/** The inbox's name belongs to another sender. That is no outage, so a delivery is refused and not spooled. */
export class OtherSenderError extends Error {
  override readonly name = "OtherSenderError";
}
