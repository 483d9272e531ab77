// The fixed limits. The docs state each of them.

/** An answer is held this long for the outcome's write, and a claim that is silent for this long counts as a failure. */
export const STORE_LIMIT_MS = 2000;
export const RESOLVER_LIMIT_MS = 8000;
/** The longest that a request waits for an inbox's database, however patient its sender. */
export const RECEIPT_LIMIT_MS = 8000;
/** Where there is a spool, a database or a store that is silent for this long is taken to be away. */
export const SPOOL_AFTER_MS = 1000;
export const BODY_LIMIT_MS = 30_000;
/** How long a failed completion is tried again. */
export const REWRITE_FOR_MS = 60_000;
/** A write that has had no answer for this long is sent again, in case its connection is dead. */
export const RESEND_AFTER_MS = 10_000;
/** The time that a call to the database gets for each byte of the bodies that it carries, which is 10 s a megabyte. */
export const TRANSFER_MS_PER_BYTE = 0.01;
export const MAX_POLL_MS = 250;
/** The longest delay that a timer takes. */
export const MAX_TIMER_MS = 2_147_483_647;
export const RETRY_AFTER_SECONDS = "5";

/** The most requests that wait for a claim, at each endpoint. */
export const MAX_WAITING = 1000;
/** The most bytes of verified bodies that wait for a store or an inbox, at each endpoint. */
export const MAX_WAITING_BYTES = 2 ** 25;
/** The most bytes of bodies that one statement carries, unless one body alone is larger. */
export const MAX_BATCH_BYTES = 2 ** 22;
/** An unsigned set-up request is parsed only if it is shorter than this. */
export const MAX_PROBE_BYTES = 1000;
/** The most fields in a form that has to be taken apart before it can be verified. */
export const MAX_FORM_FIELDS = 1000;
export const MAX_KEY_LENGTH = 200;
/** A Map holds 2 ** 24 entries, and deleted ones count until it is rebuilt. */
export const MAX_MEMORY_ENTRIES = 8_000_000;
/** The most rows that one step deletes from a table. */
export const PRUNE_ROWS = 64;

/** The most log lines of one kind. */
export const LINES_PER_MINUTE = 10;
export const MAX_LOG_TEXT_LENGTH = 700;
export const MAX_LOG_FIELD_LENGTH = 200;

export const DAY_MS = 86_400_000;
