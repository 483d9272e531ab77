import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { captureLog, down, fakeTimers, gate } from "../support/control.js";
import { aboutLead, inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { openPostgres } from "../support/postgres-inboxes.js";
import { scratch } from "../support/programs.js";
import { startPostgres } from "../support/servers.js";

function receiverSuite(open, { hasSpool = false } = {}) {
  /** `receive` sends deliveries one by one. By the process's clocks each takes `ms`, of which the event loop is busy for `busyShare`. */
  async function start(options) {
    const loop = { active: 0, idle: 0 };
    const spies = [
      vi.spyOn(performance, "now").mockImplementation(() => loop.active + loop.idle),
      vi.spyOn(performance, "eventLoopUtilization").mockImplementation(() => ({ ...loop })),
    ];
    for (const spy of spies) onTestFinished(() => spy.mockRestore());
    const made = await inboxIn(open(), options);
    const deliver = async (id) => {
      expect(await made.send(aboutLead(id, id))).toEqual(STORED);
      await made.drain();
    };
    let sent = 0;
    async function receive(count, { ms = 200, busyShare = 1, store = deliver, isSpooled = false } = {}) {
      function passTime() {
        loop.active += ms * busyShare;
        loop.idle += ms * (1 - busyShare);
      }
      for (let n = 0; n < count; n++) {
        // A receipt that is spooled is quick, so there the time passes between two.
        if (isSpooled) passTime();
        else made.before("insertEvents", passTime);
        await store(`e${++sent}`);
      }
    }
    return { ...made, receive, isOverloaded: () => made.storage.readOverload(600_000) };
  }

  test.runIf(hasSpool)("receipts that go to the spool count as slow ones", async () => {
    captureLog();
    const { receive, isOverloaded, storage } = await start({ spool: new DatabaseSync(join(scratch(), "spool.db")) });
    vi.spyOn(storage, "insertEvents").mockImplementation(down);
    await receive(10, { isSpooled: true });
    expect(await isOverloaded()).toBe(true);
  });

  test("ten slow receipts with a busy event loop are recorded as an overload, which runs out", async () => {
    const { receive, isOverloaded, query } = await start();
    await receive(9);
    expect(await isOverloaded()).toBe(false);
    await receive(1);
    expect(await isOverloaded()).toBe(true);
    await query("UPDATE @inboxes SET overloaded_at = overloaded_at - 600000 RETURNING 1");
    expect(await isOverloaded()).toBe(false);
  });

  test.each([
    ["quick receipts", { ms: 90 }],
    ["slow receipts that wait for a distant database", { busyShare: 0.5 }],
  ])("%s are no overload", async (_, how) => {
    const { receive, isOverloaded } = await start();
    await receive(15, how);
    expect(await isOverloaded()).toBe(false);
  });

  test("a record from the future, as after the clock has stepped back, is no overload", async () => {
    const { receive, isOverloaded, query } = await start();
    await receive(10);
    await query("UPDATE @inboxes SET overloaded_at = overloaded_at + 1200000 RETURNING 1");
    expect(await isOverloaded()).toBe(false);
  });

  test("health() does not call for a worker while those that there are may be resting", async () => {
    const { receive, inbox, age, query } = await start();
    const codes = async () => (await inbox.health()).problems.map(({ code }) => code);
    await receive(10);
    await age(3_600_000);
    // The record must not run out while a slow machine gets to the next line.
    await query("UPDATE @inboxes SET overloaded_at = overloaded_at + 7000 RETURNING 1");
    expect(await codes()).toEqual(["behind"]);
    await query("UPDATE @inboxes SET overloaded_at = 0 RETURNING 1");
    expect(await codes()).toEqual(["no_worker"]);
  });

  test("events that the app adds slowly are no overload", async () => {
    const { receive, isOverloaded, inbox } = await start();
    await receive(10, { store: (id) => inbox.add(aboutLead(id, id).body, { id }) });
    expect(await isOverloaded()).toBe(false);
  });

  test("a process that also works does not hold its own worker back", async () => {
    const { receive, isOverloaded, work } = await start();
    work(() => {});
    await receive(10);
    expect(await isOverloaded()).toBe(false);
  });

  test("a record that fails does not fail its receipt, and is tried again", async () => {
    const { receive, isOverloaded, storage } = await start();
    vi.spyOn(storage, "recordOverload").mockImplementationOnce(down);
    await receive(10);
    expect(await isOverloaded()).toBe(false);
    await receive(10);
    expect(await isOverloaded()).toBe(true);
  });
}

describe("a receiver on SQLite", () => receiverSuite(() => openSqlite(DatabaseSync)));
describeWith("postgres")("a receiver on Postgres", () => {
  const server = shared(startPostgres);
  receiverSuite(() => openPostgres(server.url), { hasSpool: true });
});

describe("a worker", () => {
  /** Events wait. Each handler keeps the event loop busy for `busyMs` and idle for `idleMs`, and the clock moves only in `pass`. */
  async function start({ busyMs, idleMs = 0, isOverloaded, events = 10, concurrency = 1, firstTakes, pollMs }) {
    const made = await inboxIn(openSqlite(DatabaseSync));
    for (let n = 0; n < events; n++) await made.send(aboutLead(`e${n}`, `lead-${n}`));
    fakeTimers();
    const loop = { active: 0, idle: 0 };
    performance.eventLoopUtilization = () => ({ ...loop });
    const log = captureLog();
    // A real record would run out by the database's clock, which is not a fake one.
    const overload = vi.spyOn(made.storage, "readOverload").mockResolvedValue(isOverloaded);

    const handler = vi.fn(() => {
      loop.active += busyMs;
      loop.idle += idleMs;
    });
    const take = vi.spyOn(made.storage, "take");
    if (firstTakes) take.mockImplementation(firstTakes);
    const worker = made.work(handler, { concurrency, pollMs });
    async function pass(ms) {
      for (let turn = 0; turn < 100; turn++) {
        await new Promise(setImmediate);
        loop.idle += ms / 100;
        await vi.advanceTimersByTimeAsync(ms / 100);
      }
    }
    await pass(0);
    return { ...made, log, overload, take, handler, worker, pass, ran: () => handler.mock.calls.length };
  }

  test("takes all that is due at once while no receiver is overloaded, however busy it is", async () => {
    const { ran } = await start({ busyMs: 100, isOverloaded: false });
    expect(ran()).toBe(10);
  });

  test("does the same beside an overloaded receiver if its handlers mostly wait", async () => {
    const { ran } = await start({ busyMs: 100, idleMs: 300, isOverloaded: true });
    expect(ran()).toBe(10);
  });

  test("beside an overloaded receiver, rests for three times as long as it has been busy", async () => {
    const { ran, pass } = await start({ busyMs: 100, isOverloaded: true });
    await pass(1000);
    const before = ran();
    await pass(900);
    expect(ran() - before).toBe(3);
  });

  test("rests for two seconds at most, and for no longer than the overload lasts", async () => {
    const { ran, pass, overload } = await start({ busyMs: 60_000, isOverloaded: true });
    overload.mockResolvedValue(false);
    const before = ran();
    await pass(2100);
    expect(ran()).toBe(before + 1);
    await pass(2100);
    expect(ran()).toBe(10);
  });

  test("starts 20 tries after a rest, whatever its concurrency", async () => {
    const { ran, pass } = await start({ busyMs: 100, isOverloaded: true, events: 200, concurrency: 30 });
    const before = ran();
    await pass(2100);
    expect(ran() - before).toBe(20);
  });

  describe("around an outage, in which no receiver could record its overload", () => {
    const OUTAGE = { firstTakes: down, isOverloaded: false, events: 200, concurrency: 100 };

    test("starts 20 tries in a round and rests, and goes at full speed once receivers have had time to record", async () => {
      const { ran, pass, take, log } = await start({ ...OUTAGE, busyMs: 100 });
      await pass(1500);
      take.mockRestore();
      await pass(2000);
      expect(ran()).toBe(40);
      await pass(6000);
      expect(ran()).toBe(200);
      expect(log).not.toContainEqual(expect.stringContaining("overloaded"));
    });

    test("records an overload when it is over, so that health() does not call for a worker during the rests", async () => {
      const { pass, take, query } = await start({ ...OUTAGE, busyMs: 100 });
      const records = () => query("SELECT 1 FROM @inboxes WHERE overloaded_at IS NOT NULL");
      await pass(1500);
      expect(await records()).toHaveLength(0);
      take.mockRestore();
      await pass(1000);
      expect(await records()).toHaveLength(1);
    });

    test("takes one round for an outage if the database has left it unanswered", async () => {
      const { ran, pass, take } = await start({ ...OUTAGE, firstTakes: () => gate().opened, busyMs: 100 });
      take.mockRestore();
      await pass(10_100);
      await pass(2000);
      expect(ran()).toBe(40);
    });

    test("takes one round that fails at once for no outage", async () => {
      const { ran, pass, take } = await start({ ...OUTAGE, busyMs: 100 });
      take.mockRestore();
      await pass(1500);
      expect(ran()).toBe(200);
    });

    test("fills every slot without waiting for the next poll, if its handlers only wait", async () => {
      const { ran, pass, take, handler } = await start({ ...OUTAGE, pollMs: 6000 });
      const ending = gate();
      handler.mockImplementation(() => ending.opened);
      await pass(7000);
      take.mockRestore();
      await pass(7000);
      expect.soft(ran()).toBe(100);
      // The worker could not stop on a clock that stands still.
      ending.open();
      await pass(1000);
    });

    test("slows a short pollMs to one try a second, and only while the outage lasts", async () => {
      const { pass, take } = await start({ ...OUTAGE, busyMs: 0, events: 0, pollMs: 10 });
      async function triesIn(ms) {
        take.mockClear();
        await pass(ms);
        return take.mock.calls.length;
      }
      await pass(2000);
      expect(await triesIn(5000)).toBeLessThanOrEqual(5);
      take.mockReset();
      await pass(1100);
      expect(await triesIn(1000)).toBeGreaterThan(20);
    });
  });

  test("says once why it is slower, with both causes that a record can have", async () => {
    const { pass, log } = await start({ busyMs: 100, isOverloaded: true });
    await pass(1000);
    expect(log).toEqual([expect.stringMatching(/A receiver is overloaded, or .* an outage/)]);
  });

  test("stops without finishing its rest", async () => {
    const { worker, ran } = await start({ busyMs: 100, isOverloaded: true });
    expect(ran()).toBeLessThan(10);
    await worker.stop();
  });
});
