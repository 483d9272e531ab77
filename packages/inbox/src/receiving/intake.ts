import { attachInbox, type Intake, type Observer } from "@hooklatch/core/internal";
import type { InboxContext } from "../shared/context.js";
import { receiptWriter } from "./receipts.js";
import { limitsRecorder } from "./record-limits.js";
import { RefusedKeeper } from "./refused.js";

/** What `webhook({ inbox })` calls. */
export function intakeOf(context: InboxContext, observer: Observer | undefined): Intake {
  const { name, provider, retentionMs, refusedLimits } = context;
  const [writeReceipt, recordLimits] = [receiptWriter(context), limitsRecorder(context)];
  const keeper = refusedLimits && new RefusedKeeper(context, refusedLimits);
  return {
    attach: attachInbox,
    name,
    provider,
    retentionMs,
    observer,
    async store(receipt) {
      const result = await writeReceipt(receipt);
      recordLimits(receipt.background);
      return result;
    },
    keepRefused:
      keeper &&
      ((request, background) => {
        keeper.keep(request, background);
        recordLimits(background);
      }),
  };
}
