// Keeps a worker to `concurrencyPerTenant`.
import type { FoundQueue, Queue } from "../storage/values.js";
import { BLOCKED_FOR_MS } from "./lane-plan.js";

export class TenantCaps {
  readonly #cap: number;
  readonly #running = new Map<string, number>();
  #total = 0;
  /**
   * A queue of long ids does not show its tenants, so its lanes are claimed to find out. One that has given a lane of a tenant at
   * its cap is left alone until this time, or until one of its tries ends.
   */
  readonly #restsUntil = new Map<string, number>();

  constructor(cap: number) {
    this.#cap = cap;
  }

  /** At most this many queues of one kind have no room. */
  get fullQueues(): number {
    return Math.floor(this.#total / this.#cap) + this.#restsUntil.size;
  }

  /** How many more handlers may start for the tenant. */
  roomFor(tenant: string | undefined): number {
    return tenant === undefined ? Infinity : this.#cap - (this.#running.get(tenant) ?? 0);
  }

  roomIn({ key, tenant }: FoundQueue): number {
    return performance.now() < (this.#restsUntil.get(key) ?? 0) ? 0 : this.roomFor(tenant);
  }

  rest({ key }: Queue): void {
    this.#restsUntil.set(key, performance.now() + BLOCKED_FOR_MS);
  }

  /** Counts a try, until the function that it gives is called. */
  count(tenant: string | undefined, { key }: Queue): () => void {
    if (tenant === undefined) return () => {};
    this.#add(tenant, 1);
    return () => {
      this.#add(tenant, -1);
      this.#restsUntil.delete(key);
    };
  }

  #add(tenant: string, change: 1 | -1): void {
    const count = (this.#running.get(tenant) ?? 0) + change;
    this.#total += change;
    if (count > 0) this.#running.set(tenant, count);
    else this.#running.delete(tenant);
  }
}
