import { type Awaitable, isPromiseLike } from "./awaitable.js";
import { MAX_TIMER_MS } from "./limits.js";
import type { StartTimer } from "./timers.js";

/** Our own limit ended the wait. That says nothing about the work, which goes on. */
export interface CutShort {
  readonly kind: "cutShort";
}

export type Waited<T> = { readonly kind: "ok"; readonly value: T } | CutShort;

/**
 * Waits for `work` for at most `limitMs`, and rejects if it rejects in that time. Once the wait is over, work that never
 * ends holds on to nothing of the caller's.
 */
export function within<T>(
  limitMs: number,
  work: Awaitable<T>,
  startTimer: StartTimer = setTimeout,
): Promise<Waited<T>> {
  if (!isPromiseLike(work)) return Promise.resolve({ kind: "ok", value: work });
  return new Promise((resolve, reject) => {
    const timer = startTimer(() => resolve({ kind: "cutShort" }), Math.min(Math.ceil(limitMs), MAX_TIMER_MS));
    Promise.resolve(work).then(
      (value) => {
        clearTimeout(timer);
        resolve({ kind: "ok", value });
      },
      (error) => {
        clearTimeout(timer);
        reject(error);
      },
    );
  });
}
