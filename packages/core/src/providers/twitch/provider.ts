import type { EventsOr, TypedEvent } from "../../delivery/event-types.js";
import { type Fields, fieldOf, isoTime, parseObject, typeOf } from "../../verification/payload.js";
import { serverErrors } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";

type TwitchEvent<Payloads> =
  | {
      [Type in keyof Payloads & string]: TypedEvent<Type, { subscription: Fields; event: Payloads[Type] }>;
    }[keyof Payloads & string]
  | TypedEvent<"revocation", { subscription: Fields }>;

const PREFIX = "twitch-eventsub-message-";

/**
 * Twitch's EventSub, with the subscription's secret. `type` is the subscription's type, or `revocation`. It answers the
 * challenge.
 *
 * @example
 * twitch<{ "channel.follow": Follow }>()
 */
export function twitch<Payloads extends object = never>(): Provider<EventsOr<Payloads, TwitchEvent<Payloads>>> {
  const headers = {
    [`${PREFIX}signature`]: "sha256={signature}",
    [`${PREFIX}timestamp`]: "{time}",
    [`${PREFIX}id`]: "{id}",
  };
  return defineProvider({
    name: "twitch",
    retries: serverErrors,
    timeoutMs: 3000,
    toleranceMs: 600_000,
    // Nothing parts the three values, but the time's form is fixed at both ends, so no border can be moved.
    ...hmacSigning(
      { headers, signedText: "{id}{time}{body}", unitMs: 1, timeIsText: true, readTime: isoTime },
      "sha256",
      hex,
    ),
    readContent(body, _head, { id }) {
      const event = parseObject(body);
      return { event, id, type: kindOf(event) };
    },
    handshake({ type, event }) {
      if (type !== "webhook_callback_verification") return undefined;
      return { status: 200, headers: { "content-type": "text/plain" }, body: fieldOf(event, "challenge") as string };
    },
  });
}

/** The body decides, since the header that names the kind of message is not signed. */
function kindOf({ challenge, subscription, event, events }: Fields): string {
  if (typeof challenge === "string") return "webhook_callback_verification";
  return subscription && !event && !events ? "revocation" : typeOf(fieldOf(subscription, "type"));
}
