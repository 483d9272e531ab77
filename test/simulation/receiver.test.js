import { createReceiver } from "hooklatch/internal/adapters";
import { deskcomm } from "hooklatch/providers";
import { expect, test } from "vitest";
import { playReceivers } from "./receiver-schedule.js";
import { playMany } from "./schedules.js";

const FIRST = Number(process.env.SEED ?? 1);

test("4,000 schedules break no rule, and between them reach every ending", async () => {
  const seen = new Set();
  const note = ({ requests }) => {
    for (const { outcomes = [], log = [] } of requests) {
      for (const { outcome, status, code } of outcomes) seen.add([outcome, status, code].join(" ").trim());
      for (const line of log) seen.add(/was lost|maxHandlerMs|gave up/.exec(line)?.[0]);
    }
  };
  await playMany((seed) => playReceivers({ createReceiver, deskcomm }, seed), FIRST, 4000, note);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...["handled 200", "handled 200 store_unavailable", "duplicate 200", "failed 500", "failed 504", "failed 0"],
      ...["refused 503 in_flight", "refused 503 store_unavailable", "refused 500 resolver_failed"],
      ...["was lost", "maxHandlerMs", "gave up"],
    ]),
  );
});
