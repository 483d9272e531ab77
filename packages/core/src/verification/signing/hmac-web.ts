// What `#hmac` is where the runtime is not Node, Deno or Bun.
import { concat, type Message, toBytes } from "../../util/bytes.js";
import { type Encoding, hex } from "./encodings.js";
import type { Algorithm, SecretKey } from "./key.js";

export function hmacKey(algorithm: Algorithm, encoding: Encoding, secret: string | Uint8Array): SecretKey {
  // The key is kept, never its promise: Workers cannot share a promise between requests.
  let key: CryptoKey;
  const digest = async (message: Message): Promise<Uint8Array<ArrayBuffer>> => {
    const hash = `SHA-${algorithm.slice(3)}`;
    key ??= await crypto.subtle.importKey("raw", toBytes(secret), { name: "HMAC", hash }, false, ["sign", "verify"]);
    return new Uint8Array(await crypto.subtle.sign("HMAC", key, concat(message)));
  };
  const sign = async (message: Message): Promise<string> => encoding.encode(await digest(message));
  return {
    sign,
    async verify(message, signatures) {
      // `verify` is Web Crypto's only constant-time comparison. Comparing HMACs of the signatures with it hashes the
      // body once, however many signatures came.
      const expected = await digest([await sign(message)]);
      for (const signature of signatures) {
        if (await crypto.subtle.verify("HMAC", key, expected, toBytes(signature))) return true;
      }
      return false;
    },
  };
}

export async function sha256Hex(data: string | Uint8Array): Promise<string> {
  return hex.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", toBytes(data))));
}
