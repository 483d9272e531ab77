import { attachInbox, type Intake, type Observer, THIS_COPY } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { isIgnored } from "./ignore.js";
import { ReceiptWriter } from "./receipts.js";
import { limitsRecorder } from "./record-limits.js";
import { RefusedKeeper } from "./refused.js";
import type { Spool } from "./spool.js";

/** What `webhook({ inbox })` calls. */
export function intakeOf(context: InboxContext, observer: Observer | undefined, spool: Spool | undefined): Intake {
  const { name, provider, retentionMs, refusedLimits } = context;
  const [receipts, recordLimits] = [new ReceiptWriter(context, spool), limitsRecorder(context)];
  const keeper = refusedLimits && new RefusedKeeper(context, refusedLimits);
  return {
    copy: THIS_COPY,
    maxBodyBytes: context.platform.maxBodyBytes,
    attach(intake, endpointOptions) {
      context.receiver.isAttached = true;
      return attachInbox(intake, endpointOptions);
    },
    name,
    provider,
    retentionMs,
    observer,
    logger: context.log.logger,
    async store(receipt) {
      if (isIgnored(context, receipt.delivery)) return "ignored";
      const { isNew, isSpooled } = await receipts.write(receipt);
      if (!isSpooled) recordLimits(receipt.background);
      return isNew ? "stored" : "duplicate";
    },
    keepRefused:
      keeper &&
      ((request, background) => {
        keeper.keep(request, background);
        recordLimits(background);
      }),
  };
}
