// The dispatch that runs the handler inside the request, under a claim on its id.

import { KeyAcquirer } from "../claims/acquire.js";
import { writeCompletion } from "../claims/outcome-write.js";
import type { Background } from "../claims/store-call.js";
import { WebhookError } from "../delivery/errors.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { boundedStore } from "../stores/memory.js";
import { isStore, type Store } from "../stores/store.js";
import { describeValue } from "../util/describe.js";
import { onWorkers } from "../util/runtime.js";
import { within } from "../util/within.js";
import { acknowledge } from "../verification/scheme.js";
import { answerWith, type Dispatch } from "./dispatch.js";
import { type Exchange, wrongResult } from "./exchange.js";
import type { WebhookOptions } from "./options.js";
import { Run, type RunGuard } from "./run.js";
import type { Settings } from "./settings.js";

type StoreOption<Context> = WebhookOptions<TypedEvent, Context>["store"];

let isolatesUnmentioned = onWorkers;

export function inlineDispatch<Context>(settings: Settings, storeOption: StoreOption<Context>): Dispatch<Context> {
  const acquirer = new KeyAcquirer(settings);
  const given = storeOption ?? boundedStore();

  return async (exchange, { scheme }, delivery) => {
    if (storeOption === undefined) warnOfIsolates();
    // A tenant's own version of the provider keeps the endpoint's schemas, unless it has its own.
    const checkEvent = scheme.checkEvent ?? settings.scheme.checkEvent;
    const misfit = checkEvent && (await faultOf(exchange, checkEvent(delivery)));
    const store = await resolveStore(exchange, given);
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

function warnOfIsolates(): void {
  if (!isolatesUnmentioned) return;
  isolatesUnmentioned = false;
  console.warn(
    'hooklatch: The default store is in memory, which on Workers is per isolate, so copies can run twice. Give "store", such as (c) => d1Store(c.env.DB).',
  );
}
