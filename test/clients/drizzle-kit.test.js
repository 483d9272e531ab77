// `drizzle-kit push` is run with the settings in docs/tasks/migrations.md, on a database that has the store's tables and the inbox's.
import { join } from "node:path";
import Database from "better-sqlite3";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { postgresStore, sqliteStore } from "hooklatch/stores";
import { describe, expect, onTestFinished, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { connectPostgres } from "../support/clients.js";
import { DUPLICATE, HANDLED } from "../support/http.js";
import { endpointOf, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { mustRun, scratch } from "../support/programs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { RECIPES } from "./recipes.js";

const KIT_0 = { version: "0.31", folder: import.meta.dirname };
const KIT_1 = { version: "1.0", folder: join(import.meta.dirname, "drizzle-1") };
const CRM = { name: "crm", provider: deskcomm() };
const ON_POSTGRES = RECIPES["drizzle-kit-postgres.ts"];
const ON_SQLITE = RECIPES["drizzle-kit-sqlite.ts"];

/** Pushes a schema with one table, `leads`. With `--force`, 0.31 drops without asking. 1.0 fails, and lists what it would ask. */
function push({ folder }, dialect, config, env) {
  const schema = `import { ${dialect}Table, text } from "drizzle-orm/${dialect}-core";
    export const leads = ${dialect}Table("leads", { id: text(), title: text() });`;
  const cwd = scratch({ "drizzle.config.ts": config, "schema.ts": schema }, folder);
  return mustRun(join(folder, "node_modules/.bin/drizzle-kit"), ["push", "--force"], { cwd, env });
}

/** The app's table before the push. Were it absent, drizzle-kit would ask whether it is one of hooklatch's, renamed. */
const OLD_LEADS = "CREATE TABLE leads (id text)";

const withoutFilter = (config) => config.replace(/^.*Filter:.*\n/m, "");

/** `db` has a `store`, an `inbox`, `push()`, `query(sql)`, and `objects()`, which lists all that is not the app's. */
async function expectPushToLeaveAlone(db) {
  const [inline, stored, sent] = [await TARGETS[1].start({ store: db.store }), endpointOf(db.inbox), fromDeskcomm()];
  expect([await inline.send(sent), await stored.send(sent)]).toMatchObject([HANDLED, STORED]);
  const before = await db.objects();

  await db.push();

  expect(await db.query("SELECT title FROM leads")).toEqual([]);
  expect(await db.objects()).toEqual(before);
  expect(await inline.send(sent)).toMatchObject(DUPLICATE);
  expect([await inline.send(fromDeskcomm()), await stored.send(fromDeskcomm())]).toMatchObject([HANDLED, STORED]);
  expect((await db.inbox.find()).events).toHaveLength(2);
}

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);

  async function open(kit, config, tables = { store: "webhooks.ids", inbox: "webhooks.inbox" }) {
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    await pool.query(`DROP SCHEMA IF EXISTS public, webhooks CASCADE; CREATE SCHEMA public; ${OLD_LEADS}`);
    if (tables.store) await pool.query("CREATE SCHEMA webhooks");
    const store = postgresStore(pool, { table: tables.store });
    const inbox = postgresInbox(pool, { ...CRM, table: tables.inbox });
    for (const part of [store, inbox]) await part.migrate();
    const query = async (text) => (await pool.query(text)).rows;
    const objects = () =>
      query(`SELECT oid, relkind::text AS kind FROM pg_class WHERE relnamespace = to_regnamespace('webhooks')
        UNION ALL SELECT oid, 'function' FROM pg_proc WHERE pronamespace = to_regnamespace('webhooks') ORDER BY oid`);
    return { store, inbox, query, objects, push: () => push(kit, "pg", config, { DATABASE_URL: server.url }) };
  }

  test.for([KIT_0, KIT_1])("$version leaves the tables, the sequence and the function alone", async (kit) => {
    const db = await open(kit, ON_POSTGRES);
    expect((await db.objects()).map(({ kind }) => kind)).toEqual(expect.arrayContaining(["r", "S", "function"]));
    await expectPushToLeaveAlone(db);
  });

  test("1.0 without schemaFilter offers to drop their schema", async () => {
    const db = await open(KIT_1, withoutFilter(ON_POSTGRES));
    await expect(db.push()).rejects.toThrow(/confirm_data_loss.*webhooks/);
  });

  test("0.31 with only tablesFilter drops the inbox's sequence, and migrate() mends that", async () => {
    const db = await open(KIT_0, ON_POSTGRES.replace(/schemaFilter:.*/, 'tablesFilter: ["!hooklatch_*"],'), {});
    const { send } = endpointOf(db.inbox);
    const refOf = async (id) => BigInt((await db.inbox.find({ id })).events[0].ref);
    for (const id of ["first", "second"]) expect(await send(fromDeskcomm({ id }))).toEqual(STORED);

    await db.push();
    expect(await db.query("SELECT 1 FROM pg_sequences")).toEqual([]);

    await db.inbox.migrate();
    expect(await send(fromDeskcomm({ id: "third" }))).toEqual(STORED);
    expect(await refOf("third")).toBeGreaterThan(await refOf("second"));
  });
});

describe.each([KIT_0, KIT_1])("on SQLite, $version", (kit) => {
  async function open(config) {
    const file = join(scratch(), "app.db");
    const connection = new Database(file);
    onTestFinished(() => void connection.close());
    connection.exec(OLD_LEADS);
    const [store, inbox] = [sqliteStore(connection), sqliteInbox(connection, CRM)];
    for (const part of [store, inbox]) await part.migrate();
    const query = (text) => connection.prepare(text).all();
    const objects = () => query("SELECT name, sql FROM sqlite_master WHERE tbl_name LIKE 'hooklatch%' ORDER BY name");
    return { store, inbox, query, objects, push: () => push(kit, "sqlite", config, { DATABASE_FILE: file }) };
  }

  test("leaves the tables alone", async () => expectPushToLeaveAlone(await open(ON_SQLITE)));

  test("without tablesFilter drops them, or offers to", async () => {
    const db = await open(withoutFilter(ON_SQLITE));
    if (kit === KIT_1) return expect(db.push()).rejects.toThrow(/confirm_data_loss.*hooklatch_/);
    await db.push();
    expect(db.objects()).toEqual([]);
  });
});
