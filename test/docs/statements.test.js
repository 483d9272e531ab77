// Runs the stores' SQL as docs/tasks/migrations.md and docs/upgrading.md print it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { postgresStore, sqliteStore } from "hooklatch/stores";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT } from "../support/programs.js";
import { startPostgres } from "../support/servers.js";

function blockIn(page, start) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return new RegExp(`^\`\`\`sql\n(${start}.*?)^\`\`\``, "ms").exec(text)[1];
}

const EXTEND = blockIn("upgrading.md", "UPDATE");

/** `run` takes statements that give no rows. */
async function expectOnlyHandledIdsExtended(store, run, extend) {
  await store.complete("crm::handled", 60_000);
  await store.complete("chat::handled", 60_000);
  await store.claim("crm::claimed", "first", 60_000);
  await run("UPDATE hooklatch_deliveries SET expires_at = (SELECT expires_at FROM long_ago)");
  await run(extend);
  expect(await store.claim("crm::handled", "second", 1000)).toBe("done");
  expect(await store.claim("chat::handled", "second", 1000)).toBe("claimed");
  expect(await store.claim("crm::claimed", "second", 1000)).toBe("claimed");
}

test("the statements for SQLite make what the store makes", async () => {
  const schemaOf = (db) =>
    db
      .prepare("SELECT sql FROM sqlite_master ORDER BY name")
      .all()
      .map(({ sql }) => sql.replaceAll('"', ""));
  const printed = new DatabaseSync(":memory:");
  printed.exec(blockIn("tasks/migrations.md", "-- SQLite"));
  const made = new DatabaseSync(":memory:");
  await sqliteStore(made).migrate();
  expect(schemaOf(printed)).toEqual(schemaOf(made));
});

test("on SQLite, the upgrade's statements keep one endpoint's handled ids", async () => {
  const db = new DatabaseSync(":memory:");
  db.exec("CREATE VIEW long_ago AS SELECT 0 AS expires_at");
  await expectOnlyHandledIdsExtended(sqliteStore(db), (sql) => db.exec(sql), EXTEND.replaceAll("'infinity'", "9e15"));
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);

  test("a role that may not create works on the printed tables, and the upgrade's statements keep its ids", async () => {
    const owner = connectPostgres(server.url);
    onTestFinished(() => owner.end());
    await owner.query(blockIn("tasks/migrations.md", "-- Postgres"));
    await owner.query(`
      REVOKE CREATE ON SCHEMA public FROM PUBLIC;
      CREATE ROLE app LOGIN;
      GRANT SELECT, INSERT, UPDATE, DELETE ON hooklatch_deliveries, hooklatch_deliveries_commits TO app;
      CREATE VIEW long_ago AS SELECT 'epoch'::timestamptz AS expires_at`);
    const pool = connectPostgres(server.url.replace("postgres@", "app@"));
    onTestFinished(() => pool.end());
    await expectOnlyHandledIdsExtended(postgresStore(pool), (sql) => owner.query(sql), EXTEND);
  });
});
