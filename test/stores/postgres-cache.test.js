// The store and the inbox behind a cache of reads, such as Hyperdrive has by default.

import { postgresInbox } from "hooklatch/inbox";
import { queryPool } from "hooklatch/internal/inbox";
import { deskcomm } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import { describe, expect, onTestFinished, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { CACHE_RULES, cachingClient } from "../support/caching-client.js";
import { emptyPostgres, expectEveryFlow } from "../support/empty-databases.js";
import { HANDLED } from "../support/http.js";
import { aboutLead, endpointOf } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";

describeWith("postgres")("behind a cache", () => {
  const server = shared(startPostgres);

  async function behindCache(rule) {
    const db = await emptyPostgres(server);
    const cache = cachingClient(db.client, rule);
    const inbox = (options) =>
      postgresInbox(cache, { name: "crm", provider: deskcomm(), retentionMs: 30 * 86_400_000, ...options });
    return { ...db, cache, inbox };
  }

  describe.each(CACHE_RULES)("that keeps $title", (rule) => {
    test("the app's own read is stale", async () => {
      const { cache, query } = await behindCache(rule);
      await query("CREATE TABLE own (id int)");
      await cache.query("SELECT id FROM own");
      await query("INSERT INTO own VALUES (1)");
      expect((await cache.query("SELECT id FROM own")).rows).toEqual([]);
    });

    test("find does not give an event that has been erased", async () => {
      const inbox = (await behindCache(rule)).inbox();
      await inbox.migrate();
      await endpointOf(inbox).send(aboutLead("a", "lead"));
      expect((await inbox.find({ id: "a" })).events).toHaveLength(1);
      await inbox.erase({ id: "a" });
      expect((await inbox.find({ id: "a" })).events).toEqual([]);
    });

    test("no statement of an inbox's is answered from the cache, from its migration on", async () => {
      const db = await behindCache(rule);
      await db.inbox().migrate();
      await expectEveryFlow(db);
      await db.inbox().migrate();
      expect(db.cache.hits).toEqual([]);
    });

    test("the store sees the mark of completeIn, which it had looked for before the commit", async () => {
      const { cache, client } = await behindCache(rule);
      const seen = [];
      const store = postgresStore({
        async query(text, values) {
          const result = await cache.query(text, values);
          if (!/INSERT|DELETE/.test(text)) seen.push(result.rows.length);
          return result;
        },
      });
      const transaction = await client.connect();
      onTestFinished(() => transaction.release());
      const app = await TARGETS[1].start({ store }, async (delivery) => {
        await transaction.query("BEGIN");
        await store.completeIn(transaction, delivery);
      });
      const answer = app.send(fromDeskcomm());
      await expect.poll(() => seen).toContain(0);
      await transaction.query("COMMIT");
      expect(await answer).toMatchObject(HANDLED);
      expect(cache.hits).toEqual([]);
    });
  });

  test("a cache that looks for volatile functions is given nothing to keep", async () => {
    const db = await behindCache(CACHE_RULES[1]);
    await db.inbox().migrate();
    await expectEveryFlow(db);
    expect(db.cache.size()).toBe(0);
  });

  test.for([
    "SELECT max(id) FROM own",
    "SELECT id FROM own WHERE id > 5 ORDER BY id DESC LIMIT 3",
    "(SELECT min(id) FROM own) UNION ALL (SELECT max(id) FROM own)",
    "-- A comment.\n  select max(id) FROM own -- Another.",
    "WITH RECURSIVE up (id) AS (SELECT 1 UNION SELECT id + 1 FROM up WHERE id < 3) SELECT id FROM up",
  ])("what keeps a read from the cache changes neither the rows nor the plan of %j", async (text) => {
    const { client, query } = await emptyPostgres(server);
    await query("CREATE TABLE own (id int PRIMARY KEY); INSERT INTO own SELECT generate_series(1, 5000); ANALYZE own");
    const explaining = { query: (sent, values) => client.query(`EXPLAIN (COSTS OFF) ${sent}`, values) };
    expect(await queryPool(client, text)).toEqual(await query(text));
    expect(await queryPool(explaining, text)).toEqual((await explaining.query(text)).rows);
  });
});
