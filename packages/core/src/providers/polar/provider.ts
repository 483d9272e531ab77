import { hmacKey } from "#hmac";
import type { EventsIn } from "../../delivery/event-types.js";
import type { Message } from "../../util/bytes.js";
import { DAY_MS } from "../../util/limits.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64 } from "../../verification/signing/encodings.js";
import { standardContent, standardKey, standardSigning } from "../../verification/signing/standard.js";
import { about } from "./about.js";

/** Polar. */
export function polar<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "polar",
    retries: everyFailure,
    // It keeps an event for up to 90 days, and can deliver it again by hand.
    retentionMs: 100 * DAY_MS,
    // Polar has two kinds of secret that look alike: one is the key as it stands, and one is decoded as the standard says.
    ...standardSigning("webhook", (secret) => {
      const asText = hmacKey("sha256", base64, secret);
      try {
        const decoded = standardKey(secret);
        return {
          sign: (message: Message) => asText.sign(message),
          verify: async (...signed) => (await asText.verify(...signed)) || decoded.verify(...signed),
        };
      } catch {
        return asText;
      }
    }),
    about,
    readContent: standardContent(),
  });
}
