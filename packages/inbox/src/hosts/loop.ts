// Runs a worker in a process that lasts, until it is stopped. It outlives an outage of the database.
import {
  backgroundTimer,
  duration,
  rejectUnknownOptions,
  STORE_LIMIT_MS,
  wholeNumber,
  within,
} from "@hooklatch/core/internal/inbox";
import { prune } from "../admin/prune.js";
import { onNewWork } from "../shared/wake-ups.js";
import { Worker } from "../working/worker.js";
import type { Assignment } from "../working/worker-context.js";
import { WakeTimer } from "./wake-timer.js";

export interface InboxWorker {
  /**
   * Takes no more events, and waits for the running ones. At `timeoutMs` (30 s) it aborts their signals and gives them
   * back, and those tries do not count.
   */
  stop(options?: { timeoutMs?: number | undefined }): Promise<void>;
}

const PRUNE_EVERY_MS = 60_000;

export function workUntilStopped(assignment: Assignment): InboxWorker {
  const timer = new WakeTimer();
  const worker = new Worker(assignment, { wakeIn: (delayMs) => timer.wakeIn(delayMs) });
  const stopListening = onNewWork(assignment.inbox, () => worker.noticeNewWork());
  const working = loop(worker, timer).finally(stopListening);

  return {
    stop: async (options) =>
      stopWorker(worker, readStopOptions(options), () => {
        timer.wakeIn(0);
        return working;
      }),
  };
}

export function readStopOptions(options: Parameters<InboxWorker["stop"]>[0] = {}): number {
  rejectUnknownOptions(options, ["timeoutMs"]);
  return wholeNumber("timeoutMs", options.timeoutMs ?? 30_000, 0);
}

/** `ended` is called once the worker takes no more, and gives the promise of its end. */
export async function stopWorker(worker: Worker, timeoutMs: number, ended: () => Promise<void>): Promise<void> {
  worker.stopTaking();
  const working = ended();
  if ((await within(timeoutMs, working)).kind === "ok") return;
  worker.interruptAll(`The worker was stopped, and the handler had not ended within ${duration(timeoutMs)}.`);
  await within(STORE_LIMIT_MS, working);
}

async function loop(worker: Worker, timer: WakeTimer): Promise<void> {
  const { context } = worker;
  let pruning: Promise<void> | undefined;
  let pruneAt = 0;

  function pruneIfDue(): void {
    if (pruning || performance.now() < pruneAt) return;
    const pass = prune(context.inbox, () => !worker.isStopping);
    pruning = within(PRUNE_EVERY_MS, pass, backgroundTimer)
      .catch((error) => context.logDatabaseFault(error))
      .then(() => {
        pruning = undefined;
        pruneAt = performance.now() + Math.min(PRUNE_EVERY_MS, Math.max(1000, context.inbox.keepBodyMs));
      });
  }

  while (!worker.isStopping) {
    try {
      await worker.fillSlots();
      pruneIfDue();
    } catch (error) {
      context.logDatabaseFault(error);
    }
    await timer.wait(context.settings.pollMs);
  }
  await Promise.all([worker.settled(), pruning]);
}
