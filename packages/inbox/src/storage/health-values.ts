// What the operations behind `health()` take and give. Times are epoch milliseconds on the database's clock.

/** Refusals are counted in periods of this length. */
export const QUARTER_MS = 900_000;

/** Requests of one tenant, or of none, that were refused with one code. */
export interface RefusalCount {
  readonly tenant: string | undefined;
  readonly code: string;
  readonly count: number;
  /** Whether the true count may be higher. */
  readonly orMore?: boolean;
  readonly firstAt: number;
  readonly lastAt: number;
}

/** What shows whether the events of an inbox, or of one tenant, are being worked on. */
export interface WorkSigns {
  readonly now: number;
  /** When a worker next has something to do in the whole inbox, which may be past. */
  readonly dueAt: number | undefined;
  /** Whether a worker holds a lease that has not run out. */
  readonly hasLease: boolean;
  /** When the newest try that is still running began, and when an event was last handled. */
  readonly lastStartAt: number | undefined;
  readonly lastHandledAt: number | undefined;
  /** When the inbox or any tenant was last resumed. */
  readonly resumedAt: number | undefined;
  /** How long the latest worker may go without looking for work. */
  readonly pollMs: number | undefined;
  /** When a receiver last recorded that it was overloaded, or a worker that an outage had ended. */
  readonly overloadedAt: number | undefined;
  /** Since when the oldest event has been waiting that neither a pause nor a retry holds up. */
  readonly waitingSince: number | undefined;
  /** When the oldest dead event died. */
  readonly deadSince: number | undefined;
}

/** An overload counts for this long after a receiver has last recorded it. */
export const OVERLOAD_LASTS_MS = 3000;
