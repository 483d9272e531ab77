import { shareClass } from "../util/copies.js";
import { isInstance } from "../util/describe.js";
import { isReadable } from "../util/thrown.js";

const STATUSES = {
  already_handled: 200,
  invalid_payload: 400,
  missing_signature: 401,
  malformed_signature: 401,
  invalid_signature: 401,
  stale_timestamp: 401,
  method_not_allowed: 405,
  body_too_large: 413,
  unsupported_encoding: 415,
  // Some senders never retry a 4xx, so a fault known to be the receiver's own is a 5xx.
  body_already_consumed: 500,
  invalid_secret: 500,
  resolver_failed: 500,
  in_flight: 503,
  store_unavailable: 503,
  body_timeout: 503,
} as const;

export type ErrorCode = keyof typeof STATUSES;

/** Why a request was not accepted. `code` is stable; `message` names the fix and holds no secret or body. */
export class WebhookError extends Error {
  override readonly name = "WebhookError";
  readonly code: ErrorCode;
  /** The HTTP status to answer with. */
  readonly status: number;
  /** For an event that failed its schema, the library's own findings. They may quote values, so they are not enumerable. */
  declare readonly issues?: readonly {
    readonly message: string;
    readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
  }[];

  static {
    shareClass(WebhookError, "WebhookError");
  }

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.status = STATUSES[code];
  }
}

/** Whether a thrown value is a `WebhookError` whose fields can be read. It never throws itself. */
export function isWebhookError(thrown: unknown): thrown is WebhookError {
  return isInstance(thrown, WebhookError) && isReadable(thrown);
}

export function isAlreadyHandled(error: unknown): boolean {
  return isWebhookError(error) && error.code === "already_handled";
}
