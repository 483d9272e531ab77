import { webhook } from "hooklatch/fetch";
import { sqliteInbox } from "hooklatch/inbox";
import { createInbox, sqliteDatabase } from "hooklatch/inbox/internal";
import { deskcomm } from "hooklatch/providers";
import { expect, test } from "vitest";
import { playMany } from "./schedules.js";
import { playWorkers } from "./worker-schedule.js";

test("400 schedules break no rule, and between them reach every ending", async () => {
  const seen = new Set();
  const note = ({ outcomes }) => {
    for (const { outcome, error } of outcomes)
      seen.add(outcome).add(/cut off|maxHandlerMs|stopped|no longer running|half of leaseMs/.exec(error?.message)?.[0]);
  };
  const product = { createInbox, sqliteDatabase, sqliteInbox, webhook, deskcomm };
  await playMany((seed) => playWorkers(product, seed), Number(process.env.SEED ?? 1), 400, note);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "handled",
      "failed",
      "interrupted",
      "cut off",
      "maxHandlerMs",
      "stopped",
      "no longer running",
      "half of leaseMs",
    ]),
  );
});
