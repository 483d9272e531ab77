// The revisions of the inbox's tables. postgres-setup.test.js has what migrate() mends on Postgres.
import { createHash } from "node:crypto";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { describe, expect, test, vi } from "vitest";
import { stepsOf, withNames } from "../../packages/inbox/src/storage/migrations/migration.ts";
import { POSTGRES_REVISIONS, SQLITE_REVISIONS } from "../../packages/inbox/src/storage/migrations/revisions.ts";
import { TABLES } from "../../packages/inbox/src/storage/tables.ts";
import { captureLog, fakeTimers } from "../support/control.js";
import {
  emptyPostgres,
  emptySqlite,
  expectEveryFlow,
  expectToWork,
  withReleasedTables,
} from "../support/empty-databases.js";
import { aboutLead, endpointOf, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

const TOO_NEW = /format version 2.*Update hooklatch/;
const HOLDING_DATA = TABLES.filter((table) => table !== "format");

/** Stores an event without an endpoint, which would go on trying for seconds before it answered 503. */
function store(inbox) {
  const event = { keyHash: "key", lane: "lane", type: "x", secretIndex: 0, toleranceMs: 0, body: Buffer.from("{}") };
  return contextOfInbox(inbox).storage.insertEvents([event]);
}

// If this fails, undo the change and make it in a new revision.
test.each([
  [1, "SQLite", SQLITE_REVISIONS, "1ff10ade0efe3fef700272858bfc793ec89b1fc404befb8a478b8b5a9516fc87"],
  [1, "Postgres", POSTGRES_REVISIONS, "37f0ae5383b3ae85ceff494d4c427bb7bc2ed6f93769724355279fd35e92d535"],
  [2, "SQLite", SQLITE_REVISIONS, "3f11ed38cdc11856d19254af4d21d5a45461c41c1a1d056a8987d9b73491b9a9"],
  [2, "Postgres", POSTGRES_REVISIONS, "d2602b57627d6c8fe2f9aca00e64a62b3e4043f31aac97355d106c3e7cfeb0eb"],
])("the text of revision %i on %s is frozen", (revision, _database, revisions, hash) => {
  const text = stepsOf([revisions[revision - 1]])
    .map(({ sql }) => sql)
    .join(";\n");
  expect(createHash("sha256").update(text).digest("hex")).toBe(hash);
});

function revisionSuite(empty, revisions) {
  const released = async (revision) => withReleasedTables(await empty(), revision);

  async function used() {
    const db = await empty();
    await expectToWork(db.inbox(), "a");
    return db;
  }

  test.each([1, 2])("the steps up to revision %i make the tables that its release made", async (revision) => {
    const db = await empty();
    for (const { sql } of stepsOf(revisions.slice(0, revision))) await db.apply(withNames(sql, "hooklatch_inbox"));
    // The first release worded the body of Postgres's function differently, so only its signature is compared.
    const shapeOf = async (one) =>
      (await one.schema()).map((text) => (revision === 1 ? text.split("\nAS $")[0] : text));
    expect(await shapeOf(db)).toEqual(await shapeOf(await released(revision)));
    expect(await db.query("SELECT CAST(version AS int) AS version FROM @format")).toEqual([{ version: 1 }]);
  });

  test.each([1, 2])("tables of revision %i are migrated at their first use, and every flow works", async (revision) => {
    const log = captureLog();
    await expectEveryFlow(await released(revision));
    expect(log).toEqual([]);
  });

  test("processes that meet tables of revision 2 at once all store their first delivery", async () => {
    const db = await released(2);
    const answers = ["a", "b", "c", "d", "e", "f"].map((id) => endpointOf(db.inbox()).send(aboutLead(id, "lead")));
    expect(await Promise.all(answers)).toEqual(Array(6).fill(STORED));
    expect(await db.inbox().count()).toBe(6);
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

  test.each([
    ["revisions", 1],
    ["paused_tenants", 1],
    ["keys", 2],
    ["persons", 2],
    ["refusals", 2],
  ])("a table of the user's whose name ends in %s is named, and left alone", async (name, revision) => {
    const db = await released(revision);
    await db.apply(`CREATE TABLE hooklatch_inbox_${name} (title text, revision int)`);
    await db.query(`INSERT INTO @${name} VALUES ('mine', 7) RETURNING 1`);
    const before = await db.schema();
    await expect(db.inbox().migrate()).rejects.toThrow(`needs the name hooklatch_inbox_${name}`);
    expect(await db.schema()).toEqual(before);
    expect(await db.query(`SELECT * FROM @${name}`)).toEqual([{ title: "mine", revision: 7 }]);
  });

  test("a newer revision that keeps the format's version is accepted, and left as it is", async () => {
    const log = captureLog();
    const db = await used();
    await db.apply("ALTER TABLE hooklatch_inbox_lanes ADD COLUMN of_the_future text");
    const before = await db.schema();
    await expectToWork(db.inbox(), "b");
    await db.inbox().migrate();
    expect(await db.schema()).toEqual(before);
    expect(log).toEqual([]);
  });

  test.each([
    ["an earlier revision's", () => released(2)],
    ["the latest revision's", used],
  ])("a newer format version is refused, and nothing is written, in tables of %s shape", async (_what, open) => {
    const db = await open();
    await db.query("UPDATE @format SET version = 2 RETURNING 1");
    const read = () => Promise.all([db.schema(), db.query("SELECT ref FROM @events")]);
    const before = await read();
    await expect(db.inbox().migrate()).rejects.toThrow(TOO_NEW);
    await expect(db.inbox().stats()).rejects.toThrow(TOO_NEW);
    await expect(store(db.inbox())).rejects.toThrow(TOO_NEW);
    expect(await read()).toEqual(before);
  });

  async function runningWhenVersionIsRaised() {
    fakeTimers(["performance"]);
    const db = await empty();
    const inbox = db.inbox();
    await inbox.count();
    await db.query("UPDATE @format SET version = 2 RETURNING 1");
    return { db, inbox };
  }

  test("a busy process notices a newer format version within a minute", async () => {
    const { inbox } = await runningWhenVersionIsRaised();
    for (let seconds = 0; seconds < 60; seconds++) {
      await inbox.count().catch(() => {});
      vi.advanceTimersByTime(1000);
    }
    await expect(inbox.count()).rejects.toThrow(TOO_NEW);
  });

  test("a process that has been idle for a minute stores nothing under a newer format version", async () => {
    const { db, inbox } = await runningWhenVersionIsRaised();
    vi.advanceTimersByTime(60_000);
    await expect(store(inbox)).rejects.toThrow(TOO_NEW);
    expect(await db.query("SELECT ref FROM @events")).toEqual([]);
  });

  test.each(HOLDING_DATA)("the table %s is named if it is gone, and does not pass for an empty one", async (table) => {
    const db = await used();
    await db.apply(`DROP TABLE hooklatch_inbox_${table}`);
    await expect(db.inbox().migrate()).rejects.toThrow(`The table hooklatch_inbox_${table} is missing`);
  });

  test.each(["states", "lanes", "paused_tenants"])("the table %s is named if revision 2 has lost it", async (table) => {
    const db = await released(2);
    await db.apply(`DROP TABLE hooklatch_inbox_${table}`);
    await expect(db.inbox().migrate()).rejects.toThrow(`The table hooklatch_inbox_${table} is missing`);
  });

  test("the table of the format is made again, since it holds no events", async () => {
    const db = await used();
    const whole = await db.schema();
    await db.apply("DROP TABLE hooklatch_inbox_format");
    await db.inbox().migrate();
    expect(await db.schema()).toEqual(whole);
    expect(await db.query("SELECT CAST(version AS int) AS version FROM @format")).toEqual([{ version: 1 }]);
  });

  test("migrate() does not build a missing index, but logs the statement that does", async () => {
    const [db, log] = [await empty(), captureLog()];
    await db.inbox().migrate();
    const whole = await db.schema();
    await db.apply("DROP INDEX hooklatch_inbox_states_in_line");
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
});

describe("on SQLite", () => {
  revisionSuite(emptySqlite, SQLITE_REVISIONS);

  test("after all tables are truncated the inbox works, and migrate() restores the version", async () => {
    const log = captureLog();
    const db = emptySqlite();
    await expectToWork(db.inbox(), "a");
    for (const { name } of await db.query("SELECT name FROM sqlite_master WHERE type = 'table'"))
      await db.apply(`DELETE FROM ${name}`);
    await expectToWork(db.inbox(), "a");
    await db.inbox().migrate();
    await expectToWork(db.inbox(), "b");
    expect(await db.query("SELECT version FROM @format")).toEqual([{ version: 1 }]);
    expect(log).toEqual([]);
  });

  test("the app's own views, a broken one too, do not stop the migration", async () => {
    const db = await withReleasedTables(emptySqlite(), 2);
    await db.apply(`CREATE VIEW backlog AS SELECT count(*) AS lanes FROM hooklatch_inbox_lanes;
      CREATE VIEW broken AS SELECT * FROM gone`);
    await expectToWork(db.inbox(), "a");
    expect(await db.query("SELECT lanes FROM backlog")).toEqual([{ lanes: 0 }]);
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
