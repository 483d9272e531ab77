// One call to a store, and the ways in which it can end.

import { WebhookError } from "../delivery/errors.js";
import type { LogFault } from "../observe/report.js";
import type { Awaitable } from "../util/awaitable.js";
import { duration, sentenceOf } from "../util/describe.js";
import type { StartTimer } from "../util/timers.js";
import { type CutShort, within } from "../util/within.js";

export type StoreAnswer<T> =
  { readonly kind: "ok"; readonly value: T } | { readonly kind: "failed"; readonly error: WebhookError };

/** What store calls need for the time after their request has been answered. It must not hold on to that request. */
export interface Background {
  /** Has a serverless host and `drain()` wait for the work. */
  waitUntil(work: Promise<unknown>): void;
  readonly logFault: LogFault;
}

/** Makes the call, and waits for as long as it takes. It never rejects. `name` is the call's name, for messages. */
export async function callStore<T>(name: string, call: () => Awaitable<T>, holder = "store"): Promise<StoreAnswer<T>> {
  const startedAt = performance.now();
  try {
    return { kind: "ok", value: await call() };
  } catch (cause) {
    const message = `The ${holder}'s ${name} call failed after ${duration(performance.now() - startedAt)}: ${sentenceOf(cause)}`;
    return { kind: "failed", error: new WebhookError("store_unavailable", message, { cause }) };
  }
}

/** Waits a limited time for a call that has been made. The call goes on, and can be waited for again. */
export async function answerWithin<T>(
  limitMs: number,
  call: Promise<StoreAnswer<T>>,
  startTimer?: StartTimer,
): Promise<StoreAnswer<T> | CutShort> {
  const waited = await within(limitMs, call, startTimer);
  return waited.kind === "ok" ? waited.value : waited;
}

export function storeSilent(name: string, forMs: number): WebhookError {
  return new WebhookError(
    "store_unavailable",
    `The store has not answered a ${name} call in ${duration(forMs)}. Check that it is up, and that its pool has a free connection.`,
  );
}
