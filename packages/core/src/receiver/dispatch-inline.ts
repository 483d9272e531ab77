// The dispatch that runs the handler inside the request, under a claim on its id.

import { KeyAcquirer } from "../claims/acquire.js";
import { writeCompletion } from "../claims/outcome-write.js";
import type { Background } from "../claims/store-call.js";
import type { Delivery } from "../delivery/delivery.js";
import { WebhookError } from "../delivery/errors.js";
import { isStore, type Store } from "../stores/store.js";
import { describeValue } from "../util/describe.js";
import { within } from "../util/within.js";
import { acknowledge } from "../verification/scheme.js";
import { answerWith, type Dispatch, type Reception } from "./dispatch.js";
import { type Exchange, wrongResult } from "./exchange.js";
import { claimableIn, deliveryOfOpen } from "./items.js";
import type { EndpointOptions } from "./options.js";
import { Run, type RunGuard } from "./run.js";
import type { Settings } from "./settings.js";

type StoreOption<Context> = EndpointOptions<Context>["store"];

/** No store is right everywhere, and one in memory would run a handled delivery again after a restart or in a second process. */
const NO_STORE = `"store" is required, so that a handled delivery does not run again. Add one of these lines, with its function from hooklatch/stores:
  name: "crm", store: sqliteStore(new DatabaseSync("webhooks.db")),    // on one machine, with node:sqlite
  name: "crm", store: postgresStore(new pg.Pool()),                    // on several machines
  name: "crm", store: (c) => d1Store(c.env.DB),                        // on Cloudflare Workers
  name: "crm", store: memoryStore(),                                   // in tests, since a restart forgets its ids
Each endpoint needs a name of its own. To run every copy of a delivery, give store: false.`;

export function inlineDispatch<Context>(settings: Settings, storeOption: StoreOption<Context>): Dispatch<Context> {
  if (storeOption === undefined) throw new TypeError(NO_STORE);
  const acquirer = new KeyAcquirer(settings);

  return async (exchange, { scheme }, arrived) => {
    const { whole, items } = arrived;
    // A tenant's own version of the provider keeps the endpoint's schemas, unless it has its own.
    const checkEvent = scheme.checkEvent ?? settings.scheme.checkEvent;
    const misfits = checkEvent && (await misfitsAmong(exchange, items, checkEvent));
    const userStore = await resolveStore(exchange, storeOption);
    const start = (delivery: Delivery, guard: RunGuard): Reception => ({
      kind: "run",
      run: new Run(exchange, scheme, delivery, guard),
    });
    const claimable = userStore && claimableIn(userStore, arrived);
    if (!claimable) {
      if (misfits?.size) throw [...misfits.values()][0];
      return start(whole, { kind: "none" });
    }

    const { store, key } = claimable;
    const acquisition = await acquirer.acquire(store, key, exchange.timeLeftMs(), exchange.background);
    if (acquisition.kind === "duplicate") return answerWith(exchange, "duplicate", acknowledge(scheme, "duplicate"));
    // An id that was handled before its event had this schema is still a duplicate, so only the open items count.
    const open = claimable.openItems();
    const misfit = misfits && open.find((item) => misfits.has(item));
    if (misfit) {
      if (acquisition.kind === "owned") await acquisition.claim.release();
      throw misfits.get(misfit);
    }
    if (acquisition.kind === "busy" || acquisition.kind === "unavailable") throw acquisition.error;
    const delivery = items.length === 1 ? whole : await deliveryOfOpen(arrived, open, scheme, settings.name);
    if (acquisition.kind === "owned") return start(delivery, { kind: "claim", store, claim: acquisition.claim });
    return start(delivery, unguarded(store, key, settings.retentionMs, acquisition.error, exchange.background));
  };
}

/** Gives the error of each item that does not fit its schema. */
async function misfitsAmong<Context>(
  exchange: Exchange<Context>,
  items: readonly Delivery[],
  checkEvent: (item: Delivery) => Promise<void>,
): Promise<Map<Delivery, unknown>> {
  const misfits = new Map<Delivery, unknown>();
  const checks = items.map((item) => checkEvent(item).catch((misfit: unknown) => misfits.set(item, misfit)));
  if ((await within(exchange.timeLeftMs(), Promise.all(checks))).kind === "ok") return misfits;
  throw new WebhookError(
    "resolver_failed",
    "The event's schema gave no answer in the time that this request had left.",
  );
}

/** Gives the request's store, or `undefined` where deduplication is turned off. */
export async function resolveStore<Context>(
  exchange: Exchange<Context>,
  given: StoreOption<Context>,
): Promise<Store | undefined> {
  if (typeof given !== "function") return given || undefined;
  const store: unknown = await exchange.resolve("store", given);
  if (store === false) return undefined;
  if (isStore(store)) return store;
  throw wrongResult("store", describeValue(store), "It must give a store, such as d1Store(c.env.DB).");
}

function unguarded(
  store: Store,
  key: string,
  retentionMs: number,
  error: WebhookError,
  background: Background,
): RunGuard {
  return {
    kind: "unguarded",
    store,
    error,
    complete: () => writeCompletion(() => store.complete(key, retentionMs), background),
  };
}
