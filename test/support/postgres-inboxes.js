// What `inboxSuite` and `inboxIn` take, on Postgres.
import { postgresInbox } from "hooklatch/inbox";
import { onTestFinished } from "vitest";
import { TABLES } from "../../packages/inbox/src/storage/tables.ts";
import { connectPostgres, inTransaction } from "./clients.js";

/** For each server's URL, the stems of the tables that earlier tests have finished with. */
const spareStems = new Map();

function emptyingOf(stem) {
  const tables = TABLES.filter((ending) => ending !== "format").map((ending) => `"${stem}_${ending}"`);
  // The lock waits for any statement that the closed client has left running.
  return `DO $$ BEGIN
    LOCK ${tables};
    ${tables.map((table) => `DELETE FROM ${table};`).join(" ")}
    UPDATE "${stem}_format" SET version = 1;
    PERFORM setval('"${stem}_refs"', 1, false);
  END $$`;
}

/**
 * Wraps a client that `close` closes, which is called when the test ends. A migration takes longer than most tests, so the tables
 * are then emptied for a later one.
 */
export function inboxesOn(client, url, close) {
  if (!spareStems.has(url)) spareStems.set(url, []);
  const spare = spareStems.get(url);
  const used = [];
  onTestFinished(() => void close().then(() => spare.push(...used)));
  const query = async (sql) => (await client.query(sql)).rows;
  return {
    outside: client,
    inbox: (options) => postgresInbox(client, options),
    query,
    /** Gives the stem of tables that are empty and migrated, if there are any to spare. */
    async spareTables() {
      const stem = spare.shift();
      if (stem) await query(emptyingOf(stem));
      return stem;
    },
    spareAfterTest: (stem) => used.push(stem),
  };
}

export function openPostgres(url, options) {
  const pool = connectPostgres(url, options);
  return {
    ...inboxesOn(pool, url, () => pool.end()),
    transaction: (work, level) => inTransaction(pool, work, level),
  };
}
