// Empty databases for tests of the inbox's tables. In `query`, `@states` and the like name the tables under the default stem.

import { DatabaseSync } from "@photostructure/sqlite";
import { NonRetryableError, postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { expect, onTestFinished } from "vitest";
import { releasedTables } from "../released/inbox-fixtures.js";
import { connectPostgres } from "./clients.js";
import { aboutLead, broken, endpointOf, QUIET, STORED } from "./inbox.js";
import { postgresSchema, sqliteSchema } from "./read-schema.js";

const named = (sql) => sql.replaceAll("@", "hooklatch_inbox_");
const withDefaults = (options) => ({ name: "crm", provider: deskcomm(), ...options });

export function emptySqlite() {
  const client = new DatabaseSync(":memory:");
  const query = async (sql) => client.prepare(named(sql)).all();
  return {
    client,
    query,
    apply: async (script) => void client.exec(script),
    inbox: (options) => sqliteInbox(client, withDefaults(options)),
    schema: () => sqliteSchema(query),
  };
}

let schemas = 0;

/** It is a schema of its own, which is much quicker to make than a database. `as(role)` gives the same for another role. */
export async function emptyPostgres(server) {
  const name = `schema_${++schemas}`;
  function as(role, searchPath = name) {
    const url = `postgres://${encodeURIComponent(role)}@127.0.0.1:${server.port}/postgres`;
    const client = connectPostgres(url, { options: `-c search_path=${searchPath}` });
    onTestFinished(() => client.end());
    const query = async (sql) => (await client.query(named(sql))).rows;
    return {
      name,
      as,
      client,
      query,
      apply: async (script) => void (await client.query(script)),
      inbox: (options) => postgresInbox(client, withDefaults(options)),
      schema: () => postgresSchema(query, name),
    };
  }
  const db = as("postgres");
  await db.query(`CREATE SCHEMA ${name}`);
  return db;
}

/** Makes the tables of revision 1 or 2, with the statements that its release ran. They have no events. */
export async function withReleasedTables(db, revision = 1) {
  await db.apply(releasedTables(revision, "prepare" in db.client ? "sqlite" : "postgres"));
  return db;
}

/** Stores an event, and expects a worker to handle it. */
export async function expectToWork(inbox, id) {
  const { send, drain } = endpointOf(inbox);
  expect(await send(aboutLead(id, "lead", 60))).toEqual(STORED);
  await drain();
  const ran = [];
  await inbox.workOnce((job) => ran.push(job.id), QUIET);
  expect(ran).toEqual([id]);
}

/** Does all that an app does at run time, in tables that have no events. */
export async function expectEveryFlow(db, table = "hooklatch_inbox") {
  const inbox = db.inbox({ table, retentionMs: 86_400_000 });
  const { send, drain } = endpointOf(inbox);
  const states = async () => Object.fromEntries((await inbox.find()).events.map(({ id, state }) => [id, state]));
  const work = (handler, options) => inbox.workOnce(handler, { ...QUIET, leaseMs: 600_000, ...options });

  for (const id of ["retried", "replayed", "discarded", "erased"])
    expect(await send(aboutLead(id, id))).toEqual(STORED);
  expect(await work(broken, { backoffMs: () => 0 })).toEqual({ handled: 0, failed: 4 });
  const retry = ({ id }) => id === "retried" || Promise.reject(new NonRetryableError("never"));
  expect(await work(retry)).toEqual({ handled: 1, failed: 3 });
  expect(await inbox.stats()).toMatchObject({ waiting: 0, running: 0, retrying: 0, dead: 3 });

  expect(await inbox.replay({ id: "replayed" })).toBe(1);
  expect(await inbox.discard({ id: "discarded" })).toBe(1);
  expect((await send(aboutLead("refused", "refused", 0, { secret: "new" }))).status).toBe(401);
  await drain();
  expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 1, duplicates: 0, ignored: 0, refused: 0 });

  await inbox.pause();
  expect(await work(() => {})).toEqual({ handled: 0, failed: 0 });
  await inbox.resume();
  expect(await work(() => {})).toEqual({ handled: 2, failed: 0 });
  const handled = { retried: "handled", replayed: "handled", refused: "handled" };
  expect(await states()).toEqual({ ...handled, discarded: "discarded", erased: "dead" });
  expect(await inbox.erase({ id: "erased" })).toBe(1);

  await db.query(`UPDATE "${table.replace(".", '"."')}_states" SET ended_at = 0 RETURNING 1`);
  await inbox.prune();
  expect(await inbox.count()).toBe(0);
}
