import type { Awaitable } from "../../util/awaitable.js";
import type { Message } from "../../util/bytes.js";

export const DIGEST_BYTES = { sha1: 20, sha256: 32, sha512: 64 } as const;
export type Algorithm = keyof typeof DIGEST_BYTES;

/** A secret made ready for one scheme. Signatures are text, as the scheme's encoding writes them. */
export interface Key {
  /** Whether any of the signatures is this key's signature of the message. */
  verify(message: Message, signatures: readonly string[]): Awaitable<boolean>;
}

/** A key that is not a public one. */
export interface SecretKey extends Key {
  sign(message: Message): Awaitable<string>;
}
