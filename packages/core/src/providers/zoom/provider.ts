import { sha256Hex } from "#hmac";
import type { EventsIn } from "../../delivery/event-types.js";
import { jsonAnswer } from "../../http/answer.js";
import { fieldOf, invalidPayload, parseObject, typeOf } from "../../verification/payload.js";
import { serverErrors } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import type { SecretKey } from "../../verification/signing/key.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { secondsOrMilliseconds } from "../../verification/signing/times.js";

const VALIDATION = "endpoint.url_validation";

/** Zoom, with the app's secret token. It answers the URL validation, once that is known to be genuine. */
export function zoom<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  const headers = { "x-zm-signature": "v0={signature}", "x-zm-request-timestamp": "{time}" };
  return defineProvider({
    name: "zoom",
    retries: serverErrors,
    timeoutMs: 3000,
    // It retries for 85 minutes, and does not say that it signs a retry anew.
    toleranceMs: 2 * 3_600_000,
    successStatuses: [200, 204],
    ...hmacSigning({ headers, signedText: "v0:{time}:{body}", readTime: secondsOrMilliseconds }, "sha256", hex),
    // This token downloads a recording, which is what a handler uses it for.
    secretFields: ["download_token"],
    readContent(body) {
      const event = parseObject(body);
      if (event.event === VALIDATION) plainTokenOf(event);
      // There is no event id. The body holds the event's time to the millisecond.
      return { event, type: typeOf(event.event), id: sha256Hex(body) };
    },
    handshake({ type, event }) {
      if (type !== VALIDATION) return undefined;
      const plainToken = plainTokenOf(event);
      return async (key) =>
        jsonAnswer(200, { plainToken, encryptedToken: await (key as SecretKey).sign([plainToken]) });
    },
  });
}

/** Its HMAC under the signing key is given out. Every signed text has a colon, so without one it is never a signature. */
function plainTokenOf(event: unknown): string {
  const token = fieldOf(fieldOf(event, "payload"), "plainToken");
  if (typeof token === "string" && !token.includes(":")) return token;
  throw invalidPayload("is a URL validation whose plainToken is missing or not in Zoom's form");
}
