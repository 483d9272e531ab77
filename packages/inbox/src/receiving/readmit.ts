import { type Delivery, type Provider, type Secret, type TypedEvent, verify, WebhookError } from "@hooklatch/core";
import {
  assertOption,
  assertStore,
  assertText,
  readKeys,
  rejectUnknownOptions,
  type Store,
  schemeOf,
  splitDelivery,
  storeKey,
  wholeNumber,
} from "@hooklatch/core/internal/inbox";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { KeptRequest } from "../storage/values.js";
import type { EarlierStores } from "./earlier-stores.js";
import { isIgnored } from "./ignore.js";
import { toNewEvent } from "./new-event.js";
import { eventStorer } from "./store-events.js";

export interface ReadmitOptions<Events extends TypedEvent = TypedEvent> {
  secret: Secret;
  /** The tenant whose requests to try. Without it, those of an endpoint that has no tenants. */
  tenant?: string | undefined;
  /** That tenant's own version of the provider. */
  provider?: Provider<Events> | undefined;
  /** By default each request gets the tolerance of the endpoint that refused it. A larger one mends a clock that was wrong. */
  toleranceMs?: number | undefined;
  /**
   * The `store` of the endpoint that refused the requests. What it has as handled is a duplicate. By default it is the one that an
   * endpoint of this inbox object was given, unless that is a function. `false` admits the requests without asking a store.
   */
  store?: Store | false | undefined;
}

const NEEDS_STORE = `A kept request is genuine, but stays refused: its endpoint had a "store", which may have it as handled, and readmit has none to ask. Call readmit({ secret, store }) with that store, or with store: false if it is gone.`;

type Counts = Record<"admitted" | "duplicates" | "ignored" | "refused", number>;

export interface Admitter {
  /** If a kept request verifies, it stores and counts its items, and deletes it. Gives false if it does not. */
  admit(kept: KeptRequest): Promise<boolean>;
  readonly counts: Counts;
}

/** Throws if an option is wrong. */
export function admitterFor(context: InboxContext, earlierStores: EarlierStores, options: ReadmitOptions): Admitter {
  rejectUnknownOptions(options, ["secret", "tenant", "provider", "toleranceMs", "store"]);
  const { storage, name, log } = context;
  const { secret, tenant, provider = context.provider, toleranceMs, store } = options;
  const scheme = schemeOf(provider);
  assertOption(
    scheme.name === context.scheme.name,
    "provider",
    `a version of the inbox's own provider, ${context.scheme.name}`,
  );
  if (tenant !== undefined) assertText("tenant", tenant, "a tenant's id");
  if (toleranceMs !== undefined) wholeNumber("toleranceMs", toleranceMs, 0);
  if (store !== undefined && store !== false) assertStore(store);
  readKeys(scheme, secret);
  // An event is stored even if it does not fit its schema, which the worker checks.
  const { checkEvent: _, ...unchecked } = scheme;
  const storeEvents = eventStorer(context);

  const toleranceFor = ({ ageCheck }: KeptRequest): number =>
    toleranceMs ?? ageCheck?.toleranceMs ?? scheme.shortToleranceMs ?? scheme.toleranceMs;

  async function verifyAgain(kept: KeptRequest): Promise<Delivery | undefined> {
    const { method, url, headers, body, ageCheck } = kept;
    // Where the endpoint's tolerance was not kept, the code still shows that the request was outside it.
    if (kept.code === "stale_timestamp" && !ageCheck && toleranceMs === undefined) return undefined;
    const age = { toleranceMs: toleranceFor(kept), now: ageCheck?.now ?? kept.receivedAt };
    const request = { method, url, headers, body, ...age };
    const verified = await verify({ provider: unchecked as unknown as Provider, secret, ...request }).catch((error) => {
      if (!(error instanceof WebhookError) || error.status >= 500) throw error;
    });
    if (!verified || scheme.handshake?.(verified)) return undefined;
    return bareDelivery(context, { ...verified, tenant, key: await storeKey(name, tenant, verified.id) });
  }

  /** Undefined if the request's endpoint had a store, and this call has none to ask. */
  function storesToAsk({ hadStore }: KeptRequest, { key }: Delivery): readonly Store[] | undefined {
    if (key === undefined || store === false) return [];
    if (store) return [store];
    return earlierStores.fixed() ?? (hadStore ? undefined : []);
  }

  const counts = { admitted: 0, duplicates: 0, ignored: 0, refused: 0 };

  async function admit(kept: KeptRequest): Promise<boolean> {
    const whole = await verifyAgain(kept);
    if (!whole) return false;
    const warn = (kind: string, text: string): void =>
      log.write({ kind, level: "warn", text, fields: { tenant, id: whole.id, type: whole.type } });
    const maxBodyBytes = Math.max(scheme.maxBodyBytes, kept.body.length);
    const items = await splitDelivery(whole, {
      scheme,
      name,
      maxBodyBytes,
      warn: (text) => warn("requests that stay whole", text),
    });
    const wanted = items.filter((item) => !isIgnored(context, item));
    const stores = wanted.length > 0 ? storesToAsk(kept, whole) : [];
    if (!stores) {
      warn("requests that need a store", NEEDS_STORE);
      return false;
    }
    const { url, receivedAt } = kept;
    const arrival = {
      url,
      receivedAt,
      toleranceMs: toleranceFor(kept),
      standInKey: `refused ${kept.nonce ?? kept.number}`,
    };
    const candidates = await Promise.all(
      wanted.map(async (item) => ({ event: await toNewEvent(context, item, arrival), key: item.key, stores })),
    );
    // An erasure may have taken the request since it was read.
    if (!(await storage.readRefused({ tenant, after: kept.number - 1, upTo: kept.number }))) return false;
    const areNew = await earlierStores.storeAll(candidates, storeEvents);
    for (const isNew of areNew) counts[isNew ? "admitted" : "duplicates"]++;
    counts.ignored += items.length - wanted.length;
    await storage.deleteRefused([kept]);
    return true;
  }

  return { admit, counts };
}

export async function readmit(
  context: InboxContext,
  earlierStores: EarlierStores,
  options: ReadmitOptions,
): Promise<Counts> {
  const { admit, counts } = admitterFor(context, earlierStores, options);
  const { storage } = context;
  const { tenant } = options;
  await context.untilRefusedAreKept();
  await context.spool?.moveWaiting();
  // Only what is there now is tried, or a flood could keep this going for ever.
  const upTo = (await storage.readLastRefused()) ?? -1;
  // One is read at a time, since each may be as large as a body can be.
  for (let after = -1; ; await nextTurn()) {
    const kept = await storage.readRefused({ tenant, after, upTo });
    if (!kept) break;
    after = kept.number;
    if (!(await admit(kept))) counts.refused++;
  }
  if (counts.admitted + counts.duplicates + counts.ignored > 0) await context.refusals.noteReadmitted(tenant);
  return counts;
}
