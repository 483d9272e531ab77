import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { captureLog, gate } from "../support/control.js";
import { DUPLICATE } from "../support/http.js";
import { aboutLead, endpointOf, inboxIn, STORED } from "../support/inbox.js";
import { inboxSuite } from "../support/inbox-suite.js";
import { describeWith, shared } from "../support/needs.js";
import { openPostgres } from "../support/postgres-inboxes.js";
import { startPostgres } from "../support/servers.js";

const newEvent = (keyHash, lane) => ({
  keyHash,
  lane,
  type: "x",
  secretIndex: 0,
  toleranceMs: 0,
  body: Buffer.from("{}"),
});

describeWith("postgres")("postgresInbox", () => {
  const server = shared(startPostgres);
  inboxSuite(() => openPostgres(server.url));

  test("migrate() runs from many connections at once, in a schema", async () => {
    await openPostgres(server.url).query("CREATE SCHEMA app");
    const inboxes = Array.from({ length: 8 }, () =>
      openPostgres(server.url).inbox({ name: "crm", provider: deskcomm(), table: "app.Hooks" }),
    );
    await Promise.all(inboxes.map((inbox) => inbox.migrate()));
    expect([await endpointOf(inboxes[0]).send(aboutLead("a", "lead")), await inboxes[1].count()]).toEqual([STORED, 1]);
  });

  test("a search_path that the app leaves on a connection gets no tables of its own", async () => {
    const { inbox, send, query } = await inboxIn(openPostgres(server.url, { max: 1 }));
    await send(aboutLead("a", "lead"));
    await query("CREATE SCHEMA customer; SET search_path = customer");
    for (const _ of ["the call that fails", "the call that migrates"]) await inbox.count().catch(() => {});
    expect(await query("SELECT tablename FROM pg_tables WHERE schemaname = 'customer'")).toEqual([]);
    await query("RESET search_path");
    await expect.poll(() => inbox.count()).toBe(1);
  });

  test("receipts that come together share a statement, sixteen at a time", async () => {
    const { db, send, drain } = await inboxIn(openPostgres(server.url));
    await send(aboutLead("first", "lead")).then(drain);
    const query = vi.spyOn(db.outside, "query");
    await Promise.all(Array.from({ length: 30 }, (_, n) => send(aboutLead(`e${n}`, `lead-${n % 3}`))));
    expect(query.mock.calls.filter(([{ text }]) => text.includes("_receive"))).toHaveLength(2);
  });

  test("processes that store the same deliveries in opposite orders never wait for each other", async () => {
    const { another, storage } = await inboxIn(openPostgres(server.url));
    const insert = (events) => storage.insertEvents(events);
    for (let round = 0; round < 10; round++) {
      const events = Array.from({ length: 200 }, (_, n) => newEvent(`${round}-${n}`, `${n}`));
      const stored = await Promise.all([insert(events), insert(events.toReversed())]);
      expect(stored.flat().filter(Boolean)).toHaveLength(200);
    }
    expect(await another().count()).toBe(2000);
  });

  test("receipts lock lanes in the order of their names, as workers do", async () => {
    const { db, storage, table, query } = await inboxIn(openPostgres(server.url));
    const store = (round) => storage.insertEvents([..."ba"].map((lane) => newEvent(round + lane, lane)));
    await store("first");
    let storing;
    await db.transaction(async (client) => {
      await client.query(`SELECT FROM "${table}_lanes" WHERE lane = 'b' FOR UPDATE`);
      storing = store("second");
      await expect.poll(() => query("SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'")).toHaveLength(1);
      expect(await query("SELECT lane FROM @lanes FOR UPDATE SKIP LOCKED")).toEqual([]);
    });
    expect(await storing).toEqual([true, true]);
  });

  test("a worker passes over a lane that another is claiming, and leaves the pool as it found it", async () => {
    const { db, send, ran, query, table } = await inboxIn(openPostgres(server.url));
    await send(aboutLead("a", "lead"));
    await db.transaction(async (client) => {
      await client.query(`SELECT FROM "${table}_lanes" FOR UPDATE`);
      expect(await ran()).toEqual([]);
    });
    expect(await ran()).toEqual(["a"]);
    await expect.poll(() => db.outside.totalCount - db.outside.idleCount).toBe(0);
    const settings = await Promise.all(
      Array.from({ length: db.outside.totalCount }, () => query("SHOW synchronous_commit")),
    );
    expect(new Set(settings.map(([row]) => row.synchronous_commit))).toEqual(new Set(["on"]));
  });

  describe.each(["READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE"])("at %s", (level) => {
    test("handlers that hold the whole pool in open transactions hold up neither receipts nor renewals", async () => {
      const { db, send, work, inbox, table } = await inboxIn(openPostgres(server.url, { max: 3 }));
      for (const id of ["a", "b", "c", "d"]) await send(aboutLead(id, id));
      const [inside, renewed, outcomes] = [[], gate(), []];
      const handler = (job) =>
        db.transaction(async (client) => {
          await client.query("SELECT 1");
          if (job.id !== "a") await inbox.completeIn(client, job);
          inside.push(job.id);
          await renewed.opened;
          if (job.id === "a") await inbox.completeIn(client, job);
        }, level);
      const timers = vi.spyOn(globalThis, "setTimeout");
      onTestFinished(() => vi.restoreAllMocks());
      work(handler, { concurrency: 4, backoffMs: () => 0, onOutcome: ({ outcome }) => outcomes.push(outcome) });
      await expect.poll(() => inside.length).toBe(2);
      expect([await send(aboutLead("next", inside[1], 1)), await send(aboutLead(inside[1], "x"))]).toEqual([
        STORED,
        DUPLICATE,
      ]);

      const outside = openPostgres(server.url);
      const earliest = async () => Number((await outside.query(`SELECT min(due_at) FROM "${table}_lanes"`))[0].min);
      const before = await earliest();
      const now = performance.now();
      const clock = vi.spyOn(performance, "now").mockReturnValue(now + 200_001);
      // Only the leases' timers are brought forward. A fake clock would also time out any statement that is on its way.
      const renewals = timers.mock.calls.filter(([, delayMs]) => delayMs > 100_000 && delayMs <= 200_000);
      for (const [renew] of renewals) renew();
      await expect.poll(earliest).toBeGreaterThan(before);
      clock.mockRestore();
      renewed.open();
      await expect.poll(() => outcomes.filter((outcome) => outcome === "handled").length).toBe(5);
      // Postgres may refuse a serializable transaction for its own reasons, and it is then tried again.
      if (level !== "SERIALIZABLE") expect(outcomes).toHaveLength(5);
    });
  });

  test("a frozen worker's open transaction holds up only its own subject", async () => {
    const { db, send, work, ran, age, inbox, query, one } = await inboxIn(openPostgres(server.url));
    await send(aboutLead("frozen", "lead"));
    const [marked, thaw] = [gate(), gate()];
    const commitLate = (job) =>
      db.transaction(async (client) => marked.open(await inbox.completeIn(client, job)) ?? thaw.opened);
    const worker = work(commitLate, { concurrency: 1 });
    await marked.opened;
    await query("UPDATE @lanes SET due_at = 0");
    for (const [id, lead] of [
      ["next", "lead"],
      ["other", "other"],
    ])
      await send(aboutLead(id, lead, 1));
    expect(await ran()).toEqual(["other"]);
    await Promise.all([worker.stop(), thaw.open()]);
    await age(2000);
    expect([await ran(), (await one("frozen")).tries]).toEqual([["next"], 1]);
  });

  test("a lane that looks empty is kept if a receipt commits while it is being deleted", async () => {
    const db = openPostgres(server.url);
    const { send, once, another, query, table } = await inboxIn(db);
    await send(aboutLead("first", "lead"));
    const [stored, commit] = [gate(), gate()];
    async function slowly(text, values) {
      let answer;
      await db.transaction(async (client) => {
        answer = await client.query(text, values);
        if (text.includes("_receive")) await Promise.all([stored.open(), commit.opened]);
      });
      return answer;
    }
    const slow = postgresInbox({ query: slowly }, { name: "crm", provider: deskcomm(), table });
    const working = once(
      ({ id }) => id === "first" && endpointOf(slow).send(aboutLead("second", "lead", 1)) && stored.opened,
    );
    await expect.poll(() => query("SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'")).toHaveLength(1);
    commit.open();
    expect([await working, await another().count({ state: "waiting" })]).toEqual([{ handled: 2, failed: 0 }, 0]);
  });

  test("two processes that keep refused requests at the same moment stay within the limits together", async () => {
    const options = { keepRefused: { maxRequests: 1 } };
    const { db, send, drain, query, another } = await inboxIn(openPostgres(server.url), options);
    const [written, commit] = [gate(), gate()];
    const plainQuery = db.outside.query.bind(db.outside);
    // The first request's row is written, and its commit is slow.
    const spy = vi.spyOn(db.outside, "query").mockImplementation(async (config, values) => {
      if (!/INSERT INTO \S+_refused/.test(config.text)) return plainQuery(config, values);
      spy.mockRestore();
      let result;
      await db.transaction(async (client) => {
        result = await client.query(config, values);
        written.open();
        await commit.opened;
      });
      return result;
    });
    const forged = (id) => aboutLead(id, "lead", 0, { secret: "not the secret" });
    await send(forged("first"));
    await written.opened;
    const rival = endpointOf(another());
    await rival.send(forged("second"));
    const waitingOrDone = "SELECT 1 FROM pg_locks WHERE NOT granted UNION SELECT 1 FROM @refused";
    await expect.poll(() => query(waitingOrDone)).toHaveLength(1);
    commit.open();
    await Promise.all([drain(), rival.drain()]);
    expect(await query("SELECT number::int FROM @refused")).toEqual([{ number: 1 }]);
  });

  test("a worker outlives a restart of the database, and a delivery that comes meanwhile is stored", async () => {
    const log = captureLog();
    const { send, work, inbox } = await inboxIn(openPostgres(server.url));
    const [began, restarted] = [gate(), gate()];
    await send(aboutLead("during", "lead"));
    work(() => began.open() ?? restarted.opened, { pollMs: 20 });
    await began.opened;
    await server.crash();
    restarted.open();
    await expect.poll(() => log.join()).toContain("goes on by itself");
    await server.start();
    await expect.poll(async () => (await send(aboutLead("after", "lead", 1))).status).toBe(200);
    await expect.poll(() => inbox.count({ state: "handled" })).toBe(2);
    expect((await inbox.find()).events.map(({ tries }) => tries)).toEqual([1, 1]);
  });
});
