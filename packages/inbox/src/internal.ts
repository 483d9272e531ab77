// What the page and the simulation are built on. It is not for users, and changes without notice.

export { sqliteDatabase } from "./database/sqlite.js";
export { contextOfInbox, createInbox } from "./inbox.js";
