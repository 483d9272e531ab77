// Tells the workers of other processes when this receiver is overloaded, so that they give way: see hosts/giving-way.ts.
import { type Background, backgroundTimer, STORE_LIMIT_MS, within } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { loopStopwatch } from "../shared/loop-times.js";
import type { Written } from "./receipts.js";

/** Receipts are judged together, over this long and so many at least. One slow receipt may be a first one, or a large one. */
const WINDOW = { ms: 1000, receipts: 10 };
/** Both must hold. Slow receipts alone may have a distant database, and a busy event loop alone may be keeping pace. */
const OVERLOAD = { meanReceiptMs: 100, busyShare: 0.9 };

type WatchLoad = (receipt: Promise<Written>, background: Background) => Promise<Written>;

/** Gives a function that times a receipt which has just begun, and gives its result. */
export function loadWatcher({ storage, platform }: InboxContext): WatchLoad {
  const timeLoop = loopStopwatch();
  let window = { startedAt: performance.now(), receipts: 0, totalMs: 0 };
  let isRecording = false;

  async function record(): Promise<void> {
    isRecording = true;
    // If it fails, the workers only go on as before.
    await storage.recordOverload().catch(() => {});
    isRecording = false;
  }

  function note(tookMs: number, background: Background): void {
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
  }

  return async (receipt, background) => {
    const startedAt = performance.now();
    // One that fails or goes to the spool has not reached the database at all, however soon it ends.
    let tookMs = Infinity;
    try {
      const written = await receipt;
      if (!written.isSpooled) tookMs = performance.now() - startedAt;
      return written;
    } finally {
      note(tookMs, background);
    }
  };
}
