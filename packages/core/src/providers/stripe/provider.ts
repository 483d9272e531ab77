import type { EventsIn } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { jsonContent } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { about } from "./about.js";

/**
 * Stripe.
 *
 * @example
 * stripe<Stripe.Event>()
 */
export function stripe<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  const headers = { "stripe-signature": "t={time},v1={signature}" };
  return defineProvider({
    name: "stripe",
    retries: everyFailure,
    // Its CLI can resend an event for 30 days.
    retentionMs: 35 * DAY_MS,
    ...hmacSigning({ headers, separator: ",", signedText: "{time}.{body}" }, "sha256", hex),
    about,
    readContent: jsonContent("type", "id"),
  });
}
