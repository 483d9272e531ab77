// Stops workers in time to end by a deadline, or on a signal.
import { duration, MAX_TIMER_MS, STORE_LIMIT_MS, type Timer } from "@hooklatch/core/internal/inbox";
import type { Worker } from "../working/worker.js";

/** A try that is started this shortly before the end would most likely be given back. */
const MAX_LAST_START_MS = 30_000;

/**
 * Its workers take events, then finish those that they have, and then record what they had to give back. It goes by timers and
 * not by the clock, which may stand still on Workers.
 */
export class TimeBox {
  readonly #workers: readonly Worker[];
  readonly #timers: Timer[] = [];
  readonly #forMs: number;
  readonly #takesUntil: number;
  readonly #over: Promise<false>;
  #end: () => void = () => {};
  #isRecording = false;

  constructor(workers: readonly Worker[], forMs: number) {
    this.#workers = workers;
    this.#forMs = forMs;
    this.#over = new Promise((resolve) => {
      this.#end = () => resolve(false);
    });
    const recordingMs = Math.min(forMs / 5, STORE_LIMIT_MS);
    const takingMs = forMs - recordingMs - Math.min(forMs / 10, MAX_LAST_START_MS);
    this.#takesUntil = performance.now() + takingMs;
    const reason = `The time for this run (${duration(forMs)}) was up before the handler had ended.`;
    // Without a deadline, one timer still keeps the process alive until the tries have been recorded.
    if (forMs > MAX_TIMER_MS) this.#after(MAX_TIMER_MS, () => {});
    else {
      this.#after(takingMs, () => this.#stopTaking());
      this.#after(forMs - recordingMs, () => this.abort(reason, recordingMs * 0.9));
    }
  }

  get takingLeftMs(): number {
    return Math.max(0, Math.floor(this.#takesUntil - performance.now()));
  }

  /** Whether there is time for other work, such as pruning. */
  get hasTimeLeft(): boolean {
    return !this.#isRecording;
  }

  /** Waits for the work, and gives false if the time is over first. */
  async hold(work: Promise<void>): Promise<boolean> {
    try {
      return await Promise.race([work.then(() => true), this.#over]);
    } finally {
      for (const timer of this.#timers) clearTimeout(timer);
    }
  }

  /** Gives the running tries back, and allows that long to record them. */
  abort(reason: string, recordingMs = STORE_LIMIT_MS): void {
    this.#isRecording = true;
    this.#stopTaking();
    for (const worker of this.#workers) worker.interruptAll(reason, this.#forMs / 2);
    this.#after(recordingMs, this.#end);
  }

  #stopTaking(): void {
    for (const worker of this.#workers) worker.stopTaking();
  }

  #after(delayMs: number, act: () => void): void {
    this.#timers.push(setTimeout(act, delayMs));
  }
}
