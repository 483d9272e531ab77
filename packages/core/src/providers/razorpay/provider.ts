import { sha256Hex } from "#hmac";
import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/** Razorpay. Its retries keep the secret of their first attempt, so keep an old secret in the list for a day. */
export function razorpay<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  return defineProvider({
    name: "razorpay",
    retries: everyFailure,
    timeoutMs: 5000,
    // A replay can be asked for within 15 days.
    retentionMs: 30 * DAY_MS,
    ...bodySigning("x-razorpay-signature", "sha256", hex),
    readContent(body) {
      const event = parseObject(body);
      // Its id header is not signed, and neither is any time, so a captured request could run again under a new one.
      return { event, type: typeOf(event.event), id: sha256Hex(body) };
    },
  });
}
