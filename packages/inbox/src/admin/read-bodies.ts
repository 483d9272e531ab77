// Reads bodies without holding many bytes of them at once.
import { withinBytes } from "../shared/within-bytes.js";
import type { Storage } from "../storage/storage.js";
import type { Content, StoredEvent } from "../storage/values.js";

const MAX_BYTES = 2 ** 21;

interface Sized {
  readonly ref: number;
  readonly bytes: number;
}

/** Gives all the events that have a body, in their order, a few at a time. */
export async function* readInBatches(
  storage: Storage,
  events: readonly Sized[],
): AsyncGenerator<(StoredEvent & Content)[]> {
  let left = events.filter(({ bytes }) => bytes > 0);
  while (left.length > 0) {
    const batch = withinBytes(left, MAX_BYTES);
    left = left.slice(batch.length);
    yield await storage.readEvents(batch.map(({ ref }) => ref));
  }
}

/** Reads as many bodies as one list may, the smallest first, and gives the refs of the others. */
export async function readSmallest(
  storage: Storage,
  events: readonly Sized[],
): Promise<{ read: (StoredEvent & Content)[]; tooLarge: number[] }> {
  const affordable: number[] = [];
  const tooLarge: number[] = [];
  let total = 0;
  for (const { ref, bytes } of events.toSorted((one, other) => one.bytes - other.bytes)) {
    total += bytes;
    if (total > MAX_BYTES) tooLarge.push(ref);
    else if (bytes > 0) affordable.push(ref);
  }
  return { read: await storage.readEvents(affordable), tooLarge };
}
