import { toRequestHead } from "../http/request.js";
import { toBytes, toText } from "../util/bytes.js";
import { assertOption, rejectUnknownOptions, toClock } from "../util/option-checks.js";
import { type Fields, isFields, parseObject } from "../verification/payload.js";
import { type Provider, type Scheme, schemeOf } from "../verification/scheme.js";
import type { Key } from "../verification/signing/key.js";
import { readKeys, type Secret } from "../verification/signing/secrets.js";
import type { Signer } from "./private-keys.js";
import { sendingOf, signedTime } from "./sending.js";

interface SignOptions<Body> {
  provider: Provider;
  /** Of a list, the first signs. Where a public key verifies, this is its private key. */
  secret: Secret;
  /** Text and bytes are signed as they are. Any other value is sent as JSON, or as a form if the sender sends forms. */
  body: Body;
  /** Epoch milliseconds, or a clock that returns them. */
  now?: number | (() => number) | undefined;
  /** For senders that put the id in a header. By default it is the body's, or a random one. */
  id?: string | undefined;
  /** For senders that sign the URL. */
  url?: string | undefined;
}

type Signed<Body> = { headers: Record<string, string>; body: Body };

/**
 * Signs a request as its sender would, for testing a handler.
 *
 * @example
 * const { headers, body } = await sign({ provider: zazz(), secret, body: { eventType: "webhook.test" } });
 * await fetch(url, { method: "POST", headers, body });
 */
export function sign<Body extends Uint8Array>(options: SignOptions<Body>): Promise<Signed<Body>>;
export function sign(options: SignOptions<unknown>): Promise<Signed<string>>;
export async function sign(options: SignOptions<unknown>): Promise<Signed<string | Uint8Array>> {
  rejectUnknownOptions(options, ["provider", "secret", "body", "now", "id", "url"]);
  const scheme = schemeOf(options.provider);
  const nowMs = toClock(options.now)();
  const body = serialise(scheme, options.body, nowMs);
  const headers = await signHeaders(scheme, options.secret, toBytes(body), { nowMs, id: options.id, url: options.url });
  return { headers, body };
}

export function serialise(scheme: Scheme, body: unknown, nowMs: number): string | Uint8Array {
  assertOption(body !== undefined, "body", "text, bytes or a JSON value");
  if (typeof body === "string" || body instanceof Uint8Array) return body;
  if (!isFields(body)) return JSON.stringify(body);
  const { timeFields, form } = sendingOf(scheme);
  // A sender that signs its time in the body gets it there, unless the body has one.
  const fields = { ...timeFields?.(nowMs), ...body };
  if (!form) return JSON.stringify(fields);
  return String(
    new URLSearchParams(
      Object.entries(fields).flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)])),
    ),
  );
}

/** Shows up in the message of a sender that signs the URL, if it was given none. */
const NO_HOST = "no-host.invalid";

export interface AttemptDetails {
  nowMs: number;
  id?: string | undefined;
  url?: string | undefined;
  type?: string | undefined;
  attempt?: number | undefined;
}

/** Every header that the sender would send with these bytes. */
export async function signHeaders(
  scheme: Scheme,
  secret: Secret,
  body: Uint8Array,
  { nowMs, id: givenId, url, type, attempt = 1 }: AttemptDetails,
): Promise<Record<string, string>> {
  const { idField, otherHeaders, readSigner = scheme.readKey } = sendingOf(scheme);
  const key = readKeys({ ...scheme, readKey: readSigner as (secret: string | Uint8Array) => Key }, secret).find(
    Boolean,
  ) as Key & Signer;
  const fields = fieldsOf(body);
  const ownId = idField && fields[idField];
  const id = givenId ?? (typeof ownId === "string" && ownId ? ownId : crypto.randomUUID());
  const headers = {
    "content-type": /^\w+=/.test(toText(body.subarray(0, 100)))
      ? "application/x-www-form-urlencoded"
      : "application/json",
    ...(await otherHeaders?.({ body, fields, nowMs, id, attempt, type }, key)),
  };

  const signed = { signatures: [], id, time: String(signedTime(scheme, nowMs)) };
  const [message] = await scheme.messages(signed, body, toRequestHead({ host: NO_HOST }, "POST", url));
  assertOption(
    message && !(typeof message[0] === "string" && message[0].includes(NO_HOST)),
    "url",
    "the whole URL that the request goes to, since this sender signs it. If it has a bodySHA256 parameter, that must be the body's hash",
  );
  const values = { ...signed, signature: await key.sign(message) };
  const signatureHeaders = Object.entries(scheme.template.headers).map(([name, format]) => [
    name,
    format.replace(/\{(\w+)\}/g, (_, field: "signature" | "time" | "id") => values[field]),
  ]);
  return { ...headers, ...Object.fromEntries(signatureHeaders) };
}

export function fieldsOf(body: Uint8Array): Fields {
  try {
    return parseObject(body);
  } catch {
    return {};
  }
}
