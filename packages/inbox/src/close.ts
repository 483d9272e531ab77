// What an inbox object does when its process is about to end.
import { within } from "@hooklatch/core/internal/inbox";
import { countSpooled } from "./admin/stats.js";
import type { OwnWorkers } from "./hosts/own-workers.js";
import type { InboxContext } from "./shared/context.js";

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
