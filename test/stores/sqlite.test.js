import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { sqliteStore } from "hooklatch/stores";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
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

test("the calls of one turn of the event loop share a commit", async () => {
  const db = new DatabaseSync(":memory:");
  const store = sqliteStore(db);
  await store.migrate();
  const exec = vi.spyOn(db, "exec");
  const claims = [];
  for (const key of ["a", "b", "a"]) {
    claims.push(store.claim(key, `token ${claims.length}`, 60_000));
    await new Promise((resolve) => process.nextTick(resolve));
  }
  expect(await Promise.all(claims)).toEqual(["claimed", "claimed", "in_flight"]);
  expect(exec.mock.calls.filter(([sql]) => sql === "COMMIT")).toHaveLength(1);
});

test("fake timers do not stop the store", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  expect(await sqliteStore(new DatabaseSync(":memory:")).claim("a", "t", 1000)).toBe("claimed");
});
