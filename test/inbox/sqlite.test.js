import Libsql from "libsql";
import { describe, expect, test } from "vitest";
import { DUPLICATE } from "../support/http.js";
import { aboutLead, inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { inboxSuite } from "../support/inbox-suite.js";

describe("sqliteInbox on libsql", () => inboxSuite(() => openSqlite(Libsql)));

const builtIn = process.getBuiltinModule("node:sqlite");
describe.skipIf(!builtIn)("sqliteInbox on node:sqlite, which needs Node 22", () =>
  inboxSuite(() => openSqlite(builtIn?.DatabaseSync)),
);

test("a delivery that comes during a handler's transaction is not rolled back with it", async () => {
  const { db, send, once } = await inboxIn(openSqlite(Libsql));
  await send(aboutLead("a", "lead"));
  let answer;
  const rollBack = async () => {
    answer ??= send(aboutLead("b", "lead", 1));
    await new Promise((resolve) => setTimeout(resolve, 30));
    throw new Error("broke");
  };
  await once(() => db.transaction(rollBack));
  expect([await answer, await send(aboutLead("b", "lead", 1))]).toEqual([STORED, DUPLICATE]);
});

test("one delivery that the database refuses fails alone", async () => {
  const { db, send, query } = await inboxIn(openSqlite(Libsql));
  const [{ name }] = await query("SELECT name FROM sqlite_master WHERE name LIKE '%_events'");
  db.outside.exec(
    `CREATE TRIGGER refuse BEFORE INSERT ON "${name}" WHEN NEW.id = 'bad' BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  const [first, bad, last] = ["first", "bad", "last"].map((id) => send(aboutLead(id, "lead")));
  expect([await first, await last]).toEqual([STORED, STORED]);
  db.outside.exec("DROP TRIGGER refuse");
  expect(await bad).toEqual(STORED);
});
