// Readmits kept requests by itself, as an endpoint's `tenants()` learns their secrets.
import {
  type Background,
  Backoff,
  backgroundTimer,
  type Intake,
  MAX_BATCH_BYTES,
  onWorkers,
  RESEND_AFTER_MS,
  sentenceOf,
  type Timer,
  TRANSFER_MS_PER_BYTE,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { inTime } from "../shared/in-time.js";
import { nextTurn } from "../shared/next-turn.js";
import type { KeptRequest } from "../storage/values.js";
import type { EarlierStores } from "./earlier-stores.js";
import { type Admitter, admitterFor } from "./readmit.js";

type TenantSource = Parameters<NonNullable<Intake["followTenants"]>>[0];
type List = NonNullable<TenantSource["current"]>;

/** Up to this many tenants with a new secret get a query each. For more, all kept requests are read once. */
const MAX_SINGLE_TENANTS = 5;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 5000;
const STEP_LIMIT_MS = RESEND_AFTER_MS + MAX_BATCH_BYTES * TRANSFER_MS_PER_BYTE;

/** Follows one list of tenants for one inbox. It has a timer only after a round has failed, and that keeps no process alive. */
class Readmitter {
  readonly #context: InboxContext;
  readonly #stores: EarlierStores;
  readonly #source: TenantSource;
  /** The list for which a round was last asked. */
  #seen: List | undefined;
  /** Each kept request up to this number has been tried with this list. */
  #tried: { readonly list: List | undefined; readonly upTo: number } = { list: undefined, upTo: -1 };
  #isDue = false;
  #needsLoad = false;
  #isClosed = false;
  #running: Promise<void> | undefined;
  /** Set from a failed round until one succeeds. `endsAt` is on `performance.now()`'s clock. */
  #rest: { readonly backoff: Backoff; readonly endsAt: number; readonly timer: Timer | undefined } | undefined;
  /** The list holds this only weakly. */
  readonly #onLoad = (): void => this.look();

  constructor(context: InboxContext, stores: EarlierStores, source: TenantSource) {
    this.#context = context;
    this.#stores = stores;
    this.#source = source;
    this.#seen = source.current;
    source.onLoad(this.#onLoad);
  }

  /** `background` is that of a request, which also opens a closed inbox again. */
  look(background?: Background): void {
    if (background) this.#isClosed = false;
    if (this.#seen !== this.#source.current) {
      this.#seen = this.#source.current;
      this.#isDue = true;
    }
    if (this.#isDue && performance.now() >= (this.#rest?.endsAt ?? 0)) this.#start(background);
  }

  catchUp(background?: Background): void {
    this.#needsLoad = true;
    this.#isDue = true;
    this.look(background);
  }

  /** Waits for the round that is under way and for one more, so that a flood cannot hold it up. */
  async drain(): Promise<void> {
    await this.#running;
    await this.#running;
  }

  async close(): Promise<void> {
    await this.#running;
    this.#isClosed = true;
    clearTimeout(this.#rest?.timer);
    await this.#running;
  }

  #start(background?: Background): void {
    if (this.#running || this.#isClosed) return;
    clearTimeout(this.#rest?.timer);
    this.#isDue = false;
    this.#running = this.#round().then(
      () => {
        this.#running = undefined;
        this.#rest = undefined;
        if (this.#isDue) this.#start(background);
      },
      (error) => {
        this.#running = undefined;
        this.#retryLater(error);
      },
    );
    background?.waitUntil(this.#running);
  }

  #retryLater(error: unknown): void {
    if (!this.#rest) {
      const text = `Kept requests cannot be verified again for now: ${sentenceOf(error)} This is tried again by itself.`;
      this.#context.log.write({ kind: "readmitting", level: "warn", text });
    }
    const backoff = this.#rest?.backoff ?? new Backoff(FIRST_RETRY_MS, MAX_RETRY_MS);
    const delayMs = backoff.next();
    // On Workers a timer ends with its request or keeps an object awake, so there the next request tries again.
    const timer = onWorkers || this.#isClosed ? undefined : backgroundTimer(() => this.#start(), delayMs);
    this.#rest = { backoff, endsAt: performance.now() + delayMs, timer };
    this.#isDue = true;
  }

  /** With nothing kept, it costs one query. */
  async #round(): Promise<void> {
    const { storage } = this.#context;
    if (this.#needsLoad) await this.#reload();
    await this.#context.untilRefusedAreKept();
    const list = this.#source.current;
    if (!list) return;
    const upTo = (await inTime(storage.readLastRefused())) ?? -1;
    const before = this.#tried;
    const triedUpTo = Math.min(before.upTo, upTo);
    if (triedUpTo >= 0) {
      const renewed = new Set<string>();
      for (const [id, tenant] of list) if (tenant.mayVerifyMoreThan(before.list?.get(id))) renewed.add(id);
      for (const tenant of renewed.size > MAX_SINGLE_TENANTS ? [undefined] : renewed)
        await this.#tryRange(list, { tenant, after: -1, upTo: triedUpTo }, (id) => renewed.has(id));
    }
    // The newer ones may have been refused by a process with an older list, or with none.
    await this.#tryRange(list, { tenant: undefined, after: triedUpTo, upTo }, () => true);
    this.#tried = { list, upTo };
  }

  async #reload(): Promise<void> {
    const { log } = this.#context;
    this.#needsLoad = false;
    try {
      await this.#source.reload({ waitUntil() {}, logFault: (kind, text) => log.write({ kind, text }) });
    } catch (error) {
      this.#needsLoad = true;
      throw error;
    }
  }

  /** Without a `tenant`, it reads the requests of all. */
  async #tryRange(
    list: List,
    range: { tenant: string | undefined; after: number; upTo: number },
    isWanted: (tenant: string) => boolean,
  ): Promise<void> {
    const { storage, refusals, log } = this.#context;
    const filter = range.tenant === undefined ? {} : { tenant: range.tenant };
    for (let { after } = range; after < range.upTo; ) {
      const requests = await inTime(storage.scanRefused(filter, after), STEP_LIMIT_MS);
      const admitted: KeptRequest[] = [];
      for (const kept of requests) {
        if (kept.number > range.upTo || kept.tenant === undefined || !isWanted(kept.tenant)) continue;
        if (await this.#admit(list, kept.tenant, kept)) admitted.push(kept);
        await nextTurn();
      }
      if (admitted.length > 0) {
        await Promise.all([...new Set(admitted.map(({ tenant }) => tenant))].map((id) => refusals.noteReadmitted(id)));
        const text = `Requests that had been refused have proved genuine, and are readmitted: ${admitted.length} in all.`;
        log.write({ kind: "readmitted requests", level: "warn", text });
      }
      after = requests.at(-1)?.number ?? range.upTo;
    }
  }

  /** It rejects only for a fault that may pass, so that one request or tenant cannot hold up the others. */
  async #admit(list: List, tenant: string, kept: KeptRequest): Promise<boolean> {
    const { storage, log } = this.#context;
    const listed = list.get(tenant);
    if (!listed || listed.isAmbiguous) return false;
    let admitter: Admitter;
    try {
      admitter = admitterFor(this.#context, this.#stores, { tenant, secret: listed.secret, provider: listed.provider });
    } catch {
      // The tenant has no usable secret or provider, which each of its requests says in the log.
      return false;
    }
    try {
      return await inTime(admitter.admit(kept), STEP_LIMIT_MS);
    } catch (error) {
      if (!storage.isDataError(error)) throw error;
      const text = `A kept request is genuine, but the database does not take it: ${sentenceOf(error)}`;
      log.write({ kind: "readmitting", text, fields: { tenant } });
      return false;
    }
  }
}

/** One inbox's readmitters, of which it has one for each list. */
export class Readmitters {
  readonly #context: InboxContext;
  readonly #stores: EarlierStores;
  readonly #readmitters = new Map<TenantSource, Readmitter>();
  #hasSpoolMoved = false;

  constructor(context: InboxContext, stores: EarlierStores) {
    this.#context = context;
    this.#stores = stores;
  }

  follow(source: TenantSource): Pick<Readmitter, "look" | "catchUp" | "drain"> {
    const known = this.#readmitters.get(source);
    if (known) return known;
    const readmitter = new Readmitter(this.#context, this.#stores, source);
    this.#readmitters.set(source, readmitter);
    if (this.#hasSpoolMoved) readmitter.catchUp();
    return readmitter;
  }

  /** Call it when refused requests have left the spool. A process that had no list may have kept them. */
  noteSpoolMoved(): void {
    this.#hasSpoolMoved = true;
    for (const readmitter of this.#readmitters.values()) readmitter.catchUp();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#readmitters.values()].map((readmitter) => readmitter.close()));
  }
}
