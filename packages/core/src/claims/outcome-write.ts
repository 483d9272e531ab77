import type { WebhookError } from "../delivery/errors.js";
import type { Awaitable } from "../util/awaitable.js";
import { Backoff } from "../util/backoff.js";
import { RESEND_AFTER_MS, REWRITE_FOR_MS, STORE_LIMIT_MS } from "../util/limits.js";
import { backgroundTimer, sleep } from "../util/timers.js";
import { answerWithin, type Background, callStore, type StoreAnswer, storeSilent } from "./store-call.js";

export type WriteResult =
  | { readonly kind: "stored" }
  /** The write goes on in the background. `ended` resolves when it has got through or been given up. */
  | { readonly kind: "pending"; readonly error: WebhookError; readonly ended: Promise<void> };

interface OutcomeWrite {
  readonly name: "complete" | "release";
  call(): Awaitable<unknown>;
  readonly retryForMs: number;
  /** What follows if it never gets through. */
  readonly consequence: string;
}

/** Marks an id handled. It resolves within the store's limit, so that the answer can leave. */
export function writeCompletion(call: OutcomeWrite["call"], background: Background): Promise<WriteResult> {
  const consequence = "The delivery was handled, but the store does not know it, so a resend would run again.";
  return write({ name: "complete", call, retryForMs: REWRITE_FOR_MS, consequence }, background);
}

/** Frees a claim. There is no point in trying for longer than its lease, which frees it too. */
export function writeRelease(
  call: OutcomeWrite["call"],
  leaseMs: number,
  background: Background,
): Promise<WriteResult> {
  const consequence = "The claim has run out by itself, so the sender's retry can run.";
  return write({ name: "release", call, retryForMs: leaseMs, consequence }, background);
}

async function write(outcome: OutcomeWrite, background: Background): Promise<WriteResult> {
  const call = callStore(outcome.name, outcome.call);
  const first = await answerWithin(STORE_LIMIT_MS, call);
  if (first.kind === "ok") return { kind: "stored" };
  const ended = keepTrying(outcome, call, background);
  background.waitUntil(ended);
  const error = first.kind === "failed" ? first.error : storeSilent(outcome.name, STORE_LIMIT_MS);
  return { kind: "pending", error, ended };
}

/** A call that is still out is waited for, not repeated: more calls would only lengthen a stalled store's queue. */
async function keepTrying(
  outcome: OutcomeWrite,
  firstCall: Promise<StoreAnswer<unknown>>,
  background: Background,
): Promise<void> {
  const giveUpAt = performance.now() + outcome.retryForMs;
  let call = firstCall;
  const backoff = new Backoff(50, 1000);
  for (;;) {
    const limitMs = Math.max(1, Math.min(RESEND_AFTER_MS, giveUpAt - performance.now()));
    const answer = await answerWithin(limitMs, call, backgroundTimer);
    if (answer.kind === "ok") return;
    if (performance.now() >= giveUpAt) {
      const last = answer.kind === "failed" ? answer.error.message : "The store was not answering.";
      return background.logFault(
        "unstored outcomes",
        `hooklatch gave up on the store's ${outcome.name} call. ${outcome.consequence} ${last}`,
      );
    }
    await sleep(backoff.next(), backgroundTimer);
    call = callStore(outcome.name, outcome.call);
  }
}
