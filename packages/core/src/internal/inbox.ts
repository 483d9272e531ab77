// What the inbox, its page and its observer are built on. It is not for users, and changes without notice.

export { type Acquisition, KeyAcquirer } from "../claims/acquire.js";
export type { Claim } from "../claims/claim.js";
export { Lease } from "../claims/lease.js";
export type { Background } from "../claims/store-call.js";
export { contextOf, DeliveryContext, VerifiedDelivery } from "../delivery/delivery.js";
export { isAlreadyHandled } from "../delivery/errors.js";
export { storeKey } from "../delivery/key.js";
export { type RequestHead, toRequestHead } from "../http/request.js";
export type { Logger } from "../observe/log.js";
export { Log } from "../observe/log.js";
export type { FailureShape } from "../observe/observer.js";
export {
  type Backlog,
  defineObserver,
  hooksOf,
  type Observer,
  type ObserverHooks,
  type RequestObservation,
  type TryObservation,
  type TryStart,
  type WatchedInbox,
} from "../observe/observer.js";
export { confirmCommits } from "../receiver/confirm-commits.js";
export { attachInbox } from "../receiver/dispatch-to-inbox.js";
export { type HasIntake, INTAKE, type Intake, type Receipt, type RefusedRequest } from "../receiver/intake.js";
export { readLeaseTerms } from "../receiver/settings.js";
export { revokeFromApiRoles } from "../stores/postgres-api-roles.js";
export {
  assertPool,
  assertPostgresTransaction,
  hasSqlState,
  isConflict,
  isPgPool,
  isPostgresDataError,
  type Queryable,
  queryPool,
  queryRows,
  quoteName,
} from "../stores/postgres-client.js";
export { withTimeLimit } from "../stores/postgres-time-limit.js";
export { type ClientOf, inPostgresTransaction, type LentClient } from "../stores/postgres-transaction.js";
export { explainMissingTable, tableName } from "../stores/sql.js";
export type { SqliteClient } from "../stores/sqlite-client.js";
export { SqliteConnection } from "../stores/sqlite-connection.js";
export { isBusy, isSqliteDataError, retryWhileBusy } from "../stores/sqlite-errors.js";
export { inSqliteTransaction, type NoPromise, synchronous } from "../stores/sqlite-transaction.js";
export { assertStore, type Store } from "../stores/store.js";
export { isPromiseLike } from "../util/awaitable.js";
export { Backoff } from "../util/backoff.js";
export { Batcher, type BatchOptions } from "../util/batcher.js";
export { ByteBudget } from "../util/byte-budget.js";
export { concat, toBytes } from "../util/bytes.js";
export { causeOf, chainOf, codeOf, cut, fieldOfThrown, withCause } from "../util/causes.js";
export { assertFits, type Copy, shareClass, sharedState, THIS_COPY } from "../util/copies.js";
export {
  describeValue,
  duration,
  isInstance,
  messageOf,
  sentenceOf,
  unicodeEscape,
} from "../util/describe.js";
export { inSteps } from "../util/in-steps.js";
export {
  DAY_MS,
  MAX_BATCH_BYTES,
  MAX_TIMER_MS,
  MAX_WAITING_BYTES,
  RECEIPT_LIMIT_MS,
  RESEND_AFTER_MS,
  REWRITE_FOR_MS,
  SPOOL_AFTER_MS,
  STORE_LIMIT_MS,
  TRANSFER_MS_PER_BYTE,
} from "../util/limits.js";
export {
  assertFunction,
  assertOption,
  assertText,
  hasMethods,
  rejectUnknownOptions,
  wholeNumber,
  wrongOption,
} from "../util/option-checks.js";
export { catchRejection } from "../util/rejections.js";
export { onWorkers } from "../util/runtime.js";
export { sha256Hex } from "../util/sha256.js";
export { fromStoredText, toStoredText } from "../util/stored-text.js";
export { backgroundTimer, sleep, type Timer } from "../util/timers.js";
export { within } from "../util/within.js";
export { WorkInProgress } from "../util/work-in-progress.js";
export { headerTimeOf } from "../verification/authenticate.js";
export { exactId, fieldOf, isoTime, parseJson } from "../verification/payload.js";
export { type About, type Acknowledged, isSigned, type Scheme, schemeOf } from "../verification/scheme.js";
export { readKeys } from "../verification/signing/secrets.js";
export { splitDelivery } from "../verification/split.js";
