import {
  Backoff,
  backgroundTimer,
  REWRITE_FOR_MS,
  STORE_LIMIT_MS,
  sentenceOf,
  sleep,
} from "@hooklatch/core/internal/inbox";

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
