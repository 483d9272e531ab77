import { WebhookError } from "../../delivery/errors.js";
import type { EventsIn } from "../../delivery/event-types.js";
import { idFrom } from "../../delivery/key.js";
import { attemptNumber, parseObject, typeOf } from "../../verification/payload.js";
import { readProbeBody } from "../../verification/probe.js";
import { serverErrors } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { hex } from "../../verification/signing/encodings.js";
import { bodySigning } from "../../verification/signing/template.js";

/** Notion, with the subscription's verification token. */
export function notion<Body extends { type: string } = never>(): Provider<EventsIn<"type", Body>> {
  return defineProvider({
    name: "notion",
    retries: serverErrors,
    ...bodySigning("x-notion-signature", "sha256", hex, "sha256="),
    readContent(body) {
      const event = parseObject(body);
      const attempt = attemptNumber(typeof event.attempt_number === "number" ? `${event.attempt_number}` : undefined);
      return { event, type: typeOf(event.type), id: idFrom(event.id, body), attempt };
    },
    // The set-up request holds the secret itself. Refusing it here keeps it from the handler and from the inbox's tables.
    async probe(head, readBody) {
      if (!/^\s*\{\s*"verification_token"/.test((await readProbeBody(head, readBody)) ?? "")) return undefined;
      throw new WebhookError(
        "missing_signature",
        "This is Notion's set-up request. Its verification_token is the secret, so it is not logged. Read it with a temporary route in place of this one, and have Notion send it again.",
      );
    },
  });
}
