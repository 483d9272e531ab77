import type { ErrorCode } from "../delivery/errors.js";

/** How one request ended. `Context` is the framework's own: `req`, `request`, `c` or the `Request`. */
export interface Outcome<Context = unknown> {
  outcome: "handled" | "duplicate" | "failed" | "refused" | "handshake";
  /** What was answered, or 0 if the handler never answered. */
  status: number;
  /** Why it was refused. Beside `handled` or `failed`, `store_unavailable` says that the store failed it. */
  code: ErrorCode | undefined;
  provider: string;
  /** The endpoint's `name`. */
  endpoint?: string | undefined;
  tenant: string | undefined;
  id: string | undefined;
  type: string | undefined;
  /** The sender's attempt number, which is not signed. */
  attempt?: number | undefined;
  /** Which secret matched. */
  secretIndex?: number | undefined;
  durationMs: number;
  /** A `WebhookError` that explains the code, or what the handler threw. */
  error: unknown;
  /** The framework's own request. It is not enumerable, so that logging an outcome does not print a whole request. */
  readonly context?: Context | undefined;
}
