// What the adapters and the command are built on. It is not for users, and changes without notice.

export { isAlreadyHandled } from "./delivery/errors.js";
export { escapePart } from "./delivery/key.js";
export type { Answer } from "./http/answer.js";
export { hasDeclaredLength, keptBody, readWebBody, tooLarge } from "./http/body.js";
export { NodeIncoming, type NodeStream } from "./http/node-request.js";
export { type HeldAnswer, holdAnswer, sendAnswer } from "./http/node-response.js";
export { type Incoming, toRequestHead } from "./http/request.js";
export { toResponse, withStatus } from "./http/web-response.js";
export { defineObserver } from "./observe/observer.js";
export { createReceiver, type Drainable, type Receiver } from "./receiver/receiver.js";
export type { Run } from "./receiver/run.js";
export { sendingOf, signedTime } from "./testing/sending.js";
export { type AttemptDetails, fieldsOf, serialise, signHeaders } from "./testing/sign.js";
export { isPromiseLike } from "./util/awaitable.js";
export { duration, unicodeEscape } from "./util/describe.js";
export { assertFunction, assertOption } from "./util/option-checks.js";
export { onWorkers } from "./util/runtime.js";
export { suggest } from "./util/suggest.js";
export { isoTime } from "./verification/payload.js";
export { type Scheme, schemeOf } from "./verification/scheme.js";
