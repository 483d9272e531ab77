import { hmacKey } from "#hmac";
import type { EventsBy, EventsOr, TypedEvent } from "../delivery/event-types.js";
import { idFrom } from "../delivery/key.js";
import type { RequestHead } from "../http/request.js";
import { isPromiseLike } from "../util/awaitable.js";
import { assertOption, assertText, rejectUnknownOptions, wholeNumber, wrongOption } from "../util/option-checks.js";
import { catchRejection } from "../util/rejections.js";
import { type Fields, invalidPayload, isoTime, parseForm, parseObject, typeOf } from "../verification/payload.js";
import { type RetryRules, serverErrors } from "../verification/retries.js";
import { defineProvider, type Provider, type SenderRules } from "../verification/scheme.js";
import { base64, base64url, fromBase64, fromHex, hex } from "../verification/signing/encodings.js";
import { type Algorithm, DIGEST_BYTES } from "../verification/signing/key.js";
import { decodeSecret } from "../verification/signing/secrets.js";
import type { Template } from "../verification/signing/signing.js";
import { hmacSigning } from "../verification/signing/template.js";
import { type Probe, withProbe } from "./declared-probe.js";

/** Runs on a genuine body. Headers that are not in the signed text can be changed by whoever replays it. */
type Reader = (event: Fields, header: (name: string) => string | undefined) => unknown;

interface Declaration<Field extends string> {
  name: string;
  /** Each header's format, with `{signature}`, `{time}` and `{id}` for its values: `"t={time},v1={signature}"`. */
  headers: Readonly<Record<string, string>>;
  /** What parts a header's entries. They may then come in any order, and signatures may repeat. */
  separator?: string;
  /** What is signed, with `{body}`, `{time}` and `{id}`: `"{time}.{body}"`. */
  signedText: `${string}{body}${string}`;
  /** `sha256` by default. */
  algorithm?: Algorithm;
  /** The signature's. `hex` by default. */
  encoding?: keyof typeof ENCODINGS;
  /** How the secret's text becomes the key. `text` by default. */
  secretEncoding?: "text" | "base64" | "hex";
  /** Taken off the secret before it is decoded. */
  secretPrefix?: string;
  /** The unit of the signed time. `s` by default. */
  timeUnit?: "s" | "ms";
  /** The body's field that holds the time of sending, for a sender that has it in no header. */
  timeField?: string;
  /** `json` by default. */
  bodyFormat?: "json" | "form";
  /** The body's field that holds the id, or a function. By default it is `{id}`, if there is one. */
  id?: string | Reader;
  /** The body's field that names the event, or a function. `type` by default. */
  type?: Field | Reader;
  toleranceMs?: number;
  retentionMs?: number;
  /** How long the sender waits for an answer. */
  timeoutMs?: number;
  maxBodyBytes?: number;
  /** The 2xx statuses that the sender takes as success, if not all. Any other 2xx is sent as the first. */
  successStatuses?: readonly number[];
  /** The status that the sender retries, if it does not retry every 5xx. A throw and each of our own 5xx are sent as it. */
  retryStatus?: number;
  /**
   * Names an unsigned set-up request (GET, HEAD or POST), which gets an empty 200 and never reaches the handler. Anyone can
   * send what it reads. It is not asked about a request that has a signature, or a body of 1,000 bytes or more.
   */
  probe?: Probe;
}

type DeclaredEvent<Field extends string, Body> = [EventsBy<Field, Body>] extends [never]
  ? TypedEvent<string, [Body] extends [never] ? Record<string, unknown> : Body>
  : EventsOr<Body, EventsBy<Field, Body>>;

const ENCODINGS = { hex, base64, base64url };
const LIMITS = ["toleranceMs", "retentionMs", "timeoutMs", "maxBodyBytes"] as const;

/**
 * Declares a sender that signs with an HMAC. The provider verifies, and signs through `sign`.
 *
 * @example
 * const acme = hmacProvider<AcmeEvent>({
 *   name: "acme",
 *   headers: { "Acme-Signature": "t={time},v1={signature}" },
 *   separator: ",",
 *   signedText: "{time}.{body}",
 *   id: "id",
 * });
 */
export function hmacProvider<Body extends object = never, Field extends string = "type">(
  declaration: Declaration<NoInfer<Field>> | (Declaration<string> & ([Body] extends [never] ? unknown : never)),
): Provider<DeclaredEvent<Field, Body>> {
  const { name, algorithm = "sha256", encoding = "hex", secretEncoding = "text", secretPrefix = "" } = declaration;
  const { timeUnit = "s", timeField, bodyFormat = "json", id, type = "type" } = declaration;
  const choices = { algorithm, encoding, secretEncoding, timeUnit, bodyFormat };
  const allowed = {
    algorithm: Object.keys(DIGEST_BYTES),
    encoding: Object.keys(ENCODINGS),
    secretEncoding: ["text", "base64", "hex"],
    timeUnit: ["s", "ms"],
    bodyFormat: ["json", "form"],
  };
  rejectUnknownOptions(declaration, [
    ...["name", "headers", "separator", "signedText", "secretPrefix", "timeField", "id", "type"],
    ...["successStatuses", "retryStatus", "probe", ...LIMITS, ...Object.keys(choices)],
  ]);
  assertText("name", name, "text that names the sender");
  for (const option of Object.keys(choices) as (keyof typeof choices)[]) {
    assertOption(allowed[option].includes(choices[option]), option, `one of ${allowed[option].join(", ")}`);
  }
  assertOption(
    !secretPrefix || secretEncoding !== "text",
    "secretPrefix",
    'left out unless "secretEncoding" is base64 or hex, since a text secret is used whole',
  );

  for (const [option, source] of Object.entries({ id: id || "", type })) {
    if (typeof source !== "string" && typeof source !== "function")
      throw wrongOption(option, "a field's name or a function", source);
  }

  const unitMs = timeUnit === "s" ? 1000 : 1;
  const template = { ...readTemplate(declaration), unitMs };
  const timed = template.signedText.includes("{time}");
  assertOption(!timed || !timeField, "timeField", "left out where a header holds the time");
  assertOption(
    timed || timeField || declaration.toleranceMs === undefined,
    "toleranceMs",
    "left out, since this sender signs no time to check",
  );

  const parseEvent = bodyFormat === "form" ? parseForm : parseObject;
  const decode = secretEncoding === "hex" ? fromHex : fromBase64;

  return defineProvider({
    name,
    declared: { timeField, idField: typeof id === "string" ? id : undefined, form: bodyFormat === "form" },
    ...readSenderRules(declaration),
    ...hmacSigning(template, algorithm, ENCODINGS[encoding]),
    readKey: (secret) =>
      hmacKey(
        algorithm,
        ENCODINGS[encoding],
        secretEncoding === "text" ? secret : decodeSecret(secret, decode, secretEncoding, secretPrefix),
      ),
    ...(declaration.probe !== undefined && withProbe(declaration.probe, template)),
    parseEvent,
    // A function that takes the event alone reads no header.
    otherHeaders: [id, type].some((source) => typeof source === "function" && source.length !== 1) ? "unknown" : [],
    readContent(body, head, signed) {
      const event = parseEvent(body);
      return {
        event,
        type: typeOf(readValue("type", type, event, head)),
        id: id ? idFrom(readValue("id", id, event, head), body) : signed.id,
        ...(timeField && { signedAt: readTime(event[timeField], unitMs) }),
      };
    },
  });
}

/** A promise would count as no id, and every copy of the delivery would then run. */
function readValue(option: "id" | "type", source: string | Reader, event: Fields, head: RequestHead): unknown {
  if (typeof source === "string") return event[source];
  const value = catchRejection(source(event, (header) => head.header(header.toLowerCase())));
  if (!isPromiseLike(value)) return value;
  throw new TypeError(
    `The declaration's "${option}" function gave a promise, where a value is expected at once. Write it without async.`,
  );
}

/** Whatever a header gives must be signed, or its age would prove nothing and its id would stop no replay. */
function readTemplate({ headers, separator, signedText }: Declaration<string>): Template {
  assertOption(typeof headers === "object" && headers, "headers", "an object of header names and their formats");
  assertOption(
    separator === undefined || (typeof separator === "string" && separator),
    "separator",
    'the text between a header\'s entries, such as ","',
  );
  for (const [header, format] of Object.entries(headers))
    assertText(`headers.${header}`, format, 'a format such as "v1={signature}"');
  const entries = Object.values(headers).flatMap((format) => (separator ? format.split(separator) : format));
  const given = entries.map((entry) => /^[^{}]*\{(signature|time|id)\}\s*$/.exec(entry)?.[1]);
  assertOption(
    given.every(Boolean),
    "headers",
    'an object of formats that each end in {signature}, {time} or {id}. If a header has several such entries, give the text between them as "separator"',
  );
  assertOption(given.includes("signature"), "headers", "an object in which one format holds {signature}");

  // Anything that looks like a value counts, or {query.id} would be signed as literal text and match nothing.
  const signed: string[] = String(signedText).match(/\{[^{}"']+\}/g) ?? [];
  const expected = [...new Set(["body", ...given.filter((field) => field !== "signature")])].map(
    (field) => `{${field}}`,
  );
  const exact = expected.every((field) => signed.includes(field)) && signed.every((field) => expected.includes(field));
  assertOption(
    exact,
    "signedText",
    `text with ${expected.join(", ")} and no other placeholder. A time or an id that is in "headers" must be signed, and one that is signed must be in "headers"`,
  );

  assertOption(
    !/\{id\}\{body\}|\{body\}\{id\}/.test(signedText),
    "signedText",
    "written with some text between {id} and {body}, or a forger could move the border between them",
  );
  const [, before, after] = /\{id\}([^{]+)\{body\}|\{body\}([^{]+)\{id\}/.exec(signedText) ?? [];
  const named = Object.entries(headers).map(([header, format]) => [header.toLowerCase(), format]);
  return { headers: Object.fromEntries(named), separator, signedText, idBorder: before ?? after };
}

function readSenderRules(declaration: Declaration<string>): Partial<SenderRules> & RetryRules {
  const { successStatuses, retryStatus } = declaration;
  const limits = LIMITS.flatMap((limit) =>
    declaration[limit] === undefined ? [] : [[limit, wholeNumber(limit, declaration[limit], 1)]],
  );
  assertOption(successStatuses?.length !== 0, "successStatuses", "left out, or a list of at least one status");
  for (const status of successStatuses ?? []) wholeNumber("successStatuses", status, 200, 299);
  if (retryStatus !== undefined) wholeNumber("retryStatus", retryStatus, 400, 599);
  // Nothing is known of the statuses that a declaration does not name, so the usual ones are assumed only without it.
  const retries = retryStatus === undefined ? serverErrors : (status: number) => status === retryStatus;
  return { ...Object.fromEntries(limits), successStatuses, retries, retryStatus };
}

function readTime(value: unknown, unitMs: number): number {
  const time = typeof value === "number" || /^\d+$/.test(String(value)) ? Number(value) * unitMs : isoTime(value);
  if (!Number.isFinite(time)) throw invalidPayload("has no readable time in the declared timeField");
  return time;
}
