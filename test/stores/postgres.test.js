import express from "express";
import { webhook } from "hooklatch/express";
import { postgresStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { recording, TARGETS } from "../support/apps.js";
import { connectPostgres, inTransaction } from "../support/clients.js";
import { arrivals, down, gate, watchedStore } from "../support/control.js";
import { DUPLICATE, HANDLED, listen, post } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { fc } from "../support/properties.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPooler, startPostgres } from "../support/servers.js";
import { expiredRowsSql, sqlSuite } from "../support/sql-suite.js";

describeWith("postgres")("postgresStore", () => {
  const server = shared(startPostgres);
  function connect(options, url = server.url) {
    const pool = connectPostgres(url, options);
    onTestFinished(() => void pool.end());
    return pool;
  }
  async function migrated(options, table = "hooklatch_deliveries") {
    const pool = connect(options);
    const store = postgresStore(pool, { table });
    await store.migrate();
    return { pool, store };
  }

  sqlSuite(() => {
    const pool = connect();
    return {
      outside: pool,
      store: (options) => postgresStore(pool, options),
      query: async (sql) => (await pool.query(sql)).rows,
      exec: (sql) => pool.query(sql),
      transaction: (work) => inTransaction(pool, work),
      expiredRows: (table, count) => pool.query(expiredRowsSql(table, count)),
    };
  });

  test("opens format version 1, in a schema", async () => {
    const pool = connect();
    await pool.query(`CREATE SCHEMA app;
      CREATE TABLE app.ids (key text COLLATE "C" PRIMARY KEY, token text, expires_at timestamptz NOT NULL);
      CREATE TABLE app.ids_commits (key text COLLATE "C" PRIMARY KEY, expires_at timestamptz NOT NULL);
      INSERT INTO app.ids VALUES ('a', NULL, 'infinity'), ('b', 'token', now() + '1 hour'), ('c', NULL, now());
      INSERT INTO app.ids_commits VALUES ('d', 'infinity')`);
    const store = postgresStore(pool, { table: "app.ids" });
    await store.migrate();
    const states = await Promise.all([..."abcd"].map((key) => store.claim(key, "t", 1000)));
    expect(states).toEqual(["done", "in_flight", "claimed", "done"]);
  });

  test("a delivery takes two round trips", async () => {
    const { pool, store } = await migrated();
    const query = vi.spyOn(pool, "query");
    expect(await (await TARGETS[0].start({ store, leaseMs: 600_000 })).send(fromDeskcomm())).toMatchObject(HANDLED);
    expect(query).toHaveBeenCalledTimes(2);
  });

  test("calls that come together share a round trip, and only on a pg pool does one wait for another", async () => {
    const { pool, store } = await migrated();
    const query = vi.spyOn(pool, "query");
    const keys = Array.from({ length: 20 }, (_, n) => `shared-${n}`);
    await Promise.all(keys.map((key) => store.claim(key, "t", 600_000)));
    await Promise.all(keys.map((key) => store.complete(key, 600_000)));
    expect(query).toHaveBeenCalledTimes(2);
    const wrapped = postgresStore({ query: (text, values) => pool.query(text, values) });
    expect(await Promise.all(keys.map((key) => wrapped.claim(key, "t", 1)))).toEqual(keys.map(() => "done"));
    expect(query).toHaveBeenCalledTimes(3);
    const claims = [];
    for (const key of keys) {
      claims.push(wrapped.claim(key, "t", 1));
      await new Promise(process.nextTick);
    }
    await Promise.all(claims);
    expect(query).toHaveBeenCalledTimes(23);
  });

  test("property: claims that share a statement get what they would have got one after another", async () => {
    const { pool, store } = await migrated({}, "together");
    const oneByOne = postgresStore(pool, { table: "one_by_one" });
    await oneByOne.migrate();
    const [key, token] = [fc.constantFrom(..."abcd"), fc.constantFrom("t", "u", "v")];
    const round = fc.record({
      claims: fc.array(fc.tuple(key, token)),
      done: fc.array(key, { maxLength: 2 }),
      lapsed: key,
    });
    await fc.assert(
      fc.asyncProperty(fc.array(round, { maxLength: 3 }), async (rounds) => {
        await pool.query("DELETE FROM together; DELETE FROM one_by_one");
        for (const { claims, done, lapsed } of rounds) {
          const expected = [];
          for (const claim of claims) expected.push(await oneByOne.claim(...claim, 600_000));
          expect(await Promise.all(claims.map((claim) => store.claim(...claim, 600_000)))).toEqual(expected);
          for (const key of done) await oneByOne.complete(key, Infinity);
          await Promise.all(done.map((key) => store.complete(key, Infinity)));
          for (const table of ["together", "one_by_one"])
            await pool.query(`UPDATE ${table} SET expires_at = 'epoch' WHERE key = $1`, [lapsed]);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("processes that claim and complete the same keys in opposite orders never wait for each other", async () => {
    const pools = [connect(), connect()];
    const stores = pools.map((pool) => postgresStore(pool, { table: "opposite" }));
    await stores[0].migrate();
    const queries = pools.map((pool) => vi.spyOn(pool, "query"));
    for (let round = 0; round < 20; round++) {
      const keys = Array.from({ length: 150 }, (_, n) => `${round}-${n}`);
      const onBoth = (call) =>
        Promise.all(
          stores.flatMap((store, side) => (side ? keys.toReversed() : keys).map((key) => call(store, key, side))),
        );
      const states = await onBoth((store, key, side) => store.claim(key, `token-${side}`, 600_000));
      expect(states.filter((state) => state === "claimed")).toHaveLength(150);
      await onBoth((store, key) => store.complete(key, 600_000));
    }
    // A statement that Postgres had ended to break a deadlock would have been sent again.
    for (const query of queries) expect(query).toHaveBeenCalledTimes(40);
  });

  test("pruning keeps up with completions that share a statement", async () => {
    const { pool, store } = await migrated({}, "outrun");
    await pool.query(expiredRowsSql("outrun", 1000));
    await Promise.all(Array.from({ length: 150 }, (_, n) => store.complete(n ? `new-${n}` : "old1", Infinity)));
    const { rows } = await pool.query("SELECT count(*)::int AS total FROM outrun");
    expect(rows[0].total).toBeLessThan(1000);
    expect(await store.claim("old1", "t", 1)).toBe("done");
  });

  test("migrate() runs from many connections at once, and never waits on an open transaction", async () => {
    const stores = Array.from({ length: 12 }, () =>
      postgresStore(connect({ lock_timeout: 30_000 }), { table: "raced" }),
    );
    await Promise.all(stores.map((store) => store.migrate()));
    await inTransaction(connect(), async (client) => {
      await stores[0].completeIn(client, { key: "k" });
      await expect(stores[1].migrate()).resolves.toBeUndefined();
    });
  });

  test("one client is no pool, and a client without BEGIN is no transaction", async () => {
    expect(() => postgresStore(new pg.Client())).toThrow('"pool"');
    const { pool, store } = await migrated();
    const client = await pool.connect();
    await expect(store.completeIn(client, { key: "k" })).rejects.toThrow("BEGIN");
    client.release();
  });

  test("no wrapper hides that no transaction is open, and nothing is marked", async () => {
    const { pool, store } = await migrated();
    const client = await pool.connect();
    await client.query("BEGIN; COMMIT");
    for (const inner of [pool, client]) {
      const wrapper = { query: (text, values) => inner.query(text, values) };
      await expect(store.completeIn(wrapper, { key: "wrapped" })).rejects.toThrow("BEGIN");
    }
    client.release();
    expect(await store.claim("wrapped", "t", 1)).toBe("claimed");
  });

  test("a wrapper that gives no rows, or rows as lists, is told so", async () => {
    const { pool } = await migrated();
    const noRows = async (text, values) => void (await pool.query(text, values));
    const lists = (text, values) => pool.query({ text, values, rowMode: "array" });
    for (const query of [noRows, lists]) {
      await expect(postgresStore({ query }).claim("shapes", "t", 1)).rejects.toThrow("did not give rows as objects");
    }
  });

  test.for(["READ COMMITTED", "REPEATABLE READ"])("of two %s transactions at once, one marks", async (level) => {
    const { pool, store } = await migrated();
    const [began, delivery] = [gate(), { key: level }];
    let open = 0;
    const mark = async (client) => {
      await client.query("SELECT 1");
      if (++open === 2) began.open();
      await began.opened;
      await store.completeIn(client, delivery);
    };
    const results = await Promise.allSettled([0, 1].map(() => inTransaction(pool, mark, level)));
    expect(results.map((result) => result.reason?.code).sort()).toEqual(["already_handled", undefined]);
  });

  test.for(["READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE"])(
    "an open %s transaction survives renewals, and its waiting copies block no other delivery",
    async (level) => {
      const { pool, store } = await migrated({ max: 2 });
      const [watched, marked, hold, sent] = [watchedStore({}, store), gate(), gate(), fromDeskcomm()];
      const renew = () => store.renew(...watched.of("claim")[0].args);
      const { id, count } = arrivals();
      const app = await TARGETS[1].start({ store: watched, id, waitMs: 100_000, leaseMs: 100_000 }, (delivery) => {
        if (delivery.id !== sent.id) return;
        const work = async (client) => {
          await client.query("SELECT 1");
          expect(await renew()).toBe(true);
          await store.completeIn(client, delivery);
          marked.open(await renew());
          await hold.opened;
        };
        return inTransaction(pool, work, level);
      });
      const first = app.send(sent);
      expect(await marked.opened).toBe(true);
      const copies = Array.from({ length: 20 }, () => app.send(sent));
      await expect.poll(() => [count(), watched.waiting() > 0]).toEqual([21, true]);
      expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
      hold.open();
      expect(await first).toMatchObject(HANDLED);
      expect(await Promise.all(copies)).toMatchObject(Array(20).fill(DUPLICATE));
    },
  );

  test.for(TARGETS)(
    "$title: a swallowed SQL error, which turns COMMIT into ROLLBACK, is a failure",
    async ({ start }) => {
      const { pool, store } = await migrated();
      const app = await start({ store, waitMs: 0 }, (delivery, run) =>
        inTransaction(pool, async (client) => {
          await store.completeIn(client, delivery);
          if (run === 1) await client.query("SELECT 1 / 0").catch(() => {});
        }),
      );
      const sent = fromDeskcomm();
      expect((await app.send(sent)).status).toBe(500);
      expect(await app.send(sent)).toMatchObject(HANDLED);
    },
  );

  test("a 2xx after completeIn itself has failed is a failure", async () => {
    const { pool, store } = await migrated();
    const app = await TARGETS[1].start({ store }, (delivery) => store.completeIn(pool, delivery).catch(() => {}));
    expect((await app.send(fromDeskcomm())).status).toBe(500);
  });

  test("a commit that cannot be confirmed is a failure, whose retry is a duplicate", async () => {
    const { pool, store } = await migrated();
    const query = vi.spyOn(pool, "query");
    const app = await TARGETS[1].start({ store }, async (delivery) => {
      await inTransaction(pool, (client) => store.completeIn(client, delivery));
      query.mockImplementation(down);
    });
    const sent = fromDeskcomm();
    expect((await app.send(sent)).status).toBe(500);
    expect(app.outcomes[0].code).toBe("store_unavailable");
    expect(app.outcomes[0].error.message).toMatch(/could not be confirmed.*connection refused/);
    query.mockRestore();
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
  });

  test("a handler that holds the pool's last connection until its answer has left does not deadlock", async () => {
    const { pool, store } = await migrated({ max: 1 });
    const handler = async (req, res) => {
      const client = await pool.connect();
      await client.query("BEGIN");
      await store.completeIn(client, req.webhook);
      await client.query("COMMIT");
      res.on("close", () => client.release()).send("handled");
    };
    const { options, outcomes } = recording({ store });
    const { origin } = await listen(express().use(webhook(options, handler)));
    const sent = fromDeskcomm();
    // The store has no connection on which to confirm the commit.
    expect((await post(origin, sent)).status).toBe(500);
    expect(outcomes[0].error.message).toContain("free connection");
    expect(await post(origin, sent)).toMatchObject(DUPLICATE);
  });

  describeWith("pgbouncer")("behind PgBouncer in transaction mode", () => {
    const pooler = shared(() => startPooler(server));

    test("it migrates, passes the contract and marks", async () => {
      const pool = connect({}, pooler.url);
      const store = postgresStore(pool, { table: "pooled" });
      await Promise.all([store.migrate(), store.migrate(), store.migrate()]);
      await checkStore(store);
      await inTransaction(pool, (client) => store.completeIn(client, { key: "k" }));
      expect(await store.claim("k", "t", 1)).toBe("done");
    });
  });
});
