import { type Delivery, DeliveryContext, VerifiedDelivery, type VerifiedEvent } from "../delivery/delivery.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { idFrom, storeKey } from "../delivery/key.js";
import { isPromiseLike } from "../util/awaitable.js";
import { describeValue } from "../util/describe.js";
import type { Endpoint } from "./authenticate-request.js";
import { type Exchange, wrongResult } from "./exchange.js";
import type { WebhookOptions } from "./options.js";

/** Settles what a genuine request is deduplicated on, and builds its delivery. */
export async function identify<Context>(
  exchange: Exchange<Context>,
  { scheme, tenant }: Endpoint,
  verified: VerifiedEvent,
  findId: WebhookOptions<TypedEvent, Context>["id"],
): Promise<Delivery> {
  const { settings, report } = exchange;
  const context = new DeliveryContext(settings.retentionMs, report.startedAt + scheme.timeoutMs);
  const deliveryWith = (id: string | undefined, key: string | undefined): Delivery =>
    new VerifiedDelivery({ provider: scheme.name, tenant, id, key }, verified, context);

  let { id } = verified;
  if (findId) {
    // The user's function sees the delivery with the provider's own id, and with no key, since that depends on its answer.
    const given: unknown = await exchange.resolve("id", (request) =>
      findId(deliveryWith(verified.id, undefined), request),
    );
    if (given && typeof given !== "string" && typeof given !== "number") {
      throw wrongResult("id", describeValue(given), "It must give text, or undefined for no deduplication.");
    }
    id = await idFrom(given, verified.rawBody);
  }
  report.facts.id = id;
  const key = storeKey(settings.name, tenant, id);
  return deliveryWith(id, isPromiseLike(key) ? await key : key);
}
