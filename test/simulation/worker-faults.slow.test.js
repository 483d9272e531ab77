import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { playMany } from "./schedules.js";
import { playWorkers } from "./worker-schedule.js";

// Each row puts a fault into the source: [what it is, file, the text there, its replacement, the rule that breaks].
test.each([
  ["a try is not fenced", "working/end-tries.ts", "AND fence = given_fence", "", /replaced worker|ran again/],
  ["an ended try can still commit", "working/end-tries.ts", " = 'running' ", " IS NOT NULL ", /commit|ran again/],
  ["no event is late", "working/start-tries.ts", "coalesce((SELECT 1 FROM", "coalesce((SELECT 0 FROM", /not late/],
  [
    "a cut-off try is not settled first",
    "database/schema.ts",
    "\"(state <> 'running'), happened_at, ref\"",
    '"happened_at, ref"',
    /out of order|overlapped/,
  ],
  [
    "a lane that is held can be claimed",
    "working/lanes.ts",
    " WHERE lane IN (SELECT lane FROM due)",
    " * 0 WHERE lane IN (SELECT lane FROM due)",
    /overlapped|never handled|for ever/,
  ],
  ["a receipt ends its lane's lease", "database/new-work.ts", "known.token IS NULL AND ", "", /overlapped/],
  [
    "a lost lease aborts nothing",
    "working/try.ts",
    "this.#delivery.controller.abort(new Error(message));",
    "",
    /overlapped/,
  ],
  [
    "a lane is deleted with events in it",
    "working/lanes.ts",
    "sql`given_lane`)} IS NULL",
    "sql`given_lane`)} IS NOT -1",
    /never handled/,
  ],
  ["stop() waits for ever", "working/worker.ts", "within(timeoutMs, working)", "within(1e9, working)", /took too long/],
])("it fails when %s", async (_fault, file, text, replacement, rule) => {
  const product = await brokenProduct(`inbox/src/${file}`, text, replacement);
  await expect(playMany((seed) => playWorkers(product, seed), 1, 10_000)).rejects.toThrow(rule);
});
