import type { WebhookError } from "../delivery/errors.js";
import type { Awaitable } from "../util/awaitable.js";
import { duration } from "../util/describe.js";
import { STORE_LIMIT_MS } from "../util/limits.js";
import { backgroundTimer, type Timer } from "../util/timers.js";
import { callStore } from "./store-call.js";

/**
 * ```
 * held ─┬─ lost ─┬─ ended
 *       └─ kept ─┘
 * ```
 * A lost lease is renewed too: if nobody has taken its key, that still keeps copies away from a handler that runs on.
 */
type LeaseState = "held" | "lost" | "kept" | "ended";

/** The share of a lease by which its owner is told early, to allow for a late timer and for the store's clock. */
const SAFETY_MARGIN = 0.1;

/** More renewals than this are never out at once, so that a stalled store's queue stays short. */
const MAX_RENEWALS_OUT = 3;

/**
 * One owner's hold on a store's key or an inbox's lane. It renews itself at each third of its life, and tells its owner that it
 * is lost before a successor can get it. Its clock counts from when a call was sent, since the store cannot have counted from
 * earlier.
 */
export class Lease {
  readonly #extend: () => Awaitable<boolean>;
  readonly #leaseMs: number;
  #state: LeaseState = "held";
  #onLost: ((reason: string) => void) | undefined;
  #timer: Timer | undefined;
  #renewAt: number;
  #renewalsOut = 0;
  #lastFailure: WebhookError | undefined;
  /** When the lease counts as lost, and whether that has been put off for a pause since the store last confirmed it. */
  #expiry: { readonly at: number; readonly putOff: boolean };

  /**
   * `extend` renews the lease, and gives false if someone else has had it since. `askedAt` is when the call that won it was
   * sent, on `performance.now()`'s clock. `holder` is what messages call the keeper of the lease.
   */
  constructor(
    extend: () => Awaitable<boolean>,
    leaseMs: number,
    askedAt: number,
    private readonly holder = "store",
  ) {
    this.#extend = extend;
    this.#leaseMs = leaseMs;
    this.#renewAt = askedAt + leaseMs / 3;
    this.#expiry = { at: this.#safeUntil(askedAt), putOff: false };
    this.#schedule();
  }

  get hasEnded(): boolean {
    return this.#state === "ended";
  }

  /** The listener is called once at most, and is forgotten when the lease leaves `held`. */
  whenLost(listener: (reason: string) => void): void {
    this.#onLost = listener;
  }

  /** Goes on renewing while the handler's result is being written, but no longer tells of a loss. */
  keep(): void {
    this.#enter("kept");
  }

  /** Stops renewing, so that the lease runs out unless its owner gives it up first. */
  end(): void {
    this.#enter("ended");
    clearTimeout(this.#timer);
  }

  #enter(state: Exclude<LeaseState, "held">): void {
    if (!this.hasEnded) this.#state = state;
    this.#onLost = undefined;
  }

  #safeUntil(askedAt: number): number {
    return askedAt + this.#leaseMs * (1 - SAFETY_MARGIN);
  }

  #schedule(): void {
    const now = performance.now();
    const nextAt = this.#state === "held" ? Math.min(this.#renewAt, this.#expiry.at) : this.#renewAt;
    const delayMs = Math.max(1, Math.ceil(nextAt - now));
    this.#timer = backgroundTimer(() => this.#tick(now + delayMs), delayMs);
  }

  #tick(dueAt: number): void {
    const now = performance.now();
    if (now - dueAt > this.#leaseMs * SAFETY_MARGIN) this.#resumeAfterPause(now);
    if (now >= this.#renewAt) {
      this.#renewAt = now + this.#leaseMs / 3;
      if (this.#renewalsOut < MAX_RENEWALS_OUT) void this.#renew();
    }
    if (now >= this.#expiry.at) {
      const cause = this.#lastFailure?.message ?? `The ${this.holder} is not answering, or this process is overloaded.`;
      this.#lose(`No renewal got through within leaseMs (${duration(this.#leaseMs)}). ${cause}`);
    }
    if (!this.hasEnded) this.#schedule();
  }

  /**
   * A timer that is late by more than the margin shows that the process was paused, and could neither renew nor warn. Most
   * often nobody has come for the key, so the store is asked at once, and gets a short time to say so.
   */
  #resumeAfterPause(now: number): void {
    this.#renewAt = now;
    const answerBy = now + Math.min(this.#leaseMs / 3, STORE_LIMIT_MS);
    if (!this.#expiry.putOff && answerBy > this.#expiry.at) this.#expiry = { at: answerBy, putOff: true };
  }

  async #renew(): Promise<void> {
    const askedAt = performance.now();
    this.#renewalsOut++;
    const answer = await callStore("renew", this.#extend, this.holder);
    this.#renewalsOut--;

    if (answer.kind === "failed") this.#lastFailure = answer.error;
    else if (!answer.value)
      this.#lose(
        "Its lease ran out, and another request or worker took it. Raise leaseMs if this process can pause for that long.",
      );
    else if (this.#safeUntil(askedAt) > this.#expiry.at) {
      this.#expiry = { at: this.#safeUntil(askedAt), putOff: false };
      this.#lastFailure = undefined;
    }
  }

  #lose(reason: string): void {
    if (this.#state !== "held") return;
    const listener = this.#onLost;
    this.#enter("lost");
    listener?.(reason);
  }
}
