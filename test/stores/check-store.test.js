import { memoryStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import { describe, expect, test } from "vitest";

/** A plain store as a user might write it, with `faults` replacing its calls. */
function mapStore(faults = () => ({})) {
  const rows = new Map();
  const get = (key) => (rows.get(key)?.until > Date.now() ? rows.get(key) : undefined);
  const put = (key, token, ms) => void rows.set(key, { token, until: Date.now() + ms });
  const decide = (row, token) => (!row || row.token === token ? "claimed" : row.token ? "in_flight" : "done");
  const sound = {
    claim(key, token, ms) {
      const result = decide(get(key), token);
      if (result === "claimed") put(key, token, ms);
      return result;
    },
    renew: (key, token, ms) => get(key)?.token === token && !put(key, token, ms),
    complete: (key, ms) => put(key, undefined, ms),
    release: (key, token) => void (get(key)?.token === token && rows.delete(key)),
  };
  return { ...sound, ...faults({ rows, get, put, decide, sound }) };
}

describe.concurrent("checkStore", () => {
  test("passes sound stores", async () => {
    await expect(Promise.all([checkStore(memoryStore()), checkStore(mapStore())])).resolves.toHaveLength(2);
  });

  const getThenSet = ({ get, put, decide }) => ({
    async claim(key, token, ms) {
      const result = decide(await get(key), token);
      if (result === "claimed") put(key, token, ms);
      return result;
    },
  });
  test.each([
    ["get-then-set", getThenSet, "claim is atomic"],
    ["release without a token", ({ rows }) => ({ release: (key) => rows.delete(key) }), "release needs the token"],
    ["a release that does nothing", () => ({ release() {} }), "then frees the key"],
    [
      "renew without a token",
      ({ put }) => ({ renew: (key, token, ms) => !put(key, token, ms) }),
      "renew needs the token",
    ],
    [
      "a renew that extends nothing",
      ({ get }) => ({ renew: (key, token) => get(key)?.token === token }),
      "renew extends",
    ],
    [
      "leases that never end",
      ({ sound }) => ({ claim: (key, token) => sound.claim(key, token, Infinity) }),
      "when a lease runs out",
    ],
    [
      "no second claim",
      ({ get, sound }) => ({ claim: (key, ...rest) => (get(key)?.token ? "in_flight" : sound.claim(key, ...rest)) }),
      "gets it again",
    ],
    [
      "a complete that keeps the token",
      ({ get, put }) => ({ complete: (key, ms) => put(key, get(key)?.token, ms) }),
      "nothing undoes complete",
    ],
    [
      "no retention",
      ({ put }) => ({ complete: (key) => put(key, undefined, Infinity) }),
      "forgotten after its retention",
    ],
    ["no Infinity", ({ put }) => ({ complete: (key, ms) => put(key, undefined, ms | 0) }), "takes Infinity"],
    [
      "keys without case",
      ({ sound }) => ({ claim: (key, ...rest) => sound.claim(key.toLowerCase(), ...rest) }),
      "differ only in case",
    ],
  ])("fails a store with %s", async (_fault, faults, rule) => {
    await expect(checkStore(mapStore(faults))).rejects.toThrow(rule);
  });
});
