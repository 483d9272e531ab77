import type { Delivery } from "@hooklatch/core";
import { sha256Hex, storeKey } from "@hooklatch/core/internal/inbox";
import { readAbout, timeOf } from "../shared/about.js";
import type { InboxContext } from "../shared/context.js";
import { storableBody } from "../shared/storable-body.js";
import type { NewEvent } from "../storage/values.js";

/** The first 128 bits of the SHA-256. It is part of the stored format. */
const digest = async (text: string): Promise<string> => (await sha256Hex(text)).slice(0, 32);

/** How a request came. */
export interface Arrival {
  readonly url: string;
  readonly traceContext?: string | undefined;
  readonly toleranceMs: number;
  /** For a request that came earlier. */
  readonly receivedAt?: number;
  /** Stands in for the key of a delivery that has none, so that storing it can be tried twice. It is random by default. */
  readonly standInKey?: string;
  /** Whether the app has added it, and no sender has sent it. */
  readonly isAdded?: boolean;
}

export async function toNewEvent(context: InboxContext, delivery: Delivery, arrival: Arrival): Promise<NewEvent> {
  const { name, scheme } = context;
  const { tenant, id } = delivery;
  const { subject, person, otherPersons, happenedAt, rank } = readAbout(context, delivery);
  // The delivery's own key has the name of its endpoint, which is that of the first inbox in a list.
  const keyHash = await digest(
    (await storeKey(name, tenant, id)) ?? `${name} ${arrival.standInKey ?? crypto.randomUUID()}`,
  );
  return {
    keyHash,
    // An event without a subject waits for no other, so it has a lane to itself.
    lane: subject === undefined ? keyHash : await digest(JSON.stringify([name, tenant ?? null, subject])),
    tenant,
    id,
    type: delivery.type,
    subject,
    person,
    otherPersons,
    happenedAt,
    rank,
    toleranceMs: arrival.toleranceMs,
    receivedAt: arrival.receivedAt,
    signedAt: timeOf(delivery.signedAt),
    attempt: delivery.attempt,
    secretIndex: delivery.secretIndex,
    isAdded: arrival.isAdded,
    url: scheme.eventNeedsUrl ? arrival.url : undefined,
    traceContext: arrival.traceContext,
    body: storableBody(delivery.rawBody, scheme),
  };
}
