import { inspect } from "node:util";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { fromDrizzle, fromKysely, fromPostgresJs, fromPrisma, postgresStore } from "hooklatch/stores";
import mysql from "mysql2/promise";
import pg from "pg";
import oldPg from "pg-old";
import postgres from "postgres";
import { Sequelize } from "sequelize";
import { DataSource } from "typeorm";
import { describe, expect, onTestFinished, test } from "vitest";
import { inTransaction } from "../support/clients.js";
import { captureLog, gate } from "../support/control.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";
import { sqlSuite } from "../support/sql-suite.js";
import { CLIENTS, connect, openWrapped } from "./postgres-clients.js";

const inboxOn = (pool) => postgresInbox(pool, { name: "crm", provider: deskcomm() });

describeWith("postgres")("postgresStore", () => {
  const server = shared(startPostgres);

  describe.each(CLIENTS)("through $title", (client) => {
    const open = () => openWrapped(client, server.url);

    sqlSuite(open);

    test("of two transactions at once, one marks and the other is told already_handled", async () => {
      const db = open();
      const store = db.store();
      await store.migrate();
      const [marked, hold, delivery] = [gate(), gate(), { key: client.title }];
      const first = db.transaction(async (open) => {
        marked.open(await store.completeIn(open, delivery));
        await hold.opened;
      });
      await marked.opened;
      const rival = db.transaction((open) => store.completeIn(open, delivery)).catch((error) => error);
      await expect.poll(() => db.query("SELECT 1 FROM pg_locks WHERE NOT granted")).toHaveLength(1);
      hold.open();
      await first;
      expect(await rival).toMatchObject({ name: "WebhookError", code: "already_handled" });
    });

    test("a transaction is refused where a pool is needed", async () => {
      await open().transaction(async (transaction) => {
        for (const create of [postgresStore, inboxOn])
          expect(() => create(transaction)).toThrow("not one client or a transaction");
      });
    });

    test("without its wrapper it is refused, and told which to use", async () => {
      const { db, transaction } = connect(client, server.url);
      const fix = new RegExp(`Pass from${client.title.match(/^\w+/)[0]}\\w*\\(`, "i");
      for (const create of [postgresStore, inboxOn]) expect(() => create(db)).toThrow(fix);
      const store = postgresStore(client.wrap(db));
      await expect(transaction((open) => store.completeIn(open, { key: "k" }))).rejects.toThrow(fix);
    });

    test("values arrive as they are, and in their places", async () => {
      const bytes = Buffer.from([0, 255, 92, 39]);
      for (const text of ["2026-01-02T03:04:05.000Z", "$1 $2 '; --", '{"a":1}', "820982911946154508", "ação 🙂", ""]) {
        const statement = "SELECT $3::bytea AS bytes, $1::text AS a, $2::bigint AS big, $1::text AS b";
        const [row] = (await open().outside.query(statement, [text, 8e15, bytes])).rows;
        expect([row.a, row.b, Number(row.big), Buffer.from(row.bytes)]).toEqual([text, text, 8e15, bytes]);
      }
    });

    test("a failed statement's error does not quote its values, which may be bodies", async () => {
      const failed = open().outside.query("SELECT $1::text FROM absent", [["the", "body"].join("-")]);
      const printed = inspect(await failed.catch((error) => error), { depth: 9 });
      expect(printed).toContain("absent");
      expect(printed).not.toContain(["the", "body"].join("-"));
    });
  });

  test("on a pg that does not report its transaction's state, completeIn still needs BEGIN", async () => {
    const pool = new oldPg.Pool({ connectionString: server.url });
    onTestFinished(() => pool.end());
    const store = postgresStore(pool);
    await store.migrate();
    const client = await pool.connect();
    await expect(store.completeIn(client, { key: "old pg" })).rejects.toThrow("BEGIN");
    client.release();
    await inTransaction(pool, (open) => store.completeIn(open, { key: "old pg" }));
    expect(await store.claim("old pg", "token", 1)).toBe("done");
  });

  test("a pool under Drizzle that has no listener outlives a lost connection", async () => {
    const log = captureLog();
    const pool = new pg.Pool({ connectionString: server.url });
    onTestFinished(() => pool.end());
    const store = postgresStore(fromDrizzle(drizzle(pool), sql));
    await store.release("k", "t");
    await server.crash();
    await server.start();
    await expect.poll(() => log.join()).toContain("An idle connection to Postgres was lost");
    expect(await store.claim("after the crash", "t", 1)).toBe("claimed");
  });

  test("one connection is refused as a pool, also inside a wrapper", async () => {
    const pool = postgres(server.url);
    onTestFinished(() => pool.end({ timeout: 0 }));
    const single = [fromPostgresJs(await pool.reserve()), fromDrizzle(drizzle(new pg.Client(server.url)), sql)];
    for (const client of single) expect(() => postgresStore(client)).toThrow("not one client");
  });

  test("clients whose query only looks like pg's are refused at creation", () => {
    const lookalikes = {
      TypeORM: new DataSource({ type: "postgres", url: server.url }),
      Sequelize: new Sequelize(server.url, { dialectModule: pg }),
      MySQL: mysql.createPool({ host: "127.0.0.1", port: server.port }),
    };
    for (const [name, client] of Object.entries(lookalikes)) {
      expect(() => postgresStore(client)).toThrow(`such as new pg.Pool(). It is a ${name} client`);
    }
  });

  test("each wrapper says what it takes", () => {
    const pool = new pg.Pool({ connectionString: server.url });
    expect(() => fromPostgresJs(pool)).toThrow("a postgres.js client");
    expect(() => fromKysely(pool)).toThrow("a Kysely database");
    expect(() => fromPrisma(undefined)).toThrow("a Prisma client");
    expect(() => fromDrizzle(pool, sql)).toThrow("a Drizzle database");
    for (const tag of [undefined, postgres(server.url)]) {
      expect(() => fromDrizzle(drizzle(pool), tag)).toThrow('import { sql } from "drizzle-orm"');
    }
  });
});
