import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SqliteConnection } from "hooklatch/internal/inbox";
import { sqliteStore } from "hooklatch/stores";
import { describe, expect, test } from "vitest";
import { scratch } from "./programs.js";

const EXTRA = 3;

const newFile = () => join(scratch(), "app.db");
const setting = (db, name) => Object.values(db.prepare(`PRAGMA ${name}`).all()[0])[0];

/** The same connection, except that it gives this version of SQLite. */
function withVersion(db, version) {
  return {
    get inTransaction() {
      return db.isTransaction ?? db.inTransaction;
    },
    exec: (sql) => db.exec(sql),
    prepare: (sql) => db.prepare(sql.replace("sqlite_version()", `'${version}'`)),
  };
}

/** What hooklatch does to a connection's settings. `connect(file)` opens one, and closes it when the test ends. */
export function sqliteSettingsSuite(connect) {
  describe("the connection's settings", () => {
    test.each([
      ["synchronous", EXTRA],
      ["fullfsync", 1],
      ["secure_delete", 1],
      ["busy_timeout", 5000],
      ["journal_size_limit", 2 ** 23],
    ])("%s is %i as soon as the store is made", (name, value) => {
      const db = connect(newFile());
      sqliteStore(db);
      expect(setting(db, name)).toBe(value);
    });

    test.each([
      ["busy_timeout", 1234],
      ["journal_size_limit", 0],
      ["journal_mode", "truncate"],
      ["journal_mode", "wal"],
    ])("the app's own %s of %s stays", async (name, value) => {
      const db = connect(newFile());
      db.exec(`PRAGMA ${name} = ${value}`);
      await sqliteStore(db).complete("a", 1000);
      expect(setting(db, name)).toBe(value);
    });

    test.each([
      ["wal", 1],
      ["truncate", EXTRA],
    ])("an unsynced transaction in the mode %s runs at level %i, and later commits are synced", (mode, level) => {
      const db = connect(newFile());
      db.exec(`PRAGMA journal_mode = ${mode}`);
      const connection = new SqliteConnection(db);
      expect(connection.unsyncedTransaction(() => setting(db, "synchronous"))).toBe(level);
      expect(setting(db, "synchronous")).toBe(EXTRA);
      expect(() => connection.unsyncedTransaction(() => db.exec("no statement"))).toThrow();
      expect(setting(db, "synchronous")).toBe(EXTRA);
    });

    test.each([
      ["synchronous", "OFF", /3/],
      ["synchronous", "NORMAL", /3/],
      ["journal_mode", "OFF", /wal|delete/],
      ["journal_mode", "MEMORY", /wal|delete/],
      ["journal_mode", "PERSIST", /truncate/],
    ])("%s = %s is strengthened, even if it is set later", async (name, value, expected) => {
      const db = connect(newFile());
      const store = sqliteStore(db);
      db.exec(`PRAGMA ${name} = ${value}`);
      await store.complete("a", 1000);
      expect(String(setting(db, name))).toMatch(expected);
    });

    test.each([
      ["3.44.5", "delete"],
      ["3.44.6", "wal"],
      ["3.45.1", "delete"],
      ["3.50.6", "delete"],
      ["3.50.7", "wal"],
      ["3.51.2", "delete"],
      ["3.51.3", "wal"],
      ["3.53.0", "wal"],
    ])("with SQLite %s the journal's mode is %s", (version, mode) => {
      const db = connect(newFile());
      sqliteStore(withVersion(db, version));
      expect(setting(db, "journal_mode")).toBe(mode);
    });

    test("a store that is made inside the app's transaction leaves it open, and sets the rest at first use", async () => {
      const db = connect(newFile());
      db.exec("BEGIN");
      const store = sqliteStore(db);
      db.exec("COMMIT");
      await store.complete("a", 1000);
      expect(setting(db, "synchronous")).toBe(EXTRA);
    });

    test("a store can be made on a locked file, and its call waits without blocking the process", async () => {
      const file = newFile();
      const other = connect(file);
      other.exec("CREATE TABLE apps (id); BEGIN EXCLUSIVE");
      const db = connect(file);
      // A wait inside the driver would outlast the test, since the lock is given up by this same process.
      db.exec("PRAGMA busy_timeout = 600000");
      const claim = sqliteStore(db).claim("a", "t", 1000);
      other.exec("COMMIT");
      expect(await claim).toBe("claimed");
      expect(setting(db, "synchronous")).toBe(EXTRA);
    });

    test("a store can be made on a damaged file, and its calls say what is wrong", async () => {
      const file = join(scratch({ "app.db": "not SQLite ".repeat(1000) }), "app.db");
      const store = sqliteStore(connect(file));
      await expect(store.claim("a", "t", 1000)).rejects.toThrow("not a database");
    });

    test("wipeDeleted() leaves no deleted text in any file", () => {
      const file = newFile();
      const connection = new SqliteConnection(connect(file));
      const folder = dirname(file);
      const filesWithText = () =>
        readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes("Maria"));
      connection.exec("CREATE TABLE notes (text)");
      connection.transaction(() =>
        connection.rows("INSERT INTO notes VALUES (?) RETURNING 1", ["Maria ".repeat(5000)]),
      );
      expect(filesWithText()).not.toEqual([]);
      connection.exec("DELETE FROM notes");
      connection.wipeDeleted();
      expect(filesWithText()).toEqual([]);
    });
  });
}
