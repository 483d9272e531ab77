import type { InboxContext } from "../shared/context.js";
import { announceNewWork } from "../shared/wake-ups.js";

export async function setPaused(context: InboxContext, paused: boolean): Promise<void> {
  await context.storage.setPaused(paused);
  if (!paused) announceNewWork(context);
}
