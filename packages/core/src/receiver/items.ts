// A request's items: how it is split, and what a claim on them gives the handler.
import { sha256Hex } from "#hmac";
import { ItemStore } from "../claims/item-store.js";
import { contextOf, type Delivery, ITEM_KEYS, VerifiedDelivery } from "../delivery/delivery.js";
import { storeKey } from "../delivery/key.js";
import type { Store } from "../stores/store.js";
import type { Batching, Scheme } from "../verification/scheme.js";
import { splitDelivery } from "../verification/split.js";
import type { Exchange } from "./exchange.js";

/** A genuine request, and a delivery for each of its items. A request that is not split is its own one item. */
export interface Arrived {
  readonly whole: Delivery;
  readonly items: readonly Delivery[];
}

export async function splitRequest<Context>(
  { settings, report }: Exchange<Context>,
  scheme: Scheme,
  whole: Delivery,
): Promise<Arrived> {
  const { name, maxBodyBytes } = settings;
  const warn = (text: string): void => report.logFault("requests that stay whole", text);
  const items = await splitDelivery(whole, { scheme, name, maxBodyBytes, warn });
  return { whole, items };
}

/** What a request claims in a store. */
export interface Claimable {
  readonly store: Store;
  readonly key: string;
  /** Call it once the claim has been decided. It gives the distinct items that have not been handled. */
  openItems(): readonly Delivery[];
}

/** Gives undefined for a request without an id. */
export function claimableIn(store: Store, { whole, items }: Arrived): Claimable | undefined {
  const { key } = whole;
  if (key === undefined) return undefined;
  if (items.length === 1) return { store, key, openItems: () => items };
  const byKey = new Map(items.toReversed().map((item) => [item.key, item]));
  const spread = new ItemStore(
    store,
    items.map((item) => item.key as string),
  );
  return { store: spread, key, openItems: () => spread.settle().map((open) => byKey.get(open) as Delivery) };
}

/** The delivery whose `event` holds only the open items of a request of several. Its id is made from theirs. */
export async function deliveryOfOpen(
  { whole, items }: Arrived,
  open: readonly Delivery[],
  scheme: Scheme,
  name: string,
): Promise<Delivery> {
  const { provider, tenant } = whole;
  const event =
    open.length === items.length ? whole.event : (scheme.batching as Batching).join(open.map((item) => item.event));
  const id = open.length === 1 ? open[0]?.id : await sha256Hex(JSON.stringify(open.map((item) => item.id)));
  const identity = { provider, tenant, id, key: await storeKey(name, tenant, id) };
  const verified = { ...whole, event, items: scheme.listItems?.(event) };
  const delivery = new VerifiedDelivery(identity, verified, contextOf(whole));
  return Object.assign(delivery, { [ITEM_KEYS]: open.map((item) => item.key) });
}
