import {
  backgroundTimer,
  duration,
  RESEND_AFTER_MS,
  REWRITE_FOR_MS,
  sentenceOf,
  sleep,
  within,
} from "@hooklatch/core/internal";

/** Gives up on a call that may be on a dead connection. */
export async function inTime<T>(call: Promise<T>): Promise<T> {
  const answer = await within(RESEND_AFTER_MS, call, backgroundTimer);
  if (answer.kind === "ok") return answer.value;
  throw new Error(`The database has not answered in ${duration(RESEND_AFTER_MS)}.`);
}

/** Repeats the write that ends a try until it gets through, for a minute at most. It never rejects. */
export async function keepWriting(write: () => Promise<void>, log: (text: string) => void): Promise<void> {
  const giveUpAt = performance.now() + REWRITE_FOR_MS;
  for (let failures = 0; ; failures++) {
    try {
      return await inTime(write());
    } catch (error) {
      const cause = sentenceOf(error);
      if (performance.now() >= giveUpAt) {
        return log(
          `The database has not recorded the end of this try for a minute, so the event will run again. ${cause}`,
        );
      }
      if (failures === 0) log(`The end of this try is not recorded yet, and the write is being tried again. ${cause}`);
      await sleep(Math.min(50 * 2 ** failures, 1000), backgroundTimer);
    }
  }
}
