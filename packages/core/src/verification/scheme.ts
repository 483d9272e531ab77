import type { TypedEvent } from "../delivery/event-types.js";
import { type Answer, jsonAnswer } from "../http/answer.js";
import type { RequestHead } from "../http/request.js";
import type { Awaitable } from "../util/awaitable.js";
import { DAY_MS } from "../util/limits.js";
import { hasMethods, wrongOption } from "../util/option-checks.js";
import type { RetryRules } from "./retries.js";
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

/** How a sender delivers, and what it expects back. */
export interface SenderRules extends RetryRules {
  readonly methods: readonly string[];
  readonly timeoutMs: number;
  readonly toleranceMs: number;
  readonly retentionMs: number;
  readonly maxBodyBytes: number;
  /** The 2xx statuses that it takes as success, if not all. Any other 2xx is sent as the first of these. */
  readonly successStatuses?: readonly number[] | undefined;
  readonly duplicate: Answer;
}

/** What a `Provider` is inside. */
export interface Scheme extends Signing, SenderRules {
  readonly name: string;
  /** Tells `sign` which sender this is, where the name does not. */
  readonly variant?: string;
  /** What `sign` needs to know of a sender that a user declared. */
  readonly declared?: { timeField: string | undefined; idField: string | undefined; form: boolean };
  /** Runs on a genuine body only. Throws `invalid_payload`. */
  readContent(body: Uint8Array, head: RequestHead, signed: SignatureHeaders): ParsedBody;
  /** Answers an unsigned probe, before any signature is asked for. */
  probe?(head: RequestHead, readBody: () => Awaitable<Uint8Array>): Awaitable<Answer | undefined>;
  /** Answers a genuine request that is not an event. */
  handshake?(delivery: TypedEvent): Answer | undefined;
}

export function defineProvider<Events>(
  declared: Omit<Scheme, keyof SenderRules> & Partial<SenderRules> & RetryRules,
): Provider<Events> {
  const scheme: Scheme = {
    methods: ["POST"],
    timeoutMs: 10_000,
    toleranceMs: 300_000,
    retentionMs: 7 * DAY_MS,
    maxBodyBytes: 10 * 2 ** 20,
    duplicate: jsonAnswer(200, { status: "duplicate" }),
    ...declared,
  };
  return scheme as unknown as Provider<Events>;
}

export function isProvider(value: unknown): value is Provider {
  return hasMethods(value, "readSignatureHeaders");
}

export function schemeOf(provider: Provider): Scheme {
  if (isProvider(provider)) return provider as unknown as Scheme;
  const expected = "what a function from hooklatch/providers returns, such as deskcomm() with its parentheses";
  throw wrongOption("provider", expected, provider);
}
