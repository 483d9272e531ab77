import { MAX_MEMORY_ENTRIES } from "../util/limits.js";
import { rejectUnknownOptions, wholeNumber } from "../util/option-checks.js";
import type { ClaimResult, Store } from "./store.js";

/**
 * Keeps ids in this process, for tests. A restart forgets them, and other processes do not see them.
 *
 * @example
 * webhook({ provider, secret, name: "crm", store: memoryStore({ maxEntries: 50_000 }) });
 */
export function memoryStore(options: { maxEntries?: number | undefined } = {}): Store {
  rejectUnknownOptions(options, ["maxEntries"]);
  const { maxEntries = 500_000 } = options;
  wholeNumber("maxEntries", maxEntries, 1, MAX_MEMORY_ENTRIES);
  const claims = new Map<string, { token: string; until: number }>();
  const handledUntil = new Map<string, number>();
  const oldestClaim = oldestOf(claims);
  const oldestHandled = oldestOf(handledUntil);
  let warned = false;

  /** Takes the key out, so that it goes back in at the young end, or else makes room for it. */
  function admit(key: string, now: number): void {
    if (claims.delete(key) || handledUntil.delete(key)) return;
    const held = oldestClaim();
    if (held && held[1].until <= now) claims.delete(held[0]);
    // Clearing two lapsed ids for each one added gives memory back after a busy spell.
    for (let step = 0; step < 2; step++) {
      const oldest = oldestHandled();
      const full = claims.size + handledUntil.size >= maxEntries;
      if (!oldest && full)
        throw new Error(
          `memoryStore is full: all its ${maxEntries} entries are deliveries that are still running. Raise maxEntries.`,
        );
      if (!oldest || (oldest[1] > now && !full)) break;
      if (oldest[1] > now && !warned) {
        warned = true;
        console.warn(
          `hooklatch: memoryStore is full (${maxEntries} ids) and is forgetting ids early, so a resend may run again. Raise maxEntries, or use a database as the store.`,
        );
      }
      handledUntil.delete(oldest[0]);
    }
  }

  function claim(key: string, token: string, leaseMs: number): ClaimResult {
    const now = Date.now();
    if ((handledUntil.get(key) ?? 0) > now) return "done";
    const held = claims.get(key);
    if (held && held.until > now && held.token !== token) return "in_flight";
    admit(key, now);
    claims.set(key, { token, until: now + leaseMs });
    return "claimed";
  }

  return {
    claim,
    renew: (key, token, leaseMs) => claims.get(key)?.token === token && claim(key, token, leaseMs) === "claimed",
    complete(key, retentionMs) {
      const now = Date.now();
      admit(key, now);
      handledUntil.set(key, now + retentionMs);
    },
    release(key, token) {
      if (claims.get(key)?.token === token) claims.delete(key);
    },
  };
}

/** Finds a map's oldest entry in constant time. A new iterator would walk over every deleted entry, so one is kept. */
function oldestOf<Value>(map: Map<string, Value>): () => [string, Value] | undefined {
  let entries = map.entries();
  let oldest: [string, Value] | undefined;
  return () => {
    while (!oldest || map.get(oldest[0]) !== oldest[1]) {
      oldest = entries.next().value;
      if (oldest) continue;
      // A finished iterator sees no later entries.
      entries = map.entries();
      if (!map.size) break;
    }
    return oldest;
  };
}
