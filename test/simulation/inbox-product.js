// What a schedule of workers or of spools needs of the product. `brokenProduct` gives the same names.
export { webhook } from "hooklatch/fetch";
export { NonRetryableError, postgresInbox, sqliteInbox } from "hooklatch/inbox";
export { connectionDriver, createInbox, openSpoolFile, sqliteStorage } from "hooklatch/inbox/internal";
export { deskcomm } from "hooklatch/providers";
