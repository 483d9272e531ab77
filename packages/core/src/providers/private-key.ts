// Signing for the simulators of senders that are verified with a public key.
import { type Bytes, concat, toBytes } from "../util/bytes.js";
import { fromBase64 } from "../verification/signing/encodings.js";
import type { ED25519 } from "../verification/signing/public-key.js";
import { decodeSecret, invalidSecret } from "../verification/signing/secrets.js";
import type { Signer } from "./simulator.js";

const PRIVATE_KEY = "a private key in PKCS #8, as base64 or PEM, to sign for this sender";

export function privateKey(
  algorithm: typeof ED25519,
  secret: string | Uint8Array,
  write: (signature: Bytes) => string,
): Signer {
  const pkcs8 = decodeSecret(secret, (text) => fromBase64(text.replace(/-----.*?-----/g, "")), PRIVATE_KEY);
  return {
    async sign(message) {
      const key = await crypto.subtle.importKey("pkcs8", toBytes(pkcs8), algorithm, false, ["sign"]).catch(() => {
        throw invalidSecret(`must be ${PRIVATE_KEY}`);
      });
      return write(new Uint8Array(await crypto.subtle.sign(algorithm, key, await concat(message))));
    },
  };
}
