import { expect, test } from "vitest";
import * as product from "./inbox-product.js";
import { playMany } from "./schedules.js";
import { playSpools } from "./spool-schedule.js";

test("200 schedules of spools break no rule, and between them reach every answer", async () => {
  const seen = new Set();
  const note = (requests) => {
    for (const { status, wasSpooled } of requests) seen.add(status === 200 && wasSpooled ? "spooled" : status);
  };
  await playMany((seed) => playSpools(product, seed), Number(process.env.SEED ?? 1), 200, note);
  expect(seen).toEqual(new Set([200, "spooled", 503, undefined]));
});
