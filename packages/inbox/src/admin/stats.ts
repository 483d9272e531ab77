import type { Backlog } from "@hooklatch/core/internal";
import type { InboxContext } from "../shared/context.js";

export interface InboxStats extends Backlog {
  /** How long ago the oldest event that is waiting or retrying was received, or 0 if there is none. */
  readonly oldestWaitingMs: number;
  /** In epoch milliseconds. Undefined if the inbox holds no event. */
  readonly lastReceivedAt: number | undefined;
  readonly paused: boolean;
}

/** Handled and discarded events are not counted, so the cost does not grow with them. */
export async function readStats({ storage }: InboxContext): Promise<InboxStats> {
  const { counts, oldestWaitingAt, lastReceivedAt, paused, now } = await storage.readFigures({
    states: ["waiting", "running", "retrying", "dead"],
  });
  return { ...counts, oldestWaitingMs: Math.max(0, now - (oldestWaitingAt ?? now)), lastReceivedAt, paused };
}
