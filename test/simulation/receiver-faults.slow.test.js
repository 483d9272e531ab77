import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { playReceivers } from "./receiver-schedule.js";
import { playMany } from "./schedules.js";

// Each row puts a timing fault into the source: [what it is, file, the text there, its replacement, the rule that breaks].
test.each([
  [
    "the wait's timer lets the process end",
    "util/within.ts",
    "StartTimer = setTimeout",
    "StartTimer = (act, ms) => { const timer = setTimeout(act, ms); timer.unref(); return timer; }",
    /would have ended/,
  ],
  ["a background timer keeps the process alive", "util/timers.ts", ".unref?.()", "", /alive for nothing/],
  [
    "a silent claim is sent again",
    "claims/key-poll.ts",
    "this.#nextAnswer ??= this.#ask();",
    "this.#nextAnswer = this.#ask();",
    /still out|overlapped/,
  ],
  [
    "each copy has its own poll",
    "claims/acquire.ts",
    "if (!onWorkers) this.#polls.set(key, poll);",
    "",
    /each had a poll/,
  ],
  [
    "a call cut short by waitMs counts as a failure",
    "claims/acquire.ts",
    'if (onStoreError === "process" && !poll.hasSeenOwner) {',
    'if (onStoreError === "process" && performance.now() >= endsAt) { return { kind: "unguarded", error: storeSilent("claim", 0) };',
    /ran again|overlapped/,
  ],
  [
    "a claim that was answered late is trusted",
    "claims/key-poll.ts",
    "tookMs <= leaseMs / 2",
    "true",
    /ran again|overlapped|given up/,
  ],
  [
    "a claim that lands after its request has left is kept",
    "claims/key-poll.ts",
    "if (this.#mayHold) await",
    "if (false) await",
    /left in the store/,
  ],
  [
    "one token serves two leases",
    "claims/key-poll.ts",
    "    this.#unusedToken = undefined;",
    "",
    /overlapped|ran again/,
  ],
  [
    "the lease is not renewed while completing",
    "claims/claim.ts",
    "this.lease.keep();",
    "this.lease.end();",
    /ran again/,
  ],
  ["the signal aborts after the lease has run out", "claims/lease.ts", "(1 - SAFETY_MARGIN)", "1.2", /overlapped/],
  [
    "the lease counts from a renewal's answer",
    "claims/lease.ts",
    "this.#expiry = { at: this.#safeUntil(askedAt), putOff: false };\n      this.#last",
    "this.#expiry = { at: this.#safeUntil(performance.now()), putOff: false };\n      this.#last",
    /overlapped/,
  ],
  [
    "a lapsed claim is not taken again",
    "claims/claim.ts",
    "if (this.lease.hasEnded) return",
    "return",
    /nobody else had come/,
  ],
  ["a pause always loses the lease", "claims/lease.ts", "this.#resumeAfterPause(now);", ";", /nobody else had come/],
  [
    "a timeout's answer frees the id without aborting",
    "receiver/run.ts",
    "if (!this.#handlerEnded)",
    "if (false)",
    /overlapped/,
  ],
  [
    "a throw after the report is not logged",
    "receiver/run.ts",
    'this.#exchange.report.logFault("late handlers", text);',
    "",
    /late throw/,
  ],
  [
    "giving up on a write is not logged",
    "claims/outcome-write.ts",
    "return background.logFault(",
    "return Array.of(",
    /not logged/,
  ],
  [
    "the wait does not count the time that resolvers took",
    "receiver/exchange.ts",
    "this.report.startedAt +",
    "performance.now() +",
    /waited for too long/,
  ],
  [
    "a drain does not wait for a write that is tried again",
    "receiver/exchange.ts",
    "work.add(promise);",
    "",
    /before an outcome was stored/,
  ],
  [
    "a drain does not wait for a handler that has been answered for",
    "receiver/run.ts",
    "if (this.#handlerCall &&",
    "if (false &&",
    /before a handler/,
  ],
])("it fails when %s", async (_fault, file, text, replacement, rule) => {
  const core = await brokenProduct(`core/src/${file}`, text, replacement);
  await expect(playMany((seed) => playReceivers(core, seed), 1, 20_000)).rejects.toThrow(rule);
});
