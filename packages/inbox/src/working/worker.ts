import {
  backgroundTimer,
  duration,
  MAX_TIMER_MS,
  rejectUnknownOptions,
  STORE_LIMIT_MS,
  wholeNumber,
  within,
} from "@hooklatch/core/internal";
import { prune } from "../mending/prune.js";
import { onNewWork } from "../wake-ups.js";
import type { Shift } from "./shift.js";
import { isSuspect, takeWork } from "./take-work.js";
import { Try, type TryStart } from "./try.js";

export interface InboxWorker {
  /**
   * Takes no more events, and waits for the running ones. At `timeoutMs` (30 s) it aborts their signals and gives them
   * back, and those tries do not count.
   */
  stop(options?: { timeoutMs?: number | undefined }): Promise<void>;
}

const PRUNE_EVERY_MS = 60_000;

export class Worker {
  readonly #shift: Shift;
  readonly #tries = new Set<Try>();
  #suspect: Try | undefined;
  #stopping = false;
  #pruneAt = 0;
  #pruning: Promise<unknown> | undefined;

  constructor(shift: Shift) {
    this.#shift = shift;
  }

  /** Works until it is stopped. It outlives a database outage. */
  start(): InboxWorker {
    const stopListening = onNewWork(this.#shift.context, () => this.#shift.alarm.ringIn(0));
    const working = this.#workUntilStopped().finally(stopListening);
    return { stop: (options = {}) => this.#stop(working, options) };
  }

  /** Works until nothing is due. If the database fails, it waits for the tries that it has started, and rejects. */
  async workOnce(): Promise<{ handled: number; failed: number }> {
    const { alarm, pending, counts, context } = this.#shift;
    try {
      for (;;) {
        const wasIdle = pending.size === 0;
        if ((await this.#fillRoom()) === 0 && wasIdle) break;
        await alarm.wait(pending.size > 0 ? MAX_TIMER_MS : 0);
      }
    } finally {
      await this.#finishPending();
    }
    await prune(context);
    return counts;
  }

  async #workUntilStopped(): Promise<void> {
    const shift = this.#shift;
    while (!this.#stopping) {
      try {
        await this.#fillRoom();
        this.#pruneIfDue();
      } catch (error) {
        shift.logDatabaseFault(error);
      }
      await shift.alarm.wait(shift.settings.pollMs);
    }
    await Promise.all([...shift.pending, this.#pruning]);
  }

  async #finishPending(): Promise<void> {
    while (this.#shift.pending.size > 0) await this.#shift.alarm.wait(MAX_TIMER_MS);
  }

  /** Gives how many lanes it claimed. */
  async #fillRoom(): Promise<number> {
    const shift = this.#shift;
    const count = shift.settings.concurrency - shift.pending.size;
    if (count <= 0) return 0;
    const keeping = shift.context.database.keepConnection();
    let running: Promise<void>[] = [];
    try {
      await shift.inTime(keeping);
      const { claimed, starts } = await takeWork(shift, {
        count,
        forSuspect: !this.#suspect,
        isOpen: () => !this.#stopping,
      });
      running = starts.map((start) => this.#run(start));
      for (const work of running) shift.track(work);
      return claimed;
    } finally {
      Promise.all([keeping, ...running]).then(
        ([letGo]) => letGo(),
        () => {},
      );
    }
  }

  async #run(start: TryStart): Promise<void> {
    const { leaseMs } = this.#shift.settings;
    const attempt = new Try(this.#shift, start);
    const tookMs = performance.now() - start.askedAt;
    if (this.#stopping) attempt.interrupt("The worker was stopped before the handler was called.");
    // With less than half of the lease left, its first renewal could not come back in time.
    if (tookMs > leaseMs / 2) {
      attempt.interrupt(
        `The database took ${duration(tookMs)} to start the try, which is over half of leaseMs (${leaseMs}). If it is often this slow, raise leaseMs.`,
      );
    }
    this.#tries.add(attempt);
    if (isSuspect(start.head)) this.#suspect = attempt;
    await attempt.run();
    this.#tries.delete(attempt);
    if (this.#suspect === attempt) this.#suspect = undefined;
  }

  #pruneIfDue(): void {
    if (this.#pruning || performance.now() < this.#pruneAt) return;
    this.#pruning = within(
      PRUNE_EVERY_MS,
      prune(this.#shift.context, () => !this.#stopping),
      backgroundTimer,
    )
      .catch((error) => this.#shift.logDatabaseFault(error))
      .then(() => {
        this.#pruning = undefined;
        this.#pruneAt = performance.now() + Math.min(PRUNE_EVERY_MS, Math.max(1000, this.#shift.context.keepBodyMs));
      });
  }

  async #stop(working: Promise<void>, options: { timeoutMs?: number | undefined }): Promise<void> {
    rejectUnknownOptions(options, ["timeoutMs"]);
    const timeoutMs = wholeNumber("timeoutMs", options.timeoutMs ?? 30_000, 0);
    this.#stopping = true;
    this.#shift.alarm.ringIn(0);
    if ((await within(timeoutMs, working)).kind === "ok") return;
    for (const attempt of this.#tries)
      attempt.interrupt(`The worker was stopped, and the handler had not ended within ${duration(timeoutMs)}.`);
    await within(STORE_LIMIT_MS, working);
  }
}
