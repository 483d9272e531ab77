import { WebhookError } from "../delivery/errors.js";
import type { Store } from "../stores/store.js";
import { duration } from "../util/describe.js";
import { MAX_WAITING, STORE_LIMIT_MS } from "../util/limits.js";
import { onWorkers } from "../util/runtime.js";
import { backgroundTimer } from "../util/timers.js";
import { within } from "../util/within.js";
import type { Claim, ClaimTerms } from "./claim.js";
import { KeyPoll } from "./key-poll.js";
import { type Background, storeSilent } from "./store-call.js";

export type Acquisition =
  | { readonly kind: "owned"; readonly claim: Claim }
  | { readonly kind: "duplicate" }
  /** Another request still had the key when the wait ended. */
  | { readonly kind: "busy"; readonly error: WebhookError }
  | { readonly kind: "unavailable"; readonly error: WebhookError }
  /** The store failed, and `onStoreError` says to run the handler all the same. */
  | { readonly kind: "unguarded"; readonly error: WebhookError };

export interface WaitTerms extends ClaimTerms {
  readonly waitMs: number;
  readonly onStoreError: "reject" | "process";
}

/** Acquires keys for the requests of one endpoint. */
export class KeyAcquirer {
  readonly #terms: WaitTerms;
  readonly #polls = new Map<string, KeyPoll>();
  /** How many requests have had a first answer from the store, and wait for a better one. */
  #waiting = 0;

  constructor(terms: WaitTerms) {
    this.#terms = terms;
  }

  /** Waits for the key for `waitMs`, or for `timeLeftMs` if that is less. It never rejects. */
  async acquire(store: Store, key: string, timeLeftMs: number, background: Background): Promise<Acquisition> {
    const poll = this.#join(store, key);
    const acquisition = await this.#wait(poll, timeLeftMs, background);
    this.#leave(poll, key, background);
    return acquisition;
  }

  #join(store: Store, key: string): KeyPoll {
    let poll = this.#polls.get(key);
    // A call that has been silent for long may be on a dead connection, so a newcomer makes its own.
    if (poll?.store !== store || poll.silentForMs >= STORE_LIMIT_MS) {
      poll = new KeyPoll(store, key, this.#terms);
      // On Workers a request's timers and calls end with it, so no other request can rely on them.
      if (!onWorkers) this.#polls.set(key, poll);
    }
    poll.waiters++;
    return poll;
  }

  #leave(poll: KeyPoll, key: string, background: Background): void {
    if (--poll.waiters > 0) return;
    if (this.#polls.get(key) === poll) this.#polls.delete(key);
    if (poll.needsCleanUp) background.waitUntil(within(STORE_LIMIT_MS, poll.cleanUp(), backgroundTimer));
  }

  async #wait(poll: KeyPoll, timeLeftMs: number, background: Background): Promise<Acquisition> {
    const { waitMs, onStoreError } = this.#terms;
    const endsAt = performance.now() + Math.min(waitMs, timeLeftMs);
    // A store that is cut short has not failed. So the first answer gets the store's whole limit where a failure would run
    // the handler unguarded, and with `waitMs: 0`, which only means not to wait for a copy.
    const firstLimitMs = Math.min(waitMs === 0 || onStoreError === "process" ? STORE_LIMIT_MS : waitMs, timeLeftMs);
    const first = await within(firstLimitMs, poll.nextAnswer());
    const decided = first.kind === "ok" && decide(poll, background);
    if (decided) return decided;

    if (onStoreError === "process" && !poll.hasSeenOwner) {
      if (first.kind === "ok" && poll.state.kind === "failed") return { kind: "unguarded", error: poll.state.error };
      if (first.kind === "cutShort" && firstLimitMs === STORE_LIMIT_MS) {
        return { kind: "unguarded", error: storeSilent("claim", STORE_LIMIT_MS) };
      }
    }
    if (this.#waiting >= MAX_WAITING)
      return refusal(poll, `${MAX_WAITING} requests are waiting at this endpoint already`);

    this.#waiting++;
    let acquisition: Acquisition | undefined;
    while (!acquisition && performance.now() < endsAt) {
      if ((await within(endsAt - performance.now(), poll.nextAnswer())).kind === "cutShort") break;
      acquisition = decide(poll, background);
    }
    this.#waiting--;
    return (
      acquisition ??
      refusal(poll, `this one has waited for as long as waitMs (${waitMs}) and the sender's timeout allow`)
    );
  }
}

/** Gives `undefined` if the store's answer leaves the request waiting. */
function decide(poll: KeyPoll, background: Background): Acquisition | undefined {
  const { state } = poll;
  if (state.kind === "claimed") return { kind: "owned", claim: poll.takeClaim(state.askedAt, background) };
  return state.kind === "done" ? { kind: "duplicate" } : undefined;
}

/** Explains a wait that ended with no decision. A call that has only just been sent says nothing, so the last answer counts. */
function refusal({ state, silentForMs }: KeyPoll, whyItEnded: string): Acquisition {
  if (silentForMs >= STORE_LIMIT_MS) return { kind: "unavailable", error: storeSilent("claim", silentForMs) };
  if (state.kind === "failed" || state.kind === "tooLate") return { kind: "unavailable", error: state.error };
  if (state.kind === "unknown") {
    const message = `The store had not answered a claim call after ${duration(silentForMs)}, when the request's time to wait ran out. If the store is just slow, raise waitMs.`;
    return { kind: "unavailable", error: new WebhookError("store_unavailable", message) };
  }
  const message = `Another request is still handling this id, and ${whyItEnded}. The sender is asked to try again. If this is common, move slow work out of the handler.`;
  return { kind: "busy", error: new WebhookError("in_flight", message) };
}
