import { DatabaseSync } from "@photostructure/sqlite";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { describe, expect, test } from "vitest";
import { describeWith } from "../support/needs.js";
import { spoolSuite } from "../support/spool-suite.js";

describeWith("postgres")("a spool", () => {
  describe("on @photostructure/sqlite", () => spoolSuite(DatabaseSync));

  const builtIn = process.getBuiltinModule("node:sqlite");
  describe.skipIf(!builtIn)("on node:sqlite, which needs Node 22", () => spoolSuite(builtIn?.DatabaseSync));
});

test.each([
  ["a path", "spool.db", /"spool" must be an open connection/],
  ["a misspelt setting", { db: new DatabaseSync(":memory:"), maxbytes: 1 }, /maxbytes/],
  ["a size of 0", { db: new DatabaseSync(":memory:"), maxBytes: 0 }, /"maxBytes"/],
])("%s in place of a spool throws at creation", (_what, spool, message) => {
  expect(() => postgresInbox({ query: async () => {} }, { name: "crm", provider: deskcomm(), spool })).toThrow(message);
});

test("sqliteInbox says that it needs no spool", () => {
  const db = new DatabaseSync(":memory:");
  expect(() => sqliteInbox(db, { name: "crm", provider: deskcomm(), spool: db })).toThrow("only postgresInbox has one");
});
