import { hmacKey, sha256Hex } from "#hmac";
import type { EventsIn } from "../../delivery/event-types.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { serverErrors } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { querySigning } from "../../verification/signing/url.js";

/** Kiwify's sales webhooks, with the webhook's token. The signature is in the URL. Its banking API has another scheme. */
export function kiwify<Body extends { webhook_event_type: string } = never>(): Provider<
  EventsIn<"webhook_event_type", Body>
> {
  return defineProvider({
    name: "kiwify",
    retries: serverErrors,
    // An event can be resent, and no deadline for that is known.
    retentionMs: Infinity,
    ...querySigning(
      "signature",
      "{body}",
      (text) => hex.read(text, 20),
      (secret) => hmacKey("sha1", hex, secret),
    ),
    readContent(body) {
      const event = parseObject(body);
      // There is no event id. The body holds the event's name, the order's id and its time of change.
      return { event, type: typeOf(event.webhook_event_type), id: sha256Hex(body) };
    },
  });
}
