import { WebhookError } from "../../delivery/errors.js";
import { describeValue } from "../../util/describe.js";
import type { Key } from "./key.js";
import type { Signing } from "./signing.js";

type OneSecret = string | Uint8Array | undefined;

/** Text or bytes, or a list of them during a rotation. Unset and empty entries of a list are skipped. */
export type Secret = OneSecret | readonly OneSecret[];

/** One key for each secret. A skipped entry leaves a gap, so that an index means the same in both lists. */
export type Keys = readonly (Key | undefined)[];

export function readKeys(signing: Signing, secret: Secret): Keys {
  const keys = ((Array.isArray(secret) ? secret : [secret]) as OneSecret[]).map((one) => {
    if (typeof one === "string" && one !== one.trim())
      throw invalidSecret(
        "has white space at an end, such as a newline from a file. Trim it, or give it as bytes if the sender signs with that space",
      );
    if (one && typeof one !== "string" && !(one instanceof Uint8Array))
      throw invalidSecret(`must be text or bytes, or a list of them, but it is ${describeValue(one)}`);
    return one?.length ? signing.readKey(one) : undefined;
  });
  if (!keys.some(Boolean))
    throw invalidSecret(
      "is unset or empty, so no request can be verified. Check that its environment variable is set where this process runs",
    );
  return keys;
}

export function invalidSecret(fault: string): WebhookError {
  return new WebhookError("invalid_secret", `The secret ${fault}.`);
}

/** Decodes a secret given as text, after its prefix. Bytes are used as they are. */
export function decodeSecret(
  secret: string | Uint8Array,
  decode: (text: string) => Uint8Array,
  what: string,
  prefix = "",
): Uint8Array {
  if (typeof secret !== "string") return secret;
  try {
    const bytes = decode(secret.startsWith(prefix) ? secret.slice(prefix.length) : secret);
    if (bytes.length) return bytes;
  } catch {
    // The decoder's own message may quote the secret.
  }
  throw invalidSecret(`must be ${what}. Copy it again from the sender, whole and without quotes`);
}
