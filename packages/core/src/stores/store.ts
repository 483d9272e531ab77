import type { Awaitable } from "../util/awaitable.js";
import { hasMethods, wrongOption } from "../util/option-checks.js";

export type ClaimResult = "claimed" | "in_flight" | "done";

/** Remembers which ids are being handled and which have been. Each call is one atomic step on the store's own clock. */
export interface Store {
  /** Takes a key that is free or whose time ran out. The token that holds the key gets `"claimed"` again. */
  claim(key: string, token: string, leaseMs: number): Awaitable<ClaimResult>;
  /** Extends the token's claim. False if the token no longer owns the key. */
  renew(key: string, token: string, leaseMs: number): Awaitable<boolean>;
  /** Marks the key handled, whoever owns it now. `retentionMs` may be `Infinity`. */
  complete(key: string, retentionMs: number): Awaitable<void>;
  /** Frees the token's claim. Never undoes a handled key or another token's claim. */
  release(key: string, token: string): Awaitable<void>;
}

export function isStore(value: unknown): value is Store {
  return hasMethods(value, "claim", "renew", "complete", "release");
}

export function assertStore(value: unknown): asserts value is Store {
  if (isStore(value)) return;
  const expected =
    "an object with claim, renew, complete and release, such as postgresStore(pool) or redisStore(client) gives";
  throw wrongOption("store", expected, value);
}
