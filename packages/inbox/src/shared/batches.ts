import { Batcher, type BatchOptions } from "@hooklatch/core/internal/inbox";
import type { Storage } from "../storage/storage.js";
import { nextTurn } from "./next-turn.js";

/** Gathers the writes of one turn of the event loop into one statement, and so into one commit. */
export function batchesOf<Item, Result>(
  { isDataError }: Pick<Storage, "isDataError">,
  write: (items: Item[]) => Promise<Result[]>,
  options?: Partial<BatchOptions<Item>>,
): Batcher<Item, Result> {
  return new Batcher(write, { gather: nextTurn, maxOut: 2, isDataError, ...options });
}
