import { sha256Hex } from "#hmac";
import type { EventsOr, TypedEvent } from "../../delivery/event-types.js";
import { idFrom } from "../../delivery/key.js";
import { jsonAnswer } from "../../http/answer.js";
import { fieldOf, parseObject, typeOf } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { fromHex, hex } from "../../verification/signing/encodings.js";
import { ED25519, publicKey } from "../../verification/signing/public-key.js";
import { decodeSecret } from "../../verification/signing/secrets.js";
import { templateSigning } from "../../verification/signing/template.js";

const INTERACTIONS = ["ping", "ping", "command", "component", "autocomplete", "modal"] as const;

type DiscordEvent<Body> = Body extends { type: infer Type }
  ? Type extends string
    ? TypedEvent<Type, { event: Body } & Record<string, unknown>>
    : {
        [Code in 2 | 3 | 4 | 5]: `${Type & number}` extends `${Code}`
          ? TypedEvent<(typeof INTERACTIONS)[Code], Body>
          : never;
      }[2 | 3 | 4 | 5]
  : never;

const NO_CONTENT = { status: 204, headers: { "content-type": "application/json" }, body: "" };

/**
 * Discord's interactions and webhook events. The secret is the application's public key. Answer an event with 204.
 *
 * @example
 * discord<APIInteraction | APIWebhookEventBody>()   // from discord-api-types
 */
export function discord<Body extends { type: string | number } = never>(): Provider<
  EventsOr<Body, DiscordEvent<Body>>
> {
  const headers = { "x-signature-ed25519": "{signature}", "x-signature-timestamp": "{time}" };
  return defineProvider({
    name: "discord",
    retries: everyFailure,
    timeoutMs: 3000,
    // It retries for 10 minutes, and does not say that it signs a retry anew.
    toleranceMs: 900_000,
    acknowledgement: NO_CONTENT,
    ...templateSigning(
      { headers, signedText: "{time}{body}" },
      (text) => hex.read(text, 64),
      (secret) => publicKey(ED25519, "raw", decodeSecret(secret, fromHex, "a public key in hex"), fromHex),
    ),
    // Whoever has an interaction's token can answer as the app, as a handler does.
    secretFields: ["token"],
    readContent(body) {
      const event = parseObject(body);
      // An event has no id, but holds its own time in microseconds. Its `type` is 1, as an interaction's ping's is.
      const type = typeOf(event.event ? fieldOf(event.event, "type") : INTERACTIONS[event.type as number]);
      return { event, type, id: idFrom(event.id, body) ?? sha256Hex(body) };
    },
    handshake({ type, event }) {
      if (type !== "ping") return undefined;
      return fieldOf(event, "type") ? jsonAnswer(200, { type: 1 }) : NO_CONTENT;
    },
  });
}
