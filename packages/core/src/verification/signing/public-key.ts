import { type Bytes, concat, toBytes } from "../../util/bytes.js";
import type { Key } from "./key.js";
import { invalidSecret } from "./secrets.js";

export const ED25519 = { name: "Ed25519" };
export const ECDSA_P256 = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
export const RSA_SHA256 = { name: "RSASSA-PKCS1-v1_5", hash: "SHA-256" };

const NOT_A_KEY =
  "is not a public key of the kind that this sender uses. Copy the verification key from its settings, whole";

/** Each signature costs a pass over the body, and a rotation needs only two. */
const MAX_SIGNATURES = 8;

export function publicKey(
  algorithm: typeof ED25519,
  format: "raw" | "spki",
  bytes: Uint8Array,
  decode: (signature: string) => Bytes,
): Key {
  if (format === "raw" && bytes.length !== 32) throw invalidSecret(NOT_A_KEY);
  // The key is kept, never its promise: Workers cannot share a promise between requests.
  let key: CryptoKey;
  return {
    async verify(message, signatures) {
      key ??= await crypto.subtle.importKey(format, toBytes(bytes), algorithm, false, ["verify"]).catch(() => {
        throw invalidSecret(NOT_A_KEY);
      });
      const data = concat(message);
      for (const signature of signatures.slice(0, MAX_SIGNATURES)) {
        // Some runtimes throw on a signature that is not a point of the curve.
        if (await crypto.subtle.verify(algorithm, key, decode(signature), data).catch(() => false)) return true;
      }
      return false;
    },
  };
}
