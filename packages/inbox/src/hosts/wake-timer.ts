import { MAX_TIMER_MS, type Timer } from "@hooklatch/core/internal/inbox";
import { nextTurn } from "../shared/next-turn.js";

/** Only this many wake-ups are remembered, the earliest first. Later retries are found by polling. */
const MAX_WAKE_UPS = 1000;

/** What an idle worker waits on. A wake-up that comes while the worker is busy is kept for its next wait. */
export class WakeTimer {
  /** When the worker is to wake, on `performance.now()`'s clock, earliest first. */
  #times: number[] = [];
  #sleeper: { readonly until: number; wake(): void; timer?: Timer } | undefined;

  wakeIn(delayMs: number): void {
    // The database's clock counts whole milliseconds, so a retry is sure to be due only one later.
    const at = delayMs > 0 ? Math.ceil(performance.now() + delayMs) + 1 : 0;
    const place = this.#times.findIndex((other) => other >= at);
    if (this.#times[place] === at) return;
    this.#times.splice(place < 0 ? this.#times.length : place, 0, at);
    if (this.#times.length > MAX_WAKE_UPS) this.#times.pop();
    if (this.#times[0] === at) this.#setTimer();
  }

  /** Waits for the next wake-up. The timer keeps the process alive, as a server's socket does. */
  async wait(atMostMs: number): Promise<void> {
    await new Promise<void>((wake) => {
      this.#sleeper = { until: performance.now() + atMostMs, wake };
      this.#setTimer();
    });
    this.#sleeper = undefined;
    // Tries that end together are then all replaced by one `take`.
    await nextTurn();
    const now = performance.now();
    this.#times = this.#times.filter((at) => at > now);
  }

  #setTimer(): void {
    if (!this.#sleeper) return;
    clearTimeout(this.#sleeper.timer);
    const leftMs = Math.min(this.#sleeper.until, this.#times[0] ?? Infinity) - performance.now();
    if (leftMs <= 0) this.#sleeper.wake();
    else this.#sleeper.timer = setTimeout(this.#sleeper.wake, Math.min(Math.ceil(leftMs), MAX_TIMER_MS));
  }
}
