import { MAX_BATCH_BYTES, STORE_LIMIT_MS } from "./limits.js";
import { backgroundTimer, type Timer } from "./timers.js";
import { within } from "./within.js";

const MAX_BATCH_ITEMS = 200;
/** While a batch is out, the next one gathers until that returns, but for no longer than this. */
const HOLD_MS = 5;

export interface BatchOptions<Item> {
  /** With no batch out, items gather until this resolves. By default they do not wait. */
  readonly gather?: () => Promise<void>;
  /** The most items in one batch. */
  readonly maxItems?: number;
  /** So many items leave without waiting for more. */
  readonly enough?: number;
  /** With so many batches out, items stay here, where they can be withdrawn, and a stalled database's queue stays short. */
  readonly maxOut?: number;
  readonly bytesOf?: (item: Item) => number;
  /** Whether the error may be one item's fault. Any other error fails the whole batch, which spares a database in trouble. */
  readonly isDataError: (error: unknown) => boolean;
}

interface Entry<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export interface Ticket<Result> {
  readonly result: Promise<Result>;
  /** Takes the item out if it has not been sent. Its result then never comes. */
  withdraw(): void;
}

/** Gathers calls that come close together into one round trip. */
export class Batcher<Item, Result> {
  readonly #run: (items: Item[]) => Promise<Result[]>;
  readonly #options: Required<BatchOptions<Item>>;
  readonly #waiting = new Set<Entry<Item, Result>>();
  #out = 0;
  #gathering = false;
  #hold: Timer | undefined;

  /** `run` gives one result for each item, in their order. */
  constructor(run: (items: Item[]) => Promise<Result[]>, options: BatchOptions<Item>) {
    this.#run = run;
    const { maxItems = MAX_BATCH_ITEMS } = options;
    this.#options = {
      gather: async () => {},
      maxItems,
      enough: maxItems,
      maxOut: Infinity,
      bytesOf: () => 0,
      ...options,
    };
  }

  add(item: Item): Ticket<Result> {
    let entry: Entry<Item, Result>;
    const result = new Promise<Result>((resolve, reject) => {
      entry = { item, resolve, reject };
      this.#waiting.add(entry);
    });
    if (this.#waiting.size >= this.#options.enough) void this.#sendBatch();
    else void this.#planBatch();
    return { result, withdraw: () => void this.#waiting.delete(entry) };
  }

  async #planBatch(): Promise<void> {
    if (this.#waiting.size === 0 || this.#gathering) return;
    if (this.#out === 0 || this.#waiting.size >= this.#options.enough) {
      this.#gathering = true;
      await this.#options.gather();
      this.#gathering = false;
    }
    if (this.#out === 0 || this.#waiting.size >= this.#options.enough) void this.#sendBatch();
    else this.#hold ??= backgroundTimer(() => void this.#sendBatch(), HOLD_MS);
  }

  async #sendBatch(): Promise<void> {
    clearTimeout(this.#hold);
    this.#hold = undefined;
    if (this.#waiting.size === 0 || this.#out >= this.#options.maxOut) return;
    this.#out++;
    const sending = this.#send(this.#take());
    void this.#planBatch();
    // A batch that has been silent for long may be on a dead connection, so it no longer holds the others up.
    await within(STORE_LIMIT_MS, sending, backgroundTimer);
    this.#out--;
    void this.#planBatch();
  }

  #take(): Entry<Item, Result>[] {
    const batch = [];
    let bytes = 0;
    for (const entry of this.#waiting) {
      bytes += this.#options.bytesOf(entry.item);
      if (batch.length === this.#options.maxItems || (batch.length > 0 && bytes > MAX_BATCH_BYTES)) break;
      this.#waiting.delete(entry);
      batch.push(entry);
    }
    return batch;
  }

  /** A batch that fails for its data is sent again in halves, so that one bad item fails alone. */
  async #send(batch: Entry<Item, Result>[]): Promise<void> {
    try {
      const results = await this.#run(batch.map(({ item }) => item));
      for (const [index, entry] of batch.entries()) entry.resolve(results[index] as Result);
    } catch (error) {
      if (batch.length === 1 || !this.#options.isDataError(error)) {
        for (const entry of batch) entry.reject(error);
        return;
      }
      await this.#send(batch.slice(0, batch.length >> 1));
      await this.#send(batch.slice(batch.length >> 1));
    }
  }
}
