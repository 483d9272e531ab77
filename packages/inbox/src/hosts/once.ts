// Runs a worker for one call, as a test or a scheduled function does.
import { MAX_TIMER_MS } from "@hooklatch/core/internal";
import { prune } from "../admin/prune.js";
import { onNewWork } from "../shared/wake-ups.js";
import { Worker } from "../working/worker.js";
import type { Assignment } from "../working/worker-context.js";
import { WakeTimer } from "./wake-timer.js";

/** Works until nothing is due. If the database fails, it waits for the tries that it has started, and rejects. */
export async function workOnce(assignment: Assignment): Promise<{ handled: number; failed: number }> {
  const timer = new WakeTimer();
  const worker = new Worker(assignment, { onceId: crypto.randomUUID(), wakeIn: (delayMs) => timer.wakeIn(delayMs) });
  const stopListening = onNewWork(assignment.inbox, () => worker.noticeNewWork());
  try {
    for (;;) {
      const wasIdle = worker.isIdle;
      if (!(await worker.fillSlots()) && wasIdle) break;
      await timer.wait(worker.isIdle ? 0 : MAX_TIMER_MS);
    }
  } finally {
    stopListening();
    // Unlike a bare promise, the timer keeps the process alive until the tries have been recorded.
    while (!worker.isIdle) await timer.wait(MAX_TIMER_MS);
    worker.stopTaking();
  }
  await prune(assignment.inbox);
  return worker.context.counts;
}
