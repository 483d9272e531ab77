// What the page, the command and the simulation are built on. It is not for users, and changes without notice.

export type { Choice, Erased, Found, Group, Progress, Wanted } from "./admin/erasure/values.js";
export { isGroup } from "./admin/error-groups.js";
export type { Count, FailureGroup, Failures } from "./admin/failures.js";
export { isRef, MAX_TEXT_LENGTH } from "./admin/filter.js";
export { type Body, type EventDetails, type EventPage, InboxView, type ListedEvent } from "./admin/inbox-view.js";
export { jsonTokens } from "./admin/json-text.js";
export { cleaned, formsOf, isPhone, valuesIn } from "./admin/matching/pasted.js";
export { MAX_COUNT, type Overview } from "./admin/overview.js";
export type { Refusal, RefusalCause } from "./admin/refusals.js";
export { isCursor } from "./admin/search.js";
export type { Survey } from "./admin/survey.js";
export { addCopies, type CheckedCopy, checkCopy } from "./command/add.js";
export { type EventCopy, findCopies } from "./command/export.js";
export { readShown, type Shown } from "./command/shown.js";
export { commandState } from "./command/state.js";
export type { Finding, Findings } from "./health/findings.js";
export { contextOfInbox, createInbox } from "./inbox.js";
export { DEFAULT_STEM, type InboxContext } from "./shared/context.js";
export { timeLimit } from "./shared/time-limit.js";
export { LATEST_REVISION } from "./storage/migrations/migration.js";
export { postgresScript, sqliteScript } from "./storage/script.js";
export { connectionDriver } from "./storage/sqlite/driver.js";
export { openSpoolFile } from "./storage/sqlite/spool.js";
export { sqliteStorage } from "./storage/sqlite/storage.js";
export { type AsOf, type HistoryEntry, type Mending, STATES, type State, type WideFilter } from "./storage/values.js";
export { isOwnFrame } from "./working/describe-failure.js";
