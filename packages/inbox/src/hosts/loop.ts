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
import type { Worker } from "../working/worker.js";
import type { Assignment } from "../working/worker-context.js";
import { GivingWay } from "./giving-way.js";
import { OutageWatch } from "./outage-watch.js";
import { logFaults, Shift } from "./shift.js";

export interface InboxWorker {
  /**
   * Takes no more events, and waits for the running ones. At `timeoutMs` (30 s) it aborts their signals and gives them
   * back, and those tries do not count.
   */
  stop(options?: { timeoutMs?: number | undefined }): Promise<void>;
}

const PRUNE_EVERY_MS = 60_000;

export function workUntilStopped(assignment: Assignment): InboxWorker {
  const { inbox, settings } = assignment;
  const shift = new Shift([assignment]);
  const worker = shift.workers[0] as Worker;
  const givingWay = new GivingWay(worker);
  const outage = new OutageWatch(inbox.storage, settings.pollMs);
  let pruning: Promise<void> | undefined;
  let pruneAt = 0;

  function pruneIfDue(): void {
    if (pruning || performance.now() < pruneAt) return;
    const pass = inbox.storage.recordPollMs(settings.pollMs).then(() => prune(inbox, () => !worker.isStopping));
    pruning = within(PRUNE_EVERY_MS, pass, backgroundTimer)
      .catch((error) => worker.context.logDatabaseFault(error))
      .then(() => {
        pruning = undefined;
        pruneAt = performance.now() + Math.min(PRUNE_EVERY_MS, Math.max(1000, inbox.keepBodyMs));
      });
  }

  const working = shift.work(async (round) => {
    logFaults(round);
    if (round.faults.length === 0) pruneIfDue();
    const waitMs = outage.noteRound(round);
    await givingWay.restIfNeeded(round.isBusy, outage.isRecent);
    return waitMs;
  });
  const ended = working.then(() => pruning);
  return {
    async stop(options) {
      const timeoutMs = readStopOptions(options);
      givingWay.endRest();
      await stopWorker(worker, timeoutMs, ended);
    },
  };
}

export function readStopOptions(options: Parameters<InboxWorker["stop"]>[0] = {}, defaultMs = 30_000): number {
  rejectUnknownOptions(options, ["timeoutMs"]);
  return wholeNumber("timeoutMs", options.timeoutMs ?? defaultMs, 0);
}

export async function stopWorker(worker: Worker, timeoutMs: number, ended: Promise<unknown>): Promise<void> {
  worker.stopTaking();
  if ((await within(timeoutMs, ended)).kind === "ok") return;
  worker.interruptAll(`The worker was stopped, and the handler had not ended within ${duration(timeoutMs)}.`);
  await within(STORE_LIMIT_MS, ended);
}
