// Runs a worker for one call, as a test or a scheduled function does.

import { assertOption, MAX_TIMER_MS, wholeNumber } from "@hooklatch/core/internal/inbox";
import { prune } from "../admin/prune.js";
import { BEHIND_AFTER_MS } from "../health/work.js";
import type { OnceOptions } from "../working/settings.js";
import type { Worker } from "../working/worker.js";
import type { Assignment } from "../working/worker-context.js";
import { readStopOptions, stopWorker } from "./loop.js";
import type { OwnWorkers } from "./own-workers.js";
import { type Round, Shift } from "./shift.js";
import { TimeBox } from "./time-box.js";

/** Works until nothing is due, or its time is up. If the database fails, it waits for the tries that it has started, and rejects. */
export async function workOnce(
  assignment: Assignment,
  { forMs = Infinity, signal }: OnceOptions,
  ownWorkers: OwnWorkers,
): Promise<{ handled: number; failed: number }> {
  wholeNumber("forMs", forMs, 1);
  assertOption(signal === undefined || typeof signal?.addEventListener === "function", "signal", "an AbortSignal");
  if (signal?.aborted) return { handled: 0, failed: 0 };

  const { inbox, settings } = assignment;
  const shift = new Shift([assignment], { triesEachOnce: true });
  const worker = shift.workers[0] as Worker;
  const box = new TimeBox(shift.workers, forMs);

  async function afterRound({ isBusy, faults }: Round): Promise<number | undefined> {
    if (faults[0]) throw faults[0].error;
    // Nothing wakes it for a burst that was resting before this call began.
    if (isBusy) return settings.burst ? settings.pollMs : MAX_TIMER_MS;
    if (!settings.burst || forMs === Infinity) return undefined;
    const burstInMs = await inbox.storage.readBurstWait(box.takingLeftMs);
    return burstInMs === undefined ? undefined : Math.min(Math.max(burstInMs, 0) + 1, settings.pollMs);
  }

  async function workAndPrune(): Promise<void> {
    // A long spool must leave time for the handlers.
    await inbox.spool?.moveWaiting(box.takingLeftMs / 2);
    // Nothing says when the next call comes.
    await inbox.storage.recordPollMs(BEHIND_AFTER_MS);
    await shift.work(afterRound);
    if (box.hasTimeLeft) await prune(inbox, () => box.hasTimeLeft);
  }

  const abort = (): void => box.abort("The signal of workOnce aborted before the handler had ended.");
  signal?.addEventListener("abort", abort);
  const holding = box.hold(workAndPrune());
  const ended = holding.catch(() => {});
  const forget = ownWorkers.add({ stop: (options) => stopWorker(worker, readStopOptions(options), ended) });
  const hasEnded = await holding.finally(() => {
    forget();
    signal?.removeEventListener("abort", abort);
  });
  if (!hasEnded) {
    const text =
      "workOnce has ended while the database had yet to answer. Any try that was not recorded is taken over later.";
    inbox.log.write({ kind: "database faults", text });
  }
  return { ...worker.context.counts };
}
