import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { playAlarms } from "./alarm-schedule.js";
import { playMany } from "./schedules.js";
import { IN_ALARMS, IN_TURNS_AND_BURSTS, IN_WORKING, WHERE_FEATURES_MEET } from "./source-faults.js";
import { playWorkers } from "./worker-schedule.js";

/**
 * Where the search for a rare fault begins. A change to the worker or the schedules may move a fault to another seed. The search then
 * goes on from here, which only takes longer.
 */
const FIRST_SEEDS = {
  "a try is not fenced": 181,
  "a replay does not wake its lane": 125,
  "a lane is released by a worker that has lost it": 340,
  "a renewal leaves the lease as it is": 118,
  "a lost lease aborts nothing": 822,
  "a try is named by its ref and fence alone, which a failover gives out again": 503,
  "a replay changes the retrying events before it looks for handled ones": 578,
  "a replay takes the newest events first": 166,
  "a take-over needs no live lease": 939,
  "a worker does not know its own lanes": 785,
  "a replay takes erased events": 227,
  "a discard takes running events": 3957,
  "a planned try starts although an older event has come since": 128,
  "a release does not look at the lane's version": 374,
  "a receipt does not wake a lane that waits for its burst": 117,
};

function testFaults(faults, playSchedule, options) {
  for (const [what, file, text, replacement, rule, passedOver] of faults) {
    test(`it fails when ${what}`, { timeout: 900_000 }, async () => {
      const product = await brokenProduct(file, text, replacement);
      const play = (seed) =>
        playSchedule(product, seed, options).catch((error) => {
          if (!passedOver?.test(error.message)) throw error;
        });
      await expect(playMany(play, FIRST_SEEDS[what] ?? 1, 10_000)).rejects.toThrow(rule);
    });
  }
}

testFaults([...IN_WORKING, ...WHERE_FEATURES_MEET], playWorkers, { withTurns: false });
testFaults(IN_TURNS_AND_BURSTS, playWorkers, { withTurns: true });
testFaults(IN_ALARMS, playAlarms);
