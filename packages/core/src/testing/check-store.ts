import { assertStore, type Store } from "../stores/store.js";
import type { Awaitable } from "../util/awaitable.js";
import { messageOf } from "../util/describe.js";
import { sleep } from "../util/timers.js";

// What must still hold gets a long time, and what must lapse is waited for, so a slow machine fails no rule.
const LONG_MS = 600_000;
const SHORT_MS = 100;
const LAPSE_WITHIN_MS = 4000;

type Rule = (store: Store, key: string) => Promise<void>;

async function gives<T>(expected: T, call: Awaitable<T>, what: string): Promise<void> {
  const actual = await call;
  if (actual !== expected) throw new Error(`${what} gave ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
}

const own = (store: Store, key: string, leaseMs = LONG_MS): Promise<void> =>
  gives("claimed", store.claim(key, "owner", leaseMs), "claiming a free key");

const rivalGets = (store: Store, key: string, expected: string): Promise<void> =>
  gives(expected, store.claim(key, "rival", LONG_MS), "another token's claim");

/** Races 20 tokens for the key until one has it. */
async function race(store: Store, key: string): Promise<void> {
  for (let waitedMs = 0; waitedMs < LAPSE_WITHIN_MS; waitedMs += SHORT_MS) {
    const results = await Promise.all(
      Array.from({ length: 20 }, (_, rival) => store.claim(key, `rival-${rival}`, LONG_MS)),
    );
    const winners = results.filter((result) => result === "claimed").length;
    if (winners > 1) throw new Error(`${winners} of 20 claims at once got the key`);
    if (winners === 1) return;
    await sleep(SHORT_MS);
  }
  throw new Error("the key never became free");
}

const RULES: Record<string, Rule> = {
  async "a claim keeps others out, and its own token gets it again"(store, key) {
    await own(store, key);
    await rivalGets(store, key, "in_flight");
    await gives("claimed", store.claim(key, "owner", LONG_MS), "the owner's second claim");
    await rivalGets(store, key, "in_flight");
  },
  async "claim is atomic"(store, key) {
    for (let round = 0; round < 5; round++) await race(store, `${key}-${round}`);
  },
  async "keys that differ only in case or at their end are distinct"(store, key) {
    for (const end of ["a", "A", "%3a", "_3a"]) {
      await gives("claimed", store.claim(key.padEnd(197, "-") + end, `owner-${end}`, LONG_MS), "claiming a free key");
    }
  },
  async "when a lease runs out, one successor gets the key, and the old owner cannot disturb it"(store, key) {
    await own(store, key, SHORT_MS);
    await sleep(SHORT_MS * 2);
    await race(store, key);
    await gives(false, store.renew(key, "owner", LONG_MS), "the old owner's renewal");
    await store.release(key, "owner");
    await rivalGets(store, key, "in_flight");
  },
  async "renew extends the owner's lease"(store, key) {
    for (let leaseMs = SHORT_MS; leaseMs < LAPSE_WITHIN_MS; leaseMs *= 3) {
      await own(store, key, leaseMs);
      if ((await store.renew(key, "owner", LONG_MS)) !== true) continue;
      await sleep(leaseMs * 2);
      return rivalGets(store, key, "in_flight");
    }
    throw new Error("the owner's renewal never gave true");
  },
  async "renew needs the token, and creates nothing"(store, key) {
    await gives(false, store.renew(key, "stranger", LONG_MS), "renewing a free key");
    await own(store, key);
    await gives(false, store.renew(key, "stranger", 1), "another token's renewal");
    await sleep(SHORT_MS);
    await rivalGets(store, key, "in_flight");
  },
  async "release needs the token, and then frees the key"(store, key) {
    await store.release(key, "stranger");
    await own(store, key);
    await store.release(key, "stranger");
    await rivalGets(store, key, "in_flight");
    await store.release(key, "owner");
    await rivalGets(store, key, "claimed");
  },
  async "nothing undoes complete"(store, key) {
    await own(store, key, SHORT_MS);
    await store.complete(key, LONG_MS);
    await gives(false, store.renew(key, "owner", 1), "renewing a handled key");
    await store.release(key, "owner");
    await gives("done", store.claim(key, "owner", 1), "the owner's claim");
    await sleep(SHORT_MS * 2);
    await rivalGets(store, key, "done");
  },
  async "complete needs no claim, and takes Infinity"(store, key) {
    await store.complete(key, Infinity);
    await sleep(SHORT_MS);
    await rivalGets(store, key, "done");
    await store.complete(key, 1);
  },
  async "a handled key is forgotten after its retention"(store, key) {
    await own(store, key);
    await store.complete(key, SHORT_MS);
    await race(store, key);
  },
};

/**
 * Checks a store against the contract, under any test runner. Rejects with every rule that the store breaks.
 * It takes a few seconds, and leaves a few keys that start with `check-store:` and expire in ten minutes.
 *
 * @example
 * test("my store", () => checkStore(myStore(client)));
 */
export async function checkStore(store: Store): Promise<void> {
  assertStore(store);
  const broken: string[] = [];
  for (const [name, rule] of Object.entries(RULES)) {
    await rule(store, `check-store::${crypto.randomUUID()}`).catch((error) =>
      broken.push(`${name}: ${messageOf(error)}`),
    );
  }
  if (broken.length) throw new Error(`The store breaks the contract:\n- ${broken.join("\n- ")}`);
}
