// What an inbox object does when its process is about to end.
import { within } from "@hooklatch/core/internal/inbox";
import { countSpooled } from "./admin/stats.js";
import type { OwnWorkers } from "./hosts/own-workers.js";
import type { InboxContext } from "./shared/context.js";

/** With the 2 s in which events are given back, it fits the usual grace period of 30 s. */
export const CLOSE_MS = 25_000;

export async function close(
  context: InboxContext,
  workers: OwnWorkers,
  untilReceiptsEnd: () => Promise<void>,
  timeoutMs: number,
): Promise<{ spooled: number | undefined }> {
  const endsAt = performance.now() + timeoutMs;
  const timeLeftMs = (): number => Math.max(0, endsAt - performance.now());
  async function endReceiving(): Promise<void> {
    await within(timeLeftMs(), untilReceiptsEnd());
    await Promise.all([within(timeLeftMs(), context.refusals.writeNow()), context.spool?.close(timeLeftMs())]);
  }
  await Promise.all([workers.stopAll(timeoutMs), endReceiving()]);
  context.storage.emptyLog();
  return { spooled: await countSpooled(context) };
}
