import { expect, test } from "vitest";
import { playAlarms } from "./alarm-schedule.js";
import * as product from "./inbox-product.js";
import { playMany } from "./schedules.js";
import { playWorkers } from "./worker-schedule.js";

const ERRORS = [
  "cut off",
  "maxHandlerMs",
  "stopped",
  "no longer running",
  "half of leaseMs",
  "time for this run",
  "signal of workOnce",
  "rolled back",
  "cannot be read",
];

test("400 schedules break no rule, and between them reach every ending and every move", async () => {
  const seen = new Set();
  const note = ({ outcomes, refusals, journal }) => {
    for (const { message } of refusals) seen.add(ERRORS.find((words) => message.includes(words)));
    for (const { outcome, error } of outcomes) {
      const message = error instanceof Error ? error.message : error && "cannot be read";
      seen.add(outcome).add(ERRORS.find((words) => message?.includes(words)));
    }
    const isSameTry = (one, other) =>
      [one, other].every((entry) => entry?.state === "running" && entry.lane === one.lane);
    if (journal.some((entry, place) => isSameTry(entry, journal[place + 1]))) seen.add("burst");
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

test("60 schedules of a Durable Object break no rule, although its alarms are cut short in every way", async () => {
  const seen = new Set();
  const note = ({ alarms }) => {
    for (const { end } of alarms) seen.add(end);
  };
  await playMany((seed) => playAlarms(product, seed), Number(process.env.SEED ?? 1), 60, note);
  expect(seen).toEqual(new Set(["done", "reset", "out of tries", "out of time"]));
});
