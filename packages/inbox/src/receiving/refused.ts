// Keeps refused requests for `readmit`. Anyone can send these, so they are written slowly and apart, and the oldest give way.
import {
  type Background,
  backgroundTimer,
  RESEND_AFTER_MS,
  type RefusedRequest,
  sentenceOf,
  sleep,
  toBytes,
  within,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { NewRefusedRequest, RefusedLimits } from "../storage/values.js";

/** What may wait in memory. Past it, as in a flood, the oldest are dropped unwritten. */
const MAX_WAITING = { requests: 1000, bytes: 2 ** 25 };
const MAX_BATCH = { requests: 25, bytes: 2 ** 20 };
/** After a write the keeper rests for this many times as long, which leaves the database nine tenths of its time. */
const REST_FACTOR = 9;
const MAX_REST_MS = 1000;

interface Kept extends NewRefusedRequest {
  /** Called when it has been written or dropped. */
  settle(): void;
}

/** Only the headers that the provider reads are kept: the others may hold cookies or credentials. */
function headersRead({ scheme, head }: RefusedRequest): Record<string, string | undefined> {
  const headers: Record<string, string | undefined> = {};
  const header = (name: string): string | undefined => {
    headers[name] = head.header(name);
    return headers[name];
  };
  scheme.readSignatureHeaders({ method: head.method, url: head.url, header });
  if (scheme.otherHeaders !== "unknown") scheme.otherHeaders?.forEach(header);
  return headers;
}

export class RefusedKeeper {
  readonly #context: InboxContext;
  readonly #limits: RefusedLimits;
  readonly #waiting: Kept[] = [];
  #waitingBytes = 0;
  #writing = false;

  constructor(context: InboxContext, limits: RefusedLimits) {
    this.#context = context;
    this.#limits = limits;
  }

  keep(request: RefusedRequest, background: Background): void {
    const { code, tenant, body, head, age } = request;
    // A tenant's own version of the provider may send a secret where the inbox's does not.
    if (request.scheme.sendsSecret) return;
    const { method, url } = head;
    const headers = headersRead(request);
    const bytes = body.length + toBytes(url + JSON.stringify(headers)).length;
    if (bytes > this.#limits.maxBytes) return;
    const ageCheck = { now: age.now(), toleranceMs: age.toleranceMs };
    const facts = { code, tenant, method, url, headers, body, bytes, ageCheck };
    background.waitUntil(
      new Promise<void>((settle) => this.#waiting.push({ ...facts, receivedAt: Date.now(), settle })),
    );
    this.#waitingBytes += bytes;

    const maxRequests = Math.min(MAX_WAITING.requests, this.#limits.maxRequests);
    const maxBytes = Math.min(Math.max(MAX_WAITING.bytes, bytes), this.#limits.maxBytes);
    while (this.#waiting.length > maxRequests || this.#waitingBytes > maxBytes) this.#takeOldest().settle();
    if (!this.#writing) void this.#writeAll();
  }

  #takeOldest(): Kept {
    const oldest = this.#waiting.shift() as Kept;
    this.#waitingBytes -= oldest.bytes;
    return oldest;
  }

  async #writeAll(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      const batch: Kept[] = [];
      for (let bytes = 0; this.#waiting.length > 0 && batch.length < MAX_BATCH.requests && bytes < MAX_BATCH.bytes; ) {
        batch.push(this.#takeOldest());
        bytes += batch.at(-1)?.bytes ?? 0;
      }
      const startedAt = performance.now();
      try {
        const written = await within(
          RESEND_AFTER_MS,
          this.#context.storage.insertRefused(batch, this.#limits),
          backgroundTimer,
        );
        if (written.kind === "cutShort") throw new Error("The database is not answering.");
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
}
