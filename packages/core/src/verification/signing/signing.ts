import type { RequestHead } from "../../http/request.js";
import type { Awaitable } from "../../util/awaitable.js";
import type { Message } from "../../util/bytes.js";
import type { Key } from "./key.js";

/** Where a sender puts its signature, and what the signature covers. */
export interface Template {
  /** Each header's format, by lower-case name, with `{signature}`, `{time}` and `{id}` for its values. */
  headers: Readonly<Record<string, string>>;
  /** What parts a header's entries. Entries may then come in any order, and signatures may repeat. */
  separator?: string | undefined;
  /** The signed text, with `{body}`, `{time}` and `{id}`. */
  signedText: string;
  /** Milliseconds in one unit of `{time}`. A second by default. */
  unitMs?: number | undefined;
  /** Gives `{time}` in epoch milliseconds, where it is not a plain count of `unitMs`. */
  readTime?(time: string): number;
  /** Whether `{time}` is in ISO 8601, and not digits. It is then malformed if `readTime` gives `NaN`. */
  timeIsText?: boolean;
  /** Text that an id may not hold, since a forger could then move the border between it and the body. */
  idBorder?: string | undefined;
  /** Names the likely cause when the headers are refused. */
  hint?(head: RequestHead): string | undefined;
}

/** What the signature headers say, as sent. */
export interface SignatureHeaders {
  signatures: string[];
  time?: string;
  id?: string;
}

/** How a sender proves that a request is its own. */
export interface Signing {
  readonly template: Template;
  /** Whether the secret itself travels in the request. */
  readonly sendsSecret?: boolean;
  /** Throws if the secret cannot be a key of this sender's. */
  readKey(secret: string | Uint8Array): Key;
  /** Throws `missing_signature` or `malformed_signature`. */
  readSignatureHeaders(head: RequestHead): SignatureHeaders;
  /** What the sender may have signed: one message, unless the request leaves it in doubt. */
  messages(signed: SignatureHeaders, body: Uint8Array, head: RequestHead): Awaitable<Message[]>;
}
