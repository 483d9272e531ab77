// Signing for the senders that are verified with a public key.
import { type Bytes, concat, toBytes } from "../util/bytes.js";
import { base64, fromBase64, fromHex, hex } from "../verification/signing/encodings.js";
import type { SecretKey } from "../verification/signing/key.js";
import { ECDSA_P256, ED25519 } from "../verification/signing/public-key.js";
import { decodeSecret, invalidSecret } from "../verification/signing/secrets.js";
import { standardKey } from "../verification/signing/standard.js";

export type Signer = Pick<SecretKey, "sign">;

const PRIVATE_KEY = "a private key in PKCS #8, as base64 or PEM, to sign for this sender";

function privateKey(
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

export function discordSigner(secret: string | Uint8Array): Signer {
  return privateKey(ED25519, secret, hex.encode);
}

export function sendgridSigner(secret: string | Uint8Array): Signer {
  return privateKey(ECDSA_P256, secret, (raw) => {
    const numbers = [raw.subarray(0, 32), raw.subarray(32)].flatMap((half) => {
      // DER wants the fewest bytes that leave the number positive.
      const bytes = [0, ...half];
      while (bytes[0] === 0 && (bytes[1] ?? 0x80) < 0x80) bytes.shift();
      return [2, bytes.length, ...bytes];
    });
    return base64.encode(Uint8Array.from([0x30, numbers.length, ...numbers]));
  });
}

/** What comes before an Ed25519 seed in PKCS #8 (RFC 8410). */
const SEED_HEADER = "302e020100300506032b657004220420";

/** The signature follows "v1" in its header. A `whsk_` key signs version `v1a`. */
export function standardSigner(secret: string | Uint8Array): Signer {
  if (typeof secret === "string" && /^wh[sp]k_/.test(secret)) {
    const seed = decodeSecret(secret, fromBase64, "a whsk_ private key, to sign", "whsk_").subarray(0, 32);
    return privateKey(ED25519, Uint8Array.from([...fromHex(SEED_HEADER), ...seed]), (raw) => `a,${base64.encode(raw)}`);
  }
  const key = standardKey(secret);
  return { sign: async (message) => `,${await key.sign(message)}` };
}
