// Compiled by recipes.test.js, and never run.
import { Pool as NeonPool, neon } from "@neondatabase/serverless";
import { Redis } from "@upstash/redis";
import { sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import type { PostgresJsDatabase } from "drizzle-orm/postgres-js";
import { webhook } from "hooklatch/fetch";
import { postgresInbox } from "hooklatch/inbox";
import { type Observer, openTelemetry } from "hooklatch/otel";
import { deskcomm } from "hooklatch/providers";
import { fromDrizzle, fromKysely, fromPostgresJs, fromPrisma, postgresStore, redisStore } from "hooklatch/stores";
import type { Kysely } from "kysely";
import postgres from "postgres";
import postgres3 from "postgres3";
import type { PrismaClient } from "./generated/client.js";

declare const onPg: NodePgDatabase;
declare const onPostgresJs: PostgresJsDatabase;
declare const onSqlite: BetterSQLite3Database;
declare const kysely: Kysely<{ events: { id: string } }>;
declare const prisma: PrismaClient;
const withBigInts = postgres({ types: { bigint: postgres.BigInt } });
const extended = prisma.$extends({});

const observer: Observer = openTelemetry();
const options = { name: "crm", provider: deskcomm(), observer };
webhook({ ...options, secret: "secret", store: false }, () => {});

postgresInbox(fromDrizzle(onPostgresJs, sql), options);
postgresInbox(fromKysely(kysely), options);
postgresInbox(fromPostgresJs(withBigInts), options);
postgresInbox(fromPrisma(extended), options);
const inbox = postgresInbox(fromDrizzle(onPg, sql), options);
inbox.work(async (job) => {
  await onPg.transaction((tx) => inbox.completeIn(fromDrizzle(tx, sql), job));
  await onPostgresJs.transaction((tx) => inbox.completeIn(fromDrizzle(tx, sql), job));
  await kysely.transaction().execute((trx) => inbox.completeIn(fromKysely(trx), job));
  await inbox.completeIn(fromKysely(await kysely.startTransaction().execute()), job);
  await withBigInts.begin((tx) => inbox.completeIn(fromPostgresJs(tx), job));
  await postgres3().begin((tx) => inbox.completeIn(fromPostgresJs(tx), job));
  await extended.$transaction((tx) => inbox.completeIn(fromPrisma(tx), job));
});

postgresStore(neon("url"));
postgresStore(neon("url", { fullResults: true }));
postgresStore(new NeonPool());
redisStore(Redis.fromEnv());

// @ts-expect-error It needs its wrapper.
postgresStore(kysely);
// @ts-expect-error It needs its wrapper.
postgresStore(onPg);
// @ts-expect-error It is the wrong wrapper.
fromPrisma(kysely);
// @ts-expect-error It is not on Postgres.
fromDrizzle(onSqlite, sql);
// @ts-expect-error Its rows are lists.
postgresStore(neon("url", { arrayMode: true }));
