import { assertText, rejectUnknownOptions } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import { announceNewWork, announcePause } from "../shared/wake-ups.js";
import { LANES_PER_STEP } from "../storage/work-values.js";

/** Gives the tenant, or undefined for the whole inbox. A mistake must never pause everyone. */
export function readPauseOptions(options: { tenant: string } | undefined): string | undefined {
  if (options === undefined) return undefined;
  rejectUnknownOptions(options, ["tenant"]);
  assertText("tenant", options.tenant, "a tenant's id. To mean the whole inbox, give no argument");
  return options.tenant;
}

export async function setPaused(context: InboxContext, paused: boolean, tenant?: string): Promise<void> {
  const { storage } = context;
  // Work that was paused is long overdue, and `health()` must give the workers time to notice it.
  if (!paused) await storage.recordResume(tenant);
  if (tenant === undefined) await storage.setPaused(paused);
  else await (paused ? storage.pauseTenant(tenant) : resumeTenant(context, tenant));
  if (paused) announcePause(context, tenant);
  else announceNewWork(context);
}

/** storage/common/pauses.ts says why it takes three steps. */
async function resumeTenant(context: InboxContext, tenant: string): Promise<void> {
  const { storage } = context;
  await storage.beginResume(tenant);
  while ((await storage.bringBackLanes(tenant, LANES_PER_STEP)) > 0) {
    announceNewWork(context);
    await nextTurn();
  }
  await storage.endResume(tenant);
}
