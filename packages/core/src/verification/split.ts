// Takes a request of several items apart, so that each is deduplicated by itself. A sender may batch them differently on a retry.
import { contextOf, type Delivery, DeliveryContext, VerifiedDelivery } from "../delivery/delivery.js";
import { storeKey } from "../delivery/key.js";
import { toBytes } from "../util/bytes.js";
import type { Batching, Scheme } from "./scheme.js";

/** So many can be stored well within the time that a sender waits. */
const MAX_ITEMS = 10_000;
/** Each item repeats its envelope, so all of them together may be this many times the largest body. */
const MAX_GROWTH = 10;

export interface SplitTerms {
  readonly scheme: Scheme;
  /** The name that the items' keys start with. */
  readonly name: string;
  readonly maxBodyBytes: number;
  /** Is told why a request stays whole. */
  warn(text: string): void;
}

/**
 * Gives a delivery for each item. A request of one item is that item's delivery already, with its id and the signed bytes. A request
 * that has no items, or is past a limit, stays whole.
 */
export async function splitDelivery(
  whole: Delivery,
  { scheme, name, maxBodyBytes, warn }: SplitTerms,
): Promise<Delivery[]> {
  const { batching } = scheme;
  const envelopes = batching?.split(whole.event) ?? [];
  if (!batching || envelopes.length <= 1) return [whole];
  const bodies = bodiesOf(envelopes, maxBodyBytes, warn);
  if (!bodies) return [whole];

  const { provider, tenant, type, signedAt, attempt, secretIndex } = whole;
  const { retentionMs, senderLeavesAt } = contextOf(whole);
  const ids = await Promise.all(envelopes.map((envelope) => batching.idOf(envelope)));
  const items: Delivery[] = [];
  for (const [index, id] of ids.entries()) {
    const event = envelopes[index];
    const rawBody = bodies[index] as Uint8Array;
    const verified = { id, type, event, items: scheme.listItems?.(event), rawBody, signedAt, attempt, secretIndex };
    const identity = { provider, tenant, id, key: await storeKey(name, tenant, id) };
    items.push(new VerifiedDelivery(identity, verified, new DeliveryContext(retentionMs, senderLeavesAt)));
  }
  return items;
}

function bodiesOf(
  envelopes: ReturnType<Batching["split"]>,
  maxBodyBytes: number,
  warn: SplitTerms["warn"],
): Uint8Array[] | undefined {
  const keptWhole = "so it is taken as one event, and its items are not deduplicated or ordered by themselves.";
  if (envelopes.length > MAX_ITEMS) return void warn(`This request has more than ${MAX_ITEMS} items, ${keptWhole}`);
  const bodies: Uint8Array[] = [];
  let bytes = 0;
  for (const envelope of envelopes) {
    const body = bodyOf(envelope);
    if (!body) return void warn(`This request has an item that is nested too deeply to be written out, ${keptWhole}`);
    bytes += body.length;
    if (bytes > MAX_GROWTH * maxBodyBytes) {
      return void warn(
        `This request's items, each in its envelope, would pass ${MAX_GROWTH} times maxBodyBytes, ${keptWhole}`,
      );
    }
    bodies.push(body);
  }
  return bodies;
}

/** `JSON.parse` reads any depth, but `JSON.stringify` can overflow the stack. */
function bodyOf(envelope: unknown): Uint8Array | undefined {
  try {
    return toBytes(JSON.stringify(envelope));
  } catch {
    return undefined;
  }
}
