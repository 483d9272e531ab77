// The one driver of workers. A process that lasts, a call of `workOnce` and a Durable Object's alarm each run a shift, and differ
// only in what they do after a round.
import { listenTo } from "../shared/wake-ups.js";
import { Worker } from "../working/worker.js";
import type { Assignment, Host } from "../working/worker-context.js";
import { WakeTimer } from "./wake-timer.js";

/** What came of asking each worker to fill its slots. */
export interface Round {
  /** On `performance.now()`'s clock. */
  readonly startedAt: number;
  /** False if no try was running, nothing was found, and this process has made no work meanwhile. */
  readonly isBusy: boolean;
  readonly faults: readonly { readonly worker: Worker; readonly error: unknown }[];
}

/** Gives the longest wait before the next round, or undefined to end the shift. New work, a freed slot or a due lane cut it short. */
export type AfterRound = (round: Round) => number | undefined | Promise<number | undefined>;

export class Shift {
  readonly workers: readonly Worker[];
  readonly #timer = new WakeTimer();

  constructor(assignments: readonly Assignment[], host: Omit<Host, "wakeIn"> = {}) {
    const wakeIn = (delayMs: number): void => this.#timer.wakeIn(delayMs);
    this.workers = assignments.map((assignment) => new Worker(assignment, { ...host, wakeIn }));
  }

  /** One promise for each lane that a worker holds now. None rejects. */
  get slots(): Promise<void>[] {
    return this.workers.flatMap((worker) => [...worker.slots]);
  }

  /** Runs rounds until `afterRound` ends them or every worker is stopping. Then it waits for the tries that have been started. */
  async work(afterRound: AfterRound): Promise<void> {
    let hasNews = false;
    const onNewWork = (): void => {
      hasNews = true;
      this.#timer.wakeIn(0);
    };
    const listening = this.workers.map((worker) =>
      listenTo(worker.context.inbox, { onNewWork, onPause: (tenant) => worker.noticePause(tenant) }),
    );
    try {
      while (this.workers.some(({ isStopping }) => !isStopping)) {
        hasNews = false;
        const round = await this.#round();
        const waitMs = await afterRound({ ...round, isBusy: round.isBusy || hasNews });
        if (waitMs === undefined) break;
        await this.#timer.wait(waitMs);
      }
    } finally {
      await Promise.all(this.slots);
      for (const worker of this.workers) worker.stopTaking();
      for (const stopListening of listening) stopListening();
    }
  }

  async #round(): Promise<Round> {
    const startedAt = performance.now();
    let isBusy = this.workers.some(({ slots }) => slots.size > 0);
    const faults: Round["faults"][number][] = [];
    const fill = async (worker: Worker): Promise<void> => {
      try {
        if (!worker.isStopping && (await worker.fillSlots())) isBusy = true;
      } catch (error) {
        faults.push({ worker, error });
      }
    };
    await Promise.all(this.workers.map(fill));
    return { startedAt, isBusy, faults };
  }
}

export function logFaults({ faults }: Round): void {
  for (const { worker, error } of faults) worker.context.logDatabaseFault(error);
}
