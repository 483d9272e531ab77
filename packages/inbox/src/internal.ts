// What the page and the simulation are built on. It is not for users, and changes without notice.

export { sqliteDatabase } from "./database/sqlite.js";
export { STATES, type State } from "./event.js";
export type { HistoryEntry } from "./history.js";
export { contextOfInbox, createInbox } from "./inbox.js";
export type { Change } from "./mending/changes.js";
export { isRef, type WideFilter } from "./mending/filter.js";
export { isCursor } from "./mending/scan.js";
export type { InboxContext } from "./options.js";
export { type Body, type EventDetails, InboxView, type ListedEvent, type Moment } from "./page/inbox-view.js";
export { jsonTokens } from "./page/json-text.js";
export type { Count, FailureGroup, Overview } from "./page/overview.js";
export type { RefusalCause } from "./page/refusals.js";
