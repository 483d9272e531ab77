import Libsql from "libsql";
import { describe } from "vitest";
import { openSqlite } from "../support/inbox.js";
import { inboxSuite } from "../support/inbox-suite.js";
import { describeWith } from "../support/needs.js";
import { spoolSuite } from "../support/spool-suite.js";

describe("sqliteInbox on libsql", () => inboxSuite(() => openSqlite(Libsql)));
describeWith("postgres")("a spool on libsql", () => spoolSuite(Libsql));
