import type { Delivery } from "@hooklatch/core";
import {
  type Acknowledged,
  attachInbox,
  type Background,
  type Intake,
  type Observer,
  type Store,
  THIS_COPY,
  WorkInProgress,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { NewEvent } from "../storage/values.js";
import type { EarlierStores } from "./earlier-stores.js";
import { isIgnored } from "./ignore.js";
import { type Arrival, toNewEvent } from "./new-event.js";
import { loadWatcher } from "./overload.js";
import { Readmitters } from "./readmitter.js";
import { ReceiptWriter } from "./receipts.js";
import { limitsRecorder } from "./record-limits.js";
import { RefusedKeeper } from "./refused.js";
import { Spool } from "./spool.js";

export type StoredCounts = Record<"stored" | "duplicates" | "ignored", number>;

type Terms = Arrival & { readonly limitMs: number; readonly background: Background };

/**
 * Stores the items of one request in one commit. Throws `store_unavailable` by `limitMs`. `toAsk` are the earlier stores in which the
 * caller has not claimed them.
 */
export type StoreItems = (
  items: readonly Delivery[],
  receipt: Terms,
  toAsk?: readonly Store[],
) => Promise<StoredCounts>;

function countsOf(items: readonly Delivery[], areNew: readonly boolean[]): StoredCounts {
  const stored = areNew.filter(Boolean).length;
  return { stored, duplicates: areNew.length - stored, ignored: items.length - areNew.length };
}

function answerFor({ stored, duplicates }: StoredCounts): Acknowledged {
  return stored > 0 ? "stored" : duplicates > 0 ? "duplicate" : "ignored";
}

/** Gives what `webhook({ inbox })` calls, what `add` does, and what `close` waits for. It starts the inbox's spool, if there is one. */
export function intakeOf(
  context: InboxContext,
  observer: Observer | undefined,
  stores: EarlierStores,
): { intake: Intake; storeItems: StoreItems; untilIdle: () => Promise<void> } {
  const { name, provider, retentionMs, refusals, refusedLimits, mustKeepRefused, spoolFile, spoolDestination } =
    context;
  const readmitters = new Readmitters(context, stores);
  const spool =
    spoolFile &&
    spoolDestination &&
    new Spool(context, spoolFile, spoolDestination, stores, () => readmitters.noteSpoolMoved());
  context.spool = spool;
  const inProgress = new WorkInProgress();
  const receipts = new ReceiptWriter(context, spool);
  const recordLimits = limitsRecorder(context);
  const watchLoad = loadWatcher(context);
  const keeper = refusedLimits && new RefusedKeeper(context, refusedLimits, spool, recordLimits);
  if (keeper) context.untilRefusedAreKept = () => keeper.untilWritten();
  const wanted = (items: readonly Delivery[]): Delivery[] => items.filter((item) => !isIgnored(context, item));

  async function write(events: readonly NewEvent[], receipt: Terms): Promise<boolean[]> {
    const writing = receipts.write(events, receipt.limitMs);
    // No sender waits for an event that the app adds.
    const { areNew, isSpooled } = await (receipt.isAdded ? writing : watchLoad(writing, receipt.background));
    if (!isSpooled) {
      // A script that adds events may have other limits than the app, and must not replace its record.
      if (!receipt.isAdded) recordLimits(receipt.background);
      spool?.learnPlace();
    }
    return areNew;
  }

  const storeItems: StoreItems = async (items, receipt, toAsk) => {
    const kept = wanted(items);
    const events = await Promise.all(kept.map((item) => toNewEvent(context, item, receipt)));
    if (events.length === 0) return countsOf(items, []);
    if (!toAsk?.length) return countsOf(items, await write(events, receipt));
    const candidates = events.map((event, index) => ({ event, key: kept[index]?.key, stores: toAsk }));
    return countsOf(items, await stores.storeAll(candidates, (fresh) => write(fresh, receipt)));
  };

  const intake: Intake = {
    copy: THIS_COPY,
    maxBodyBytes: context.platform.maxBodyBytes,
    attach: attachInbox as Intake["attach"],
    noteEndpoint(store) {
      context.receiver.isAttached = true;
      stores.attach(store);
      spool?.learnPlace();
      if (store) spool?.noteNewStore();
    },
    name,
    provider,
    retentionMs,
    observer,
    logger: context.log.logger,
    store(receipt) {
      const writing = refusals.noteGenuine(receipt.deliveries[0]?.tenant);
      if (writing) receipt.background.waitUntil(writing);
      return storeItems(receipt.deliveries, receipt).then(answerFor);
    },
    countRefusal(tenant, code, background) {
      const writing = refusals.noteRefused(tenant, code);
      if (writing) background.waitUntil(writing);
    },
    inProgress,
    keepRefused: keeper && ((request, background, hadStore) => keeper.keep(request, background, hadStore)),
    followTenants: keeper && ((source) => readmitters.follow(source)),
    mustKeepRefused,
    spool: spool && {
      isInUse: () => !spool.isAlmostEmpty && spool.hasWaiting(),
      async storeUnchecked(receipt, outage) {
        const receivedAt = Date.now();
        const toRow = async (item: Delivery) => ({
          ...(await toNewEvent(context, item, receipt)),
          receivedAt,
          storeKey: item.key,
        });
        const rows = await Promise.all(wanted(receipt.deliveries).map(toRow));
        return answerFor(countsOf(receipt.deliveries, rows.length > 0 ? await spool.add(rows, outage) : []));
      },
      noteStore(tenant, store) {
        if (stores.noteResolved(tenant, store)) spool.noteNewStore();
      },
      logLeftRows: () => spool.logLeftRows(),
    },
  };
  return { intake, storeItems, untilIdle: () => inProgress.drain().then(() => readmitters.close()) };
}
