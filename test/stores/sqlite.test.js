import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { sqliteStore } from "hooklatch/stores";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/programs.js";
import { sqliteSuite } from "../support/sqlite-suite.js";

describe("sqliteStore on @photostructure/sqlite", () => sqliteSuite(DatabaseSync));
describe("sqliteStore on libsql", () => sqliteSuite(Libsql));

const builtIn = process.getBuiltinModule("node:sqlite");
describe.skipIf(!builtIn)("sqliteStore on node:sqlite, which needs Node 22", () => sqliteSuite(builtIn?.DatabaseSync));

test("a read-only file without the tables names the stores' statements", async () => {
  const db = new DatabaseSync(join(scratch({ "ids.db": "" }), "ids.db"), { readOnly: true });
  onTestFinished(() => db.close());
  await expect(sqliteStore(db).claim("a", "t", 1000)).rejects.toThrow(/readonly.*docs\/tasks\/migrations\.md/);
});
