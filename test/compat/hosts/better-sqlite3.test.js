import { createRequire } from "node:module";
import Database from "better-sqlite3";
import { describe } from "vitest";
import { openSqlite } from "../../support/inbox.js";
import { inboxSuite } from "../../support/inbox-suite.js";
import { describeWith } from "../../support/needs.js";
import { spoolSuite } from "../../support/spool-suite.js";
import { sqliteProcessSuite } from "../../support/sqlite-process-suite.js";
import { sqliteSuite } from "../../support/sqlite-suite.js";

describe("sqliteStore on better-sqlite3", () => sqliteSuite(Database));
describe("sqliteInbox on better-sqlite3", () => inboxSuite(() => openSqlite(Database)));
describeWith("postgres")("a spool on better-sqlite3", () => spoolSuite(Database));
describe("processes on better-sqlite3", () =>
  sqliteProcessSuite({ module: createRequire(import.meta.url).resolve("better-sqlite3") }));
