import { LATEST_REVISION } from "hooklatch/inbox/internal";
import { describe, expect, test } from "vitest";
import { storedByRevision1, storedByRevision2 } from "../released/inbox-fixtures.js";
import { builtCommand } from "../support/command.js";
import { captureLog } from "../support/control.js";
import {
  emptyPostgres,
  emptySqlite,
  expectEveryFlow,
  expectToWork,
  withReleasedTables,
} from "../support/empty-databases.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

const hooklatch = builtCommand();

const runs = {};

/** The same arguments start the command only once. */
async function printed(...args) {
  runs[args] ??= hooklatch(["sql", ...args]);
  const { code, stdout, stderr } = await runs[args];
  expect([code, stderr]).toEqual([0, ""]);
  return stdout;
}

function scriptSuite(database, empty) {
  async function expectAsMigrated(db, table) {
    const migrated = await empty();
    await migrated.inbox({ table }).migrate();
    expect(await db.schema()).toEqual(await migrated.schema());
  }

  test.each([
    ["the default name", undefined],
    ["--table", "hooks"],
  ])("the script makes what migrate() makes, under %s, and the inbox works without migrate()", async (_what, table) => {
    const [db, log] = [await empty(), captureLog()];
    await db.apply(await printed(database, ...(table ? ["--table", table] : [])));
    await expectAsMigrated(db, table);
    await expectToWork(db.inbox({ table }), "a");
    expect(log).toEqual([]);
  });

  test.each([
    [1, storedByRevision1, "waiting"],
    [2, storedByRevision2, "ordered-1"],
  ])("--from %i brings that revision's tables up to date, and keeps their events", async (from, stored, waiting) => {
    const log = captureLog();
    const db = await empty();
    await db.apply(stored(database));
    await db.apply(await printed(database, "--from", String(from)));
    // This comes first, since an inbox would make up for whatever the script had left out.
    await expectAsMigrated(db);
    const ran = [];
    await db.inbox().workOnce(({ id }) => ran.push(id), { onOutcome() {} });
    expect(ran).toContain(waiting);
    expect(log).toEqual([]);
  });

  test("--from the latest revision gives a script that changes no table", async () => {
    const db = await empty();
    await db.inbox().migrate();
    await db.apply(await printed(database, "--from", String(LATEST_REVISION)));
    await expectAsMigrated(db);
  });
}

describe("sql sqlite", () => scriptSuite("sqlite", emptySqlite));

describeWith("postgres")("sql postgres", () => {
  const server = shared(startPostgres);
  const empty = () => emptyPostgres(server);
  scriptSuite("postgres", empty);

  test("the script can be applied twice", async () => {
    const db = await empty();
    await db.apply(await printed("postgres"));
    const once = await db.schema();
    await db.apply(await printed("postgres"));
    expect(await db.schema()).toEqual(once);
  });

  test("--grant lets a role that may not create do everything at run time", async () => {
    const [db, log] = [await empty(), captureLog()];
    const [role, table] = ['The "app"', `${db.name}.Hooks`];
    // Without these default privileges, every role could run the function whatever the script grants.
    await db.query(`CREATE ROLE "The ""app""" LOGIN; ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC`);
    await db.apply(await printed("postgres", "--table", table, "--grant", role));
    const app = db.as(role, "public");
    await expect(app.query(`CREATE TABLE ${db.name}.mine ()`)).rejects.toThrow("permission denied");
    await expectEveryFlow(app, table);
    await app.inbox({ table }).migrate();
    expect(log).toEqual([]);
  });

  test.each([1, 2])("a role that works on revision %i needs no --grant after the upgrade", async (from) => {
    const log = captureLog();
    const db = await withReleasedTables(await empty(), from);
    const veteran = `veteran_${from}`;
    await db.query(`ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC;
      CREATE ROLE ${veteran} LOGIN; GRANT USAGE ON SCHEMA ${db.name} TO ${veteran};
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${db.name} TO ${veteran};
      GRANT USAGE ON SEQUENCE @refs TO ${veteran}; GRANT EXECUTE ON FUNCTION @receive TO ${veteran}`);
    await db.apply(await printed("postgres", "--from", String(from)));
    await expectEveryFlow(db.as(veteran));
    await db.as(veteran).inbox().migrate();
    expect(log).toEqual([]);
  });

  test("anon and authenticated lose their rights, whatever revision the script starts from", async () => {
    await (await empty()).query("CREATE ROLE anon LOGIN; CREATE ROLE authenticated LOGIN");
    const preparations = [
      () => {},
      withReleasedTables,
      (db) => withReleasedTables(db, 2),
      (db) => db.inbox().migrate(),
    ];
    for (const [from, prepare] of preparations.entries()) {
      const db = await empty();
      await prepare(db);
      await db.query(`CREATE TABLE hooklatch_deliveries (); CREATE TABLE own ();
        GRANT USAGE ON SCHEMA ${db.name} TO anon, authenticated`);
      for (const kind of ["TABLES", "SEQUENCES", "FUNCTIONS"]) {
        await db.query(`GRANT ALL ON ALL ${kind} IN SCHEMA ${db.name} TO anon, authenticated;
          ALTER DEFAULT PRIVILEGES IN SCHEMA ${db.name} GRANT ALL ON ${kind} TO anon, authenticated`);
      }
      await db.apply(await printed("postgres", "--from", String(from)));
      const open = await db.query(`SELECT relname FROM pg_class
        WHERE relnamespace = '${db.name}'::regnamespace AND relacl::text ~ '(anon|authenticated)='`);
      expect(open, `--from ${from}`).toEqual([{ relname: "own" }]);
      await expect(db.as("anon").query("SELECT @receive('[]', '')")).rejects.toThrow("permission denied");
    }
  });
});

test.each([
  [[], "Usage: hooklatch sql <postgres|sqlite>"],
  [["postgre"], 'There is no database "postgre". Did you mean postgres?'],
  [["sqlite", "--grant", "app"], "SQLite has no roles"],
  [["postgres", "--grant", "one\ntwo"], "--grant takes the name of one role"],
  [["postgres", "--from", String(LATEST_REVISION + 1)], `from 0 to ${LATEST_REVISION}`],
  [["postgres", "--table", "my-hooks"], "--table must be"],
  [["sqlite", "--table", "app.hooks"], "--table must be"],
])("sql %j is wrong use, told in one line", async (args, message) => {
  const { code, stdout, stderr } = await hooklatch(["sql", ...args]);
  expect([code, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});
