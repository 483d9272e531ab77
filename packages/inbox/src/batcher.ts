import { backgroundTimer, STORE_LIMIT_MS, within } from "@hooklatch/core/internal";

/** Lets the event loop serve everything else once. SQLite's drivers are synchronous, and would otherwise never let it. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

const MAX_BATCH_ITEMS = 200;
const MAX_BATCH_BYTES = 2 ** 22;
/** With more batches out than this, items gather into larger ones, and a stalled database's queue stays short. */
const MAX_BATCHES_OUT = 2;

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

/** Gathers the calls of one turn of the event loop into one statement, and so into one commit. */
export class Batcher<Item, Result> {
  readonly #run: (items: Item[]) => Promise<Result[]>;
  readonly #bytesOf: (item: Item) => number;
  readonly #waiting = new Set<Entry<Item, Result>>();
  #senders = 0;
  #gathering = false;

  /** `run` gives one result for each item, in their order. */
  constructor(run: (items: Item[]) => Promise<Result[]>, bytesOf: (item: Item) => number = () => 0) {
    this.#run = run;
    this.#bytesOf = bytesOf;
  }

  add(item: Item): Ticket<Result> {
    let entry: Entry<Item, Result>;
    const result = new Promise<Result>((resolve, reject) => {
      entry = { item, resolve, reject };
      this.#waiting.add(entry);
    });
    if (!this.#gathering && this.#senders < MAX_BATCHES_OUT) void this.#sendAll();
    return { result, withdraw: () => void this.#waiting.delete(entry) };
  }

  async #sendAll(): Promise<void> {
    this.#senders++;
    while (this.#waiting.size > 0) {
      this.#gathering = true;
      await nextTurn();
      this.#gathering = false;
      const batch = this.#take();
      // A batch that has been silent for long may be on a dead connection, so it no longer holds the others up.
      if (batch.length > 0) await within(STORE_LIMIT_MS, this.#send(batch), backgroundTimer);
    }
    this.#senders--;
  }

  #take(): Entry<Item, Result>[] {
    const batch = [];
    let bytes = 0;
    for (const entry of this.#waiting) {
      bytes += this.#bytesOf(entry.item);
      if (batch.length === MAX_BATCH_ITEMS || (batch.length > 0 && bytes > MAX_BATCH_BYTES)) break;
      this.#waiting.delete(entry);
      batch.push(entry);
    }
    return batch;
  }

  /** A batch that fails is sent again in halves, so that one bad item fails alone. */
  async #send(batch: Entry<Item, Result>[]): Promise<void> {
    try {
      const results = await this.#run(batch.map(({ item }) => item));
      for (const [index, entry] of batch.entries()) entry.resolve(results[index] as Result);
    } catch (error) {
      if (batch.length === 1) return batch[0]?.reject(error);
      await this.#send(batch.slice(0, batch.length >> 1));
      await this.#send(batch.slice(batch.length >> 1));
    }
  }
}
