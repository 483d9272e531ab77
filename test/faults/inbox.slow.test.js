// Receivers and workers in processes of their own. A sender gives up on an attempt at its real timeout.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { endpointOf } from "../support/inbox.js";
import { describeWith } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { NEEDS } from "./cluster.js";
import { attempt } from "./deliver.js";
import { startInboxCluster } from "./inbox-cluster.js";
import { bodyOf } from "./open-inboxes.js";

const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
const PATIENTLY = { timeout: 90_000, interval: 100 };

for (const kind of ["sqlite", "postgres"]) {
  describeWith(...NEEDS[kind])(`${kind} inbox`, () => {
    async function start(settings) {
      const cluster = await startInboxCluster(kind, settings);
      onTestFinished(cluster.stop);
      const endpoint = endpointOf(cluster.inboxes.deskcomm, { onOutcome() {} });
      const written = () => cluster.entries("wrote").map(({ n }) => n);
      return {
        cluster,
        written,
        /** Stores events from this process, all at once. */
        async store(plans) {
          const requests = plans.map((plan) => fromDeskcomm({ id: `d${plan.n}`, body: bodyOf("deskcomm", plan) }));
          for (const { status } of await Promise.all(requests.map(endpoint.send))) expect(status).toBe(200);
        },
        /** One attempt over HTTP, with no retry. */
        send: ({ port }, plan, more) =>
          attempt("deskcomm", `d${plan.n}`, { port, agent: cluster.agent, body: bodyOf("deskcomm", plan), ...more }),
        handled: (all) => expect.poll(written, PATIENTLY).toEqual(expect.arrayContaining(all)),
      };
    }

    test("a subject with 50,000 waiting events holds up neither the answers nor other subjects", async () => {
      const { cluster, store, send, written, handled } = await start();
      // At 20 ms each they take longer than the test may.
      for (let from = 0; from < 50_000; from += 200)
        await store(range(200, from).map((n) => ({ n, subject: "busy", happenedAt: n, ms: 20 })));
      const [receiver] = await Promise.all([cluster.startReceiver("express"), cluster.startWorker()]);
      await handled([0]);

      for (let from = 50_000; from < 50_300; from += 30) {
        const answers = range(30, from).map((n) => send(receiver, { n, subject: n % 3 ? `other ${n % 50}` : "busy" }));
        expect(await Promise.all(answers)).toEqual(Array(30).fill(200));
      }
      await handled(range(300, 50_000).filter((n) => n % 3));
      const backlog = written().filter((n) => n < 50_000 || n % 3 === 0);
      expect(backlog).toEqual(range(backlog.length));
      expect(await cluster.unfinished()).toBeGreaterThan(40_000);
      expect(cluster.crashes()).toBe(0);
    });

    test.each([
      ["maxRequests", 0],
      ["maxBytes", 50_000],
    ])(
      "a flood of forgeries stays within %s, and genuine deliveries are answered and handled",
      async (limit, padding) => {
        const keepRefused = { maxRequests: 50, maxBytes: 1_000_000 };
        const { cluster, send, handled } = await start({ inbox: { keepRefused } });
        const [receivers] = await Promise.all([
          Promise.all(["fastify", "hono"].map(cluster.startReceiver)),
          cluster.startWorker(),
        ]);

        let flooding = true;
        onTestFinished(() => {
          flooding = false;
        });
        const [answers, most] = [new Set(), { maxRequests: 0, maxBytes: 0 }];
        let forged = 0;
        const flood = range(32).map(async (line) => {
          const plan = { n: 1000 + line, subject: "forged", padding: "x".repeat(padding) };
          for (; flooding; forged++) answers.add(await send(receivers[line % 2], plan, { secret: "not the secret" }));
        });
        const watching = (async () => {
          for (; flooding; await sleep(5)) {
            const [{ requests, bytes }] = await cluster.query(
              "SELECT count(*) AS requests, sum(length(body) + length(url) + length(headers)) AS bytes FROM hooklatch_inbox_refused",
            );
            most.maxRequests = Math.max(most.maxRequests, Number(requests));
            most.maxBytes = Math.max(most.maxBytes, Number(bytes));
          }
        })();

        await expect.poll(() => most[limit], PATIENTLY).toBeGreaterThan(keepRefused[limit] * 0.9);
        for (let from = 0; from < 100; from += 10) {
          const genuine = range(10, from).map((n) => send(receivers[n % 2], { n, subject: `lead ${n % 7}` }));
          expect(await Promise.all(genuine)).toEqual(Array(10).fill(200));
        }
        await handled(range(100));
        await expect.poll(() => forged, PATIENTLY).toBeGreaterThan(3000);
        flooding = false;
        await Promise.all([...flood, watching]);

        expect([...answers]).toEqual([401]);
        expect(most.maxRequests).toBeLessThanOrEqual(keepRefused.maxRequests);
        expect(most.maxBytes).toBeLessThanOrEqual(keepRefused.maxBytes);
        expect(await cluster.inboxes.deskcomm.count()).toBe(100);
        expect(cluster.crashes()).toBe(0);
      },
    );

    // The others take longer than the culprit lives, so none gets through by being quick.
    test.each([
      [0, 0],
      [50, 0],
      [50, 1000],
    ])(
      "an event that kills its process after %i ms does not stop the rest, with a fixed backoff of %i ms",
      async (ms, backoffMs) => {
        const { cluster, store, written, handled } = await start({ backoffMs, work: { leaseMs: 1000 } });
        const others = range(8, 2);
        await store([{ n: 0, subject: "deadly", ms, kills: true }]);
        await store([{ n: 1, subject: "deadly" }, ...others.map((n) => ({ n, subject: `lead ${n % 4}`, ms: 300 }))]);

        let restarting = true;
        let worker;
        const supervising = (async () => {
          while (restarting) {
            worker = await cluster.startWorker();
            if (restarting) await worker.exited;
          }
        })();
        const stopRestarting = async () => {
          restarting = false;
          await worker?.kill();
          await supervising;
        };
        onTestFinished(stopRestarting);

        await handled(others);
        const inbox = cluster.inboxes.deskcomm;
        const triesOf = async (n) => (await inbox.find({ id: `d${n}` })).events[0].tries;
        expect(await triesOf(0)).toBeGreaterThan(1);
        expect(Math.max(...(await Promise.all(others.map(triesOf))))).toBeGreaterThan(1);
        // It holds its own subject, as any event that is being retried does.
        expect(written()).not.toContain(1);
      },
    );
  });
}
