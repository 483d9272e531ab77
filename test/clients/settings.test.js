// The store and the inbox through real clients that read values in ways of their own.
import { PrismaPg } from "@prisma/adapter-pg";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { fromDrizzle, fromKysely, fromPostgresJs, fromPrisma } from "hooklatch/stores";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import oldPg from "pg-old";
import postgres from "postgres";
import postgres3 from "postgres3";
import { describe, onTestFinished, test } from "vitest";
import {
  expectInboxToName,
  expectInboxToWork,
  expectStoreToWork,
  PARSERS,
  setGlobalParser,
  withParser,
} from "../support/client-settings.js";
import { emptyPostgres } from "../support/empty-databases.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";
import { PrismaClient } from "./generated/client.ts";

const [BYTEA_AS_TEXT] = PARSERS;
const throughDrizzle = (pool) => fromDrizzle(drizzle(pool), sql);
const throughKysely = (pool) => fromKysely(new Kysely({ dialect: new PostgresDialect({ pool }) }));
const throughPrisma = (pool) => fromPrisma(new PrismaClient({ adapter: new PrismaPg(pool) }));

describeWith("postgres")("a client's settings", () => {
  const server = shared(startPostgres);

  async function onPg(options, { serverOptions = "", driver = pg } = {}) {
    const db = await emptyPostgres(server);
    const pool = new driver.Pool({
      connectionString: server.url,
      options: `-c search_path=${db.name} ${serverOptions}`,
      ...options,
    });
    onTestFinished(() => pool.end());
    return { db, pool };
  }

  describe.each([
    { title: "Drizzle", wrap: throughDrizzle },
    { title: "Kysely", wrap: throughKysely },
    { title: "Prisma", wrap: throughPrisma },
  ])("through $title", ({ title, wrap }) => {
    test.for(PARSERS)("with $title, the store works, and the inbox works or names the parser", async (parser) => {
      setGlobalParser(pg, parser);
      const { db, pool } = await onPg();
      await expectStoreToWork(db, wrap(pool));
      // Prisma has its own parser for bytes.
      const isOverridden = title === "Prisma" && parser === BYTEA_AS_TEXT;
      // Prisma cannot read any int8 with this parser, and says so itself.
      if (title === "Prisma" && parser.parse === BigInt) await expectInboxToName(db, wrap(pool), "bigint as Int64");
      else if (parser.isHarmful && !isOverridden)
        await expectInboxToName(db, wrap(pool), `type parser for ${parser.name}`);
      else await expectInboxToWork(db, wrap(pool));
    });

    test("with binary: true, the store works, and the inbox refuses to", async () => {
      const { db, pool } = await onPg({ binary: true });
      await expectStoreToWork(db, wrap(pool));
      // Prisma's own parsers throw on binary values, before hooklatch sees any.
      await expectInboxToName(db, wrap(pool), title === "Prisma" ? "is not a function" : '"binary: true"');
    });

    test("with bytea_output = escape, the inbox works", async () => {
      const { db, pool } = await onPg({}, { serverOptions: "-c bytea_output=escape" });
      await expectInboxToWork(db, wrap(pool));
    });
  });

  test("an old pg with a parser for bytea works", async () => {
    const { db, pool } = await onPg(withParser(oldPg, BYTEA_AS_TEXT), { driver: oldPg });
    await expectInboxToWork(db, pool);
  });

  describe.each([
    { title: "postgres.js 4", connect: postgres, readsEscapes: true },
    { title: "postgres.js 3", connect: postgres3 },
  ])("through $title", ({ connect, readsEscapes }) => {
    async function open(options, settings) {
      const db = await emptyPostgres(server);
      const client = connect(server.url, {
        onnotice() {},
        connection: { search_path: db.name, ...settings },
        ...options,
      });
      onTestFinished(() => client.end({ timeout: 0 }));
      return { db, client: fromPostgresJs(client) };
    }

    test("with int8 as a bigint, the inbox works", async () => {
      const { db, client } = await open({ types: { bigint: connect.BigInt } });
      await expectInboxToWork(db, client);
    });

    test("with bytea_output = escape, the inbox works or names it", async () => {
      const { db, client } = await open({}, { bytea_output: "escape" });
      if (readsEscapes) await expectInboxToWork(db, client);
      else await expectInboxToName(db, client, "bytea_output = escape");
    });
  });
});
