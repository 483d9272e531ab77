import type { EventsIn } from "../../delivery/event-types.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/**
 * Nuvemshop and Tiendanube, with the app's secret. Two changes to one order have the same bytes, so nothing is
 * deduplicated. The body's `id` is the resource's: fetch it.
 */
export function nuvemshop<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  return defineProvider({
    name: "nuvemshop",
    retries: everyFailure,
    timeoutMs: 3000,
    ...bodySigning("x-linkedstore-hmac-sha256", "sha256", hex),
    readContent(body) {
      const event = parseObject(body);
      return { event, type: typeOf(event.event) };
    },
  });
}
