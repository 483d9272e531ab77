// What the adapters are built on. It is not for users, and changes without notice.

export { isAlreadyHandled } from "../delivery/errors.js";
export type { Answer } from "../http/answer.js";
export { hasDeclaredLength, keptBody, readWebBody } from "../http/body.js";
export { NodeIncoming, type NodeStream } from "../http/node-request.js";
export { type HeldAnswer, holdAnswer, sendAnswer } from "../http/node-response.js";
export type { Incoming } from "../http/request.js";
export { toResponse, withStatus } from "../http/web-response.js";
export type { EitherOptions, InboxWebhookOptions } from "../receiver/options.js";
export { assertHandler, createReceiver, type Drainable, hasInbox, type Receiver } from "../receiver/receiver.js";
export type { Run } from "../receiver/run.js";
export { isPromiseLike } from "../util/awaitable.js";
export { assertOption } from "../util/option-checks.js";
export { onWorkers } from "../util/runtime.js";
export { readableError } from "../util/thrown.js";
