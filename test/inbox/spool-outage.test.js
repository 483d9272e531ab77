// What an inbox with a spool does during an outage and after it, beside storing deliveries.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { twilio } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import { sign } from "hooklatch/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DUPLICATE, refusal } from "../support/http.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { ENDED, inFile, spoolBench } from "../support/spool-bench.js";

/** Gives the port of a link to `port` that carries a megabyte a second towards it. */
async function slowLink(port) {
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one.on("error", () => {}).on("close", () => other.destroy());
    far.pipe(near);
    near.on("data", async (chunk) => {
      near.pause();
      await sleep(chunk.length / 1000);
      far.write(chunk);
      near.resume();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

const padded = (id, bytes) => aboutLead(id, "lead", 0, { data: { text: "x".repeat(bytes) } });

describeWith("postgres")("with a spool", () => {
  const server = shared(startPostgres);
  const start = () => spoolBench(server, DatabaseSync);

  /** Leaves deliveries in the file, from a process that knew its database and has ended. */
  async function leaveRows({ receiver, goDown, comeBack }, requests) {
    const ended = receiver();
    await ended.inbox.workOnce(() => {}, QUIET);
    await expect.poll(() => ended.db.prepare("SELECT place FROM hooklatch_spool_writers").all()).not.toEqual([]);
    goDown();
    for (const request of requests) await ended.send(request);
    ended.close();
    comeBack();
  }

  describe("on a slow link with a query_timeout", () => {
    test("the steps get smaller until the spool empties, and the log has the present cause", async () => {
      const { receiver, goDown, relay, stored, log } = await start();
      const { send } = receiver({ poolOptions: { query_timeout: 500 } });
      const ids = Array.from({ length: 25 }, (_, n) => `e${n}`);
      goDown();
      for (const id of ids) await send(padded(id, 30_000));
      relay.switchTo(await slowLink(server.port));
      await expect.poll(stored).toEqual(ids);
      expect(log).toContainEqual(expect.stringMatching(/present cause: Postgres has not answered in (500 ms|0.5 s)/));
    });

    test("a row that can never get through does not hold up the others", async () => {
      const { receiver, goDown, relay, stored, log } = await start();
      const { send, db } = receiver({ poolOptions: { query_timeout: 400 } });
      goDown();
      await send(padded("large", 900_000));
      await send(padded("small", 10));
      relay.switchTo(await slowLink(server.port));
      await expect.poll(stored).toEqual(["small"]);
      expect(log).toContainEqual(expect.stringMatching(/Raise the pool's query_timeout.*id="large"/));
      expect(inFile(db)).toContain("large");
    });
  });

  test.each([3000, -3000])("events keep their order when the app's clock is off by %i ms", async (aheadMs) => {
    const { receiver, goDown, comeBack, worker, log } = await start();
    const now = Date.now.bind(Date);
    const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + aheadMs);
    onTestFinished(() => clock.mockRestore());
    const { send } = receiver({ about: () => ({ subject: "lead", happenedAt: undefined }) });
    await send(fromDeskcomm({ id: "before" }));
    goDown();
    // The clocks can be compared only to within a round trip.
    await sleep(300);
    await send(fromDeskcomm({ id: "spooled" }));
    comeBack();
    await expect.poll(() => log.at(-1)).toEqual(ENDED);
    await send(fromDeskcomm({ id: "after" }));
    const ran = [];
    await worker.workOnce(({ id }) => ran.push(id), QUIET);
    expect(ran).toEqual(["before", "spooled", "after"]);
  });

  test("a request with a wrong secret is kept through an outage and a restart, and is readmitted", async () => {
    const { receiver, goDown, comeBack, stored, log } = await start();
    const ended = receiver();
    await ended.send(aboutLead("before", "lead"));
    goDown();
    expect(await ended.send(aboutLead("a", "lead", 0, { secret: "new" }))).toEqual(refusal(401, "invalid_signature"));
    await ended.send(aboutLead("forged", "lead", 0, { secret: "a guess" }));
    await ended.drain();
    ended.close();
    comeBack();
    expect(await receiver().inbox.readmit({ secret: "new" })).toEqual({
      admitted: 1,
      duplicates: 0,
      ignored: 0,
      refused: 1,
    });
    expect(await stored()).toEqual(["before", "a"]);
    expect(log.join()).not.toContain("could not be kept");
  });

  test("a refused request without an id that two processes have both moved is admitted once", async () => {
    const { receiver, goDown, comeBack, query } = await start();
    const provider = twilio();
    const url = "https://example.com/hook";
    const { send, drain, db, inbox } = receiver({ provider });
    goDown();
    await send({ url, ...(await sign({ provider, secret: "new", body: "From=1", url })) }).then(drain);
    db.exec(`INSERT INTO hooklatch_spool_refused
      SELECT NULL, stem, inbox, writer, bytes, request, body FROM hooklatch_spool_refused`);
    comeBack();
    await expect.poll(() => query("SELECT 1 FROM @refused")).toHaveLength(2);
    expect(await inbox.readmit({ secret: "new" })).toEqual({ admitted: 1, duplicates: 1, ignored: 0, refused: 0 });
  });

  describe.each([
    ["a postgresStore", (store) => store],
    ["a function that gives a postgresStore", (store) => () => store],
  ])("an endpoint that also has %s", (_what, asOption) => {
    async function startWithStore() {
      const bench = await start();
      const table = `${bench.table}_ids`;
      const store = postgresStore(bench.direct, { table });
      await store.migrate();
      await store.complete("crm::handled", Infinity);
      return { ...bench, store, withStore: (pool) => ({ store: asOption(postgresStore(pool, { table })) }) };
    }

    test("gets stored in an outage, and what the store has as handled is dropped when it is moved", async () => {
      const { receiver, withStore, store, goDown, comeBack, stored } = await startWithStore();
      const { send, db } = receiver({}, withStore);
      goDown();
      for (const id of ["a", "handled", "b"]) expect(await send(aboutLead(id, "lead"))).toEqual(STORED);
      comeBack();
      await expect.poll(() => inFile(db)).toEqual([]);
      expect(await stored()).toEqual(["a", "b"]);
      expect(await store.claim("crm::a", "an inline process", 1000)).toBe("done");
      expect(await send(aboutLead("handled", "lead"))).toEqual(DUPLICATE);
    });

    test("waits for an id that an inline handler is running", async () => {
      const { receiver, withStore, store, goDown, comeBack, stored } = await startWithStore();
      const { send, db } = receiver({}, withStore);
      await store.claim("crm::running", "an inline process", 600_000);
      goDown();
      for (const id of ["a", "running", "b"]) await send(aboutLead(id, "lead"));
      comeBack();
      await expect.poll(() => inFile(db)).toEqual(["running", "b"]);
      await store.complete("crm::running", Infinity);
      await expect.poll(() => inFile(db)).toEqual([]);
      expect(await stored()).toEqual(["a", "b"]);
    });

    test("leaves its rows for a process that has the store, and says why", async () => {
      const { receiver, withStore, goDown, comeBack, stored, log } = await startWithStore();
      const ended = receiver({}, withStore);
      await ended.send(aboutLead("before", "lead"));
      goDown();
      for (const id of ["handled", "a"]) await ended.send(aboutLead(id, "lead"));
      ended.close();
      comeBack();
      const { inbox, db, pool } = receiver();
      await expect(inbox.erase({ person: "p" })).rejects.toThrow('"store" was away');
      expect(log).toContainEqual(expect.stringContaining('endpoint with that "store"'));
      expect(inFile(db)).toEqual(["handled", "a"]);

      await endpointOf(inbox, withStore(pool)).send(aboutLead("b", "lead"));
      await expect.poll(() => inFile(db)).toEqual([]);
      expect(await stored()).toEqual(["before", "a", "b"]);
    });
  });

  test("workOnce at the next start handles what the spool holds", async () => {
    const bench = await start();
    await leaveRows(bench, [aboutLead("a", "lead"), aboutLead("b", "lead")]);
    expect(await bench.receiver().inbox.workOnce(() => {}, QUIET)).toEqual({ handled: 2, failed: 0 });
  });

  test.each([
    ["receipt", ({ send }) => send(aboutLead("b", "lead")), ["a", "b"]],
    ["workOnce", ({ inbox }) => inbox.workOnce(() => {}, QUIET), ["a"]],
  ])("an idle process moves the rows of one that has ended at its next %s", async (_what, act, expected) => {
    const bench = await start();
    const idle = bench.receiver({ url: server.url });
    await idle.inbox.workOnce(() => {}, QUIET);
    await leaveRows(bench, [aboutLead("a", "lead")]);
    await act(idle);
    await expect.poll(bench.stored).toEqual(expected);
  });

  test("drain() says how many deliveries are left in the file, and nothing if none is", async () => {
    const { receiver, goDown, log } = await start();
    const { send, drain } = receiver();
    await send(aboutLead("a", "lead")).then(drain);
    expect(log).toEqual([]);
    goDown();
    for (const id of "bc") await send(aboutLead(id, "lead"));
    await drain();
    expect(log.at(-1)).toContain("still holds 2 acknowledged deliveries");
  });

  test("an erasure reaches the deliveries and the refused requests in the spool", async () => {
    const bench = await start();
    const data = { email: "maria@example.com" };
    const { send, drain, inbox } = bench.receiver();
    bench.goDown();
    await send(aboutLead("a", "lead", 0, { data }));
    await send(aboutLead("b", "lead", 0, { data, secret: "new" })).then(drain);
    await expect(inbox.erase({ text: data.email })).rejects.toThrow("cannot be moved to Postgres");
    bench.comeBack();
    expect(await inbox.erase({ text: data.email })).toBe(1);
    expect(await bench.query("SELECT 1 FROM @refused")).toEqual([]);
    expect(bench.copiesOf(data.email)).toBe(0);
  });
});
