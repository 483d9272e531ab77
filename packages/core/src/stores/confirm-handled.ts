import { STORE_LIMIT_MS } from "../util/limits.js";
import { within } from "../util/within.js";
import type { Store } from "./store.js";

/**
 * Whether the store says that the key is handled. A store has no call that only reads, so this claims the key for one
 * millisecond, which holds nobody up. False if the store fails.
 */
export async function confirmHandled(store: Store, key: string): Promise<boolean> {
  try {
    const answer = await within(STORE_LIMIT_MS, store.claim(key, crypto.randomUUID(), 1));
    return answer.kind === "ok" && answer.value === "done";
  } catch {
    return false;
  }
}
