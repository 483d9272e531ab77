import { MAX_TIMER_MS, type Timer } from "@hooklatch/core/internal";
import { nextTurn } from "../next-turn.js";

/** Retries beyond the earliest so many are found by polling. */
const MAX_RINGS = 1000;

/** What an idle worker waits on. A ring that comes while the worker is busy is kept for its next wait. */
export class Alarm {
  /** When it is to ring, on `performance.now()`'s clock, earliest first. */
  #rings: number[] = [];
  #sleeper: { readonly until: number; wake(): void; timer?: Timer } | undefined;

  ringIn(delayMs: number): void {
    // The database's clock counts whole milliseconds, so a retry is sure to be due only one later.
    const at = delayMs > 0 ? Math.ceil(performance.now() + delayMs) + 1 : 0;
    const place = this.#rings.findIndex((other) => other >= at);
    if (this.#rings[place] === at) return;
    this.#rings.splice(place < 0 ? this.#rings.length : place, 0, at);
    if (this.#rings.length > MAX_RINGS) this.#rings.pop();
    if (this.#rings[0] === at) this.#setTimer();
  }

  /** Its timer keeps the process alive, as a server's socket does. */
  async wait(atMostMs: number): Promise<void> {
    await new Promise<void>((wake) => {
      this.#sleeper = { until: performance.now() + atMostMs, wake };
      this.#setTimer();
    });
    this.#sleeper = undefined;
    // Tries that end together are then all replaced by one claim.
    await nextTurn();
    const now = performance.now();
    this.#rings = this.#rings.filter((at) => at > now);
  }

  #setTimer(): void {
    if (!this.#sleeper) return;
    clearTimeout(this.#sleeper.timer);
    const leftMs = Math.min(this.#sleeper.until, this.#rings[0] ?? Infinity) - performance.now();
    if (leftMs <= 0) this.#sleeper.wake();
    else this.#sleeper.timer = setTimeout(this.#sleeper.wake, Math.min(Math.ceil(leftMs), MAX_TIMER_MS));
  }
}
