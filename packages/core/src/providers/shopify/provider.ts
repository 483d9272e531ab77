import { sha256Hex } from "#hmac";
import type { EventsOr, TypedEvent } from "../../delivery/event-types.js";
import type { RequestHead } from "../../http/request.js";
import { toText } from "../../util/bytes.js";
import { asObject, type Fields, parseDecoded, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64 } from "../../verification/signing/encodings.js";
import { bodySigning, readThrough } from "../../verification/signing/template.js";
import { about } from "./about.js";

type ShopifyEvent<Payloads> = {
  [Topic in keyof Payloads & string]: TypedEvent<Topic, Payloads[Topic]>;
}[keyof Payloads & string];

/** Its newer Events product drops the "x-". */
const either = (head: RequestHead, name: string): string | undefined => head.header(name) ?? head.header(name.slice(2));

/**
 * Shopify, with the app's client secret. `type` is the topic, which is not signed.
 *
 * @example
 * shopify<{ "orders/create": Order }>()
 */
export function shopify<Payloads extends object = never>(): Provider<EventsOr<Payloads, ShopifyEvent<Payloads>>> {
  return defineProvider({
    name: "shopify",
    retries: everyFailure,
    timeoutMs: 5000,
    ...readThrough(bodySigning("x-shopify-hmac-sha256", "sha256", base64), either),
    otherHeaders: [
      "x-shopify-topic",
      "shopify-topic",
      "shopify-action",
      "x-shopify-event-id",
      "shopify-event-id",
      "shopify-webhook-id",
    ],
    parseEvent,
    about,
    readContent(body, head) {
      const type = typeOf(either(head, "x-shopify-topic"), head.header("shopify-action"));
      // One body can come under several topics, and from several shops. One event id can come with several bodies.
      // The Events product no longer sends an event id. Its own webhook id stays the same on a retry.
      const eventId = either(head, "x-shopify-event-id") ?? head.header("shopify-webhook-id");
      const id = async (): Promise<string> => `${type}:${eventId ? `${eventId}:` : ""}${await sha256Hex(body)}`;
      return { type, event: parseEvent(body), id: id() };
    },
  });
}

/** A subscription can ask for XML. */
function parseEvent(body: Uint8Array): Fields {
  const text = toText(body);
  return text.startsWith("<") ? { text } : asObject(parseDecoded(body, text));
}
