import type { VerifiedEvent } from "../delivery/delivery.js";
import { isWebhookError, WebhookError } from "../delivery/errors.js";
import type { Answer } from "../http/answer.js";
import { tooLarge } from "../http/body.js";
import { type Awaitable, isPromiseLike } from "../util/awaitable.js";
import { authenticate } from "../verification/authenticate.js";
import type { Scheme } from "../verification/scheme.js";
import type { Key } from "../verification/signing/key.js";
import type { Keys } from "../verification/signing/secrets.js";
import type { Exchange } from "./exchange.js";
import type { KeepRefused } from "./intake.js";

/** Whom a request is for, and how that party's requests are signed. */
export interface Endpoint {
  readonly tenant: string | undefined;
  readonly scheme: Scheme;
  /** Gives no keys for an unknown tenant. It is called only once the signature headers have been read. */
  keys(): Awaitable<Keys>;
  /** What the log says if it gives none. */
  readonly whyNoKeys?: string;
}

export type Authenticated =
  | { readonly kind: "event"; readonly endpoint: Endpoint; readonly verified: VerifiedEvent }
  /** A sender's set-up request, which the provider answers itself. */
  | { readonly kind: "handshake"; readonly answer: Answer };

/** The first step of a request, which finds whom it is for and proves it genuine, or throws a refusal. */
export type Recognize<Context> = (exchange: Exchange<Context>) => Promise<Authenticated>;

/** Gives a function that reads the request's body, once however often it is called. */
export function bodyReader<Context>({ incoming, settings }: Exchange<Context>): () => Awaitable<Uint8Array> {
  let reading: Awaitable<Uint8Array> | undefined;
  return () => {
    const limit = settings.maxBodyBytes;
    if (Number(incoming.header("content-length")) > limit) throw tooLarge(limit);
    reading ??= incoming.readBody(limit);
    return reading;
  };
}

/** Reads the request and proves it genuine. The headers come first, so that most forgeries cost no body. */
export async function authenticateRequest<Context>(
  exchange: Exchange<Context>,
  endpoint: Endpoint,
  keepRefused?: KeepRefused,
  readBody: () => Awaitable<Uint8Array> = bodyReader(exchange),
): Promise<Authenticated> {
  const { incoming, settings, report } = exchange;
  const { scheme } = endpoint;
  exchange.scheme = scheme;
  report.facts.tenant = endpoint.tenant;

  const probeAnswer = scheme.probe && (await scheme.probe(incoming, readBody));
  if (probeAnswer) return { kind: "handshake", answer: probeAnswer };

  const signed = scheme.readSignatureHeaders(incoming);
  const finding = endpoint.keys();
  const keys = isPromiseLike(finding) ? await finding : finding;
  const body = await readBody();
  // This is said only now, so that an unknown tenant gets the very answers that a forger gets.
  if (keys.length === 0) {
    throw new WebhookError(
      "invalid_signature",
      endpoint.whyNoKeys ??
        'The "tenant" function found no tenant for this request, so there is no secret to check it with. Check the URL that the sender was given.',
    );
  }
  let verified: VerifiedEvent;
  try {
    verified = await authenticate(scheme, keys, incoming, signed, body, settings);
  } catch (error) {
    const code = isWebhookError(error) ? error.code : undefined;
    if (code === "invalid_signature" || code === "stale_timestamp") {
      keepRefused?.(
        { code, tenant: endpoint.tenant, scheme, head: incoming, body, age: settings },
        exchange.background,
      );
    }
    throw error;
  }
  report.facts.type = verified.type;
  report.facts.attempt = verified.attempt;
  report.facts.secretIndex = verified.secretIndex;

  const handshake = scheme.handshake?.(verified);
  const answer = typeof handshake === "function" ? await handshake(keys[verified.secretIndex] as Key) : handshake;
  return answer ? { kind: "handshake", answer } : { kind: "event", endpoint, verified };
}
