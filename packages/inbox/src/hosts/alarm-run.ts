// One call of a Durable Object's alarm. It runs the workers of all the object's inboxes together, until none has anything due.
import { MAX_TIMER_MS, within } from "@hooklatch/core/internal/inbox";
import { onNewWork } from "../shared/wake-ups.js";
import { Worker } from "../working/worker.js";
import type { Assignment } from "../working/worker-context.js";
import { TimeBox } from "./time-box.js";
import { WakeTimer } from "./wake-timer.js";

/** The platform ends an alarm after 15 minutes. */
const RUN_FOR_MS = 14 * 60_000;
/**
 * An alarm also has a limit on its CPU time, which no clock shows. So after this many rounds it takes nothing for a moment, and
 * leaves the rest to the next alarm if its handlers end meanwhile. If one runs on, the other events must not wait for it.
 */
const [ROUNDS, BREATHER_MS] = [200, 1000];

/** `cutShort` means that work may be left that is due now, and `fault` that the storage has failed at the last look. */
export type RunEnd = "done" | "cutShort" | "fault";

export class AlarmRun {
  /** It never rejects. */
  readonly ended: Promise<RunEnd>;
  readonly workers: ReadonlyMap<Assignment, Worker>;
  readonly #timer = new WakeTimer();
  readonly #box: TimeBox;

  constructor(assignments: Iterable<Assignment>, untilStored: () => Promise<void>) {
    const host = { untilStored, wakeIn: (delayMs: number) => this.#timer.wakeIn(delayMs) };
    this.workers = new Map([...assignments].map((assignment) => [assignment, new Worker(assignment, host)]));
    const workers = [...this.workers.values()];
    this.#box = new TimeBox(workers, RUN_FOR_MS, () => host.wakeIn(0));
    const listening = workers.map((worker) => onNewWork(worker.context.inbox, () => worker.noticeNewWork()));
    this.ended = Promise.race([this.#work(workers), this.#box.over.then((): RunEnd => "cutShort")]).finally(() => {
      for (const stopListening of listening) stopListening();
      this.#box.close();
    });
  }

  async #work(workers: readonly Worker[]): Promise<RunEnd> {
    const areIdle = (): boolean => workers.every(({ isIdle }) => isIdle);
    const settled = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.settled()));
    // Receipts and this run's own retries wake it. What was scheduled before it began is found by polling.
    const pollMs = Math.min(...workers.map(({ context }) => context.settings.pollMs));
    for (let round = 1; this.#box.isTaking; round++) {
      const wereIdle = areIdle();
      const found = await Promise.all(workers.map(fillSlots));
      if (wereIdle && !found.includes(true)) return found.includes("fault") ? "fault" : "done";
      if (round % ROUNDS === 0 && (await within(BREATHER_MS, settled())).kind === "ok") return "cutShort";
      await this.#timer.wait(areIdle() ? 0 : pollMs);
    }
    while (!areIdle()) await this.#timer.wait(MAX_TIMER_MS);
    return "cutShort";
  }
}

async function fillSlots(worker: Worker): Promise<boolean | "fault"> {
  try {
    return !worker.isStopping && (await worker.fillSlots());
  } catch (error) {
    worker.context.logDatabaseFault(error);
    return "fault";
  }
}
