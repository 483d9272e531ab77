import { MAX_TIMER_MS, type Timer } from "@hooklatch/core/internal";
import { nextTurn } from "../batcher.js";

/** What an idle worker waits on. A ring that comes while the worker is busy is kept for its next wait. */
export class Alarm {
  #ringAt = Infinity;
  #sleeper: { wake(): void; timer?: Timer } | undefined;

  ringIn(delayMs: number): void {
    const at = performance.now() + delayMs;
    if (at >= this.#ringAt) return;
    this.#ringAt = at;
    this.#setTimer();
  }

  /** Its timer keeps the process alive, as a server's socket does. */
  async wait(atMostMs: number): Promise<void> {
    this.ringIn(atMostMs);
    await new Promise<void>((wake) => {
      this.#sleeper = { wake };
      this.#setTimer();
    });
    this.#sleeper = undefined;
    // Tries that end together are then all replaced by one claim.
    await nextTurn();
    this.#ringAt = Infinity;
  }

  #setTimer(): void {
    if (!this.#sleeper) return;
    clearTimeout(this.#sleeper.timer);
    const leftMs = this.#ringAt - performance.now();
    if (leftMs <= 0) this.#sleeper.wake();
    else this.#sleeper.timer = setTimeout(this.#sleeper.wake, Math.min(Math.ceil(leftMs) + 1, MAX_TIMER_MS));
  }
}
