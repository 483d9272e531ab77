import type { Delivery } from "@hooklatch/core";
import { DeliveryContext, VerifiedDelivery } from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "./context.js";

type Parts = Pick<Delivery, "tenant" | "id" | "key" | "type" | "event" | "rawBody"> &
  Partial<Pick<Delivery, "signedAt" | "attempt" | "secretIndex">>;

/** A delivery that no request is bringing, as the provider's rule and the user's functions expect one. */
export function bareDelivery({ scheme, retentionMs }: InboxContext, parts: Parts): Delivery {
  const fields = {
    signedAt: undefined,
    attempt: undefined,
    secretIndex: 0,
    ...parts,
    provider: scheme.name,
    items: scheme.listItems?.(parts.event),
  };
  return new VerifiedDelivery(fields, fields, new DeliveryContext(retentionMs));
}
