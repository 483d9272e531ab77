// Counts the requests that an inbox's endpoints refuse, for `health()`. Anyone can send those, so they are added up in memory, and
// written at most once a second. What the database does not take stays in memory, and goes with the next write.
import { backgroundTimer, DAY_MS, STORE_LIMIT_MS, type Timer } from "@hooklatch/core/internal/inbox";
import type { RefusalCount } from "../storage/health-values.js";
import type { Storage } from "../storage/storage.js";
import type { DailyRows } from "../storage/values.js";
import { inTime } from "./in-time.js";

export const REFUSALS_COUNT_FOR_MS: number = 3 * DAY_MS;
/** It is counted like a code, and says that a genuine request has come after a refused one. */
export const GENUINE = "genuine";

const REST_MS = 1000;
/** Past this many, a further tenant's refusals are counted under no tenant. */
const MAX_COUNTS = 1000;
/** Where rows are billed, counts are written only until refusals have cost this many in a day. The rest is for keeping requests. */
const ROWS_A_DAY = 2000;

export class RefusalTally {
  readonly #storage: Storage;
  readonly #billedRows: DailyRows | undefined;
  #unwritten = new Map<string, RefusalCount>();
  /** The tenants whose last request here was refused. `undefined` stands for the requests that had no tenant. */
  readonly #refusedLast = new Set<string | undefined>();
  #writing: Promise<void> | undefined;
  /** On `performance.now()`'s clock. */
  #restUntil = 0;
  #timer: Timer | undefined;

  constructor(storage: Storage, billedRows: DailyRows | undefined) {
    this.#storage = storage;
    this.#billedRows = billedRows;
  }

  /** These two give the write that they have started, if any. It never rejects. */
  noteRefused(tenant: string | undefined, code: string): Promise<void> | undefined {
    if (this.#refusedLast.size < MAX_COUNTS) this.#refusedLast.add(tenant);
    this.#addNow(tenant, code);
    return this.#writeSoon();
  }

  /** A duplicate or an ignored event leaves no row that would show other processes that refusals have ended. */
  noteGenuine(tenant: string | undefined): Promise<void> | undefined {
    if (this.#refusedLast.size === 0) return undefined;
    const ended = [tenant, undefined].filter((one) => this.#refusedLast.delete(one));
    for (const one of ended) this.#addNow(one, GENUINE);
    return ended.length > 0 ? this.#writeSoon() : undefined;
  }

  /** Requests that have been readmitted were genuine, whichever process had refused them. */
  noteReadmitted(tenant: string | undefined): Promise<void> {
    this.#addNow(tenant, GENUINE);
    return this.writeNow();
  }

  /** Waits for the write that is under way, and gives what the database lacks, with times on this process's clock. */
  async unwritten(): Promise<RefusalCount[]> {
    await this.#writing;
    return [...this.#unwritten.values()];
  }

  /** It never rejects, and leaves no timer. */
  async writeNow(): Promise<void> {
    while (this.#writing) await this.#writing;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#unwritten.size > 0) await this.#startWriting();
  }

  #addNow(tenant: string | undefined, code: string): void {
    const now = Date.now();
    this.#add({ tenant, code, count: 1, firstAt: now, lastAt: now });
  }

  #add(more: RefusalCount): void {
    const key = `${more.code} ${more.tenant ?? ""}`;
    const known = this.#unwritten.get(key);
    if (known) {
      const firstAt = Math.min(known.firstAt, more.firstAt);
      const lastAt = Math.max(known.lastAt, more.lastAt);
      this.#unwritten.set(key, { ...known, count: known.count + more.count, firstAt, lastAt });
    } else if (this.#unwritten.size < MAX_COUNTS || more.tenant === undefined) this.#unwritten.set(key, more);
    else if (more.code !== GENUINE) this.#add({ ...more, tenant: undefined });
  }

  #writeSoon(): Promise<void> | undefined {
    if (this.#timer) return undefined;
    const restMs = this.#writing ? REST_MS : this.#restUntil - performance.now();
    if (restMs <= 0) return this.#startWriting();
    this.#timer = backgroundTimer(() => {
      this.#timer = undefined;
      if (this.#unwritten.size > 0) void this.#writeSoon();
    }, restMs);
    return undefined;
  }

  #startWriting(): Promise<void> {
    const counts = [...this.#unwritten.values()];
    this.#unwritten = new Map();
    this.#writing = this.#write(counts)
      .catch(() => {
        // The database's fault is logged by whatever else it has failed, and `health()` reports it.
        for (const count of counts) this.#add(count);
      })
      .then(() => {
        this.#writing = undefined;
        this.#restUntil = performance.now() + REST_MS;
      });
    return this.#writing;
  }

  async #write(counts: readonly RefusalCount[]): Promise<void> {
    // Each count is a row, which is deleted later, and the day's total is one more.
    const rows = 2 * counts.length + 1;
    if (this.#billedRows && this.#billedRows.spent() + rows > ROWS_A_DAY) throw new Error("Today's rows are spent.");
    this.#billedRows?.spend(rows);
    await inTime(this.#storage.countRefusals(counts, Date.now()), STORE_LIMIT_MS);
  }
}
