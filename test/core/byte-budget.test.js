import { expect, onTestFinished, test, vi } from "vitest";
import { ByteBudget } from "../../packages/core/src/util/byte-budget.ts";
import { fakeTimers } from "../support/control.js";
import { fc } from "../support/properties.js";

const granted = (share) => share !== undefined;

test("shares are given up to the last byte, and one that is returned makes room", () => {
  const budget = new ByteBudget(10);
  const [first, second, third] = [budget.take(6), budget.take(4), budget.take(1)];
  expect([first, second, third].map(granted)).toEqual([true, true, false]);
  second();
  expect([budget.take(5), budget.take(4)].map(granted)).toEqual([false, true]);
});

test("a share that is returned twice makes room once", () => {
  const budget = new ByteBudget(10);
  const [, giveBack] = [budget.take(5), budget.take(5)];
  giveBack();
  giveBack();
  expect([budget.take(5), budget.take(1)].map(granted)).toEqual([true, false]);
});

test("a share that is larger than the budget gets it alone", () => {
  const budget = new ByteBudget(10);
  const small = budget.take(1);
  expect(granted(budget.take(11))).toBe(false);
  small();
  expect([budget.take(11), budget.take(1)].map(granted)).toEqual([true, false]);
});

test("a share counts for as long as it is held, so that a long stall cannot add to the memory", () => {
  fakeTimers();
  const budget = new ByteBudget(10);
  budget.take(10);
  vi.advanceTimersByTime(3_600_000);
  expect(granted(budget.take(1))).toBe(false);
});

test("on Workers, where a cancelled request returns nothing, a share stops counting after a minute", async () => {
  vi.resetModules();
  vi.stubGlobal("navigator", { userAgent: "Cloudflare-Workers" });
  onTestFinished(() => void vi.unstubAllGlobals().resetModules());
  const onWorkers = await import("../../packages/core/src/util/byte-budget.ts");
  fakeTimers();
  const budget = new onWorkers.ByteBudget(10);
  const old = budget.take(6);
  vi.advanceTimersByTime(59_999);
  expect([budget.take(4), budget.take(6)].map(granted)).toEqual([true, false]);
  vi.advanceTimersByTime(1);
  expect(granted(budget.take(6))).toBe(true);
  old();
  expect(granted(budget.take(1))).toBe(false);
});

test("property: a share is refused exactly when others are held and it does not fit beside them", () => {
  const step = fc.oneof(fc.record({ take: fc.integer({ min: 1, max: 120 }) }), fc.record({ giveBack: fc.nat(5) }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60 }), (steps) => {
      const [budget, held] = [new ByteBudget(100), []];
      for (const { take, giveBack } of steps) {
        if (take === undefined) {
          held.splice(giveBack, 1)[0]?.share();
          continue;
        }
        const [used, share] = [held.reduce((sum, { bytes }) => sum + bytes, 0), budget.take(take)];
        expect(granted(share)).toBe(used === 0 || used + take <= 100);
        if (share) held.push({ bytes: take, share });
      }
    }),
  );
});
