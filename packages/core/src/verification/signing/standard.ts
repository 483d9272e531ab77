// The Standard Webhooks scheme, which Svix and many other senders use.
import { hmacKey } from "#hmac";
import { DAY_MS } from "../../util/limits.js";
import { fieldOf, parseObject, typeOf } from "../payload.js";
import type { Scheme } from "../scheme.js";
import { base64, fromBase64 } from "./encodings.js";
import type { SecretKey } from "./key.js";
import { ED25519, publicKey } from "./public-key.js";
import { decodeSecret } from "./secrets.js";
import type { Signing, Template } from "./signing.js";
import { readThrough, templateSigning } from "./template.js";

/** Svix keeps a message for 90 days by default, and it can be replayed by hand for that long. */
export const SVIX_RETENTION_MS = 100 * DAY_MS;

type Prefix = "webhook" | "svix";

const template = (prefix: Prefix, signature: string): Template => ({
  headers: { [`${prefix}-signature`]: signature, [`${prefix}-timestamp`]: "{time}", [`${prefix}-id`]: "{id}" },
  separator: " ",
  signedText: "{id}.{time}.{body}",
});

export function standardKey(secret: string | Uint8Array): SecretKey {
  // Supabase issues its secrets with the version in front.
  const prefix = typeof secret === "string" && secret.startsWith("v1,") ? "v1,whsec_" : "whsec_";
  return hmacKey("sha256", base64, decodeSecret(secret, fromBase64, "whsec_ followed by base64", prefix));
}

/** Version `v1` alone. */
export function standardSigning(prefix: Prefix = "webhook", readKey: Signing["readKey"] = standardKey): Signing {
  return templateSigning(template(prefix, "v1,{signature}"), (text) => base64.read(text, 32), readKey);
}

/** `v1` for a `whsec_` secret, and `v1a` for a `whpk_` public key. A key is never tried on the other's signatures. */
export function standardSigningOrV1a(prefix: Prefix): Signing {
  return templateSigning(
    template(prefix, "v1{signature}"),
    (text) =>
      text.startsWith("a,")
        ? base64.read(text.slice(2), 64)
        : text[0] === ","
          ? base64.read(text.slice(1), 32)
          : undefined,
    (secret) =>
      typeof secret === "string" && secret.startsWith("whpk_")
        ? publicKey(ED25519, "raw", decodeSecret(secret, fromBase64, "whpk_ followed by base64", "whpk_"), fromBase64)
        : standardKey(secret),
  );
}

/** Some of Svix's customers send the standard's header names. */
export function underEitherName(svixSigning: Signing): Signing {
  return readThrough(svixSigning, (head, name) => head.header(name) ?? head.header(name.replace("svix", "webhook")));
}

export function standardContent(
  typeField = "type",
  parse: (body: Uint8Array) => unknown = parseObject,
): Scheme["readContent"] {
  return (body, _head, { id }) => {
    const event = parse(body);
    return { event, id, type: typeOf(fieldOf(event, typeField)) };
  };
}
