import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { playMany } from "./schedules.js";
import { playSpools } from "./spool-schedule.js";

const [MOVER, RECEIPTS] = ["inbox/src/receiving/spool-mover.ts", "inbox/src/receiving/receipts.ts"];

test.each([
  [
    "a row is deleted before it is stored",
    MOVER,
    "await stores.storeUnlessHandled([...candidates.values()], this.#store);",
    "rows.map(() => true);",
    /kept nowhere/,
  ],
  [
    "the spool gets a row of its own",
    RECEIPTS,
    "{ ...event, receivedAt }",
    "{ ...event, keyHash: 'spooled ' + event.keyHash, receivedAt }",
    /stored twice/,
  ],
  ["a receipt does not go behind waiting rows", RECEIPTS, "if (!spool.hasWaiting())", "if (true)", /overtook/],
  ["silence is waited out", "core/src/util/limits.ts", "SPOOL_AFTER_MS = 1000", "SPOOL_AFTER_MS = 5000", /within 2 s/],
  [
    "moving waits for a request",
    "inbox/src/receiving/spool.ts",
    "void nextTurn().then(() => this.#startMoving());",
    "",
    /left in a spool/,
  ],
])("it fails when %s", async (_what, file, text, replacement, rule) => {
  const broken = await brokenProduct(file, text, replacement);
  await expect(playMany((seed) => playSpools(broken, seed), 1, 2000)).rejects.toThrow(rule);
});
