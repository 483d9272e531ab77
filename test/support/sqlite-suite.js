import { join } from "node:path";
import { sqliteStore } from "hooklatch/stores";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "./programs.js";
import { sqlSuite } from "./sql-suite.js";
import { inSqliteTransaction } from "./sqlite-transaction.js";

/** Everything for one SQLite driver. */
export function sqliteSuite(Database) {
  function connect(file = ":memory:") {
    const db = new Database(file);
    onTestFinished(() => db.close());
    return db;
  }

  sqlSuite(() => {
    const db = connect();
    return {
      outside: db,
      store: (options) => sqliteStore(db, options),
      query: (sql) => db.prepare(sql).all(),
      exec: (sql) => db.exec(sql),
      expiredRows: (table, count) =>
        db.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
          INSERT INTO "${table}" (key, expires_at) SELECT 'old' || i, i FROM n`),
      transaction: (work) => inSqliteTransaction(db, work),
    };
  });

  test("opens format version 1", async () => {
    const db = connect();
    db.exec(`CREATE TABLE hooklatch_deliveries (key TEXT PRIMARY KEY, token TEXT, expires_at INTEGER NOT NULL) WITHOUT ROWID;
      CREATE TABLE hooklatch_deliveries_commits (key TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;
      INSERT INTO hooklatch_deliveries VALUES ('a', NULL, 8001767225600000), ('b', 'token', ${Date.now() + 600_000}), ('c', NULL, ${Date.now() - 1000});
      INSERT INTO hooklatch_deliveries_commits VALUES ('d', 8001767225600000)`);
    const store = sqliteStore(db);
    await store.migrate();
    expect(await Promise.all([..."abcd"].map((key) => store.claim(key, "t", 1000)))).toEqual([
      "done",
      "in_flight",
      "claimed",
      "done",
    ]);
  });

  test("another connection's lock delays migrate() and fails a claim, and both then work", async () => {
    const file = join(scratch(), "ids.db");
    const [db, other] = [connect(file), connect(file)];
    db.exec("PRAGMA journal_mode = WAL; PRAGMA busy_timeout = 0");
    const store = sqliteStore(db);
    other.exec("BEGIN EXCLUSIVE");
    const migration = store.migrate();
    other.exec("COMMIT");
    await migration;
    expect(await store.claim("a", "t", 600_000)).toBe("claimed");

    other.exec("BEGIN EXCLUSIVE");
    await expect(store.claim("b", "t", 600_000)).rejects.toThrow(/locked/);
    other.exec("COMMIT");
    // The failed call must leave nothing running that would keep this write from committing.
    await store.complete("a", Infinity);
    expect(await sqliteStore(other).claim("a", "other", 1)).toBe("done");
    expect(await store.claim("b", "t", 600_000)).toBe("claimed");
    expect(await sqliteStore(other).claim("b", "other", 1)).toBe("in_flight");
  });
}
