import { toRequestHead } from "../http/request.js";
import type { Signer } from "../providers/simulator.js";
import { toBytes, toText } from "../util/bytes.js";
import { assertOption, rejectUnknownOptions, toClock } from "../util/option-checks.js";
import { type Fields, isFields, parseObject } from "../verification/payload.js";
import { type Provider, type Scheme, schemeOf } from "../verification/scheme.js";
import type { Key } from "../verification/signing/key.js";
import { readKeys, type Secret } from "../verification/signing/secrets.js";
import { typeOfSample } from "./sample.js";
import { signedTime, simulatorOf } from "./simulator-of.js";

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
  /** For senders that name the event in a header. By default it is the type of the sample given as `body`. */
  type?: string | undefined;
  /** For senders that sign the URL, or add to its query. */
  url?: string | undefined;
}

type SignedHead = {
  headers: Record<string, string>;
  /** Where to send the request, if the sender added to the query of the URL that it was given. */
  url?: string;
};

type Signed<Body> = SignedHead & {
  /** It is always there. Were it declared so, TypeScript would refuse `{ method: "POST", ...signed }`. */
  method?: "POST";
  body: Body;
};

/** Bytes in an `ArrayBuffer`, which are the only ones that the types of `fetch` take. Older TypeScript has no name for them. */
type PlainBytes = ReturnType<Uint8Array["slice"]>;

/**
 * Signs a request as its sender would, for testing a handler.
 *
 * @example
 * await fetch(url, await sign({ provider: zazz(), secret, body: { eventType: "webhook.test" } }));
 */
export function sign<Body extends Uint8Array>(options: SignOptions<Body>): Promise<Signed<Body & PlainBytes>>;
export function sign(options: SignOptions<unknown>): Promise<Signed<string>>;
export async function sign(options: SignOptions<unknown>): Promise<Signed<string | Uint8Array>> {
  rejectUnknownOptions(options, ["provider", "secret", "body", "now", "id", "type", "url"]);
  const scheme = schemeOf(options.provider);
  const nowMs = toClock(options.now)();
  const body = serialise(scheme, options.body, nowMs);
  const { secret, id, url, type = typeOfSample(options.body) } = options;
  return { method: "POST", ...(await signHead(scheme, secret, toBytes(body), { nowMs, id, url, type })), body };
}

export function serialise(scheme: Scheme, body: unknown, nowMs: number): string | Uint8Array {
  assertOption(body !== undefined, "body", "text, bytes or a JSON value");
  if (typeof body === "string" || body instanceof Uint8Array) return body;
  if (!isFields(body)) return JSON.stringify(body);
  const { timeFields, form } = simulatorOf(scheme);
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

/** Every header that the sender would send with these bytes, and its URL if that is not the given one. */
export async function signHead(
  scheme: Scheme,
  secrets: Secret,
  body: Uint8Array,
  { nowMs, id: givenId, url: givenUrl, type, attempt = 1 }: AttemptDetails,
): Promise<SignedHead> {
  const { idField, idHeader, otherHeaders, query, readSigner = scheme.readKey } = simulatorOf(scheme);
  const keys = readKeys({ ...scheme, readKey: readSigner as (secret: string | Uint8Array) => Key }, secrets);
  const first = keys.findIndex(Boolean);
  const key = keys[first] as Key & Signer;
  const secret = [secrets].flat()[first] as string | Uint8Array;
  const fields = fieldsOf(body);
  const ownId = idField && fields[idField];
  const id = givenId ?? (typeof ownId === "string" && ownId ? ownId : crypto.randomUUID());
  const request = { body, fields, nowMs, id, attempt, type, secret };
  const headers = {
    "content-type": /^\w+=/.test(toText(body.subarray(0, 100)))
      ? "application/x-www-form-urlencoded"
      : "application/json",
    ...(idHeader && { [idHeader]: id }),
    ...(await otherHeaders?.(request, key)),
  };
  const url = withParameters(givenUrl, (await query?.(request, key)) ?? {});

  const signed = { signatures: [], id, time: String(signedTime(scheme, nowMs)) };
  const [message] = await scheme.messages(signed, body, toRequestHead({ ...headers, host: NO_HOST }, "POST", url));
  assertOption(
    message && !(typeof message[0] === "string" && message[0].includes(NO_HOST)),
    "url",
    "the whole URL that the request goes to, since this sender signs it",
  );
  const values = { ...signed, signature: await key.sign(message) };
  const signatureHeaders = Object.entries(scheme.template.headers).map(([name, format]) => [
    name,
    format.replace(/\{(\w+)\}/g, (_, field: "signature" | "time" | "id") => values[field]),
  ]);
  return { headers: { ...headers, ...Object.fromEntries(signatureHeaders) }, ...(url && url !== givenUrl && { url }) };
}

/** A URL that has these parameters already stays as it was written, and one without an origin gains none. */
function withParameters(url: string | undefined, parameters: Record<string, string>): string | undefined {
  const origin = `https://${NO_HOST}`;
  const target = new URL(url ?? "/", origin);
  const missing = Object.entries(parameters).filter(([name, value]) => target.searchParams.get(name) !== value);
  for (const [name, value] of missing) target.searchParams.set(name, value);
  return missing.length ? target.href.replace(origin, "") : url;
}

export function fieldsOf(body: Uint8Array): Fields {
  try {
    return parseObject(body);
  } catch {
    return {};
  }
}
