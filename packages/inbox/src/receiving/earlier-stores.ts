// The stores that an inbox's endpoints had while they ran a handler inline. An event that is stored after its request has ended,
// by `readmit`, `add` or from the spool, is claimed in them first, as the endpoint would have done.
import type { WebhookError } from "@hooklatch/core";
import {
  type Acquisition,
  type Background,
  KeyAcquirer,
  readLeaseTerms,
  STORE_LIMIT_MS,
  type Store,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { NewEvent } from "../storage/values.js";
import type { StoreEvents } from "./store-events.js";

/** An app that makes an endpoint for each request may make a store object for each too, so only the latest are remembered. */
const MAX_FIXED_STORES = 8;
/** How long `storeAll` waits for an id that an inline handler is running, or for a store that fails. */
const WAIT_FOR_CLAIM_MS = 8000;

export interface Candidate {
  readonly event: NewEvent;
  /** Its key in the stores, or undefined if they need not be asked. */
  readonly key: string | undefined;
  readonly stores: readonly Store[];
}

export class EarlierStores {
  readonly #context: InboxContext;
  #fixed: readonly Store[] = [];
  #hasFunction = false;
  /** What a `store` function last gave for each tenant. A key holds its tenant, so a tenant's keys are all in one store. */
  readonly #resolved = new Map<string | undefined, Store>();

  constructor(context: InboxContext) {
    this.#context = context;
  }

  /** `option` is a new endpoint's `store`, which has been checked. */
  attach(option: unknown): void {
    if (typeof option === "function") this.#hasFunction = true;
    else if (option) this.#fixed = [...new Set([...this.#fixed, option as Store])].slice(-MAX_FIXED_STORES);
  }

  /** Says whether it is the first store that has been given for this tenant. */
  noteResolved(tenant: string | undefined, store: Store): boolean {
    const isFirst = !this.#resolved.has(tenant);
    this.#resolved.set(tenant, store);
    return isFirst;
  }

  /** The endpoints' stores, or undefined if they have none, or if one of them is known only inside a request. */
  fixed(): readonly Store[] | undefined {
    return this.#hasFunction || this.#fixed.length === 0 ? undefined : this.#fixed;
  }

  /** As `fixed`, with the store that a function has given for the tenant. */
  forTenant(tenant: string | undefined): readonly Store[] | undefined {
    const resolved = this.#resolved.get(tenant);
    return resolved ? [...this.#fixed, resolved] : this.fixed();
  }

  /** As `forTenant`, but it is empty where the endpoints have no store. */
  allFor(tenant: string | undefined): readonly Store[] | undefined {
    return this.forTenant(tenant) ?? (this.#hasFunction ? undefined : []);
  }

  /** As `storeUnlessHandled`, for all the items of one request. It throws if one cannot be claimed in time. */
  async storeAll(candidates: readonly Candidate[], storeEvents: StoreEvents): Promise<boolean[]> {
    // An item that the request repeats would wait for its own claim.
    const seen = new Set<string>();
    const distinct = candidates.filter(({ event }) => !seen.has(event.keyHash) && seen.add(event.keyHash));
    let areNew: boolean[] = [];
    while (areNew.length < distinct.length) {
      const left = distinct.slice(areNew.length);
      areNew = areNew.concat(await this.storeUnlessHandled(left, storeEvents, WAIT_FOR_CLAIM_MS));
    }
    const fresh = new Set(distinct.filter((_, index) => areNew[index]));
    return candidates.map((candidate) => fresh.has(candidate));
  }

  /**
   * Stores the events that no store has as handled, marks them there, and says for each whether it was new. It stops before the
   * first event that cannot be claimed within `waitMs`, so its list may be shorter. If that is the very first, it throws why.
   */
  async storeUnlessHandled(candidates: readonly Candidate[], storeEvents: StoreEvents, waitMs = 0): Promise<boolean[]> {
    const acquired = await this.#acquire(candidates, waitMs);
    const heldAt = acquired.findIndex((answers) => !isHandled(answers) && obstacleIn(answers));
    const decided = heldAt < 0 ? candidates : candidates.slice(0, heldAt);
    const fresh = decided.filter((_, index) => !isHandled(acquired[index] ?? []));
    const stored = new Map<Candidate, boolean>();
    try {
      if (heldAt === 0) throw obstacleIn(acquired[0] ?? []);
      const areNew = fresh.length > 0 ? await storeEvents(fresh.map(({ event }) => event)) : [];
      for (const [index, candidate] of fresh.entries()) stored.set(candidate, areNew[index] === true);
      return decided.map((candidate) => stored.get(candidate) ?? false);
    } finally {
      const writes = candidates.flatMap((candidate, index) =>
        (acquired[index] ?? []).map(
          (answer) =>
            answer.kind === "owned" && (stored.has(candidate) ? answer.claim.complete() : answer.claim.release()),
        ),
      );
      await Promise.all(writes);
    }
  }

  /** Gives the stores' answers for each candidate. */
  #acquire(candidates: readonly Candidate[], waitMs: number): Promise<Acquisition[][]> {
    const { retentionMs, log } = this.#context;
    const terms = { ...readLeaseTerms({}), retentionMs, onStoreError: "reject" } as const;
    const patient = new KeyAcquirer({ ...terms, waitMs });
    const hasty = new KeyAcquirer({ ...terms, waitMs: 0 });
    const background: Background = { waitUntil() {}, logFault: (kind, text) => log.write({ kind, text }) };
    const limitMs = Math.max(waitMs, STORE_LIMIT_MS);
    return Promise.all(
      candidates.map(async ({ key, stores }) => {
        const answers: Acquisition[] = [];
        if (key === undefined) return answers;
        for (const store of stores) {
          // Two store objects may be on one table, where the claim through the first is what holds the key for the second.
          const isClaimed = answers.some(({ kind }) => kind === "owned");
          const answer = await (isClaimed ? hasty : patient).acquire(store, key, limitMs, background);
          if (!isClaimed || answer.kind !== "busy") answers.push(answer);
        }
        return answers;
      }),
    );
  }
}

function isHandled(answers: readonly Acquisition[]): boolean {
  return answers.some(({ kind }) => kind === "duplicate");
}

function obstacleIn(answers: readonly Acquisition[]): WebhookError | undefined {
  return answers.find((answer) => "error" in answer)?.error;
}
