// What a database's bad day does to the inbox and the stores, as far as it can be shown without waiting.
// test/faults/bad-day*.slow.test.js have the rest.

import { DatabaseSync } from "@photostructure/sqlite";
import { postgresStore } from "hooklatch/stores";
import Libsql from "libsql";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bodyOfSize, MIB, postgresAt } from "../support/bad-day.js";
import { inTransaction } from "../support/clients.js";
import { captureLog, fakeTimers, gate, watchedStore } from "../support/control.js";
import { DUPLICATE } from "../support/http.js";
import { aboutLead, endpointOf, inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { openPostgres } from "../support/postgres-inboxes.js";
import { bareReceiver } from "../support/receiver.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { switchingRelay } from "../support/switching-relay.js";

const times = (length, make) => Array.from({ length }, (_, n) => make(n));

async function storeLarge({ send }, count, bytes) {
  const body = bodyOfSize(bytes);
  for (let n = 0; n < count; n++) expect(await send(fromDeskcomm({ id: `e${n}`, body }))).toEqual(STORED);
}

function budgetsSuite(open) {
  test("a page of find ends at 16 MiB of bodies, and its cursor leads to the rest", async () => {
    const world = await inboxIn(open());
    await storeLarge(world, 5, 6 * MIB);
    const pages = [];
    for (let cursor; pages.length === 0 || cursor; ) {
      const page = await world.inbox.find({}, { cursor });
      pages.push(page.events.map(({ id }) => id));
      cursor = page.cursor;
    }
    expect(pages).toEqual([["e4", "e3"], ["e2", "e1"], ["e0"]]);
  });

  test("a worker's tries hold 32 MiB of large bodies at most, and the others follow", async () => {
    const world = await inboxIn(open());
    await storeLarge(world, 6, 7 * MIB);
    const [held, sizes] = [gate(), []];
    const reads = vi.spyOn(world.storage, "readBodies");
    const done = world.once((job) => sizes.push(job.rawBody.length) && held.opened, { concurrency: 50 });
    await expect.poll(() => sizes.length).toBeGreaterThanOrEqual(4);
    expect(await world.inbox.stats()).toMatchObject({ running: 6 });
    expect([sizes.length, reads.mock.calls.length]).toEqual([4, 4]);
    held.open();
    expect(await done).toMatchObject({ handled: 6, failed: 0 });
    expect(sizes).toEqual(times(6, () => 7 * MIB));
  });

  test("past 32 MiB of waiting receipts a sender gets 503 at once, and those that waited are stored", async () => {
    const world = await inboxIn(open());
    const [stall, body] = [gate(), bodyOfSize(7 * MIB)];
    const { insertEvents } = world.storage;
    world.storage.insertEvents = (events) => stall.opened.then(() => insertEvents(events));
    // With the timers stopped, no answer can come from a time limit.
    fakeTimers(["setTimeout", "clearTimeout"]);
    const answers = times(5, () => world.send(fromDeskcomm({ body })));
    expect(await Promise.race(answers)).toMatchObject({ status: 503 });
    expect(world.outcomes.map(({ error }) => error.message)).toEqual([expect.stringContaining("32 MiB")]);
    stall.open();
    expect((await Promise.all(answers)).filter(({ status }) => status === 200)).toHaveLength(4);
    expect(await world.inbox.count()).toBe(4);
    expect(await world.send(fromDeskcomm({ body }))).toEqual(STORED);
  });
}

test("past 32 MiB of bodies that wait for a store a sender gets 503 at once, and the others run", async () => {
  const [stall, body] = [gate(), bodyOfSize(7 * MIB)];
  const store = watchedStore({ claim: (real) => stall.opened.then(real) });
  const { send, outcomes } = bareReceiver({ store });
  fakeTimers();
  const requests = times(5, () => send(fromDeskcomm({ body })).over);
  expect((await Promise.race(requests)).answer.status).toBe(503);
  expect(outcomes.map(({ error }) => error.message)).toEqual([expect.stringContaining("32 MiB")]);
  stall.open();
  expect((await Promise.all(requests)).filter(({ run }) => run)).toHaveLength(4);
  expect((await send(fromDeskcomm({ body })).over).kind).toBe("run");
});

describe("on SQLite", () => {
  budgetsSuite(() => openSqlite(DatabaseSync));

  /** A driver that notes how many instructions SQLite has run for each call of a statement. Only libsql has `sqlite_stmt`. */
  const counting = (costs) =>
    class extends Libsql {
      prepare(text) {
        const [statement, tally] = [super.prepare(text), super.prepare("SELECT sql, nstep FROM sqlite_stmt")];
        const soFar = () => tally.all().reduce((sum, row) => sum + (row.sql === text.trimEnd() ? row.nstep : 0), 0);
        const all = statement.all.bind(statement);
        statement.all = (...values) => {
          const [before, rows] = [soFar(), all(...values)];
          costs.push(soFar() - before);
          return rows;
        };
        return statement;
      }
    };

  /** Events of one type. The five oldest are a small tenant's, and the next is dead. Two large tenants take turns with the rest. */
  async function crowdedInbox(count) {
    const costs = [];
    const world = await inboxIn(openSqlite(counting(costs)));
    await world.query(`
      WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
      INSERT INTO @events (ref, inbox, key_hash, received_at, tenant, id, type, person, secret_index, body)
      SELECT n, 'crm', n, n, CASE WHEN n <= 5 THEN 'small' ELSE 'large ' || (n % 2) END, n, 'lead.created',
        'person ' || (n % 2), 0, CAST('{}' AS BLOB) FROM numbers RETURNING 1`);
    await world.query(`
      INSERT INTO @states (ref, inbox, tenant_start, state, happened_at, received_at, changed_at)
      SELECT ref, inbox, tenant, CASE ref WHEN 6 THEN 'dead' ELSE 'handled' END, ref, ref, ref FROM @events RETURNING 1`);
    /** Gives what `find` and `count` have found, and the cost of the dearest statement. */
    return async (filter) => {
      costs.length = 0;
      const found = [(await world.inbox.find(filter)).events.length, await world.inbox.count(filter)];
      return { found, dearest: Math.max(...costs) };
    };
  }

  test("no step of a search costs more in an inbox that is three times as large", async () => {
    const [searchSmall, searchLarge] = [await crowdedInbox(12_000), await crowdedInbox(36_000)];
    const searches = [
      [{ tenant: "small", type: "lead.created" }, 5],
      [{ state: "dead", type: "lead.created" }, 1],
      [{ tenant: "small", state: "handled", type: "lead.created" }, 5],
      [{ tenant: "large 0", person: "person 1" }, 0],
    ];
    for (const [filter, matches] of searches) {
      const [small, large] = [await searchSmall(filter), await searchLarge(filter)];
      expect.soft(large.found, JSON.stringify(filter)).toEqual([matches, matches]);
      expect(small.dearest).toBeGreaterThan(0);
      expect.soft(large.dearest, JSON.stringify(filter)).toBeLessThan(small.dearest * 1.5);
    }
  });
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);
  budgetsSuite(() => openPostgres(server.url));

  describe("while handlers hold the pool, each with an uncommitted completeIn", () => {
    /** Two handlers and the reserved connection fill a pool of three. */
    async function heldPool({ max = 3, ...workOptions } = {}) {
      captureLog();
      const world = await inboxIn(openPostgres(server.url, { max }));
      const [pool, held, jobs] = [world.db.outside, gate(), []];
      for (const id of "ab") await world.send(aboutLead(id, id));
      const hold = (job) =>
        inTransaction(pool, async (client) => {
          await world.inbox.completeIn(client, job);
          jobs.push(job);
          await held.opened;
        });
      const renewals = vi.spyOn(world.storage, "renew");
      world.work(hold, { concurrency: 2, leaseMs: 1500, ...workOptions });
      onTestFinished(held.open);
      await expect.poll(() => jobs.length).toBe(2);
      return {
        ...world,
        jobs,
        release: held.open,
        async expectReceiptsAndRenewals() {
          renewals.mockClear();
          expect(await world.send(aboutLead("unrelated", "c"))).toEqual(STORED);
          expect(await world.send(aboutLead("behind", "a", 1))).toEqual(STORED);
          expect(await world.send(aboutLead("a", "a"))).toEqual(DUPLICATE);
          await expect
            .poll(() => renewals.mock.settledResults.some(({ value }) => value?.[0] !== undefined))
            .toBe(true);
        },
      };
    }

    test.for([
      { max: 3, waitsFor: "the pool" },
      { max: 4, waitsFor: "a held row" },
    ])("receipts and renewals do not wait behind an erasure that waits for $waitsFor", async ({ max }) => {
      const world = await heldPool({ max });
      const erasing = world.inbox.erase({ ref: world.jobs[0].ref });
      const observer = openPostgres(server.url);
      const blocked = async () => (await observer.query("SELECT FROM pg_locks WHERE NOT granted")).length;
      await expect.poll(async () => world.db.outside.waitingCount + (await blocked())).toBeGreaterThan(0);
      await world.expectReceiptsAndRenewals();
      world.release();
      expect(await erasing).toBe(1);
    });

    test("receipts and renewals do not wait behind the end of a try that is past maxHandlerMs", async () => {
      const world = await heldPool({ maxHandlerMs: 300 });
      await expect.poll(() => world.jobs.every(({ signal }) => signal.aborted)).toBe(true);
      await world.expectReceiptsAndRenewals();
    });

    test("all else waits for the pool, and so cannot crowd the reserved connection", async () => {
      const world = await heldPool();
      const { inbox } = world;
      const other = world.another({ name: "other" });
      // An inbox's first look at its tables goes ahead, since its receipts wait for that.
      await endpointOf(other).send(aboutLead("first", "d"));
      const statements = vi.spyOn(pg.Client.prototype, "query");
      onTestFinished(() => statements.mockRestore());
      const calls = [
        inbox.find(),
        inbox.stats(),
        inbox.prune(),
        inbox.replay({ state: "dead" }),
        other.workOnce(() => {}),
      ];
      await world.expectReceiptsAndRenewals();
      const isReceiptOrRenewal = (text) => /_receive"\(|UPDATE \S+_lanes" SET due_at = .* FROM locked/.test(text);
      const texts = statements.mock.calls.map(([statement]) => statement.text ?? statement);
      expect(texts.filter((text) => !isReceiptOrRenewal(text))).toEqual([]);
      world.release();
      await Promise.all(calls);
    });

    test("the first receipt of another inbox does not wait for the pool", async () => {
      const world = await heldPool();
      expect(await endpointOf(world.another({ name: "other" })).send(aboutLead("a", "a"))).toEqual(STORED);
    });
  });

  describe("handlers that run on past maxHandlerMs", () => {
    /** Three such handlers on a pool of three. Each asks for a connection once all their tries have been recorded. */
    async function overdueHandlers(run) {
      captureLog();
      const world = await inboxIn(openPostgres(server.url, { max: 3 }));
      const [pool, recorded, held, outcomes] = [world.db.outside, gate(), gate(), []];
      for (const id of "abc") await world.send(aboutLead(id, id));
      const options = { maxHandlerMs: 50, backoffMs: () => 600_000, onOutcome: (outcome) => outcomes.push(outcome) };
      const running = world[run](() => recorded.opened.then(() => inTransaction(pool, () => held.opened)), options);
      onTestFinished(held.open);
      await expect.poll(() => outcomes.length).toBe(3);
      const inUse = () => pool.totalCount - pool.idleCount;
      return { ...world, running, inUse, askForConnections: recorded.open, release: held.open };
    }

    test("cannot take the reserved connection, which goes back when they end", async () => {
      const world = await overdueHandlers("work");
      world.askForConnections();
      await expect.poll(world.inUse).toBe(3);
      expect(await world.send(aboutLead("unrelated", "d"))).toEqual(STORED);
      world.release();
      await expect.poll(world.inUse).toBe(0);
    });

    test.for(["work", "once"])("do not keep the pool from closing after %s has ended", async (run) => {
      const world = await overdueHandlers(run);
      await (run === "work" ? world.running.stop() : world.running);
      await expect.poll(world.inUse).toBe(0);
    });
  });

  describe("a batch that fails", () => {
    async function behindRelay() {
      const relay = await switchingRelay(server.port);
      onTestFinished(relay.stop);
      return { relay, db: openPostgres(postgresAt(relay.port)) };
    }
    const refuseRow = (table, errorCode, condition) => `
      CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE 'Refused.' USING ERRCODE = TG_ARGV[0]; END $$;
      CREATE TRIGGER refuse BEFORE INSERT ON ${table} FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION refuse('${errorCode}')`;
    const claimEight = async (store) =>
      (await Promise.allSettled(times(8, (n) => store.claim(`key ${n}`, "token", 1000)))).map(({ value }) => value);

    test("in an outage costs the store one new connection", async () => {
      const { relay, db } = await behindRelay();
      relay.switchTo("refuse");
      expect(await claimEight(postgresStore(db.outside))).toEqual(times(8, () => undefined));
      expect(relay.connections()).toBe(1);
    });

    test.for([
      "read_only_sql_transaction",
      "disk_full",
      "query_canceled",
      "insufficient_privilege",
      "unique_violation",
    ])("with %s is sent once by the store", async (errorCode) => {
      const { outside: pool } = openPostgres(server.url);
      const store = postgresStore(pool, { table: errorCode });
      await store.migrate();
      await pool.query(refuseRow(errorCode, errorCode, "true"));
      const query = vi.spyOn(pool, "query");
      expect(await claimEight(store)).toEqual(times(8, () => undefined));
      expect(query).toHaveBeenCalledTimes(1);
    });

    test.for(["check_violation", "string_data_right_truncation", "program_limit_exceeded", "raise_exception"])(
      "with %s is halved by the store, so that the bad key fails alone",
      async (errorCode) => {
        const { outside: pool } = openPostgres(server.url);
        const store = postgresStore(pool, { table: errorCode });
        await store.migrate();
        await pool.query(refuseRow(errorCode, errorCode, "NEW.key = 'key 5'"));
        expect(await claimEight(store)).toEqual(times(8, (n) => (n === 5 ? undefined : "claimed")));
      },
    );

    test("in an outage is not halved by the inbox, whose receipts are stored once it is over", async () => {
      const { relay, db } = await behindRelay();
      const { send, storage } = await inboxIn(db);
      const [{ insertEvents }, sizes, failed] = [storage, [], gate()];
      // Halves would be sent in the turn in which the batch fails, and each receipt's own next try comes later.
      storage.insertEvents = (events) => {
        sizes.push(events.length);
        return insertEvents(events).finally(() => setImmediate(() => failed.open([...sizes])));
      };
      relay.switchTo("refuse");
      const answers = times(8, (n) => send(aboutLead(`e${n}`, `lead-${n}`)));
      expect(await failed.opened).toEqual([8]);
      relay.switchTo(server.port);
      expect(await Promise.all(answers)).toEqual(times(8, () => STORED));
    });
  });
});
