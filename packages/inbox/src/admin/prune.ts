import { DAY_MS } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import { REFUSALS_COUNT_FOR_MS } from "../shared/refusal-tally.js";
import type { Limits, PruneStep, RefusedLimits } from "../storage/values.js";
import { STEP } from "./scan.js";

/** How many hours' counts of receipts are kept: two weeks, and the day that has begun. */
const KEPT_HOURS = 15 * 24;
/** Where ids are kept for good, an event's record stays for this long, or for as long as its body. Then only its key's hash does. */
const RECORD_MS = 30 * DAY_MS;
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

/** How long after its end an event's record is deleted, and whether its key's hash then stays. */
function forgetting({ retentionMs, keepBodyMs }: Limits): { afterMs: number; keepsKeys: boolean } {
  const keepsKeys = retentionMs >= Number.MAX_SAFE_INTEGER;
  return { afterMs: keepsKeys ? Math.max(keepBodyMs, RECORD_MS) : retentionMs, keepsKeys };
}

/**
 * Takes the body from events that ended `keepBodyMs` ago, and deletes those whose id may be forgotten too. Gives how many
 * events it has changed. It stops early once `goOn` says so.
 */
export async function prune(context: InboxContext, goOn = (): boolean => true): Promise<number> {
  const { storage } = context;
  const limits = limitsFor(context, await storage.readLimits());
  const { keepBodyMs, refused } = limits;
  const { afterMs, keepsKeys } = forgetting(limits);
  let total = 0;

  async function inSteps(ageMs: number, change: (step: PruneStep) => Promise<number>): Promise<void> {
    if (ageMs >= Number.MAX_SAFE_INTEGER) return;
    for (let changed = STEP; changed === STEP && goOn(); await nextTurn()) {
      changed = await change({ ageMs, limit: STEP });
      total += changed;
    }
  }

  await inSteps(keepBodyMs, (step) => storage.dropBodies(step));
  await inSteps(afterMs, (step) => storage.forgetEvents("id", step, keepsKeys));
  await inSteps(afterMs, (step) => storage.forgetEvents("nothing", step, keepsKeys));
  await storage.trimRefused(refused);
  await storage.trimHours(KEPT_HOURS);
  await storage.trimRefusalCounts(REFUSALS_COUNT_FOR_MS);
  return total;
}

/** When `prune` will next find something to remove, or `Infinity`. */
export async function nextPruneAt(context: InboxContext): Promise<number> {
  const { storage } = context;
  const limits = limitsFor(context, await storage.readLimits());
  const { keepBodyMs, refused } = limits;
  const oldest = await storage.readOldestKept();
  const at = Math.min(oldest.body + keepBodyMs, oldest.id + forgetting(limits).afterMs, oldest.refused + refused.forMs);
  return at < Number.MAX_SAFE_INTEGER ? at : Infinity;
}
