// The revisions of the inbox's tables. postgres-setup.test.js has what migrate() mends on Postgres.
import { createHash } from "node:crypto";
import { contextOfInbox, LATEST_REVISION } from "hooklatch/inbox/internal";
import { describe, expect, test } from "vitest";
import { withNames } from "../../packages/inbox/src/storage/migrations/migration.ts";
import { POSTGRES_REVISIONS, SQLITE_REVISIONS } from "../../packages/inbox/src/storage/migrations/revisions.ts";
import { captureLog } from "../support/control.js";
import {
  emptyPostgres,
  emptySqlite,
  expectEveryFlow,
  expectToWork,
  revisionsOf,
  withReleasedTables,
} from "../support/empty-databases.js";
import { longTransaction } from "../support/long-transaction.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

/** Stores an event without an endpoint, which would go on trying for seconds before it answered 503. */
function store(inbox) {
  const event = { keyHash: "key", lane: "lane", type: "x", secretIndex: 0, body: Buffer.from("{}") };
  return contextOfInbox(inbox).storage.insertEvents([event]);
}

// If this fails, undo the change and make it in a new revision.
test.each([
  [1, "SQLite", SQLITE_REVISIONS, "1ff10ade0efe3fef700272858bfc793ec89b1fc404befb8a478b8b5a9516fc87"],
  [1, "Postgres", POSTGRES_REVISIONS, "37f0ae5383b3ae85ceff494d4c427bb7bc2ed6f93769724355279fd35e92d535"],
  [2, "SQLite", SQLITE_REVISIONS, "3f11ed38cdc11856d19254af4d21d5a45461c41c1a1d056a8987d9b73491b9a9"],
  [2, "Postgres", POSTGRES_REVISIONS, "d2602b57627d6c8fe2f9aca00e64a62b3e4043f31aac97355d106c3e7cfeb0eb"],
])("the text of revision %i on %s is frozen", (revision, _database, revisions, hash) => {
  const text = revisions[revision - 1].map(({ sql }) => sql).join(";\n");
  expect(createHash("sha256").update(text).digest("hex")).toBe(hash);
});

function revisionSuite(empty, [firstSteps]) {
  const released = async () => withReleasedTables(await empty());

  test("revision 1's steps make the tables that the release made", async () => {
    const db = await empty();
    for (const { sql } of firstSteps) await db.apply(withNames(sql, "hooklatch_inbox"));
    // The release worded the body of Postgres's function differently, so only its signature is compared.
    const shapeOf = async (one) => (await one.schema()).filter((line) => !line.startsWith("source "));
    expect(await shapeOf(db)).toEqual(await shapeOf(await released()));
    expect(await db.query("SELECT CAST(version AS int) AS version FROM @format")).toEqual([{ version: 1 }]);
  });

  test("tables of revision 1 are brought up to date at their first use, and every flow works", async () => {
    const [db, log] = [await released(), captureLog()];
    await expectEveryFlow(db);
    expect(await revisionsOf(db)).toContain(LATEST_REVISION);
    expect(log).toEqual([]);
  });

  test("a receiver records its limits again after its migrate() has found the tables emptied", async () => {
    const db = await empty();
    const inbox = db.inbox({ retentionMs: 1_234_567 });
    for (const id of ["before", "after"]) {
      await inbox.migrate();
      await expectToWork(inbox, id);
      expect(await db.query("DELETE FROM @inboxes RETURNING CAST(retention_ms AS int) AS ms")).toEqual([
        { ms: 1_234_567 },
      ]);
    }
  });

  test.each(["revisions", "paused_tenants"])(
    "a table of the user's whose name ends in %s is left alone",
    async (name) => {
      const [db, log] = [await released(), captureLog()];
      await db.apply(`CREATE TABLE hooklatch_inbox_${name} (title text, revision int)`);
      await db.query(`INSERT INTO @${name} VALUES ('mine', 7) RETURNING 1`);
      const before = await db.schema();
      await db.inbox().migrate();
      expect(log.join()).toContain(`needs the name hooklatch_inbox_${name}`);
      await expectEveryFlow(db);
      expect(await db.schema()).toEqual(before);
    },
  );

  test("a newer revision is accepted, and left as it is", async () => {
    const [db, log] = [await empty(), captureLog()];
    await db.inbox().migrate();
    await db.query(`INSERT INTO @revisions VALUES (${LATEST_REVISION + 1}, 0) RETURNING 1`);
    await db.apply("ALTER TABLE hooklatch_inbox_lanes ADD COLUMN of_the_future text");
    const before = [await db.schema(), await revisionsOf(db)];
    await expectToWork(db.inbox(), "a");
    await db.inbox().migrate();
    expect([await db.schema(), await revisionsOf(db)]).toEqual(before);
    expect(log).toEqual([]);
  });

  test("a newer format version is refused, and nothing is written", async () => {
    const db = await released();
    await db.query("UPDATE @format SET version = 2 RETURNING 1");
    const [inbox, before] = [db.inbox(), await db.schema()];
    await expect(inbox.migrate()).rejects.toThrow(/format version 2.*Update hooklatch/);
    await expect(inbox.stats()).rejects.toThrow(/format version 2.*Update hooklatch/);
    await expect(store(inbox)).rejects.toThrow(/format version 2.*Update hooklatch/);
    expect([await db.schema(), await db.query("SELECT ref FROM @events")]).toEqual([before, []]);
  });

  test("migrate() does not build a missing index of revision 1, but logs the statement that does", async () => {
    const [db, log] = [await empty(), captureLog()];
    await db.inbox().migrate();
    const whole = await db.schema();
    await db.apply("DROP INDEX hooklatch_inbox_states_unfinished");
    await db.inbox().migrate();
    await expectToWork(db.inbox(), "a");
    expect(log).toEqual([expect.stringContaining("An index is missing")]);
    expect(await db.schema()).not.toEqual(whole);
    await db.apply(/CREATE INDEX .*;/.exec(log[0])[0]);
    expect(await db.schema()).toEqual(whole);
  });
}

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  revisionSuite(() => emptyPostgres(server), POSTGRES_REVISIONS);

  test("while a reader holds up the first use's migration, events are stored and run, and a call that needs it waits", async () => {
    const db = await withReleasedTables(await emptyPostgres(server));
    const log = captureLog();
    const endReading = await longTransaction(server.url, `SELECT FROM ${db.name}.hooklatch_inbox_lanes`);
    const inbox = db.inbox();
    await expectToWork(inbox, "a");
    const pausing = inbox.pause({ tenant: "t" });
    await endReading();
    await pausing;
    expect(await revisionsOf(db)).toContain(LATEST_REVISION);
    expect(log).toEqual([]);
  });
});

describe("on SQLite", () => {
  revisionSuite(emptySqlite, SQLITE_REVISIONS);

  async function used() {
    const db = emptySqlite();
    await db.inbox().migrate();
    await expectToWork(db.inbox(), "a");
    return db;
  }

  test("after all tables are truncated the inbox works, and migrate() restores the version and the revisions", async () => {
    const [db, log] = [await used(), captureLog()];
    const revisions = await revisionsOf(db);
    for (const { name } of await db.query("SELECT name FROM sqlite_master WHERE type = 'table'"))
      await db.apply(`DELETE FROM ${name}`);
    await expectToWork(db.inbox(), "a");
    log.length = 0;
    await db.inbox().migrate();
    await expectToWork(db.inbox(), "b");
    expect(await db.query("SELECT version FROM @format")).toEqual([{ version: 1 }]);
    expect([await revisionsOf(db), log]).toEqual([revisions, []]);
  });

  test.each(["events", "states", "lanes", "hours", "inboxes", "refused"])(
    "migrate() names the table %s if it is gone, and does not pretend that it was empty",
    async (table) => {
      const db = await used();
      await db.apply(`DROP TABLE hooklatch_inbox_${table}`);
      await expect(db.inbox().migrate()).rejects.toThrow(`The table hooklatch_inbox_${table} is missing`);
    },
  );

  test.each(["format", "revisions"])("migrate() makes the table %s again, since it holds no events", async (table) => {
    const db = await used();
    const whole = [await db.schema(), await db.query("SELECT version FROM @format"), await revisionsOf(db)];
    await db.apply(`DROP TABLE hooklatch_inbox_${table}`);
    await db.inbox().migrate();
    expect([await db.schema(), await db.query("SELECT version FROM @format"), await revisionsOf(db)]).toEqual(whole);
  });

  function claimingVersion(version, db) {
    const prepare = db.client.prepare.bind(db.client);
    const value = (sql) => prepare(sql.replace("sqlite_version()", `'${version}'`));
    Object.defineProperty(db.client, "prepare", { value });
    return db;
  }

  test.each(["3.37.2", "3.9.0"])("SQLite %s is refused, with the version that is needed", async (version) => {
    const fresh = claimingVersion(version, emptySqlite());
    await expect(fresh.inbox().migrate()).rejects.toThrow(`3.38 or later, and this driver has SQLite ${version}.`);
    expect(await fresh.schema()).toEqual([]);
    const existing = claimingVersion(version, await withReleasedTables(emptySqlite()));
    await expect(store(existing.inbox())).rejects.toThrow("3.38 or later");
  });

  test.each(["3.38.0", "4.0.0"])("SQLite %s is accepted", async (version) => {
    const inbox = claimingVersion(version, emptySqlite()).inbox();
    await inbox.migrate();
    await expectToWork(inbox, "a");
  });
});
