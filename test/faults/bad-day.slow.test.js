// Failovers, slow links and crowded pools, in real time. The failovers only wait, so they run side by side.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresStore } from "hooklatch/stores";
import { beforeAll, describe, expect, test, vi } from "vitest";
import {
  bodyOfSize,
  demote,
  fillPool,
  inboxOn,
  inboxSender,
  inlineSender,
  MIB,
  msUntilRecovery,
  postgresAt,
  promote,
  RECOVERY_MS,
} from "../support/bad-day.js";
import { connectPostgres } from "../support/clients.js";
import { gate } from "../support/control.js";
import { delayingProxy } from "../support/delaying-proxy.js";
import { endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { switchingRelay } from "../support/switching-relay.js";

/** A link to a local port on which the answers of all connections share that many bytes a second. */
async function narrowLink(port, bytesPerSecond) {
  let [freeAt, carried] = [0, 0];
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      one.on("error", () => {}).on("close", () => other.destroy());
    }
    near.pipe(far);
    far.on("data", async (chunk) => {
      carried += chunk.length;
      freeAt = Math.max(freeAt, performance.now()) + (chunk.length / bytesPerSecond) * 1000;
      far.pause();
      await sleep(freeAt - performance.now());
      near.write(chunk);
      far.resume();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, carried: () => carried, stop: () => void server.close() };
}

/** What one of several tests that run at once opens. All of it is closed when that test ends. */
function ownedBy({ onTestFinished }) {
  return {
    async server(starting) {
      const running = await starting;
      onTestFinished(running.stop);
      return running;
    },
    pool(port, options) {
      const pool = connectPostgres(postgresAt(port), options);
      onTestFinished(() => void pool.end());
      return pool;
    },
    work(inbox, handler, options) {
      const outcomes = [];
      const worker = inbox.work(handler, { onOutcome: ({ outcome }) => outcomes.push(outcome), ...options });
      onTestFinished(() => void worker.stop({ timeoutMs: 0 }));
      return outcomes;
    },
  };
}

describeWith("postgres")("on Postgres", () => {
  // The workers log each call that a fault or the end of a test cuts off.
  beforeAll(() => void vi.spyOn(console, "error").mockImplementation(() => {}));
  const postgres = shared(startPostgres);
  let tables = 0;

  /** Each opens a receiver on the pool, and gives its `send`. */
  const RECEIVERS = {
    async "a store"(pool) {
      const store = postgresStore(pool, { table: `ids_${++tables}` });
      await store.migrate();
      return { send: inlineSender(store) };
    },
    async "an inbox"(pool) {
      const inbox = inboxOn(pool, { table: `inbox_${++tables}` });
      await inbox.migrate();
      return { send: inboxSender(inbox), inbox };
    },
  };

  describe.for(Object.keys(RECEIVERS))("%s on a pg pool recovers within 20 s", { concurrent: true }, (kind) => {
    async function behindRelay(own, server, poolOptions) {
      const relay = await own.server(switchingRelay(server.port));
      // With no idle timeout, the pool drops no connection by itself.
      const pool = own.pool(relay.port, { idleTimeoutMillis: 0, ...poolOptions });
      const { send, inbox } = await RECEIVERS[kind](pool);
      expect(await send()).toBe(200);
      await fillPool((text) => pool.query(text));
      return { relay, send, inbox };
    }

    test.for([100, 3000])(
      "of all ten connections falling silent, with a delivery every %i ms",
      async (gapMs, context) => {
        const { relay, send } = await behindRelay(ownedBy(context), postgres);
        relay.silenceAndSwitchTo(postgres.port);
        expect(await msUntilRecovery(send, gapMs)).toBeLessThan(RECOVERY_MS);
      },
    );

    test("of the end of a time in which new connections were silent too", async (context) => {
      const { relay, send } = await behindRelay(ownedBy(context), postgres, { connectionTimeoutMillis: 5000 });
      relay.silenceAndSwitchTo("drop");
      const traffic = setInterval(send, 100);
      await sleep(15_000).finally(() => clearInterval(traffic));
      relay.leadTo(postgres.port);
      expect(await msUntilRecovery(send)).toBeLessThan(RECOVERY_MS);
    });

    test("of its primary being demoted", async (context) => {
      const own = ownedBy(context);
      const primary = await own.server(startPostgres());
      const { relay, send } = await behindRelay(own, primary);
      const standby = await own.server(startPostgres({ copyOf: primary }));
      await Promise.all([promote(standby), demote(primary)]);
      relay.leadTo(standby.port);
      expect(await msUntilRecovery(send)).toBeLessThan(RECOVERY_MS);
    });

    if (kind === "an inbox") {
      test("of all ten connections falling silent, when reads of a body are the first to take them", async (context) => {
        const { relay, send, inbox } = await behindRelay(ownedBy(context), postgres);
        relay.silenceAndSwitchTo(postgres.port);
        for (let reads = 0; reads < 10; reads++) inbox.get("1").catch(() => {});
        expect(await msUntilRecovery(send)).toBeLessThan(RECOVERY_MS);
      });

      test("of the reserved connection falling silent too, and its worker handles them", async (context) => {
        const own = ownedBy(context);
        const relay = await own.server(switchingRelay(postgres.port));
        const pool = own.pool(relay.port, { idleTimeoutMillis: 0 });
        const { inbox, send } = await RECEIVERS[kind](pool);
        await fillPool((text) => pool.query(text));
        const [started, held] = [gate(), gate()];
        const outcomes = own.work(inbox, () => started.open() ?? held.opened);
        expect(await send()).toBe(200);
        await started.opened;

        relay.silenceAndSwitchTo(postgres.port);
        expect(await msUntilRecovery(send)).toBeLessThan(RECOVERY_MS);
        held.open();
        await context.expect
          .poll(inbox.stats, { interval: 200 })
          .toMatchObject({ waiting: 0, running: 0, retrying: 0, dead: 0 });
        expect(outcomes.filter((outcome) => outcome === "handled").length).toBeGreaterThanOrEqual(30);
      });
    }
  });

  test("ten bodies of 8 MiB, 200 Mbit/s away from a default worker, are each read once and run once", async (context) => {
    const own = ownedBy(context);
    const [table, body, ids] = ["large_bodies", bodyOfSize(8 * MIB), [..."0123456789"]];
    const near = inboxOn(own.pool(postgres.port), { table });
    await near.migrate();
    const { send } = endpointOf(near, QUIET);
    for (const id of ids) expect(await send(fromDeskcomm({ id, body }))).toEqual(STORED);

    const link = await own.server(narrowLink(postgres.port, 25e6));
    const ran = [];
    const outcomes = own.work(inboxOn(own.pool(link.port), { table }), (job) => {
      ran.push({ id: job.id, isWhole: body.equals(job.rawBody) });
    });
    await expect.poll(() => outcomes.length).toBeGreaterThanOrEqual(10);
    expect(outcomes).toEqual(ids.map(() => "handled"));
    expect(ran.toSorted((one, other) => one.id - other.id)).toEqual(ids.map((id) => ({ id, isWhole: true })));
    // Postgres sends a body as hexadecimal text.
    expect(link.carried()).toBeLessThan(2 * 81 * MIB);
  });

  test("200 inboxes on a pool of 10, 5 ms away, have no handler interrupted", async (context) => {
    const own = ownedBy(context);
    const [table, names] = ["crowded", Array.from({ length: 200 }, (_, n) => `inbox-${n}`)];
    const nearPool = own.pool(postgres.port);
    await inboxOn(nearPool, { table }).migrate();
    for (const name of names) {
      const send = inboxSender(inboxOn(nearPool, { table, name }));
      expect(await Promise.all([send(), send(), send()])).toEqual([200, 200, 200]);
    }

    const proxy = await own.server(delayingProxy(postgres.port, 5));
    const pool = own.pool(proxy.port);
    // Each handler runs for long enough to need a renewal.
    const aborted = [];
    const handler = ({ signal }) => sleep(4000).then(() => aborted.push(signal.aborted));
    const ends = [];
    const onOutcome = ({ outcome, error }) => ends.push(error?.message ?? outcome);
    for (const name of names) own.work(inboxOn(pool, { table, name }), handler, { onOutcome });
    await expect.poll(() => ends.filter((end) => end === "handled").length, { interval: 200 }).toBe(600);
    expect(aborted).toEqual(Array(600).fill(false));
    // On a slow machine the first `take` can be so late that its tries are given back before their handlers are called.
    expect(ends.filter((end) => end !== "handled" && !end.includes("over half of leaseMs"))).toEqual([]);
  });
});
