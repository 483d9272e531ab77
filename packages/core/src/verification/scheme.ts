import type { TypedEvent } from "../delivery/event-types.js";
import { type Answer, jsonAnswer } from "../http/answer.js";
import type { RequestHead } from "../http/request.js";
import type { Awaitable } from "../util/awaitable.js";
import { assertFits, type Copy, THIS_COPY } from "../util/copies.js";
import { DAY_MS } from "../util/limits.js";
import { hasMethods, wrongOption } from "../util/option-checks.js";
import type { RetryRules } from "./retries.js";
import type { Key } from "./signing/key.js";
import type { SignatureHeaders, Signing } from "./signing/signing.js";

declare const events: unique symbol;

/** A sender of webhooks. Get one from `hooklatch/providers` and pass it on. */
export interface Provider<Events = TypedEvent> {
  readonly [events]: Events;
}

/** What a genuine body says. */
export interface ParsedBody {
  type: string;
  event: unknown;
  id?: Awaitable<string | undefined>;
  /** For a sender whose signed time is in the body. */
  signedAt?: number;
  attempt?: number | undefined;
}

/** What a sender's rule says of an event. It reads a body that nobody has checked, so the inbox takes only the values that fit. */
export interface About {
  /** Events of one subject run one at a time. */
  subject?: unknown;
  /** For erasure: an id, or a list of up to four ids of one person. */
  person?: unknown;
  /** In epoch milliseconds. It is undefined if the event states no time, and `NaN` if that cannot be read. */
  happenedAt?: unknown;
  /** A whole number that orders a subject's events of the same time, the lowest first. It is 0 by default. */
  rank?: unknown;
  /** One line for people. */
  summary?: unknown;
  /** For a message of a chat: whether the person wrote it, or the account that they talk to. */
  speaker?: "person" | "account" | undefined;
}

/** How a sender puts several items into one request. An *envelope* is an event in the sender's own shape that holds one item. */
export interface Batching {
  /** Gives an envelope for each item, in their order, or none if the event cannot be taken apart without losing something. */
  split(event: unknown): unknown[];
  /**
   * It must be the same however the item is batched, and never the same for two distinct items. `readContent` must give this id too
   * for a request of one item, since such a request is not split.
   */
  idOf(envelope: unknown): Awaitable<string>;
  /** Gives one event that holds the items of these envelopes, which are all from one request. */
  join(envelopes: readonly unknown[]): unknown;
}

/** How a sender delivers, and what it expects back. */
export interface SenderRules extends RetryRules {
  readonly methods: readonly string[];
  readonly timeoutMs: number;
  readonly toleranceMs: number;
  /** The default in place of `toleranceMs`, where that is long only because an id stops replays and the endpoint keeps none for so long. */
  readonly shortToleranceMs?: number;
  readonly retentionMs: number;
  readonly maxBodyBytes: number;
  /** The 2xx statuses that it takes as success, if not all. Any other 2xx is sent as the first of these. */
  readonly successStatuses?: readonly number[] | undefined;
  /** Its own answer to a delivery that needs no handler, where JSON will not do. */
  readonly acknowledgement?: Answer | undefined;
}

/** What a `Provider` is inside. */
export interface Scheme extends Signing, SenderRules {
  readonly name: string;
  readonly copy?: Copy;
  /** Tells `sign` which sender this is, where the name does not. */
  readonly variant?: string;
  /** What `sign` needs to know of a sender that a user declared. */
  readonly declared?: { timeField: string | undefined; idField: string | undefined; form: boolean };
  /** Says what else was signed beside the body, for the message of a signature that does not match. */
  explainMismatch?(head: RequestHead): string;
  /** Runs on a genuine body only. Throws `invalid_payload`. */
  readContent(body: Uint8Array, head: RequestHead, signed: SignatureHeaders): ParsedBody;
  /** Rejects with `invalid_payload` if a genuine event does not fit the user's schema. See `withSchemas`. */
  checkEvent?(event: TypedEvent): Promise<void>;
  /** How `readContent` gets the event from a body, if not as JSON. The inbox reads stored bodies with it. */
  parseEvent?(body: Uint8Array, url: string): unknown;
  /** Whether `parseEvent` reads the URL, so that the inbox must store it. */
  readonly eventNeedsUrl?: boolean;
  /** The version that some of a list's tenants may have, whose headers are kept too while a request's tenant is not known. */
  readonly olderVersion?: Scheme;
  /** The headers that it reads beside those of the signature, or `"unknown"` where a user's function reads them. */
  readonly otherHeaders?: readonly string[] | "unknown";
  /** What an id or a type may be stored as, if it is given as the sender shows it. */
  storedForms?(field: "id" | "type", shown: string): string[];
  /** The body's fields that hold a credential, at any depth. Whatever shows a body hides them. */
  readonly secretFields?: readonly string[];
  /** Those of `secretFields` that an inbox removes from a JSON body before it stores it. */
  readonly unstoredFields?: readonly string[];
  /** What an event is about, for the inbox. Without it, a sender's events are independent of each other. */
  about?(event: TypedEvent): About;
  readonly batching?: Batching;
  /** Gives the `items` of a delivery or a job. */
  listItems?(event: unknown): readonly unknown[];
  /** The body's field that repeats an id which is signed in a header. */
  readonly signedIdField?: string;
  /** Answers an unsigned probe, before any signature is asked for. */
  probe?(head: RequestHead, readBody: () => Awaitable<Uint8Array>): Awaitable<Answer | undefined>;
  /** Answers a genuine request that is not an event. An answer that needs the key that signed it is given as a function. */
  handshake?(delivery: TypedEvent): Answer | ((key: Key) => Promise<Answer>) | undefined;
}

export function defineProvider<Events>(
  declared: Omit<Scheme, keyof SenderRules> & Partial<SenderRules> & RetryRules,
): Provider<Events> {
  const scheme: Scheme = {
    copy: THIS_COPY,
    methods: ["POST"],
    timeoutMs: 10_000,
    toleranceMs: 300_000,
    retentionMs: 7 * DAY_MS,
    maxBodyBytes: 10 * 2 ** 20,
    ...declared,
  };
  return scheme as unknown as Provider<Events>;
}

/** The answer to a delivery that has been stored, or was known already. */
export function acknowledge(rules: SenderRules, status: Acknowledged): Answer {
  const [success = 200] = rules.successStatuses ?? [];
  if (success === 204) return { status: 204, headers: {}, body: "" };
  return rules.acknowledgement ?? jsonAnswer(success, { status });
}

export type Acknowledged = "stored" | "duplicate" | "ignored";

export function isProvider(value: unknown): value is Provider {
  return hasMethods(value, "readSignatureHeaders");
}

export function schemeOf(provider: Provider): Scheme {
  const expected = "what a function from hooklatch/providers returns, such as deskcomm() with its parentheses";
  if (!isProvider(provider)) throw wrongOption("provider", expected, provider);
  const scheme = provider as unknown as Scheme;
  assertFits("This provider", scheme.copy);
  return scheme;
}

/** Whether the request has this sender's signature headers, be they right or wrong. */
export function isSigned(scheme: Scheme, head: RequestHead): boolean {
  try {
    scheme.readSignatureHeaders(head);
    return true;
  } catch {
    return false;
  }
}
