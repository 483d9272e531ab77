// Follows a worker's rounds through an outage of the database, and through the seconds after it.
import { Backoff } from "@hooklatch/core/internal/inbox";
import type { Storage } from "../storage/storage.js";
import type { Round } from "./shift.js";

/** While rounds fail, a shorter `pollMs` grows to this. Each try costs a database that is recovering a new connection. */
const SLOWED_POLL_MS = 1000;
/** This long must pass from the start of a failed round, with none succeeding. A brief fault leaves receivers nothing to catch up with. */
const LEAST_OUTAGE_MS = 1000;
/** This gives receivers the time to record an overload themselves, on a full machine. */
const RECENT_MS = 5000;

export class OutageWatch {
  readonly #storage: Storage;
  readonly #pollMs: number;
  #failing: { readonly since: number; readonly backoff: Backoff; isOutage: boolean } | undefined;
  #recentUntil = 0;

  constructor(storage: Storage, pollMs: number) {
    this.#storage = storage;
    this.#pollMs = pollMs;
  }

  /** Whether an outage lasts, or has just ended. */
  get isRecent(): boolean {
    return this.#failing?.isOutage || performance.now() < this.#recentUntil;
  }

  /** Gives the longest wait before the next round. */
  noteRound({ startedAt, faults }: Round): number {
    const now = performance.now();
    if (faults.length > 0) {
      this.#failing ??= {
        since: startedAt,
        backoff: new Backoff(this.#pollMs, Math.max(this.#pollMs, SLOWED_POLL_MS)),
        isOutage: false,
      };
      this.#failing.isOutage = now - this.#failing.since >= LEAST_OUTAGE_MS;
      return this.#failing.backoff.next();
    }
    if (this.#failing?.isOutage) {
      this.#recentUntil = now + RECENT_MS;
      // This tells `health()` that workers may be resting, and has those that start just now give way too.
      this.#storage.recordOverload().catch(() => {});
    }
    this.#failing = undefined;
    return this.#pollMs;
  }
}
