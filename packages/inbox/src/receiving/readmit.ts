import { type Delivery, type Provider, type Secret, type TypedEvent, verify, WebhookError } from "@hooklatch/core";
import {
  assertOption,
  assertText,
  DeliveryContext,
  readKeys,
  rejectUnknownOptions,
  schemeOf,
  storeKey,
  VerifiedDelivery,
  wholeNumber,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import type { KeptRequest } from "../storage/values.js";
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
}

export async function readmit(
  context: InboxContext,
  options: ReadmitOptions,
): Promise<Record<"admitted" | "duplicates" | "refused", number>> {
  rejectUnknownOptions(options, ["secret", "tenant", "provider", "toleranceMs"]);
  const { storage, name } = context;
  const { secret, tenant, provider = context.provider, toleranceMs } = options;
  const scheme = schemeOf(provider);
  assertOption(
    scheme.name === context.scheme.name,
    "provider",
    `a version of the inbox's own provider, ${context.scheme.name}`,
  );
  if (tenant !== undefined) assertText("tenant", tenant, "a tenant's id");
  if (toleranceMs !== undefined) wholeNumber("toleranceMs", toleranceMs, 0);
  readKeys(scheme, secret);
  // An event is stored even if it does not fit its schema, which the worker checks.
  const { checkEvent: _, ...unchecked } = scheme;

  async function verifyAgain(kept: KeptRequest): Promise<Delivery | undefined> {
    const { method, url, headers, body, ageCheck } = kept;
    // Where the endpoint's tolerance was not kept, the code still shows that the request was outside it.
    if (kept.code === "stale_timestamp" && !ageCheck && toleranceMs === undefined) return undefined;
    const age = { toleranceMs: toleranceMs ?? ageCheck?.toleranceMs, now: ageCheck?.now ?? kept.receivedAt };
    const request = { method, url, headers, body, ...age };
    const verified = await verify({ provider: unchecked as unknown as Provider, secret, ...request }).catch((error) => {
      if (!(error instanceof WebhookError) || error.status >= 500) throw error;
    });
    if (!verified || scheme.handshake?.(verified)) return undefined;
    const identity = { provider: scheme.name, tenant, id: verified.id, key: await storeKey(name, tenant, verified.id) };
    return new VerifiedDelivery(identity, verified, new DeliveryContext(context.retentionMs));
  }

  // Only what is there now is tried, or a flood could keep this going for ever.
  const upTo = (await storage.readLastRefused()) ?? -1;
  const storeEvents = eventStorer(context);
  const counts = { admitted: 0, duplicates: 0, refused: 0 };
  // One is read at a time, since each may be as large as a body can be.
  for (let after = -1; ; await nextTurn()) {
    const kept = await storage.readRefused({ tenant, after, upTo });
    if (!kept) return counts;
    after = kept.number;
    const delivery = await verifyAgain(kept);
    if (!delivery) {
      counts.refused++;
      continue;
    }
    const arrival = { delivery, url: kept.url, receivedAt: kept.receivedAt, standInKey: `refused ${kept.number}` };
    const [stored] = isIgnored(context, delivery) ? [true] : await storeEvents([await toNewEvent(context, arrival)]);
    counts[stored ? "admitted" : "duplicates"]++;
    await storage.deleteRefused([kept]);
  }
}
