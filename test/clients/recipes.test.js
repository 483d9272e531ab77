// The blocks of docs/tasks/exactly-once.md that name a client are compiled and run as they stand.
import { join } from "node:path";
import Database from "better-sqlite3";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { fromDrizzle, sqliteStore } from "hooklatch/stores";
import { expect, onTestFinished, test, vi } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { describeWith, shared } from "../support/needs.js";
import { run, STRICT, scratch, TSC } from "../support/programs.js";
import { startPostgres } from "../support/servers.js";
import { RECIPES } from "./recipes.js";

const FILES = { ...RECIPES, "generated/client.ts": 'export * from "../../generated/client.js";' };

function load(name, env) {
  for (const [key, value] of Object.entries(env)) vi.stubEnv(key, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return import(join(scratch(FILES, import.meta.dirname), `${name}.ts`));
}

/** The table refuses the id "refused", so that write fails after the mark. */
const EVENTS = "CREATE TABLE events (id text CHECK (id <> 'refused'))";

async function expectExactlyOnce({ store, saveOnce }, name, savedIds) {
  await expect(async () => saveOnce({ key: name, id: "refused" })).rejects.toThrow();
  await saveOnce({ key: name, id: name });
  await expect(async () => saveOnce({ key: name, id: name })).rejects.toMatchObject({ code: "already_handled" });
  expect(await store.claim(name, "token", 1)).toBe("done");
  expect(await savedIds()).toEqual([{ id: name }]);
}

test("the recipes, and each client with the store and the inbox, compile in strict mode with no cast", async () => {
  expect(Object.values(RECIPES).join("")).not.toMatch(/\bas\b|\bany\b/);
  const args = [...STRICT, "--exactOptionalPropertyTypes", "--skipLibCheck", "../types.ts", ...Object.keys(FILES)];
  expect(await run(TSC, args, { cwd: scratch(FILES, import.meta.dirname) })).toMatchObject({ code: 0, stdout: "" });
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);

  test.for(["drizzle", "kysely", "postgres-js", "prisma"])("the %s recipe writes exactly once", async (name) => {
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    await pool.query(`DROP TABLE IF EXISTS events; ${EVENTS}`);
    const recipe = await load(name, { DATABASE_URL: server.url });
    onTestFinished(() => (recipe.pool ?? recipe.db).end());
    await recipe.store.migrate();
    await expectExactlyOnce(recipe, name, async () => (await pool.query("SELECT id FROM events")).rows);
  });
});

test("the recipe for Drizzle on SQLite writes exactly once", async () => {
  const recipe = await load("drizzle-sqlite", { DATABASE_FILE: join(scratch(), "app.db") });
  const connection = recipe.db.$client;
  onTestFinished(() => void connection.close());
  connection.exec(EVENTS);
  await recipe.store.migrate();
  await expectExactlyOnce(recipe, "sqlite", () => connection.prepare("SELECT id FROM events").all());
});

test("Drizzle on SQLite, given in place of its connection, is told of $client", () => {
  const db = drizzle(new Database(":memory:"));
  expect(() => sqliteStore(db)).toThrow("db.$client");
  expect(() => fromDrizzle(db, sql)).toThrow("db.$client");
  expect(() => db.transaction((tx) => sqliteStore(db.$client).completeIn(tx, { key: "k" }))).toThrow("db.$client");
});
