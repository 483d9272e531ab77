import { setTimeout as sleep } from "node:timers/promises";
import { postgresStore } from "hooklatch/stores";
import { expect, onTestFinished, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { connectPostgres } from "../support/clients.js";
import { delayingProxy } from "../support/delaying-proxy.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";

describeWith("postgres")("a pool of 10, 50 ms from Postgres", () => {
  const server = shared(startPostgres);

  // A delivery is two round trips, so the pool can serve 100 a second.
  test("at 40 deliveries a second, every one succeeds from 5 s after a 6 s stall", async () => {
    const proxy = await delayingProxy(server.port, 25);
    const pool = connectPostgres(`postgres://postgres@127.0.0.1:${proxy.port}/postgres`, { max: 10 });
    onTestFinished(() => pool.end().then(proxy.stop));
    const store = postgresStore(pool);
    await store.migrate();
    const app = await TARGETS[1].start({ store });

    let recoverBy = Infinity;
    const stalled = sleep(2000).then(async () => {
      await proxy.stall(6000);
      recoverBy = performance.now() + 5000;
    });
    const [early, late] = [[], []];
    for (let dueAt = performance.now(); late.length < 400; dueAt += 25) {
      await sleep(Math.max(0, dueAt - performance.now()));
      (performance.now() < recoverBy ? early : late).push(app.send(fromDeskcomm()));
    }
    await Promise.all([stalled, ...early]);
    expect(Math.max(...app.outcomes.map(({ durationMs }) => durationMs))).toBeGreaterThan(5000);
    expect((await Promise.all(late)).map(({ status }) => status)).toEqual(Array(400).fill(200));
  });
});
