import { expect, test, vi } from "vitest";
import { Batcher } from "../../packages/core/src/util/batcher.ts";
import { down, fakeTimers, gate, silent } from "../support/control.js";
import { fc } from "../support/properties.js";

const isDataError = ({ message }) => message === "bad";

/** A batcher whose batches are listed, and end as `run` says. */
function watched(run, options) {
  fakeTimers();
  const batches = [];
  return { batches, batcher: new Batcher((items) => batches.push(items) && run(items), { isDataError, ...options }) };
}
const after = vi.advanceTimersByTimeAsync;

test("a lone call does not wait, and those that come while it is out leave together when it returns", async () => {
  const back = gate();
  const { batcher, batches } = watched((items) => back.opened.then(() => items));
  batcher.add("a");
  await after(0);
  for (const item of "bc") await after(1, batcher.add(item));
  expect(batches).toEqual([["a"]]);
  await after(0, back.open());
  expect(batches).toEqual([["a"], ["b", "c"]]);
});

test("a batch that never returns holds the next up for five milliseconds", async () => {
  const { batcher, batches } = watched(silent);
  await after(0, batcher.add("a"));
  await after(5, batcher.add("b"));
  expect(batches).toEqual([["a"], ["b"]]);
});

test("with maxOut batches silent, items can be withdrawn, and the rest leave after the store's limit", async () => {
  const { batcher, batches } = watched(silent, { maxOut: 1 });
  await after(0, batcher.add("a"));
  const [given] = [batcher.add("b"), batcher.add("c")];
  await after(1999);
  given.withdraw();
  expect(batches).toEqual([["a"]]);
  await after(1);
  expect(batches).toEqual([["a"], ["c"]]);
});

test("no batch passes 200 items or 4 MiB, unless one item alone does", async () => {
  const { batcher, batches } = watched(async (items) => items, { bytesOf: (item) => item, maxOut: 1 });
  const sizes = [...Array(450).fill(1), 2 ** 23, 2 ** 21, 2 ** 21, 1];
  await Promise.all(sizes.map((size) => batcher.add(size).result));
  expect(batches.map((batch) => batch.length)).toEqual([200, 200, 50, 1, 2, 1]);
});

test("an outage fails a whole batch with one call, and is not met with halves", async () => {
  const { batcher, batches } = watched(down);
  const results = await Promise.allSettled([..."abcdefgh"].map((item) => batcher.add(item).result));
  expect([results.filter(({ status }) => status === "rejected").length, batches.length]).toEqual([8, 1]);
});

test("property: each item gets its own result, in any timing, and a bad one fails alone", async () => {
  const step = fc.record({
    gapMs: fc.nat(7),
    takesMs: fc.nat(12),
    bad: fc.integer({ min: 0, max: 9 }).map((n) => n === 0),
  });
  const options = fc.record({ enough: fc.integer({ min: 1, max: 9 }), maxOut: fc.constantFrom(1, 2, Infinity) });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30 }), options, async (steps, options) => {
      let [out, mostOut] = [0, 0];
      const { batcher } = watched(async (items) => {
        mostOut = Math.max(mostOut, ++out);
        await new Promise((resolve) => setTimeout(resolve, items[0].takesMs));
        out--;
        if (items.some(({ bad }) => bad)) throw new Error("bad");
        return items.map(({ place }) => place);
      }, options);
      const results = steps.map(() => "no result");
      for (const [place, one] of steps.entries()) {
        const note = (result) => results.splice(place, 1, result);
        batcher.add({ ...one, place }).result.then(note, ({ message }) => note(message));
        if (one.gapMs) await after(one.gapMs);
      }
      await after(1500);
      expect(results).toEqual(steps.map(({ bad }, place) => (bad ? "bad" : place)));
      expect(mostOut).toBeLessThanOrEqual(options.maxOut);
    }),
    { numRuns: 100 },
  );
});
