// Stores the events of an export. Each is one item already and has its id, so nothing is split, and no id is worked out again.
import type { Delivery } from "@hooklatch/core";
import { fieldOfThrown, sentenceOf, storeKey } from "@hooklatch/core/internal/inbox";
import { isIgnored } from "../receiving/ignore.js";
import type { StoredCounts } from "../receiving/intake.js";
import { type Arrival, toNewEvent } from "../receiving/new-event.js";
import { eventStorer } from "../receiving/store-events.js";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { parseBody } from "../shared/event.js";
import { type EventCopy, urlWith } from "./export.js";

export interface CheckedCopy {
  readonly delivery: Delivery;
  readonly arrival: Arrival;
}

/** Gives undefined for a copy without a body. It throws for one that this inbox cannot take, with words that follow "The line". */
export async function checkCopy(context: InboxContext, copy: EventCopy): Promise<CheckedCopy | undefined> {
  const { name, scheme } = context;
  const { ref, provider, tenant, id, type, receivedAt, signedAt, attempt, body: rawBody } = copy;
  if (provider !== scheme.name)
    throw new TypeError(`is an event from ${provider}, and the inbox "${name}" is for ${scheme.name}.`);
  if (!rawBody) return undefined;
  const url = urlWith(copy.query);
  const arrival: Arrival = {
    url,
    toleranceMs: scheme.toleranceMs,
    isAdded: true,
    // An event without a time of its own runs in the order of its receipt, so the copy keeps that time.
    ...(receivedAt !== undefined && { receivedAt: Math.min(receivedAt, Date.now()) }),
    // An event without an id is known again by its place in the inbox that it came from.
    ...(ref !== undefined && { standInKey: JSON.stringify(["copy", ref, receivedAt, tenant]) }),
  };
  const key = await storeKey(name, tenant, id);
  try {
    const event = parseBody(rawBody, url, scheme);
    return { delivery: bareDelivery(context, { tenant, id, key, type, signedAt, attempt, event, rawBody }), arrival };
  } catch (error) {
    const fault = fieldOfThrown(error, "bodyFault");
    throw new TypeError(`has a body that ${scheme.name} would not send. ${fault ? `It ${fault}.` : sentenceOf(error)}`);
  }
}

/** Stores them in one commit, in their order. No sender is waiting, so they never go to a spool. */
export async function addCopies(context: InboxContext, copies: readonly CheckedCopy[]): Promise<StoredCounts> {
  const wanted = copies.filter(({ delivery }) => !isIgnored(context, delivery));
  const events = await Promise.all(wanted.map(({ delivery, arrival }) => toNewEvent(context, delivery, arrival)));
  const areNew = events.length > 0 ? await eventStorer(context)(events) : [];
  const stored = areNew.filter(Boolean).length;
  return { stored, duplicates: events.length - stored, ignored: copies.length - events.length };
}
