import { backgroundTimer, duration, RESEND_AFTER_MS, within } from "@hooklatch/core/internal/inbox";

/** Gives up on a call that may be on a dead connection. */
export async function inTime<T>(call: Promise<T>, limitMs = RESEND_AFTER_MS): Promise<T> {
  const answer = await within(limitMs, call, backgroundTimer);
  if (answer.kind === "ok") return answer.value;
  throw new Error(`The database has not answered in ${duration(limitMs)}.`);
}
