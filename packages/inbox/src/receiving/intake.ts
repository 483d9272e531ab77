import { attachInbox, type Intake, type Observer, THIS_COPY } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { EarlierStores } from "./earlier-stores.js";
import { isIgnored } from "./ignore.js";
import { ReceiptWriter } from "./receipts.js";
import { limitsRecorder } from "./record-limits.js";
import { RefusedKeeper } from "./refused.js";
import { Spool } from "./spool.js";

/** What `webhook({ inbox })` calls. It starts the inbox's spool, if there is one. */
export function intakeOf(context: InboxContext, observer: Observer | undefined, stores: EarlierStores): Intake {
  const { name, provider, retentionMs, refusedLimits, mustKeepRefused, spoolFile, spoolDestination } = context;
  const spool = spoolFile && spoolDestination && new Spool(context, spoolFile, spoolDestination, stores);
  context.spool = spool;
  const receipts = new ReceiptWriter(context, spool);
  const recordLimits = limitsRecorder(context);
  const keeper = refusedLimits && new RefusedKeeper(context, refusedLimits, spool, recordLimits);
  return {
    copy: THIS_COPY,
    maxBodyBytes: context.platform.maxBodyBytes,
    attach(intake, endpointOptions) {
      const attached = attachInbox(intake, endpointOptions as Parameters<typeof attachInbox>[1]);
      context.receiver.isAttached = true;
      stores.attach(endpointOptions.store);
      spool?.learnPlace();
      if (endpointOptions.store) spool?.noteNewStore();
      return attached;
    },
    name,
    provider,
    retentionMs,
    observer,
    logger: context.log.logger,
    async store(receipt) {
      if (isIgnored(context, receipt.delivery)) return "ignored";
      const { isNew, isSpooled } = await receipts.write(receipt);
      if (!isSpooled) {
        recordLimits(receipt.background);
        spool?.learnPlace();
      }
      return isNew ? "stored" : "duplicate";
    },
    keepRefused: keeper && ((request, background, hadStore) => keeper.keep(request, background, hadStore)),
    mustKeepRefused,
    spool: spool && {
      isInUse: () => !spool.isAlmostEmpty && spool.hasWaiting(),
      async storeUnchecked(receipt, outage) {
        if (isIgnored(context, receipt.delivery)) return "ignored";
        return (await receipts.writeUnchecked(receipt, spool, outage)) ? "stored" : "duplicate";
      },
      noteStore(tenant, store) {
        if (stores.noteResolved(tenant, store)) spool.noteNewStore();
      },
      logLeftRows: () => spool.logLeftRows(),
    },
  };
}
