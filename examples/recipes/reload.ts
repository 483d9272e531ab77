// Replaces a worker when a dev server runs its module again.
import type { InboxWorker } from "hooklatch/inbox";

const kept = globalThis as { crmWorker?: InboxWorker };

// restartWorker(() => crm.work(handle))
export async function restartWorker(start: () => InboxWorker): Promise<void> {
  const stopping = kept.crmWorker?.stop({ timeoutMs: 0 });
  kept.crmWorker = start();
  await stopping;
}
