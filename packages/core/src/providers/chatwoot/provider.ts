import type { EventsIn } from "../../delivery/event-types.js";
import { parseObject, typeOf } from "../../verification/payload.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { hmacSigning } from "../../verification/signing/template.js";
import { about } from "./about.js";
import { idOfMessage } from "./message-id.js";

/**
 * Chatwoot, with the secret of the webhook, the API inbox or the agent bot. Only an agent bot's events are retried.
 *
 * @example
 * chatwoot<ChatwootBody>()   // with the types of its common events
 */
export function chatwoot<Body extends { event: string } = never>(): Provider<EventsIn<"event", Body>> {
  const headers = { "x-chatwoot-signature": "sha256={signature}", "x-chatwoot-timestamp": "{time}" };
  return defineProvider({
    name: "chatwoot",
    retries: (status) => status === 429 || status === 500,
    timeoutMs: 5000,
    ...hmacSigning({ headers, signedText: "{time}.{body}" }, "sha256", hex),
    otherHeaders: ["x-chatwoot-delivery"],
    // Whoever has this token can listen to a contact's conversations.
    secretFields: ["pubsub_token"],
    about,
    readContent(body, head) {
      const event = parseObject(body);
      // The header is not signed, but only a new message has an id in its body, and typing events repeat byte for byte.
      const id = idOfMessage(event) ?? (head.header("x-chatwoot-delivery") || undefined);
      return { event, type: typeOf(event.event), id };
    },
  });
}
