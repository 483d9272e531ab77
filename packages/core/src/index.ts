export type { Delivery } from "./delivery/delivery.js";
export { type ErrorCode, WebhookError } from "./delivery/errors.js";
export type { TypedEvent, UnlistedEvent } from "./delivery/event-types.js";
export type { Outcome } from "./observe/outcome.js";
export type { Tenant, WebhookOptions } from "./receiver/options.js";
export type { Store } from "./stores/store.js";
export type { Provider } from "./verification/scheme.js";
export type { Secret } from "./verification/signing/secrets.js";
export { verify } from "./verification/verify.js";
