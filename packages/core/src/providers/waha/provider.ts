import type { EventsIn } from "../../delivery/event-types.js";
import { idFrom } from "../../delivery/key.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";
import { about } from "./about.js";
import { idOfMessage } from "./message-id.js";

/**
 * WAHA, with the webhook's HMAC key.
 *
 * @example
 * waha<WahaBody>()   // with the types of its common events
 */
export function waha<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  return defineProvider({
    name: "waha",
    retries: everyFailure,
    ...bodySigning("x-webhook-hmac", "sha512", hex),
    about,
    readContent(body) {
      const event = parseObject(body);
      return { event, type: typeOf(event.event), id: idOfMessage(event) ?? idFrom(event.id, body) };
    },
  });
}
