export type { InboxStats } from "./admin/stats.js";
export type { InboxWorker } from "./hosts/loop.js";
export type { Inbox } from "./inbox.js";
export { type PostgresInbox, postgresInbox } from "./postgres-inbox.js";
export type { InboxEvent, InboxEventWithHistory, InboxJob } from "./shared/event.js";
export { type SqliteInbox, sqliteInbox } from "./sqlite-inbox.js";
export type { HistoryEntry, InboxFilter } from "./storage/values.js";
export { NonRetryableError, RetryAfterError } from "./working/failure.js";
export type { InboxOutcome } from "./working/settings.js";
