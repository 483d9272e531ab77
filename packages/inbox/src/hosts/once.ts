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
  const news = { count: 0 };
  const stopListening = onNewWork(assignment.inbox, () => {
    news.count++;
    worker.noticeNewWork();
  });
  try {
    const working = workAndPrune(worker, timer, box, news).then(() => true);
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

/** `news` counts what this process has stored or revived, which a look that was under way may have missed. */
async function workAndPrune(
  worker: Worker,
  timer: WakeTimer,
  box: TimeBox,
  news: { readonly count: number },
): Promise<void> {
  const { burst, pollMs } = worker.context.settings;
  // Nothing wakes it for a burst that was resting before this call began.
  const busyWaitMs = burst ? pollMs : MAX_TIMER_MS;
  try {
    // A long spool must leave time for the handlers.
    await worker.context.inbox.spool?.moveWaiting(box.takingLeftMs / 2);
    while (box.isTaking) {
      const [wasIdle, knownNews] = [worker.isIdle, news.count];
      const isBusy = (await worker.fillSlots()) || !wasIdle;
      const waitMs = isBusy ? (worker.isIdle ? 0 : busyWaitMs) : await waitForBurst(worker, box);
      if (waitMs === undefined && news.count === knownNews) break;
      await timer.wait(waitMs ?? 0);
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
