import { DAY_MS } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { Limits, PruneStep, RefusedLimits } from "../storage/values.js";
import { unpark } from "./pause.js";
import { STEP } from "./scan.js";

/** How many hours of the page's chart are kept. */
const KEPT_HOURS = 48;
/** What is left after `keepRefused` has been turned off goes at the default age. */
const LEFT_OVER = { forMs: 3 * DAY_MS, maxRequests: Number.MAX_SAFE_INTEGER, maxBytes: Number.MAX_SAFE_INTEGER };

/** This process's limits together with those that a receiver has recorded. An id stays for as long as either of them wants it. */
function limitsFor(context: InboxContext, recorded: Limits | undefined): Limits & { refused: RefusedLimits } {
  const { stated, receiver } = context;
  // A receiver that has had no delivery yet may be about to replace the record, so it keeps what its own defaults would keep too.
  const mayBeStale = receiver.isAttached && !receiver.hasRecordedLimits;
  const choose = (inRecord: number | undefined, own: number): number =>
    mayBeStale ? Math.max(inRecord ?? 0, own) : (inRecord ?? own);
  const refused = context.refusedLimits ?? recorded?.refused ?? LEFT_OVER;
  return {
    retentionMs: Math.max(context.retentionMs, recorded?.retentionMs ?? 0),
    keepBodyMs: stated.keepBodyMs ?? choose(recorded?.keepBodyMs, context.keepBodyMs),
    refused: {
      forMs: stated.forMs ?? choose(recorded?.refused?.forMs, refused.forMs),
      maxRequests: stated.maxRequests ?? choose(recorded?.refused?.maxRequests, refused.maxRequests),
      maxBytes: stated.maxBytes ?? choose(recorded?.refused?.maxBytes, refused.maxBytes),
    },
  };
}

/**
 * Takes the body from events that ended `keepBodyMs` ago, and deletes those whose id may be forgotten too. Gives how many
 * events it has changed. It stops early once `goOn` says so.
 */
export async function prune(context: InboxContext, goOn = (): boolean => true): Promise<number> {
  const { storage } = context;
  const { keepBodyMs, retentionMs, refused } = limitsFor(context, await storage.readLimits());
  let total = 0;

  async function inSteps(ageMs: number, change: (step: PruneStep) => Promise<number>): Promise<void> {
    if (ageMs >= Number.MAX_SAFE_INTEGER) return;
    for (let changed = STEP; changed === STEP && goOn(); await nextTurn()) {
      changed = await change({ ageMs, limit: STEP });
      total += changed;
    }
  }

  await inSteps(keepBodyMs, (step) => storage.dropBodies(step));
  await inSteps(retentionMs, (step) => storage.forgetEvents("id", step));
  await inSteps(retentionMs, (step) => storage.forgetEvents("nothing", step));
  await unpark(context);
  await storage.trimRefused(refused);
  await storage.trimHours(KEPT_HOURS);
  return total;
}

/** When `prune` will next find something to remove, or `Infinity`. */
export async function nextPruneAt(context: InboxContext): Promise<number> {
  const { storage } = context;
  const { keepBodyMs, retentionMs, refused } = limitsFor(context, await storage.readLimits());
  const oldest = await storage.readOldestKept();
  const at = Math.min(oldest.body + keepBodyMs, oldest.id + retentionMs, oldest.refused + refused.forMs);
  return at < Number.MAX_SAFE_INTEGER ? at : Infinity;
}
