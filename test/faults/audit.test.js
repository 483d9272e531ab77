import { expect, test } from "vitest";
import { audit } from "./audit.js";

const history = {
  sent: new Set("abc"),
  acknowledged: new Set("ab"),
  killed: new Set([1]),
  outages: [{ from: 0, to: 10 }],
};
const runOf = (pid, at, ...whats) => ["started", "wrote", ...whats].map((what) => ({ what, id: "a", pid, at }));

test("the chaos audit counts what was lost and what was given up", () => {
  expect(audit(history, ["a"], [])).toEqual({ lost: 1, twice: 0, unexplained: 0, givenUp: 1 });
});

test.each([
  ["a kill before the outcome", runOf(1, 99_000), 0],
  ["an outage at the outcome", runOf(2, 5, "unstored"), 0],
  ["a kill after the outcome", runOf(1, 5, "stored"), 1],
  ["a failed write with no outage", runOf(2, 99_000, "unstored"), 1],
  ["a failed write, and a kill while it was being repeated", runOf(1, 99_000, "unstored"), 0],
  ["a failed write, and a kill much later", [...runOf(1, 50_000, "unstored"), { id: "b", pid: 1, at: 99_000 }], 1],
  ["no fault", runOf(2, 99_000), 1],
])("the chaos audit judges a second run after %s", (_what, first, unexplained) => {
  expect(audit(history, [..."aab"], [...first, ...runOf(3, 100_000, "stored")])).toMatchObject({
    twice: 1,
    unexplained,
  });
  expect(audit(history, [..."aab"], []).unexplained).toBe(1);
});
