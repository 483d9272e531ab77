import { WebhookError } from "../delivery/errors.js";
import type { ClaimResult, Store } from "../stores/store.js";
import { describeValue, duration } from "../util/describe.js";
import { MAX_POLL_MS } from "../util/limits.js";
import { backgroundTimer, sleep } from "../util/timers.js";
import { Claim, type ClaimTerms } from "./claim.js";
import { type Background, callStore } from "./store-call.js";

/** What the store last said of the key. */
export type KeyState =
  | { readonly kind: "unknown" }
  /** The poll has won the key, for the first request that takes it. */
  | { readonly kind: "claimed"; readonly askedAt: number }
  | { readonly kind: "inFlight" }
  | { readonly kind: "done" }
  /** The poll won the key, but heard of it so late that the lease may have passed to another. */
  | { readonly kind: "tooLate"; readonly error: WebhookError }
  | { readonly kind: "failed"; readonly error: WebhookError };

const CLAIM_RESULTS: readonly unknown[] = ["claimed", "in_flight", "done"] satisfies ClaimResult[];

/**
 * Asks a store for one key, on behalf of every request in this process that waits for it. It has one call out at most. It
 * knows nothing of those requests, so a call that never returns keeps only the key and the token in memory.
 */
export class KeyPoll {
  /** How many requests are waiting on it. */
  waiters = 0;
  readonly store: Store;
  readonly #key: string;
  readonly #terms: ClaimTerms;
  #state: KeyState = { kind: "unknown" };
  /** A token serves one lease only, or the next claim would be taken for the owner's. */
  #unusedToken: string | undefined;
  /** Whether the store may have the key under the token, although no request has a lease on it. */
  #mayHold = false;
  #hasSeenOwner = false;
  #delayMs = 0;
  #nextAnswer: Promise<void> | undefined;
  #callSentAt: number | undefined;

  constructor(store: Store, key: string, terms: ClaimTerms) {
    this.store = store;
    this.#key = key;
    this.#terms = terms;
  }

  get #token(): string {
    this.#unusedToken ??= crypto.randomUUID();
    return this.#unusedToken;
  }

  get state(): KeyState {
    return this.#state;
  }

  /** Whether the key is known to have had an owner while this poll ran. */
  get hasSeenOwner(): boolean {
    return this.#hasSeenOwner;
  }

  /** How long the call that is out has gone unanswered, or 0 if none is. */
  get silentForMs(): number {
    return this.#callSentAt === undefined ? 0 : performance.now() - this.#callSentAt;
  }

  /** Resolves when `state` has the store's next answer. */
  nextAnswer(): Promise<void> {
    this.#nextAnswer ??= this.#ask();
    return this.#nextAnswer;
  }

  /** Hands the key that was won to one request. To the others it is then in flight. */
  takeClaim(askedAt: number, background: Background): Claim {
    const won = { store: this.store, key: this.#key, token: this.#token, askedAt };
    this.#state = { kind: "inFlight" };
    this.#hasSeenOwner = true;
    this.#mayHold = false;
    this.#unusedToken = undefined;
    return new Claim(won, this.#terms, background);
  }

  /** Whether `cleanUp` has anything to do. */
  get needsCleanUp(): boolean {
    return this.#mayHold || this.#callSentAt !== undefined;
  }

  /** Call it once the last request has left. It waits for the call that is out, and frees a key that nobody will use. */
  async cleanUp(): Promise<void> {
    if (this.#callSentAt !== undefined) await this.#nextAnswer;
    if (this.#mayHold) await callStore("release", () => this.store.release(this.#key, this.#token));
  }

  async #ask(): Promise<void> {
    if (this.#delayMs) await sleep(this.#delayMs, backgroundTimer);
    if (this.waiters === 0) return;
    const askedAt = performance.now();
    this.#callSentAt = askedAt;
    const answer = await callStore("claim", () => this.store.claim(this.#key, this.#token, this.#terms.leaseMs));
    this.#callSentAt = undefined;
    this.#nextAnswer = undefined;
    this.#delayMs = Math.min(Math.max(10, this.#delayMs * 2), MAX_POLL_MS);
    this.#state = answer.kind === "ok" ? this.#toState(answer.value, askedAt) : answer;
    if (this.#state.kind === "inFlight") this.#hasSeenOwner = true;
    // A call that failed may have landed all the same.
    this.#mayHold = this.#state.kind !== "inFlight" && this.#state.kind !== "done";
  }

  #toState(result: ClaimResult, askedAt: number): KeyState {
    if (!CLAIM_RESULTS.includes(result)) {
      const given = typeof result === "string" ? JSON.stringify(result.slice(0, 40)) : describeValue(result);
      const message = `The store's claim call gave ${given}, where "claimed", "in_flight" or "done" is expected. Test the store with checkStore().`;
      return { kind: "failed", error: new WebhookError("store_unavailable", message) };
    }
    if (result !== "claimed") return { kind: result === "done" ? "done" : "inFlight" };
    const tookMs = performance.now() - askedAt;
    const { leaseMs } = this.#terms;
    // With less than half of the lease left, its first renewal could not come back in time. The next call extends it.
    if (tookMs <= leaseMs / 2) return { kind: "claimed", askedAt };
    const message = `The store took ${duration(tookMs)} to answer a claim call, which is over half of leaseMs (${leaseMs}). If it is often this slow, raise leaseMs.`;
    return { kind: "tooLate", error: new WebhookError("store_unavailable", message) };
  }
}
