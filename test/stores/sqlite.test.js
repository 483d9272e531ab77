import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { deskcomm } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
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

test("a handler does not start inside the transaction of one that arrived with it", async () => {
  const db = new DatabaseSync(":memory:");
  const options = { provider: deskcomm(), secret: SECRET, name: "crm", store: sqliteStore(db) };
  const hook = webhook(options, async () => {
    db.exec("BEGIN");
    await sleep(5);
    db.exec("COMMIT");
  });
  await options.store.migrate();
  // Each request is read in a callback of its own, as from a socket, and all in one turn of the event loop.
  const arrive = (resolve) =>
    setImmediate(() => resolve(hook(new Request("http://app/", { method: "POST", ...fromDeskcomm() }))));
  const answers = await Promise.all([1, 2, 3].map(() => new Promise(arrive)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
});

test("fake timers do not stop the store", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  expect(await sqliteStore(new DatabaseSync(":memory:")).claim("a", "t", 1000)).toBe("claimed");
});
