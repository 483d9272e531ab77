// What the simulators of Standard Webhooks senders share.
import { base64, fromBase64, fromHex } from "../verification/signing/encodings.js";
import { ED25519 } from "../verification/signing/public-key.js";
import { decodeSecret } from "../verification/signing/secrets.js";
import { standardKey } from "../verification/signing/standard.js";
import { privateKey } from "./private-key.js";
import type { SampleFacts, Signer } from "./simulator.js";

export const SVIX_GAPS_SECONDS: readonly number[] = [5, 300, 1800, 7200, 18_000, 36_000, 36_000];

export function standardSample({ type, id, at }: SampleFacts): object {
  return { type, timestamp: at, data: { id } };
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
