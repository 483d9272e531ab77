import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { playAlarms } from "./alarm-schedule.js";
import { playMany } from "./schedules.js";
import { IN_ALARMS, IN_TURNS_AND_BURSTS, IN_WORKING, WHERE_FEATURES_MEET } from "./source-faults.js";
import { playWorkers } from "./worker-schedule.js";

function testFaults(faults, playSchedule, options) {
  for (const [what, file, text, replacement, rule, passedOver] of faults) {
    test(`it fails when ${what}`, { timeout: 900_000 }, async () => {
      const product = await brokenProduct(file, text, replacement);
      const play = (seed) =>
        playSchedule(product, seed, options).catch((error) => {
          if (!passedOver?.test(error.message)) throw error;
        });
      await expect(playMany(play, 1, 10_000)).rejects.toThrow(rule);
    });
  }
}

testFaults([...IN_WORKING, ...WHERE_FEATURES_MEET], playWorkers, { withTurns: false });
testFaults(IN_TURNS_AND_BURSTS, playWorkers, { withTurns: true });
testFaults(IN_ALARMS, playAlarms);
