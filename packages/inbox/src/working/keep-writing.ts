import {
  Backoff,
  backgroundTimer,
  duration,
  RESEND_AFTER_MS,
  REWRITE_FOR_MS,
  STORE_LIMIT_MS,
  sentenceOf,
  sleep,
  within,
} from "@hooklatch/core/internal/inbox";

/** Gives up on a call that may be on a dead connection. */
export async function inTime<T>(call: Promise<T>): Promise<T> {
  const answer = await within(RESEND_AFTER_MS, call, backgroundTimer);
  if (answer.kind === "ok") return answer.value;
  throw new Error(`The database has not answered in ${duration(RESEND_AFTER_MS)}.`);
}

/** Repeats the write that ends a try until it gets through, for a minute at most. It never rejects. */
export async function keepWriting(write: () => Promise<void>, log: (text: string) => void): Promise<void> {
  const startedAt = performance.now();
  let hasWarned = false;
  const backoff = new Backoff(10, 1000);
  for (;;) {
    try {
      return await write();
    } catch (error) {
      const cause = sentenceOf(error);
      const tookMs = performance.now() - startedAt;
      if (tookMs >= REWRITE_FOR_MS) {
        return log(`The end of this try could not be recorded for a minute, so the event may run again. ${cause}`);
      }
      if (tookMs >= STORE_LIMIT_MS && !hasWarned) {
        hasWarned = true;
        log(`The end of this try is not recorded yet, and the write is being tried again. ${cause}`);
      }
      await sleep(backoff.next(), backgroundTimer);
    }
  }
}
