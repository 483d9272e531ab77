import { WebhookError } from "../../delivery/errors.js";
import type { EventsIn, TypedEvent } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { type Fields, isFields, parseObject, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { secondsOrMilliseconds } from "../../verification/signing/times.js";
import { queryValues } from "../../verification/signing/url.js";

/** What every notification has. Only `data.id` is signed. */
type Notification = { type?: string; action?: string; data: { id?: string } & Fields } & Fields;

/**
 * Mercado Pago, with the application's secret signature. It signs the resource's id and not the body, so trust only
 * `event.data.id`, and fetch that resource from its API. `type` is the body's, such as `payment`.
 */
export function mercadoPago<Body extends { type: string } = never>(): Provider<
  [Body] extends [never] ? TypedEvent<string, Notification> : EventsIn<"type", Body>
> {
  const headers = { "x-signature": "ts={time},v1={signature}" };
  const template = { headers, separator: ",", signedText: "ts:{time};", unitMs: 1, readTime: secondsOrMilliseconds };
  return defineProvider({
    name: "mercadoPago",
    retries: everyFailure,
    timeoutMs: 22_000,
    // It retries for up to 14 days, and does not say that it signs a retry anew.
    toleranceMs: 15 * DAY_MS,
    retentionMs: 30 * DAY_MS,
    // Whoever has captured a request chooses the body that gets parsed.
    maxBodyBytes: 2 ** 16,
    successStatuses: [200, 201],
    ...hmacSigning(template, "sha256", hex),
    messages({ time }, _body, head) {
      const [resource, requestId] = [resourceOf(head.url), head.header("x-request-id")];
      // A semicolon would let a forger move one value into the other.
      if (`${resource}${requestId}`.includes(";")) return [];
      // Its documentation lowers the id's case before signing, and its SDK does not.
      return [...new Set([resource, resource.toLowerCase()])].map((id) => [
        `${id && `id:${id};`}${requestId ? `request-id:${requestId};` : ""}ts:${time};`,
      ]);
    },
    explainMismatch: () =>
      "Mercado Pago signs X-Request-Id and the URL's data.id, so check that no proxy changes those.",
    otherHeaders: ["x-request-id"],
    parseEvent,
    eventNeedsUrl: true,
    readContent(body, head, { time }) {
      const event = parseEvent(body, head.url);
      // The resource's id recurs with each change to it, and the body's own id is not signed.
      const id = `${resourceOf(head.url).toLowerCase()}:${head.header("x-request-id") || time}`;
      return { event, id, type: typeOf(event.type) };
    },
  });
}

function resourceOf(url: string): string {
  return queryValues(url, "data.id")[0] ?? "";
}

/** The body, with the signed id as its `data.id`. Some topics leave that field out. */
function parseEvent(body: Uint8Array, url: string): Fields {
  const event = parseObject(body);
  const data = isFields(event.data) ? event.data : {};
  const id = resourceOf(url);
  const named = data.id ?? id;
  if (typeof named === "object" || String(named).toLowerCase() !== id.toLowerCase()) {
    throw new WebhookError(
      "invalid_signature",
      "The body names another resource than the URL's data.id, which is the one that Mercado Pago signed. Unless it is a forgery, check that no proxy changes the query or the body.",
    );
  }
  return { ...event, data: id ? { ...data, id } : data };
}
