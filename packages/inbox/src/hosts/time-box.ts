// Stops workers in time to end by a deadline, or on a signal.
import { duration, MAX_TIMER_MS, STORE_LIMIT_MS, type Timer } from "@hooklatch/core/internal/inbox";
import type { Worker } from "../working/worker.js";

/** A try that is started this shortly before the end would most likely be given back. */
const MAX_LAST_START_MS = 30_000;

/** `taking ── finishing ── recording ── over`. It goes by timers and not by the clock, which may stand still on Workers. */
export class TimeBox {
  /** Resolves when nothing more may be waited for. */
  readonly over: Promise<void>;
  readonly #workers: readonly Worker[];
  readonly #wake: () => void;
  readonly #timers: Timer[] = [];
  readonly #forMs: number;
  readonly #takesUntil: number;
  #end: () => void = () => {};
  #isTaking = true;
  #isRecording = false;

  /** `wake` is called whenever the workers have been told something. */
  constructor(workers: readonly Worker[], forMs: number, wake: () => void) {
    this.#workers = workers;
    this.#wake = wake;
    this.#forMs = forMs;
    this.over = new Promise((resolve) => {
      this.#end = resolve;
    });
    const recordingMs = Math.min(forMs / 5, STORE_LIMIT_MS);
    const takingMs = forMs - recordingMs - Math.min(forMs / 10, MAX_LAST_START_MS);
    this.#takesUntil = performance.now() + takingMs;
    if (forMs > MAX_TIMER_MS) return;
    const reason = `The time for this run (${duration(forMs)}) was up before the handler had ended.`;
    this.#after(takingMs, () => this.#stopTaking());
    this.#after(forMs - recordingMs, () => this.abort(reason, recordingMs * 0.9));
  }

  get isTaking(): boolean {
    return this.#isTaking;
  }

  get takingLeftMs(): number {
    return this.#isTaking ? Math.max(0, Math.floor(this.#takesUntil - performance.now())) : 0;
  }

  /** Whether there is time for other work, such as pruning. */
  get hasTimeLeft(): boolean {
    return !this.#isRecording;
  }

  /** Gives the running tries back, and allows that long to record them. */
  abort(reason: string, recordingMs = STORE_LIMIT_MS): void {
    this.#isRecording = true;
    this.#stopTaking();
    for (const worker of this.#workers) worker.interruptAll(reason, this.#forMs / 2);
    this.#after(recordingMs, this.#end);
  }

  close(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  #stopTaking(): void {
    this.#isTaking = false;
    for (const worker of this.#workers) worker.stopTaking();
    this.#wake();
  }

  #after(delayMs: number, act: () => void): void {
    this.#timers.push(setTimeout(act, delayMs));
  }
}
