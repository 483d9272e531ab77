import type { VerifiedEvent } from "../delivery/delivery.js";
import { WebhookError } from "../delivery/errors.js";
import type { RequestHead } from "../http/request.js";
import { type Awaitable, isPromiseLike } from "../util/awaitable.js";
import type { Message } from "../util/bytes.js";
import type { Scheme } from "./scheme.js";
import type { Keys } from "./signing/secrets.js";
import type { SignatureHeaders } from "./signing/signing.js";

export interface AgeCheck {
  readonly toleranceMs: number;
  now(): number;
}

/** Some senders put a character set in Content-Encoding. For such a label the signature decides. */
const COMPRESSION = /\b(gzip|deflate|br|compress|zstd|dcb|dcz)\b/i;

/** What can be refused before the signature headers are looked at. */
export function checkMethodAndEncoding({ name, methods }: Scheme, head: RequestHead): void {
  if (!methods.includes(head.method)) {
    throw new WebhookError(
      "method_not_allowed",
      `${name} sends ${methods.join(" or ")}, and this request is a ${head.method}. Check for a redirect that changes the method, or a guard that covers other routes.`,
    );
  }
  if (COMPRESSION.test(head.header("content-encoding") ?? "")) {
    throw new WebhookError(
      "unsupported_encoding",
      "The body is compressed, and hooklatch decompresses nothing that is not yet verified. Turn request compression off at the sender or the proxy.",
    );
  }
}

/** Signature, then age, then content: nothing is parsed, and no request is called stale, until it is known to be genuine. */
export async function authenticate(
  scheme: Scheme,
  keys: Keys,
  head: RequestHead,
  signed: SignatureHeaders,
  body: Uint8Array,
  age: AgeCheck,
): Promise<VerifiedEvent> {
  const secretIndex = await findMatchingKey(keys, scheme.messages(signed, body, head), signed.signatures);
  if (secretIndex === undefined) {
    const more = scheme.explainMismatch ? ` ${scheme.explainMismatch(head)}` : "";
    throw new WebhookError(
      "invalid_signature",
      `The signature does not match these ${body.length} bytes. Check that the secret is the sender's current one, and that nothing rewrites the body.${more}`,
    );
  }
  const { unitMs = 1000 } = scheme.template;
  const headerTime = headerTimeOf(scheme, signed);
  checkAge(headerTime, unitMs, age);
  const { type, event, id: reading, attempt, signedAt } = scheme.readContent(body, head, signed);
  checkAge(signedAt, 1, age);
  const items = scheme.listItems?.(event);
  const id = isPromiseLike(reading) ? await reading : reading;
  return { type, event, items, id, rawBody: body, signedAt: headerTime ?? signedAt, attempt, secretIndex };
}

/** The signed time that a request's headers state, in epoch milliseconds. */
export function headerTimeOf(
  { template: { readTime, unitMs = 1000 } }: Scheme,
  { time }: SignatureHeaders,
): number | undefined {
  return time ? (readTime?.(time) ?? Number(time) * unitMs) : undefined;
}

/** Gives the index of the first key that signed one of the messages. */
async function findMatchingKey(
  keys: Keys,
  messages: Awaitable<Message[]>,
  signatures: string[],
): Promise<number | undefined> {
  for (const message of isPromiseLike(messages) ? await messages : messages) {
    for (let index = 0; index < keys.length; index++) {
      const matches = keys[index]?.verify(message, signatures);
      if (isPromiseLike(matches) ? await matches : matches) return index;
    }
  }
  return undefined;
}

function checkAge(signedAt: number | undefined, unitMs: number, { now, toleranceMs }: AgeCheck): void {
  if (signedAt === undefined) return;
  const nowMs = now();
  const offMs = Math.abs(Math.floor(nowMs / unitMs) * unitMs - signedAt);
  if (offMs <= toleranceMs) return;
  // A time that is off by half the age of the epoch is in another unit.
  const advice =
    offMs > nowMs / 2
      ? `The time is in the wrong unit: it must be in ${unitMs > 1 ? "seconds" : "milliseconds"}.`
      : "Unless it is a replay, check both clocks.";
  throw new WebhookError(
    "stale_timestamp",
    `The signed time is ${offMs / 1000} s ${nowMs > signedAt ? "behind" : "ahead of"} this clock, and toleranceMs allows ${toleranceMs / 1000} s. ${advice}`,
  );
}
