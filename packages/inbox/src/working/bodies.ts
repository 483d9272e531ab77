// A worker's budget for bodies. Small ones come with the start of their try. A large one is read once its lease is being renewed,
// so that a slow link cannot make the lease run out, and only when there is room for it.
import {
  type Batcher,
  backgroundTimer,
  MAX_BATCH_BYTES,
  RESEND_AFTER_MS,
  TRANSFER_MS_PER_BYTE,
  within,
} from "@hooklatch/core/internal/inbox";
import { batchesOf } from "../shared/batches.js";
import type { Storage } from "../storage/storage.js";
import type { StartedEvent } from "../storage/work-values.js";

/** The most bytes of large bodies that one worker's tries hold, unless one body alone is larger. */
export const MAX_WORKER_BYTES = 2 ** 25;

/** One try's place in the budget. */
export interface BodyShare {
  /** The events with their bodies. It never settles if the share is given up before its turn. */
  readonly events: Promise<StartedEvent[]>;
  giveUp(): void;
}

interface Holder {
  readonly bytes: number;
  admit(): void;
}

const isUnread = ({ body, bytes }: StartedEvent): boolean => body === undefined && bytes > 0;

export class BodyReader {
  /** A body is small if a worker with such a body in every slot would hold no more than one statement may carry. */
  readonly smallBytes: number;
  readonly #reads: Batcher<StartedEvent, Uint8Array | undefined>;
  /** The tries that wait for room, by their tenant's key. The first tenant is next, and goes last when it takes or frees any. */
  readonly #waiting = new Map<string, Set<Holder>>();
  #usedBytes = 0;

  constructor(storage: Storage, concurrency: number) {
    this.smallBytes = Math.floor(MAX_BATCH_BYTES / concurrency);
    this.#reads = batchesOf(storage, (events) => storage.readBodies(events), { bytesOf: ({ bytes }) => bytes });
  }

  /** Gives undefined if the events have their bodies already. */
  read(tenantKey: string, events: readonly StartedEvent[]): BodyShare | undefined {
    const bytes = events.reduce((sum, event) => sum + (isUnread(event) ? event.bytes : 0), 0);
    if (bytes === 0) return undefined;
    const readAll = (): Promise<StartedEvent[]> =>
      Promise.all(events.map((event) => (isUnread(event) ? this.#withBody(event) : event)));
    // A small try has been started without its bodies only because a long burst was started with it.
    if (bytes <= this.smallBytes) return { events: readAll(), giveUp() {} };

    let holder: Holder;
    const room = new Promise<void>((admit) => {
      holder = { bytes, admit };
      this.#waiting.set(tenantKey, (this.#waiting.get(tenantKey) ?? new Set()).add(holder));
    });
    this.#admitNext();
    return {
      events: room.then(readAll),
      giveUp: () => {
        if (!this.#waiting.get(tenantKey)?.delete(holder)) this.#usedBytes -= bytes;
        this.#putLast(tenantKey);
        this.#admitNext();
      },
    };
  }

  /** The loop also meets the tenants that it has put last. */
  #admitNext(): void {
    for (const [tenantKey, holders] of this.#waiting) {
      const holder = holders.values().next().value as Holder;
      if (this.#usedBytes > 0 && this.#usedBytes + holder.bytes > MAX_WORKER_BYTES) return;
      holders.delete(holder);
      this.#putLast(tenantKey);
      this.#usedBytes += holder.bytes;
      holder.admit();
    }
  }

  #putLast(tenantKey: string): void {
    const holders = this.#waiting.get(tenantKey);
    this.#waiting.delete(tenantKey);
    if (holders && holders.size > 0) this.#waiting.set(tenantKey, holders);
  }

  async #withBody(event: StartedEvent): Promise<StartedEvent> {
    // The other bodies that are being read share the link.
    const limitMs = RESEND_AFTER_MS + this.#usedBytes * TRANSFER_MS_PER_BYTE;
    const answer = await within(limitMs, this.#reads.add(event).result, backgroundTimer);
    if (answer.kind === "cutShort") throw new Error("The database has not sent the event's body in time.");
    return { ...event, body: answer.value };
  }
}
