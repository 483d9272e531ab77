import { expect, test } from "vitest";
import { timeoutSpells } from "./timeout-spells.js";

test("timeouts are told in spells, for each receiver, with its state at the first of each", () => {
  const spells = timeoutSpells(1000);
  for (const [framework, second] of [
    ["express", 5],
    ["hono", 6],
    ["express", 14],
    ["express", 24],
  ])
    spells.add(framework, () => `State at ${second}.`, 1000 + second * 1000);
  expect(spells.lines()).toEqual([
    "5 to 14 s: 2 timed out at express. State at 5.",
    "6 to 6 s: 1 timed out at hono. State at 6.",
    "24 to 24 s: 1 timed out at express. State at 24.",
  ]);
});
