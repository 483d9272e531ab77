// What a schedule of workers, of alarms or of spools needs of the product. `brokenProduct` gives the same names.
export { durableInbox, handleAlarm } from "hooklatch/cloudflare";
export { webhook } from "hooklatch/fetch";
export { NonRetryableError, postgresInbox, sqliteInbox } from "hooklatch/inbox";
export { connectionDriver, contextOfInbox, createInbox, openSpoolFile, sqliteStorage } from "hooklatch/inbox/internal";
export { deskcomm } from "hooklatch/providers";
