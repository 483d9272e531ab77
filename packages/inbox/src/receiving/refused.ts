// Keeps refused requests for `readmit`. Anyone can send these, so they are written slowly and apart, and the oldest give way.
import {
  type Background,
  backgroundTimer,
  duration,
  RESEND_AFTER_MS,
  type RefusedRequest,
  type Scheme,
  STORE_LIMIT_MS,
  sentenceOf,
  sleep,
  toBytes,
  within,
} from "@hooklatch/core/internal/inbox";
import { canKeepRefused, type InboxContext } from "../shared/context.js";
import { withinBytes } from "../shared/within-bytes.js";
import { type NewRefusedRequest, REFUSED_BATCH, type RefusedLimits } from "../storage/values.js";
import { headersRead, urlRead } from "./kept-parts.js";
import { payForRefused } from "./refused-allowance.js";
import type { Spool } from "./spool.js";

/** What may wait in memory. Past it, as in a flood, the oldest are dropped unwritten. */
const MAX_WAITING = { requests: 1000, bytes: 2 ** 25 };
/** After a write the keeper rests for this many times as long, which leaves the database nine tenths of its time. */
const REST_FACTOR = 9;
const MAX_REST_MS = 1000;

interface Waiting {
  readonly request: NewRefusedRequest;
  readonly scheme: Scheme;
  readonly background: Background;
  /** Called when it has been written or dropped. */
  settle(): void;
}

export class RefusedKeeper {
  readonly #context: InboxContext;
  readonly #limits: RefusedLimits;
  readonly #spool: Spool | undefined;
  readonly #afterWrite: (background: Background) => void;
  readonly #waiting: Waiting[] = [];
  #waitingBytes = 0;
  #writing = false;
  /** Requests settle in the order in which they came, so the latest stands for all. */
  #latest: Promise<void> | undefined;

  /** `afterWrite` is called whenever the database has taken some requests. */
  constructor(
    context: InboxContext,
    limits: RefusedLimits,
    spool: Spool | undefined,
    afterWrite: (background: Background) => void,
  ) {
    this.#context = context;
    this.#limits = limits;
    this.#spool = spool;
    this.#afterWrite = afterWrite;
  }

  keep({ code, tenant, scheme, head, body, age }: RefusedRequest, background: Background, hadStore: boolean): void {
    // A tenant's own version of the provider may send a secret where the inbox's does not.
    if (!canKeepRefused(scheme)) return;
    const { method, url } = head;
    const headers = headersRead(scheme, head);
    // Neither a column nor JSON holds `Infinity`.
    const ageCheck = { now: Math.round(age.now()), toleranceMs: Math.min(age.toleranceMs, Number.MAX_SAFE_INTEGER) };
    const nonce = this.#spool && crypto.randomUUID();
    const bytes = body.length + toBytes(JSON.stringify({ url, headers, ageCheck, hadStore, nonce })).length;
    if (bytes > this.#limits.maxBytes) return;
    const receivedAt = Date.now();
    const request = { code, tenant, receivedAt, method, url, headers, body, bytes, ageCheck, hadStore, nonce };
    this.#latest = new Promise((settle) => this.#waiting.push({ request, scheme, background, settle }));
    background.waitUntil(this.#latest);
    this.#waitingBytes += bytes;

    const maxRequests = Math.min(MAX_WAITING.requests, this.#limits.maxRequests);
    const maxBytes = Math.min(Math.max(MAX_WAITING.bytes, bytes), this.#limits.maxBytes);
    while (this.#waiting.length > maxRequests || this.#waitingBytes > maxBytes) this.#takeOldest().settle();
    if (!this.#writing) void this.#writeAll();
  }

  /** Unlike the keeper's own timers, the one in `within` keeps the process alive. */
  untilWritten(): Promise<unknown> {
    return within(Infinity, this.#latest);
  }

  #takeOldest(): Waiting {
    const oldest = this.#waiting.shift() as Waiting;
    this.#waitingBytes -= oldest.request.bytes;
    return oldest;
  }

  async #writeAll(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      const oldest = this.#waiting.slice(0, REFUSED_BATCH.requests).map(({ request }) => request);
      const batch = withinBytes(oldest, REFUSED_BATCH.bytes).map(() => this.#takeOldest());
      const startedAt = performance.now();
      try {
        await this.#write(batch);
      } catch (error) {
        // The others would fare no better, and a shutdown may be waiting for them.
        while (this.#waiting.length > 0) batch.push(this.#takeOldest());
        const text = `${batch.length} refused requests could not be kept, so readmit will not find them: ${sentenceOf(error)}`;
        this.#context.log.write({ kind: "unkept requests", text });
      }
      for (const kept of batch) kept.settle();
      await sleep(Math.min((performance.now() - startedAt) * REST_FACTOR, MAX_REST_MS), backgroundTimer);
    }
    this.#writing = false;
  }

  async #write(batch: readonly Waiting[]): Promise<void> {
    const requests = await Promise.all(
      batch.map(async ({ scheme, request }) => ({ ...request, url: await urlRead(scheme, request) })),
    );
    const spool = this.#spool;
    if (spool?.isAway) return spool.addRefused(requests, this.#limits);
    await payForRefused(this.#context, requests, this.#limits);
    try {
      const limitMs = spool ? STORE_LIMIT_MS : RESEND_AFTER_MS;
      const written = await within(
        limitMs,
        this.#context.storage.insertRefused(requests, this.#limits),
        backgroundTimer,
      );
      if (written.kind === "cutShort") throw new Error(`The database has not answered in ${duration(limitMs)}.`);
    } catch (error) {
      if (!spool || this.#context.storage.isDataError(error)) throw error;
      return spool.addRefused(requests, this.#limits);
    }
    this.#afterWrite((batch[0] as Waiting).background);
  }
}
