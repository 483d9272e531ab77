// What an id costs where it is kept for good, once its event has been pruned.
import { hash } from "node:crypto";
import { contextOfInbox } from "hooklatch/inbox/internal";
import { describe, expect, test } from "vitest";
import { emptyPostgres, emptySqlite } from "../support/empty-databases.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";

const EVENTS = 10_000;
const BATCH = 200;

function eventOf(n) {
  const keyHash = hash("sha256", String(n)).slice(0, 32);
  return { keyHash, lane: keyHash, id: String(n), type: "x", secretIndex: 0, toleranceMs: 0, body: Buffer.from("{}") };
}

/** `sizeQuery` gives the `bytes` of the table `keys` with its index. */
function sizeTest(empty, sizeQuery) {
  test("a hash that is kept for good takes under 150 bytes with its index", async ({ annotate }) => {
    const db = await empty();
    const inbox = db.inbox({ retentionMs: Infinity });
    const { storage } = contextOfInbox(inbox);
    for (let n = 0; n < EVENTS; n += BATCH)
      await storage.insertEvents(Array.from({ length: BATCH }, (_, index) => eventOf(n + index)));
    await db.query("UPDATE @states SET state = 'handled', ended_at = 0 RETURNING 1");
    await inbox.prune();
    expect(await db.query("SELECT ref FROM @events")).toEqual([]);
    expect(await db.query("SELECT CAST(count(*) AS int) AS kept FROM @keys")).toEqual([{ kept: EVENTS }]);
    expect(await storage.insertEvents([eventOf(0), eventOf(EVENTS)]), "which are new").toEqual([false, true]);

    const [{ bytes }] = await db.query(sizeQuery);
    await annotate(`${bytes / EVENTS} bytes for each hash`);
    expect(bytes / EVENTS).toBeGreaterThan(32);
    expect(bytes / EVENTS).toBeLessThan(150);
  });
}

describe("on SQLite", () => {
  sizeTest(
    emptySqlite,
    "SELECT sum(pgsize) AS bytes FROM dbstat WHERE name IN (SELECT name FROM sqlite_master WHERE tbl_name = '@keys')",
  );
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  sizeTest(() => emptyPostgres(server), "SELECT pg_total_relation_size('@keys') AS bytes");
});
