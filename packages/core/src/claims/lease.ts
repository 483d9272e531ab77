import type { WebhookError } from "../delivery/errors.js";
import type { Awaitable } from "../util/awaitable.js";
import { duration } from "../util/describe.js";
import { STORE_LIMIT_MS } from "../util/limits.js";
import { backgroundTimer, type Timer } from "../util/timers.js";
import { type WriteResult, writeCompletion, writeRelease } from "./outcome-write.js";
import { type Background, callStore } from "./store-call.js";

/** The store calls that keep and end one owner's claim. */
export interface LeaseCalls {
  /** Extends the claim. False if the store no longer has it for this owner. */
  renew(): Awaitable<boolean>;
  /** Takes the claim again after the store has let it lapse. False if someone else has had it since. */
  retake?(): Awaitable<boolean>;
  complete(): Awaitable<unknown>;
  release(): Awaitable<unknown>;
}

/**
 * ```
 * held ─┬─ completing ── completed
 *       ├─ releasing ─── released
 *       ├─ lost          its owner has been told, and may still complete or release
 *       └─ abandoned     it is left to run out, and its owner may still complete or release
 * ```
 */
type LeaseState = "held" | "lost" | "abandoned" | "completing" | "completed" | "releasing" | "released";

/** A lost lease is renewed too: if nobody has taken the key, that still keeps copies away from a handler that runs on. */
const RENEWED_IN: readonly LeaseState[] = ["held", "lost", "completing"];

/** The share of a lease by which its owner is told early, to allow for a late timer and for the store's clock. */
const SAFETY_MARGIN = 0.1;

/** More renewals than this are never out at once, so that a stalled store's queue stays short. */
const MAX_RENEWALS_OUT = 3;

/**
 * One owner's hold on a key. It renews itself at each third of its life, and tells its owner that it is lost before the store
 * can give the key to a successor. Its clock counts from when a call was sent, since the store cannot have counted from earlier.
 */
export class Lease {
  readonly #calls: LeaseCalls;
  readonly #leaseMs: number;
  readonly #background: Background;
  #state: LeaseState = "held";
  #onLost: ((reason: string) => void) | undefined;
  #timer: Timer | undefined;
  #renewAt: number;
  #renewalsOut = 0;
  #lastFailure: WebhookError | undefined;
  /** When the lease counts as lost, and whether that has been put off for a pause since the store last confirmed it. */
  #expiry: { readonly at: number; readonly putOff: boolean };

  /** `askedAt` is when the call that won the key was sent, on `performance.now()`'s clock. */
  constructor(calls: LeaseCalls, leaseMs: number, askedAt: number, background: Background) {
    this.#calls = calls;
    this.#leaseMs = leaseMs;
    this.#background = background;
    this.#renewAt = askedAt + leaseMs / 3;
    this.#expiry = { at: this.#safeUntil(askedAt), putOff: false };
    this.#schedule();
  }

  /** The listener is called once at most, and is forgotten when the lease leaves `held`. */
  whenLost(listener: (reason: string) => void): void {
    this.#onLost = listener;
  }

  /** Marks the key handled. Until that is stored the lease is renewed, which keeps copies from running it again. */
  complete(): Promise<WriteResult> {
    this.#enter("completing");
    return this.#endAs("completed", writeCompletion(this.#calls.complete, this.#background));
  }

  release(): Promise<WriteResult> {
    this.#enter("releasing");
    return this.#endAs("released", writeRelease(this.#calls.release, this.#leaseMs, this.#background));
  }

  /** Stops renewing, so that the key is free when the lease runs out. */
  abandon(): void {
    this.#enter("abandoned");
  }

  async #endAs(state: "completed" | "released", writing: Promise<WriteResult>): Promise<WriteResult> {
    const result = await writing;
    if (result.kind === "stored") this.#enter(state);
    else void result.ended.then(() => this.#enter(state));
    return result;
  }

  #enter(state: Exclude<LeaseState, "held">): void {
    this.#state = state;
    this.#onLost = undefined;
    if (!this.#isRenewed()) clearTimeout(this.#timer);
  }

  #isRenewed(): boolean {
    return RENEWED_IN.includes(this.#state);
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
      const cause = this.#lastFailure?.message ?? "The store is not answering, or this process is overloaded.";
      this.#lose(`No renewal got through within leaseMs (${duration(this.#leaseMs)}). ${cause}`);
    }
    if (this.#isRenewed()) this.#schedule();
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
    const { renew, retake, release } = this.#calls;
    const askedAt = performance.now();
    this.#renewalsOut++;
    let answer = await callStore("renew", renew);
    // Some stores, such as Redis, forget a claim that has run out, although nobody else wanted it.
    if (answer.kind === "ok" && !answer.value && retake && this.#isRenewed()) {
      answer = await callStore("claim", retake);
      // That claim may have landed after the release, and would hold up the sender's retry.
      if (this.#state === "releasing" || this.#state === "released") await callStore("release", release);
    }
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
