import type { EventsIn } from "../../delivery/event-types.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/** WAHA, with the webhook's HMAC key. */
export function waha<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  return defineProvider({
    name: "waha",
    retries: everyFailure,
    ...bodySigning("x-webhook-hmac", "sha512", hex),
    readContent: jsonContent("event", "id"),
  });
}
