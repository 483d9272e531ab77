// One call of a Durable Object's alarm. It runs the workers of all the object's inboxes together, until none has anything due or
// one has had its share of what the platform allows an alarm.
import { within } from "@hooklatch/core/internal/inbox";
import { logFaults, type Round, type Shift } from "./shift.js";
import { TimeBox } from "./time-box.js";

/** The platform ends an alarm after 15 minutes. */
const RUN_FOR_MS = 14 * 60_000;
/** The free plan allows an alarm 50 subrequests. So a worker starts this many tries in one, or its `concurrency` if that is more. */
const TRIES_PER_ALARM = 10;
/** An alarm also has a limit on its CPU time, which no clock shows. */
const ROUNDS_PER_ALARM = 200;
/** The next alarm cannot ring until this one's handlers have ended. If one runs on for this long, the other events go on without it. */
const LONG_HANDLER_MS = 30_000;

/** `cutShort` means that work may be left that is due now, and `fault` that the storage has failed at the last look. */
export type RunEnd = "done" | "cutShort" | "fault";

/** It never rejects. */
export async function runAlarm(shift: Shift): Promise<RunEnd> {
  const { workers } = shift;
  // Receipts and this run's own retries wake it. What was scheduled before it began is found by polling.
  const pollMs = Math.min(...workers.map(({ context }) => context.settings.pollMs));
  let end: RunEnd = workers.length > 0 ? "cutShort" : "done";
  let roundsLeft = 0;
  let longHandlers = new Set<Promise<void>>();

  function allowMore(): void {
    roundsLeft = ROUNDS_PER_ALARM;
    longHandlers = new Set(shift.slots);
    for (const worker of workers) worker.allowance = Math.max(TRIES_PER_ALARM, worker.context.settings.concurrency);
  }

  async function afterRound(round: Round): Promise<number | undefined> {
    logFaults(round);
    if (!round.isBusy) {
      end = round.faults.length > 0 ? "fault" : "done";
      return undefined;
    }
    if (--roundsLeft > 0 && workers.every(({ allowance }) => allowance > 0)) return pollMs;
    await within(LONG_HANDLER_MS, Promise.all(shift.slots.filter((slot) => !longHandlers.has(slot))));
    if (shift.slots.length === 0) return undefined;
    allowMore();
    return 0;
  }

  allowMore();
  await new TimeBox(workers, RUN_FOR_MS).hold(shift.work(afterRound));
  return end;
}
