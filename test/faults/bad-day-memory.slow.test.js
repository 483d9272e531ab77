// Large bodies and a stalled database, in processes whose heap is capped at 256 MB.
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { bodyOfSize, inboxOn, MIB, postgresAt } from "../support/bad-day.js";
import { connectPostgres } from "../support/clients.js";
import { endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { run, startProgram } from "../support/programs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { switchingRelay } from "../support/switching-relay.js";

const SMALL_HEAP = ["--max-old-space-size=256", "--expose-gc", join(import.meta.dirname, "bad-day-process.js")];

/** Gives the status, or the error's code. Unlike `fetch`, it does not copy the body. */
function post(origin, { headers, body }) {
  return new Promise((resolve) => {
    request(origin, { method: "POST", headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on("error", ({ code }) => resolve(code))
      .end(body);
  });
}

const LOADS = [
  { load: "50 bodies of 1 MB a second", bytes: 1e6, count: 300, gapMs: 20 },
  { load: "40 bodies of 8 MiB at once", bytes: 8 * MIB, count: 40, gapMs: 0 },
  { load: "10 bodies of the largest size a second", bytes: 10 * MIB, count: 60, gapMs: 100 },
];

describeWith("postgres", "redis-server")("with a heap of 256 MB", () => {
  const postgres = shared(startPostgres);
  const redis = shared(() => startRedis({ durable: false }));
  let tables = 0;

  // The inbox may also keep 64 MiB in calls that the database has not answered, each with a copy that is being sent.
  describe.for([
    { role: "Postgres store", keptMib: 16 },
    { role: "Redis store", keptMib: 16 },
    { role: "inbox", keptMib: 16 + 2 * 64 },
  ])("a receiver with a stalled $role", ({ role, keptMib }) => {
    test.for(LOADS)("answers $load with 503, and lets go of them", async ({ bytes, count, gapMs }) => {
      const server = role === "Redis store" ? redis : postgres;
      const relay = await switchingRelay(server.port);
      onTestFinished(relay.stop);
      const url = server === redis ? `redis://127.0.0.1:${relay.port}` : postgresAt(relay.port);
      const { origin } = await startProgram(process.execPath, [...SMALL_HEAP, role, url, `stalled_${++tables}`]);
      const heldMib = async () => (await (await fetch(`${origin}/held`)).json()) / MIB;
      expect(await post(origin, fromDeskcomm())).toBe(200);
      const [before, body] = [await heldMib(), bodyOfSize(bytes)];
      const deliveries = Array.from({ length: count }, () => fromDeskcomm({ body }));

      relay.silenceAndSwitchTo("drop");
      const statuses = await Promise.all(deliveries.map((one, n) => sleep(n * gapMs).then(() => post(origin, one))));
      expect(new Set(statuses)).toEqual(new Set([503]));
      expect((await heldMib()) - before).toBeLessThan(keptMib);

      relay.switchTo(server.port);
      await expect.poll(() => post(origin, fromDeskcomm({ body })), { interval: 500 }).toBe(200);
    });
  });

  describe("40 stored bodies of 8 MiB", () => {
    const [table, ids] = ["large", Array.from({ length: 40 }, (_, n) => String(n + 10))];

    beforeAll(async () => {
      const [pool, body] = [connectPostgres(postgres.url), bodyOfSize(8 * MIB)];
      const inbox = inboxOn(pool, { table });
      await inbox.migrate();
      const { send, drain } = endpointOf(inbox, QUIET);
      for (const id of ids) expect(await send(fromDeskcomm({ id, body }))).toEqual(STORED);
      await drain();
      await pool.end();
    });

    // A body is held both as bytes and as its event, and the driver has buffers too.
    test.for([
      { how: "find, page by page", role: "find", budgetMib: 16 },
      { how: "a worker with a concurrency of 50", role: "work", budgetMib: 32 },
    ])("are each given once by $how", async ({ role, budgetMib }) => {
      const { code, stdout, stderr } = await run(process.execPath, [...SMALL_HEAP, role, postgres.url, table]);
      expect(code, stderr.slice(0, 1000)).toBe(0);
      const seen = JSON.parse(stdout);
      expect(seen.ids.toSorted()).toEqual(ids);
      expect(seen.mostHeld / MIB).toBeLessThan(4 * budgetMib);
    });
  });
});
