// The dispatch that runs the handler inside the request, under a claim on its id.

import { KeyAcquirer } from "../claims/acquire.js";
import { writeCompletion } from "../claims/outcome-write.js";
import type { Background } from "../claims/store-call.js";
import { WebhookError } from "../delivery/errors.js";
import { isStore, type Store } from "../stores/store.js";
import { describeValue } from "../util/describe.js";
import { within } from "../util/within.js";
import { acknowledge } from "../verification/scheme.js";
import { answerWith, type Dispatch } from "./dispatch.js";
import { type Exchange, wrongResult } from "./exchange.js";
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

  return async (exchange, { scheme }, delivery) => {
    // A tenant's own version of the provider keeps the endpoint's schemas, unless it has its own.
    const checkEvent = scheme.checkEvent ?? settings.scheme.checkEvent;
    const misfit = checkEvent && (await faultOf(exchange, checkEvent(delivery)));
    const store = await resolveStore(exchange, storeOption);
    const { key } = delivery;
    const start = (guard: RunGuard): { kind: "run"; run: Run } => ({
      kind: "run",
      run: new Run(exchange, scheme, delivery, guard),
    });
    if (!store || key === undefined) {
      if (misfit) throw misfit;
      return start({ kind: "none" });
    }

    const acquisition = await acquirer.acquire(store, key, exchange.timeLeftMs(), exchange.background);
    // An id that was handled before its event had this schema is still a duplicate.
    if (misfit && acquisition.kind !== "duplicate") {
      if (acquisition.kind === "owned") await acquisition.claim.release();
      throw misfit;
    }
    switch (acquisition.kind) {
      case "owned":
        return start({ kind: "claim", store, claim: acquisition.claim });
      case "unguarded":
        return start(unguarded(store, key, settings.retentionMs, acquisition.error, exchange.background));
      case "duplicate":
        return answerWith(exchange, "duplicate", acknowledge(scheme, "duplicate"));
      case "busy":
      case "unavailable":
        throw acquisition.error;
    }
  };
}

/** Gives the error of an event that does not fit its schema. */
async function faultOf<Context>(exchange: Exchange<Context>, check: Promise<void>): Promise<unknown> {
  const verdict = await within(
    exchange.timeLeftMs(),
    check.catch((misfit: unknown) => misfit),
  );
  if (verdict.kind === "ok") return verdict.value;
  throw new WebhookError(
    "resolver_failed",
    "The event's schema gave no answer in the time that this request had left.",
  );
}

/** Gives `undefined` where deduplication is turned off. */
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
