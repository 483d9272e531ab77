import { expect, test } from "vitest";
import * as product from "./inbox-product.js";
import { playMany } from "./schedules.js";
import { playWorkers } from "./worker-schedule.js";

const ERRORS = [
  "cut off",
  "maxHandlerMs",
  "stopped",
  "no longer running",
  "half of leaseMs",
  "rolled back",
  "cannot be read",
];

test("400 schedules break no rule, and between them reach every ending and every move", async () => {
  const seen = new Set();
  const note = ({ outcomes, journal }) => {
    for (const { outcome, error } of outcomes) {
      const message = error instanceof Error ? error.message : error && "cannot be read";
      seen.add(outcome).add(ERRORS.find((words) => message?.includes(words)));
    }
    if (journal.some(({ kind }) => kind === "burst")) seen.add("burst");
    const states = new Map();
    for (const { kind, ref, state, kept } of journal.filter((entry) => entry.state)) {
      seen.add(kind === "UPDATE" ? `${states.get(ref)} to ${state}` : kind).add(`kept ${kept}`);
      states.set(ref, state);
    }
  };
  await playMany((seed) => playWorkers(product, seed), Number(process.env.SEED ?? 1), 400, note);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...["handled", "failed", "dead", "interrupted", ...ERRORS],
      ...["retrying", "dead", "handled", "discarded"].map((state) => `${state} to waiting`),
      ...["waiting", "running", "retrying", "dead"].map((state) => `${state} to discarded`),
      "burst",
      ...["kept id", "kept nothing", "DELETE"],
    ]),
  );
});
