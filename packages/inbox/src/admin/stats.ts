import type { Backlog } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";

export interface InboxStats extends Backlog {
  /** How long ago the oldest event that is waiting or retrying was received, or 0 if there is none. */
  readonly oldestWaitingMs: number;
  /** In epoch milliseconds. Undefined if the inbox holds no event. */
  readonly lastReceivedAt: number | undefined;
  readonly paused: boolean;
  /** When a worker next has something to do, and undefined if never or paused. Long past, with nothing running, no worker is alive. */
  readonly nextDueAt: number | undefined;
  /** The ids of the tenants that are paused, apart from the whole inbox. */
  readonly pausedTenants: readonly string[];
  /** How many deliveries are in this process's spool, or 0 without one. Undefined if its file cannot be read. */
  readonly spooled: number | undefined;
}

/** Handled and discarded events are not counted, so the cost does not grow with them. */
export async function readBacklog({
  storage,
}: InboxContext): Promise<Omit<InboxStats, "nextDueAt" | "pausedTenants" | "spooled">> {
  const { counts, oldestWaitingAt, lastReceivedAt, paused, now } = await storage.readFigures({
    states: ["waiting", "running", "retrying", "dead"],
  });
  return { ...counts, oldestWaitingMs: Math.max(0, now - (oldestWaitingAt ?? now)), lastReceivedAt, paused };
}

export async function readStats(context: InboxContext): Promise<InboxStats> {
  const { storage } = context;
  return {
    ...(await readBacklog(context)),
    nextDueAt: await storage.readNextDueAt(),
    pausedTenants: await storage.readPausedTenants(),
    spooled: await countSpooled(context),
  };
}

/** A fault of the file is logged by the spool itself. */
export async function countSpooled({ spoolFile }: InboxContext): Promise<number | undefined> {
  return spoolFile ? spoolFile.count().catch(() => undefined) : 0;
}
