import { type ErrorCode, isWebhookError, WebhookError } from "../delivery/errors.js";
import { jsonAnswer } from "../http/answer.js";
import { sentenceOf } from "../util/describe.js";
import { RETRY_AFTER_SECONDS } from "../util/limits.js";
import { statusForRetry } from "../verification/retries.js";
import type { Scheme } from "../verification/scheme.js";
import type { Reception } from "./dispatch.js";
import type { Exchange } from "./exchange.js";

export type OnRefusal<Context> = (exchange: Exchange<Context>, scheme: Scheme, code: ErrorCode) => void;

/** Ends a request that one of its steps has refused. The sender gets the code, and the explanation goes to the log. */
export function refuse<Context>(
  exchange: Exchange<Context>,
  scheme: Scheme,
  thrown: unknown,
  onRefusal: OnRefusal<Context> | undefined,
): Reception {
  const error = isWebhookError(thrown) ? thrown : unexpected(scheme, thrown);
  const headers: Record<string, string> = {};
  if (error.status === 405) headers.allow = scheme.methods.join(", ");
  if (error.status === 503) headers["retry-after"] = RETRY_AFTER_SECONDS;
  const status = error.status >= 500 ? statusForRetry(scheme, error.status) : error.status;
  onRefusal?.(exchange, scheme, error.code);
  exchange.end({ outcome: "refused", status, code: error.code, error });
  return { kind: "answer", answer: jsonAnswer(status, { error: error.code }, headers) };
}

/** Verification calls two kinds of function that a user wrote, and lets their errors through as they are. */
function unexpected(scheme: Scheme, cause: unknown): WebhookError {
  const suspects = scheme.declared
    ? `the "now" option, and the functions in the declaration of ${scheme.name}`
    : 'the "now" option';
  const message = `A function threw while the request was verified: ${sentenceOf(cause)} Check ${suspects}.`;
  return new WebhookError("resolver_failed", message, { cause });
}
