// Tells the workers of other processes when this receiver is overloaded, so that they give way: see hosts/giving-way.ts.
import { type Background, backgroundTimer, STORE_LIMIT_MS, within } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { loopStopwatch } from "../shared/loop-times.js";

/** Receipts are judged together, over this long and so many at least. One slow receipt may be a first one, or a large one. */
const WINDOW = { ms: 1000, receipts: 10 };
/** Both must hold. Slow receipts alone may have a distant database, and a busy event loop alone may be keeping pace. */
const OVERLOAD = { meanReceiptMs: 100, busyShare: 0.9 };

/** Gives the function to call with the time that each receipt took to reach the database. */
export function overloadRecorder({
  storage,
  platform,
}: InboxContext): (tookMs: number, background: Background) => void {
  const timeLoop = loopStopwatch();
  let window = { startedAt: performance.now(), receipts: 0, totalMs: 0 };
  let isRecording = false;

  async function record(): Promise<void> {
    isRecording = true;
    // If it fails, the workers only go on as before.
    await storage.recordOverload().catch(() => {});
    isRecording = false;
  }

  return (tookMs, background) => {
    window.receipts++;
    window.totalMs += tookMs;
    if (window.receipts < WINDOW.receipts || performance.now() - window.startedAt < WINDOW.ms) return;
    const { active, idle } = timeLoop();
    const isOverloaded =
      window.totalMs / window.receipts > OVERLOAD.meanReceiptMs && active > (active + idle) * OVERLOAD.busyShare;
    window = { startedAt: performance.now(), receipts: 0, totalMs: 0 };
    // A worker in this process may be what keeps it busy, and the event loop already serves every request between its rounds.
    const hasOwnWorker = platform.listeners.size > 0;
    if (isOverloaded && !hasOwnWorker && !isRecording)
      background.waitUntil(within(STORE_LIMIT_MS, record(), backgroundTimer));
  };
}
