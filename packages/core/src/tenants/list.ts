// Decides when the list of tenants is loaded, and how long a request waits for that. Times are on `performance.now()`'s clock.
//
// A request waits for one of two reasons. With an old list it waits in `renew`, briefly, and not at all while `load` is known to be in
// trouble, since the old list will most likely verify it. Once it has failed to verify, it waits in `untilChanged` for a load that
// began after its arrival, which `mark` names, since only such a load can show that its secret is really unknown.
import type { Background } from "../claims/store-call.js";
import { WebhookError } from "../delivery/errors.js";
import type { TenantSource } from "../receiver/intake.js";
import { sentenceOf } from "../util/describe.js";
import { RESOLVER_LIMIT_MS } from "../util/limits.js";
import { onWorkers } from "../util/runtime.js";
import { backgroundTimer, sleep } from "../util/timers.js";
import { within } from "../util/within.js";
import { readRows, type TenantsById } from "./rows.js";

/** The least time between the starts of two loads. */
export const REST_MS = 1000;
/** A load that has taken this long counts as hung, so the last good list serves without it. */
const HUNG_AFTER_MS = 2000;
/** After this long another load may begin beside it. Its answer is still taken, unless a later load has answered first. */
const REPLACE_AFTER_MS = 4000;
const WORKERS_POLL_MS = 10;

interface Load {
  /** Loads are numbered from 1, since a clock can give a load and a later request the same time. */
  readonly number: number;
  readonly startedAt: number;
  isPending: boolean;
}

export class TenantList implements TenantSource {
  /** The last good list. */
  current: TenantsById | undefined;
  readonly #load: () => unknown;
  readonly #maxAgeMs: number;
  #latest: Load = { number: 0, startedAt: -Infinity, isPending: false };
  /** The load that gave `current`. The list's age counts from its start, when it may have read the database. */
  #good: Load = this.#latest;
  #failure: { readonly number: number; readonly error: WebhookError } | undefined;
  /** Until then `load` is known to fail or hang, and no request waits to have an old list replaced. */
  #troubledUntil = -Infinity;
  readonly #waiting = new Set<() => void>();
  readonly #listeners = new Set<WeakRef<() => void>>();

  constructor(load: () => unknown, maxAgeMs: number) {
    this.#load = load;
    this.#maxAgeMs = maxAgeMs;
  }

  /** Names the present moment, for `isLoadedAfter` and `untilChanged`. */
  get mark(): number {
    return this.#latest.number;
  }

  get isOld(): boolean {
    return this.current !== undefined && performance.now() - this.#good.startedAt >= this.#maxAgeMs;
  }

  /** Whether the list comes from a load that began after the mark, and so has all that was saved before it. */
  isLoadedAfter(mark: number): boolean {
    return this.#good.number > mark;
  }

  /** Has an old list replaced. It waits for that unless `load` fails or hangs, and never rejects. */
  async renew(limitMs: number, background: Background): Promise<void> {
    const old = this.current;
    const endsAt = performance.now() + limitMs;
    while (this.current === old) {
      this.#noteIfHung();
      this.#startIfDue(background);
      const now = performance.now();
      if (now < this.#troubledUntil || now >= endsAt) return;
      const { isPending, startedAt } = this.#latest;
      await this.#pause(Math.min(endsAt, startedAt + (isPending ? HUNG_AFTER_MS : REST_MS)) - now);
    }
  }

  /** Waits for any newer list. It gives an error if a load that began after the mark fails first, or the time is up. */
  async untilChanged(mark: number, endsAt: number, background: Background): Promise<WebhookError | undefined> {
    const old = this.current;
    while (this.current === old) {
      if (this.#failure && this.#failure.number > mark) return this.#failure.error;
      if (performance.now() >= endsAt) return tooSlow();
      this.#noteIfHung();
      this.#startIfDue(background);
      await this.#pause(Math.min(endsAt, this.#nextStartAt()) - performance.now());
    }
    return undefined;
  }

  async reload(background: Background): Promise<void> {
    const { mark } = this;
    const endsAt = performance.now() + RESOLVER_LIMIT_MS;
    while (!this.isLoadedAfter(mark)) {
      const error = await this.untilChanged(mark, endsAt, background);
      if (error) throw error;
    }
  }

  onLoad(listener: () => void): void {
    // On Workers one request may not use another's connections, so each inbox looks during its own requests.
    if (!onWorkers) this.#listeners.add(new WeakRef(listener));
  }

  #nextStartAt(): number {
    const { startedAt, isPending } = this.#latest;
    return startedAt + (isPending ? REPLACE_AFTER_MS : REST_MS);
  }

  /** A load that hung long ago says nothing of the present: on Workers it may only have been cancelled with its request. */
  #noteIfHung(): void {
    const { startedAt, isPending } = this.#latest;
    if (!isPending || performance.now() < startedAt + HUNG_AFTER_MS) return;
    this.#troubledUntil = Math.max(this.#troubledUntil, startedAt + Math.max(this.#maxAgeMs, 2 * REPLACE_AFTER_MS));
  }

  #startIfDue(background: Background): void {
    const startedAt = performance.now();
    if (startedAt < this.#nextStartAt()) return;
    if (this.#latest.isPending) this.#logTrouble(tooSlow(), background.logFault);
    this.#latest = { number: this.#latest.number + 1, startedAt, isPending: true };
    background.waitUntil(within(REPLACE_AFTER_MS, this.#run(this.#latest, background.logFault), backgroundTimer));
  }

  /** It never rejects. */
  async #run(load: Load, logFault: Background["logFault"]): Promise<void> {
    try {
      const rows = await Promise.resolve().then(() => this.#load.call(undefined));
      if (load.number < this.#good.number) return;
      this.current = readRows(rows, this.current, (text) => logFault("rows of tenants", text));
      this.#good = load;
      this.#troubledUntil = -Infinity;
      this.#tellListeners();
    } catch (cause) {
      if (load !== this.#latest) return;
      const error = new WebhookError("resolver_failed", `The "load" function failed: ${sentenceOf(cause)}`, { cause });
      this.#failure = { number: load.number, error };
      this.#troubledUntil = performance.now() + REPLACE_AFTER_MS;
      this.#logTrouble(error, logFault);
    } finally {
      load.isPending = false;
      for (const wake of this.#waiting) wake();
    }
  }

  #tellListeners(): void {
    for (const reference of this.#listeners) {
      const listener = reference.deref();
      if (listener) listener();
      else this.#listeners.delete(reference);
    }
  }

  /** Without a list every request is refused, and that says as much in the log. */
  #logTrouble({ message }: WebhookError, logFault: Background["logFault"]): void {
    if (this.current) logFault("loads of tenants", `${message} The last good list of tenants stays in use.`);
  }

  /** Waits for that long, or until a load ends. */
  #pause(delayMs: number): Promise<void> {
    // On Workers a request waits only for a timer of its own, since the request that began the load may be cancelled.
    if (onWorkers) return sleep(Math.min(Math.ceil(delayMs), WORKERS_POLL_MS));
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, Math.max(1, Math.ceil(delayMs)));
      this.#waiting.add(wake);
    });
  }
}

function tooSlow(): WebhookError {
  return new WebhookError(
    "resolver_failed",
    'The "load" function has not answered in time. Check that its database is up, and that its pool has a free connection.',
  );
}
