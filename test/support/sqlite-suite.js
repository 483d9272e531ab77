import { statSync } from "node:fs";
import { join } from "node:path";
import { sqliteStore } from "hooklatch/stores";
import { expect, onTestFinished, test } from "vitest";
import { TARGETS } from "./apps.js";
import { HANDLED } from "./http.js";
import { scratch } from "./programs.js";
import { fromDeskcomm } from "./senders.js";
import { sqlSuite } from "./sql-suite.js";
import { sqliteSettingsSuite } from "./sqlite-settings-suite.js";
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

  sqliteSettingsSuite(connect);

  test("the first call creates the tables", async () => {
    expect(await sqliteStore(connect()).claim("a", "t", 1000)).toBe("claimed");
  });

  test("completeIn as the first use creates the tables, and again if its transaction was rolled back", async () => {
    const db = connect();
    const store = sqliteStore(db);
    db.exec("BEGIN");
    store.completeIn(db, { key: "a" });
    db.exec("ROLLBACK");
    await inSqliteTransaction(db, () => store.completeIn(db, { key: "a" }));
    expect(await store.claim("a", "t", 1000)).toBe("done");
  });

  test("tables that could not be created are tried again at the next call", async () => {
    const db = connect(join(scratch(), "ids.db"));
    db.exec("PRAGMA max_page_count = 1");
    const store = sqliteStore(db);
    await expect(store.claim("a", "t", 1000)).rejects.toThrow(/could not create its tables.*full/);
    db.exec("PRAGMA max_page_count = 1000");
    expect(await store.claim("a", "t", 1000)).toBe("claimed");
  });

  test("a mark whose own commit was not synced is followed by a write before the answer", async () => {
    const file = join(scratch(), "ids.db");
    const store = sqliteStore(connect(file));
    const apps = connect(file);
    apps.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF");
    const walBytes = () => statSync(`${file}-wal`).size;
    let bytesAtCommit;
    const app = await TARGETS[1].start({ store: false }, async (delivery) => {
      await inSqliteTransaction(apps, () => store.completeIn(apps, delivery));
      bytesAtCommit = walBytes();
    });
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
    expect(walBytes()).toBeGreaterThan(bytesAtCommit);
  });

  test("a request that a lock keeps out is refused with a message about the lock", async () => {
    const file = join(scratch(), "ids.db");
    const app = await TARGETS[1].start({ store: sqliteStore(connect(file)), waitMs: 0 });
    connect(file).exec("BEGIN EXCLUSIVE");
    expect((await app.send(fromDeskcomm())).status).toBe(503);
    expect(app.outcomes[0].error.message).toMatch(/SQLite file has been locked.*long transaction/);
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
