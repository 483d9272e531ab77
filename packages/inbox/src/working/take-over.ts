import type { HeldLane } from "../storage/values.js";
import { afterFailure } from "./failure.js";
import { inTime } from "./keep-writing.js";
import type { WorkerContext } from "./worker-context.js";

const CUT_OFF =
  "The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.";

/**
 * Ends, as a failure, the try that a lane's last holder has left running. Gives false if it is still running afterwards, as when
 * a frozen worker's open transaction has it locked.
 */
export async function takeOver(worker: WorkerContext, lane: HeldLane): Promise<boolean> {
  const { inbox, settings } = worker;
  const { events, now } = await inTime(inbox.storage.readRunningEvents(lane.lane));
  if (events.length === 0) return true;
  const error = new Error(CUT_OFF);
  const ends = afterFailure(inbox, settings, events, { error, endedAt: now, cutOff: true });
  const written = await inTime(inbox.storage.takeOverTries(ends, lane));
  for (const { event, state } of ends.filter((_, index) => written[index])) {
    const { ref, tenant, id, type, tries, startedAt } = event;
    const outcome = state === "dead" ? "dead" : "failed";
    worker.report({ outcome, ref: String(ref), tenant, id, type, tries, durationMs: now - startedAt, error });
  }
  return !written.includes(false);
}
