// packages/inbox/schema shows what the migrations make. To write it anew: npm run test:file -- inbox/schema --update
import { describe, expect, test } from "vitest";
import { emptyPostgres, emptySqlite, withReleasedTables } from "../support/empty-databases.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

const HEADING = `-- The inbox's tables at their latest revision, as the database describes them. docs/internals/formats.md says what they hold.
-- This file is for reading. To make the tables, use migrate() or "hooklatch sql".
-- To write it anew: npm run test:file -- inbox/schema --update`;

/** Each table and each function starts a paragraph. */
function asFile(statements) {
  const lines = statements.map((text) => `${/^CREATE (TABLE|OR REPLACE)/.test(text) ? "\n" : ""}${text};\n`);
  return `${HEADING}\n${lines.join("")}`;
}

function schemaSuite(empty, database) {
  async function migrated(db) {
    await db.inbox().migrate();
    return db.schema();
  }

  test("the file is what a migration makes of an empty database", async () => {
    const file = asFile(await migrated(await empty()));
    await expect(file).toMatchFileSnapshot(`../../packages/inbox/schema/${database}.sql`);
  });

  test.each([1, 2])("an upgrade from revision %i makes the same", async (revision) => {
    const upgraded = await migrated(await withReleasedTables(await empty(), revision));
    expect(upgraded).toEqual(await migrated(await empty()));
  });

  test("the file's statements make the same", async () => {
    const schema = await migrated(await empty());
    const db = await empty();
    await db.apply(asFile(schema));
    expect(await db.schema()).toEqual(schema);
  });
}

describe("on SQLite", () => schemaSuite(emptySqlite, "sqlite"));

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  schemaSuite(() => emptyPostgres(server), "postgres");
});
