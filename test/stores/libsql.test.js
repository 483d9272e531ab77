// libsql leaves a statement that has met a lock running, and then loses the connection's later writes.
import { join } from "node:path";
import { sqliteInbox } from "hooklatch/inbox";
import { SqliteConnection } from "hooklatch/internal/inbox";
import { deskcomm } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import Libsql from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { aboutLead, endpointOf, QUIET } from "../support/inbox.js";
import { scratch } from "../support/programs.js";
import { fromDeskcomm } from "../support/senders.js";

const CURE = /libsql.*Restart the process.*node:sqlite/;

/** The app's connection with two prepared writes, and another process's. */
function open() {
  const file = join(scratch(), "app.db");
  const db = new Libsql(file);
  const other = new Libsql(file);
  onTestFinished(() => {
    db.close();
    other.close();
  });
  db.exec("PRAGMA busy_timeout = 1; CREATE TABLE sales (id); CREATE TABLE notes (id)");
  return {
    db,
    other,
    addSale: db.prepare("INSERT INTO sales VALUES (?)"),
    addNote: db.prepare("INSERT INTO notes VALUES (?)"),
    sales: () => other.prepare("SELECT id FROM sales").pluck().all(),
    whileLocked(work) {
      other.exec("BEGIN EXCLUSIVE");
      try {
        return work();
      } finally {
        other.exec("COMMIT");
      }
    },
  };
}

test("no event is handled without its write, though a later handler runs the statement that met the lock again", async () => {
  const { db, addSale, addNote, sales, whileLocked } = open();
  const inbox = sqliteInbox(db, { name: "crm", provider: deskcomm() });
  const { send } = endpointOf(inbox);
  for (const id of ["a", "b", "c"]) await send(aboutLead(id, id));
  let runs = 0;
  const working = inbox.workOnce(({ id }) => {
    if (++runs === 1) return whileLocked(() => addNote.run(id));
    addSale.run(id);
    addNote.run(id);
  }, QUIET);
  await expect.poll(() => runs).toBe(3);
  try {
    addNote.run("again");
  } catch {
    // Running the statement once more ends it, whether or not it may write.
  }
  await working;
  const { events } = await inbox.find({ state: "handled" });
  expect(events.map(({ id }) => id).filter((id) => !sales().includes(id))).toEqual([]);
});

test("a write that would be lost throws, and the log names the driver and the cure", async () => {
  const { db, addSale, addNote, whileLocked } = open();
  const app = await TARGETS[1].start({ store: sqliteStore(db), waitMs: 0 }, ({ id }) => {
    expect(() => whileLocked(() => addNote.run(id))).toThrow("locked");
    addSale.run(id);
  });
  expect((await app.send(fromDeskcomm())).status).toBe(500);
  expect((await app.send(fromDeskcomm())).status).toBe(503);
  expect(app.outcomes.at(-1).error.message).toMatch(CURE);
});

test("a connection whose writes were stopped in time works again once the statement has ended", async () => {
  const { db, addSale, sales, whileLocked } = open();
  const store = sqliteStore(db);
  expect(() => whileLocked(() => addSale.run("a"))).toThrow("locked");
  await expect(store.complete("a", 1000)).rejects.toThrow(CURE);
  expect(() => addSale.run("a")).toThrow("readonly");
  await store.complete("a", 1000);
  addSale.run("b");
  expect(sales()).toEqual(["b"]);
});

test("a statement that is found running later keeps the connection refused, completeIn too", async () => {
  const { db, addSale, whileLocked } = open();
  expect(() => whileLocked(() => addSale.run("a"))).toThrow("locked");
  const store = sqliteStore(db);
  addSale.run("a");
  await expect(store.complete("a", 1000)).rejects.toThrow(CURE);
  db.exec("BEGIN");
  expect(() => store.completeIn(db, { key: "a" })).toThrow(CURE);
});

test("a completeIn that meets a lock leaves nothing running", async () => {
  const { db, addSale, sales, whileLocked } = open();
  const store = sqliteStore(db);
  await store.migrate();
  db.exec("BEGIN");
  expect(() => whileLocked(() => store.completeIn(db, { key: "a" }))).toThrow("locked");
  db.exec("ROLLBACK");
  addSale.run("a");
  expect(sales()).toEqual(["a"]);
});

test("a read of hooklatch's that meets a lock does not keep the file locked", () => {
  const { db, other, sales, whileLocked } = open();
  const connection = new SqliteConnection(db);
  const read = () => connection.rows("SELECT id FROM sales", []);
  read();
  expect(() => whileLocked(read)).toThrow("locked");
  connection.transaction(() => connection.exec("INSERT INTO sales VALUES ('a')"));
  other.exec("INSERT INTO sales VALUES ('b')");
  expect(sales()).toEqual(["a", "b"]);
});

test("a closed connection fails the call, and not the process", async () => {
  const db = new Libsql(join(scratch(), "app.db"));
  const store = sqliteStore(db);
  db.close();
  await expect(store.claim("a", "t", 1000)).rejects.toThrow("not open");
});
