import { sha256Hex } from "#hmac";
import type { EventsOr, WithAction } from "../../delivery/event-types.js";
import { toText } from "../../util/bytes.js";
import { asObject, invalidPayload, parseDecoded, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

type LinearEvent<Body> = Body extends { type: infer Name extends string } ? WithAction<Name, Body> : never;

/** Linear. `type` is the entity with its action, as in `Issue.create`. */
export function linear<Body extends { type: string } = never>(): Provider<EventsOr<Body, LinearEvent<Body>>> {
  return defineProvider({
    name: "linear",
    retries: everyFailure,
    shortToleranceMs: 300_000,
    timeoutMs: 5000,
    // Its last retry comes after about 7 hours, and it does not say that a retry gets a new time. The id stops replays.
    toleranceMs: 8 * 3_600_000,
    successStatuses: [200],
    ...bodySigning("linear-signature", "sha256", hex),
    readContent(body) {
      const text = toText(body);
      const event = asObject(parseDecoded(body, text));
      const signedAt = event.webhookTimestamp;
      if (typeof signedAt !== "number") throw invalidPayload("has no webhookTimestamp");
      // Linear-Delivery is not signed. The body is, and without its time of sending it is the same in a retry.
      const id = sha256Hex(text.replace(/"webhookTimestamp": ?\d+/g, ""));
      return { event, signedAt, id, type: typeOf(event.type, event.action) };
    },
  });
}
