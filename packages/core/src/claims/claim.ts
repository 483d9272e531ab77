import type { Store } from "../stores/store.js";
import { Lease } from "./lease.js";
import { type WriteResult, writeCompletion, writeRelease } from "./outcome-write.js";
import { type Background, callStore } from "./store-call.js";

export interface ClaimTerms {
  readonly leaseMs: number;
  readonly retentionMs: number;
}

/** A key that a store has given to the holder of `token`, by a call that was sent at `askedAt`. */
export interface WonKey {
  readonly store: Store;
  readonly key: string;
  readonly token: string;
  readonly askedAt: number;
}

/** One request's claim on a key in a store. It has a lease on the key until it marks the key handled or frees it. */
export class Claim {
  readonly lease: Lease;
  readonly #won: WonKey;
  readonly #terms: ClaimTerms;
  readonly #background: Background;
  #isReleased = false;

  constructor(won: WonKey, terms: ClaimTerms, background: Background) {
    this.#won = won;
    this.#terms = terms;
    this.#background = background;
    this.lease = new Lease(() => this.#renew(), terms.leaseMs, won.askedAt);
  }

  /** Marks the key handled. Until that is stored the lease is renewed, which keeps copies from running it again. */
  async complete(): Promise<WriteResult> {
    const { store, key } = this.#won;
    this.lease.keep();
    const result = await writeCompletion(() => store.complete(key, this.#terms.retentionMs), this.#background);
    if (result.kind === "stored") this.lease.end();
    else void result.ended.then(() => this.lease.end());
    return result;
  }

  /** Frees the key for the sender's retry. */
  release(): Promise<WriteResult> {
    const { store, key, token } = this.#won;
    this.#isReleased = true;
    this.lease.end();
    return writeRelease(() => store.release(key, token), this.#terms.leaseMs, this.#background);
  }

  async #renew(): Promise<boolean> {
    const { store, key, token } = this.#won;
    const { leaseMs } = this.#terms;
    if (await store.renew(key, token, leaseMs)) return true;
    if (this.lease.hasEnded) return false;
    try {
      // Some stores, such as Redis, forget a claim that has run out, although nobody else wanted it.
      return (await store.claim(key, token, leaseMs)) === "claimed";
    } finally {
      // That claim may have landed after the release, and would hold up the sender's retry.
      if (this.#isReleased) await callStore("release", () => store.release(key, token));
    }
  }
}
