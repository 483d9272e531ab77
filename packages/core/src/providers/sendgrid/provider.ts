import { sha256Hex } from "#hmac";
import type { TypedEvent } from "../../delivery/event-types.js";
import { DAY_MS } from "../../util/limits.js";
import { invalidPayload, parseJson } from "../../verification/payload.js";
import { everyFailure } from "../../verification/retries.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { fromBase64 } from "../../verification/signing/encodings.js";
import { ECDSA_P256, publicKey } from "../../verification/signing/public-key.js";
import { decodeSecret } from "../../verification/signing/secrets.js";
import { templateSigning } from "../../verification/signing/template.js";
import { about } from "./about.js";
import { batching } from "./batching.js";

/**
 * SendGrid's signed Event Webhook. The secret is its verification key. One request holds a batch, so `type` is always
 * `batch`, and `event` is a list of the type argument.
 */
export function sendgrid<Item = Record<string, unknown>>(): Provider<TypedEvent<"batch", Item[]>> {
  const prefix = "x-twilio-email-event-webhook-";
  const headers = { [`${prefix}signature`]: "{signature}", [`${prefix}timestamp`]: "{time}" };
  return defineProvider({
    name: "sendgrid",
    retries: everyFailure,
    // It retries for a day, and does not say that it signs a retry anew.
    toleranceMs: 2 * DAY_MS,
    ...templateSigning({ headers, signedText: "{time}{body}" }, rawSignature, (secret) =>
      publicKey(ECDSA_P256, "spki", decodeSecret(secret, fromBase64, "a public key in base64"), fromBase64),
    ),
    about,
    batching,
    readContent(body) {
      const event = parseJson(body);
      if (!Array.isArray(event)) throw invalidPayload("is not a JSON array");
      return { event, type: "batch", id: event.length === 1 ? batching.idOf(event) : sha256Hex(body) };
    },
  });
}

/** SendGrid writes a signature's two numbers in DER, and Web Crypto wants each as 32 plain bytes. */
function rawSignature(text: string): string | undefined {
  let der: string;
  try {
    der = atob(text);
  } catch {
    return undefined;
  }
  const second = 4 + der.charCodeAt(3);
  const holds = (at: number, tag: number, end: number): boolean =>
    der.charCodeAt(at) === tag && at + 2 + der.charCodeAt(at + 1) === end;
  const raw = [der.slice(4, second), der.slice(second + 2)]
    .map((number) => number.replace(/^\0/, "").padStart(32, "\0"))
    .join("");
  return holds(0, 0x30, der.length) && holds(2, 2, second) && holds(second, 2, der.length) && raw.length === 64
    ? btoa(raw)
    : undefined;
}
