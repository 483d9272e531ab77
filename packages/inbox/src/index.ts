export type { InboxEvent, InboxJob } from "./event.js";
export type { Inbox } from "./inbox.js";
export type { InboxFilter } from "./mending/filter.js";
export type { InboxStats } from "./mending/stats.js";
export { type PostgresInbox, postgresInbox } from "./postgres-inbox.js";
export { type SqliteInbox, sqliteInbox } from "./sqlite-inbox.js";
export { NonRetryableError } from "./working/failure.js";
export type { InboxOutcome } from "./working/settings.js";
export type { InboxWorker } from "./working/worker.js";
