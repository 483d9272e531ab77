// Runs a worker for one call, as a test or a scheduled function does.
import { assertOption, MAX_TIMER_MS, wholeNumber } from "@hooklatch/core/internal/inbox";
import { prune } from "../admin/prune.js";
import { onNewWork } from "../shared/wake-ups.js";
import type { OnceOptions } from "../working/settings.js";
import { Worker } from "../working/worker.js";
import type { Assignment } from "../working/worker-context.js";
import { TimeBox } from "./time-box.js";
import { WakeTimer } from "./wake-timer.js";

/** Works until nothing is due, or its time is up. If the database fails, it waits for the tries that it has started, and rejects. */
export async function workOnce(
  assignment: Assignment,
  { forMs = Infinity, signal }: OnceOptions,
): Promise<{ handled: number; failed: number }> {
  wholeNumber("forMs", forMs, 1);
  assertOption(signal === undefined || typeof signal?.addEventListener === "function", "signal", "an AbortSignal");
  if (signal?.aborted) return { handled: 0, failed: 0 };

  const timer = new WakeTimer();
  const worker = new Worker(assignment, { onceId: crypto.randomUUID(), wakeIn: (delayMs) => timer.wakeIn(delayMs) });
  const box = new TimeBox([worker], forMs, () => timer.wakeIn(0));
  const abort = (): void => box.abort("The signal of workOnce aborted before the handler had ended.");
  signal?.addEventListener("abort", abort);
  const stopListening = onNewWork(assignment.inbox, () => worker.noticeNewWork());
  try {
    const working = workAndPrune(worker, timer, box).then(() => true);
    if (!(await Promise.race([working, box.over]))) {
      const text =
        "workOnce has ended while the database had yet to answer. Any try that was not recorded is taken over later.";
      assignment.inbox.log.write({ kind: "database faults", text });
    }
    return { ...worker.context.counts };
  } finally {
    stopListening();
    signal?.removeEventListener("abort", abort);
    box.close();
  }
}

async function workAndPrune(worker: Worker, timer: WakeTimer, box: TimeBox): Promise<void> {
  try {
    while (box.isTaking) {
      const wasIdle = worker.isIdle;
      const isBusy = (await worker.fillSlots()) || !wasIdle;
      const waitMs = isBusy ? (worker.isIdle ? 0 : MAX_TIMER_MS) : await waitForBurst(worker, box);
      if (waitMs === undefined) break;
      await timer.wait(waitMs);
    }
  } finally {
    // Unlike a bare promise, the timer keeps the process alive until the tries have been recorded.
    while (!worker.isIdle) await timer.wait(MAX_TIMER_MS);
    worker.stopTaking();
  }
  if (box.hasTimeLeft) await prune(worker.context.inbox, () => box.hasTimeLeft);
}

/** How long to wait before looking again for a burst that will be due in time, or undefined if there is none. */
async function waitForBurst({ context }: Worker, { takingLeftMs }: TimeBox): Promise<number | undefined> {
  if (!context.settings.burst || takingLeftMs === Infinity) return undefined;
  const waitMs = await context.inbox.storage.readBurstWait(takingLeftMs);
  return waitMs === undefined ? undefined : Math.min(Math.max(waitMs, 0) + 1, context.settings.pollMs);
}
