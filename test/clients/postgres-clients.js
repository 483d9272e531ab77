// Each real client: `open(url)` gives its pool, its way to run a transaction, and its way to close.
import { PrismaPg } from "@prisma/adapter-pg";
import { sql } from "drizzle-orm";
import { drizzle as drizzleOnPg } from "drizzle-orm/node-postgres";
import { drizzle as drizzleOnPostgresJs } from "drizzle-orm/postgres-js";
import { fromDrizzle, fromKysely, fromPostgresJs, fromPrisma, postgresStore } from "hooklatch/stores";
import { CamelCasePlugin, Kysely, ParseJSONResultsPlugin, PostgresDialect } from "kysely";
import postgres from "postgres";
import postgres3 from "postgres3";
import { onTestFinished } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { inboxesOn } from "../support/postgres-inboxes.js";
import { expiredRowsSql } from "../support/sql-suite.js";
import { PrismaClient } from "./generated/client.ts";

const QUIET = { onnotice() {} };

const postgresJs = (connect, options) => ({
  wrap: fromPostgresJs,
  open(url) {
    const db = connect(url, { ...QUIET, ...options });
    return { db, transaction: (work) => db.begin(work), close: () => db.end({ timeout: 0 }) };
  },
});

const drizzle = (connect) => ({
  wrap: (db) => fromDrizzle(db, sql),
  open(url) {
    const db = connect(url);
    return { db, transaction: (work) => db.transaction(work), close: () => db.$client.end() };
  },
});

// Where a client can be set to rename columns or parse text, it is, since hooklatch must work either way.
export const POSTGRES_JS = [
  { title: "postgres.js 4", ...postgresJs(postgres) },
  { title: "postgres.js 3, in camel case", ...postgresJs(postgres3, { transform: postgres3.camel }) },
];
export const DRIZZLE = [
  { title: "Drizzle on pg", ...drizzle((url) => drizzleOnPg(connectPostgres(url))) },
  { title: "Drizzle on postgres.js", ...drizzle((url) => drizzleOnPostgresJs(postgres(url, QUIET))) },
];
export const KYSELY_AND_PRISMA = [
  {
    title: "Kysely, with plugins",
    wrap: fromKysely,
    open(url) {
      const dialect = new PostgresDialect({ pool: connectPostgres(url) });
      const db = new Kysely({ dialect, plugins: [new CamelCasePlugin(), new ParseJSONResultsPlugin()] });
      return { db, transaction: (work) => db.transaction().execute(work), close: () => db.destroy() };
    },
  },
  {
    title: "Prisma",
    wrap: fromPrisma,
    open(url) {
      const db = new PrismaClient({ adapter: new PrismaPg({ connectionString: url }) });
      const transaction = (work) => db.$transaction(work, { maxWait: 100_000, timeout: 100_000 });
      return { db, transaction, close: () => db.$disconnect() };
    },
  },
];
export const CLIENTS = [...POSTGRES_JS, ...DRIZZLE, ...KYSELY_AND_PRISMA];

/** Opens the client until the test ends. */
export function connect(client, url) {
  const opened = client.open(url);
  onTestFinished(() => void opened.close());
  return opened;
}

/** For each client and URL, one that an earlier test has left idle. New connections and their plans cost more than most tests. */
const idleClients = new Map();

/** Lends an open client to one test. Once that has called `giveBack`, it can send nothing more. */
function lend(client, url) {
  const key = `${client.title} ${url}`;
  const opened = idleClients.get(key) ?? client.open(url);
  idleClients.delete(key);
  let [callsOut, isGivenBack] = [0, false];
  const guarded =
    (act) =>
    async (...call) => {
      // An inbox writes some counts a second late, which would reach the next test's tables.
      if (isGivenBack) throw new Error("The test has ended.");
      callsOut++;
      return act(...call).finally(() => callsOut--);
    };
  const pool = client.wrap(opened.db);
  pool.query = guarded(pool.query);
  return {
    pool,
    transaction: guarded(opened.transaction),
    async giveBack() {
      isGivenBack = true;
      if (callsOut > 0 || idleClients.has(key)) await opened.close();
      else idleClients.set(key, opened);
    },
  };
}

/** What the store's suite and the inbox's take. */
export function openWrapped(client, url) {
  const { pool, transaction, giveBack } = lend(client, url);
  const inboxes = inboxesOn(pool, url, giveBack);
  const { query } = inboxes;
  return {
    ...inboxes,
    store: (options) => postgresStore(pool, options),
    exec: query,
    transaction: (work) => transaction((open) => work(client.wrap(open))),
    expiredRows: (table, count) => query(expiredRowsSql(table, count)),
  };
}
