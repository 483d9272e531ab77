import type { ClaimResult, Store } from "../stores/store.js";
import { allEnded } from "../util/all-ended.js";
import type { Awaitable } from "../util/awaitable.js";

/**
 * Makes the keys of a request's items look like one key, so that one claim covers them. It spreads each call over the keys that are
 * still open, and ignores the key that it is given. The request owns all of them or none.
 */
export class ItemStore implements Store {
  readonly #store: Store;
  #open: readonly string[];
  #isSettled = false;

  constructor(store: Store, keys: readonly string[]) {
    this.#store = store;
    this.#open = [...new Set(keys)];
  }

  /** Gives the keys that the store does not have as handled. From now on the calls mean exactly these. */
  settle(): readonly string[] {
    this.#isSettled = true;
    return this.#open;
  }

  async claim(_key: string, token: string, leaseMs: number): Promise<ClaimResult> {
    const asked = this.#open;
    // Only an owner claims again once the keys are settled. A request may give up, and settle them, while its own call is out.
    const isOwners = this.#isSettled;
    const results = await forEach(asked, (key) => this.#store.claim(key, token, leaseMs));
    const notDone = results.filter((result) => result !== "done");
    if (notDone.length === 0) return "done";
    if (!this.#isSettled) this.#open = asked.filter((_, index) => results[index] !== "done");
    const claimed = asked.filter((_, index) => results[index] === "claimed");
    if (claimed.length === this.#open.length) return "claimed";
    // Two requests that each kept a part would wait for each other.
    if (!isOwners) await forEach(claimed, (key) => this.#store.release(key, token));
    return notDone.filter((result) => result !== "claimed").concat("in_flight")[0] as ClaimResult;
  }

  async renew(_key: string, token: string, leaseMs: number): Promise<boolean> {
    return (await forEach(this.#open, (key) => this.#store.renew(key, token, leaseMs))).every(Boolean);
  }

  async complete(_key: string, retentionMs: number): Promise<void> {
    await forEach(this.#open, (key) => this.#store.complete(key, retentionMs));
  }

  async release(_key: string, token: string): Promise<void> {
    await forEach(this.#open, (key) => this.#store.release(key, token));
  }
}

function forEach<Result>(keys: readonly string[], call: (key: string) => Awaitable<Result>): Promise<Result[]> {
  return allEnded(keys.map(async (key) => call(key)));
}
