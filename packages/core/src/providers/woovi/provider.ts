import { sha256Hex } from "#hmac";
import { WebhookError } from "../../delivery/errors.js";
import type { EventsIn } from "../../delivery/event-types.js";
import { assertOption, rejectUnknownOptions } from "../../util/option-checks.js";
import { type Fields, parseObject, typeOf } from "../../verification/payload.js";
import { EMPTY_200 } from "../../verification/probe.js";
import { defineProvider, type Provider } from "../../verification/scheme.js";
import { base64, fromBase64 } from "../../verification/signing/encodings.js";
import type { Key } from "../../verification/signing/key.js";
import { publicKey, RSA_SHA256 } from "../../verification/signing/public-key.js";
import type { Signing } from "../../verification/signing/signing.js";
import { readTokenHeader, tokenSigning } from "../../verification/signing/token.js";

export const WOOVI_SIGNATURE = "x-webhook-signature";

/**
 * Woovi and OpenPix. Give the webhook an `Authorization` header, or the one named in `header`, whose whole value is the
 * secret. With `publicKey`, Woovi's signature is required too. It signs for all its customers with one key, so that
 * signature never stands in for the secret.
 */
export function woovi<Body extends { event: string } = never>(
  options: { header?: string | undefined; publicKey?: string | undefined } = {},
): Provider<EventsIn<"event", Body>> {
  rejectUnknownOptions(options, ["header", "publicKey"]);
  const byToken = tokenSigning(readTokenHeader(options.header));
  return defineProvider({
    name: "woovi",
    retries: (status) => status > 400,
    timeoutMs: 100_000,
    // An event can be resent by hand, with no stated deadline.
    retentionMs: Infinity,
    successStatuses: [200],
    // An unset variable must not turn the check off.
    ...("publicKey" in options ? withSignature(byToken, readPublicKey(options.publicKey)) : byToken),
    readContent(body) {
      const event = parseObject(body);
      // There is no event id. The body holds the event's name, and the ids and times of its charge or transaction.
      return { event, type: typeOf(event.event), id: sha256Hex(body) };
    },
    // The test of a new webhook bears the name of a real event, such as a paid charge, and holds no charge.
    handshake({ event }) {
      const names = Object.keys(event as Fields);
      const isTest = names.includes("data_criacao") && names.every((name) => /^(data_criacao|evento?)$/.test(name));
      return isTest ? EMPTY_200 : undefined;
    },
  });
}

/** The signatures are then the token and Woovi's own, in that order. */
function withSignature(byToken: Signing, wooviKey: Key): Signing {
  return {
    ...byToken,
    template: { ...byToken.template, signedText: "{body}" },
    messages: (_signed, body) => [[body]],
    readSignatureHeaders(head) {
      const { signatures } = byToken.readSignatureHeaders(head);
      const signature = head.header(WOOVI_SIGNATURE);
      // RSA keys of 1,024 to 4,096 bits.
      if (signature && [128, 256, 384, 512].some((bytes) => base64.read(signature, bytes) === signature)) {
        return { signatures: [...signatures, signature] };
      }
      throw new WebhookError(
        signature ? "malformed_signature" : "missing_signature",
        `The ${WOOVI_SIGNATURE} header is ${signature ? "not an RSA signature in base64" : "missing"}, and "publicKey" asks for it. Check that no proxy drops or changes it.`,
      );
    },
    readKey(secret) {
      const token = byToken.readKey(secret);
      return {
        verify: async (message, signatures) =>
          (await token.verify([], signatures.slice(0, 1))) && wooviKey.verify(message, signatures.slice(1)),
      };
    },
  };
}

function readPublicKey(given: unknown): Key {
  const spki = typeof given === "string" ? decodePem(given) : undefined;
  assertOption(spki?.[0] === 0x30, "publicKey", "Woovi's public key as it publishes it: PEM, or that PEM in base64");
  return publicKey(RSA_SHA256, "spki", spki as Uint8Array, fromBase64);
}

function decodePem(text: string): Uint8Array | undefined {
  try {
    // "LS0t" is three dashes in base64. An environment variable often has a backslash and an n for each line end.
    const pem = text.trimStart().startsWith("LS0t") ? atob(text) : text;
    return fromBase64(pem.replace(/-----[A-Z ]+-----|\\n/g, ""));
  } catch {
    return undefined;
  }
}
