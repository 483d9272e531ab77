// What the command and `testJob` are built on. It is not for users, and changes without notice.

export type { Answer } from "../http/answer.js";
export { tooLarge } from "../http/body.js";
export { NodeIncoming } from "../http/node-request.js";
export { sendAnswer } from "../http/node-response.js";
export { toRequestHead } from "../http/request.js";
export type { Simulator } from "../providers/simulator.js";
export * as simulators from "../providers/simulators.js";
export { createReceiver } from "../receiver/receiver.js";
export { tableName } from "../stores/sql.js";
export { makeSample } from "../testing/sample.js";
export { type AttemptDetails, fieldsOf, serialise, signHead } from "../testing/sign.js";
export { signedTime, simulatorOf } from "../testing/simulator-of.js";
export { duration, unicodeEscape } from "../util/describe.js";
export { suggest } from "../util/suggest.js";
export { exactId, isoTime } from "../verification/payload.js";
export { acknowledge, type Scheme, schemeOf } from "../verification/scheme.js";
