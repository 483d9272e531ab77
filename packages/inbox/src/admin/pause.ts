import { assertText, rejectUnknownOptions } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import { announceNewWork } from "../shared/wake-ups.js";

const LANES_PER_STEP = 1000;

/** Gives the tenant, or undefined for the whole inbox. A mistake must never pause everyone. */
export function readPauseOptions(options: { tenant: string } | undefined): string | undefined {
  if (options === undefined || isSignalName(options)) return undefined;
  rejectUnknownOptions(options, ["tenant"]);
  assertText("tenant", options.tenant, "a tenant's id. To mean the whole inbox, give no argument");
  return options.tenant;
}

/** `process.on("SIGUSR2", inbox.pause)` passes the signal's name, and means the whole inbox. A tenant "SIGMA" does not. */
function isSignalName(value: unknown): boolean {
  return typeof value === "string" && /^SIG(USR[12]|HUP|INT|TERM|QUIT|TSTP|CONT|TTIN|TTOU|WINCH|BREAK)$/.test(value);
}

export async function setPaused(context: InboxContext, paused: boolean, tenant?: string): Promise<void> {
  const { storage } = context;
  await (tenant === undefined ? storage.setPaused(paused) : storage.setTenantPaused(tenant, paused));
  if (paused) return;
  if (tenant !== undefined) await unpark(context, tenant);
  announceNewWork(context);
}

/** Lets the lanes of tenants that are no longer paused take turns again. Without a tenant, it finishes any `resume` that was cut off. */
export async function unpark(context: InboxContext, tenant?: string): Promise<void> {
  for (let count = LANES_PER_STEP; count === LANES_PER_STEP; await nextTurn()) {
    count = await context.storage.unparkLanes(tenant, LANES_PER_STEP);
    if (count > 0) announceNewWork(context);
  }
}
