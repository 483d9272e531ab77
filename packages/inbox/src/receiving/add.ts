// Stores an event that the app vouches for, as if it had been delivered.
import {
  assertOption,
  assertStore,
  assertText,
  RECEIPT_LIMIT_MS,
  rejectUnknownOptions,
  type Store,
  splitDelivery,
  storeKey,
  toBytes,
  wrongOption,
} from "@hooklatch/core/internal/inbox";
import { bareDelivery } from "../shared/bare-delivery.js";
import type { InboxContext } from "../shared/context.js";
import { IN_HEADER, readBareBody } from "./bare-body.js";
import type { EarlierStores } from "./earlier-stores.js";
import type { StoredCounts, StoreItems } from "./intake.js";

export interface AddOptions {
  tenant?: string;
  /** As the delivery's `id` would be. It is needed where the sender gives it only in a header. With it, a batch stays whole. */
  id?: string | undefined;
  /** It is needed where the sender names the event only in a header. */
  type?: string | undefined;
  /**
   * The `store` that the endpoint has kept from its inline handler. What it has as handled is a duplicate. By default it is the one that
   * an endpoint of this inbox object was given. `false` asks no store.
   */
  store?: Store | false | undefined;
}

export async function add(
  context: InboxContext,
  storeItems: StoreItems,
  earlierStores: EarlierStores,
  body: unknown,
  options: AddOptions = {},
): Promise<StoredCounts> {
  rejectUnknownOptions(options, ["tenant", "id", "type", "store"]);
  const { name, scheme, platform, log } = context;
  const { tenant, store } = options;
  // A lookup that has missed must not put a customer's event outside their tenant.
  if ("tenant" in options)
    assertText("tenant", tenant, "a tenant's id. For an endpoint without tenants, leave the key out");
  if (options.id !== undefined) assertText("id", options.id, "text that is not empty");
  if (options.type !== undefined) assertText("type", options.type, "an event's name");
  if (store !== undefined && store !== false) assertStore(store);
  const toAsk = store === undefined ? earlierStores.allFor(tenant) : store ? [store] : [];
  assertOption(
    toAsk,
    "store",
    "given, since the endpoint gets its store from a function, and that store may have the event as handled. Give false to ask none",
  );
  const rawBody = bytesOf(body);
  const maxBodyBytes = Math.min(scheme.maxBodyBytes, platform.maxBodyBytes ?? Infinity);
  assertOption(rawBody.length <= maxBodyBytes, "body", `at most ${maxBodyBytes} bytes, but it has ${rawBody.length}`);

  const { event, url, ...content } = readBareBody(scheme, rawBody);
  const id = options.id ?? (await content.id);
  const type = options.type ?? content.type;
  assertOption(type !== IN_HEADER, "type", `given, since ${scheme.name} names this event only in a header`);
  assertOption(
    id !== IN_HEADER,
    "id",
    `given, since ${scheme.name} has this event's id only in a header. Without it the event could run twice`,
  );
  const whole = bareDelivery(context, { tenant, id, key: await storeKey(name, tenant, id), type, event, rawBody });
  if (scheme.handshake?.(whole)) return { stored: 0, duplicates: 0, ignored: 1 };

  const logFault = (kind: string, text: string): void => log.write({ kind, text, fields: { tenant, type } });
  const warn = (text: string): void => logFault("requests that stay whole", text);
  const items = options.id === undefined ? await splitDelivery(whole, { scheme, name, maxBodyBytes, warn }) : [whole];
  const background = { waitUntil() {}, logFault };
  const receipt = { url, toleranceMs: scheme.toleranceMs, isAdded: true, limitMs: RECEIPT_LIMIT_MS, background };
  return storeItems(items, receipt, toAsk);
}

function bytesOf(body: unknown): Uint8Array {
  if (typeof body === "string" || body instanceof Uint8Array) return toBytes(body);
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  if (typeof body !== "object" || body === null || body instanceof Promise)
    throw wrongOption("body", "an event, as an object, text or bytes", body);
  return toBytes(JSON.stringify(body));
}
