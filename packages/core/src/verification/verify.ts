import { type Delivery, DeliveryContext, VerifiedDelivery } from "../delivery/delivery.js";
import { WebhookError } from "../delivery/errors.js";
import type { TypedEvent } from "../delivery/event-types.js";
import { storeKey } from "../delivery/key.js";
import { type HeaderRecord, toRequestHead } from "../http/request.js";
import { isPromiseLike } from "../util/awaitable.js";
import { toBytes } from "../util/bytes.js";
import { describeValue } from "../util/describe.js";
import { rejectUnknownOptions, toClock, wholeNumber, wrongOption } from "../util/option-checks.js";
import { authenticate, checkMethodAndEncoding } from "./authenticate.js";
import { type Provider, schemeOf } from "./scheme.js";
import { readKeys, type Secret } from "./signing/secrets.js";

export interface VerifyOptions<Events extends TypedEvent = TypedEvent> {
  provider: Provider<Events>;
  secret: Secret;
  /** A `Headers`, or a plain object in any letter case. */
  headers: Headers | HeaderRecord;
  /** The body exactly as it came. */
  body: Uint8Array | ArrayBuffer | string;
  /** The request's URL, for senders that sign it. */
  url?: string | undefined;
  method?: string | undefined;
  toleranceMs?: number | undefined;
  /** Epoch milliseconds, or a clock that returns them. */
  now?: number | (() => number) | undefined;
}

const OPTIONS = ["provider", "secret", "headers", "body", "now", "url", "method", "toleranceMs"];

/**
 * Checks one request's signature and age, with no framework and no deduplication. Rejects with a `WebhookError`.
 *
 * @example
 * const delivery = await verify({ provider: deskcomm(), secret, headers, body });
 */
export async function verify<Events extends TypedEvent>(options: VerifyOptions<Events>): Promise<Delivery<Events>> {
  rejectUnknownOptions(options, OPTIONS);
  const scheme = schemeOf(options.provider);
  const toleranceMs = wholeNumber("toleranceMs", options.toleranceMs ?? scheme.toleranceMs, 0);
  const age = { toleranceMs, now: toClock(options.now) };
  const keys = readKeys(scheme, options.secret);
  const { headers } = options;
  if (typeof headers !== "object" || !headers) throw wrongOption("headers", "a Headers or a plain object", headers);
  const head = toRequestHead(headers, options.method, options.url);
  checkMethodAndEncoding(scheme, head);
  const verified = await authenticate(
    scheme,
    keys,
    head,
    scheme.readSignatureHeaders(head),
    rawBytes(options.body),
    age,
  );
  if (scheme.checkEvent) await scheme.checkEvent(verified);
  const { id } = verified;
  const key = storeKey(scheme.name, undefined, id);
  const identity = { provider: scheme.name, tenant: undefined, id, key: isPromiseLike(key) ? await key : key };
  return new VerifiedDelivery(
    identity,
    verified,
    new DeliveryContext(scheme.retentionMs),
  ) as Delivery as Delivery<Events>;
}

function rawBytes(body: unknown): Uint8Array {
  if (body instanceof Uint8Array || typeof body === "string") return toBytes(body);
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  throw new WebhookError(
    "body_already_consumed",
    `"body" must be the bytes or text exactly as they came, but it is ${describeValue(body)}. A parsed body cannot be verified: read the raw one before any parser does.`,
  );
}
