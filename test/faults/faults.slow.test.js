// Real processes and servers, default options, and senders that keep their real timeouts and retry rules.
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { describeWith } from "../support/needs.js";
import { FRAMEWORKS, NEEDS, startCluster } from "./cluster.js";
import { attempt, deliver } from "./deliver.js";

const FOR_EVER_MS = 170_000;

for (const [index, kind] of Object.keys(NEEDS).entries()) {
  describeWith(...NEEDS[kind])(kind, () => {
    const frameworks = [FRAMEWORKS[index], FRAMEWORKS[(index + 1) % 3]];

    function scenario(name, play, options) {
      test.concurrent(name, async ({ expect, onTestFinished }) => {
        const cluster = await startCluster(kind, options);
        onTestFinished(cluster.stop);
        const [first, second] = await Promise.all(frameworks.map(cluster.startReceiver));
        const seen = (what, count = 1) =>
          expect.poll(() => cluster.entries(what), { interval: 20 }).toHaveLength(count);
        await play({ cluster, first, second, seen, expect });
        expect(await cluster.written()).toEqual(["id"]);
        expect(cluster.crashes()).toBe(0);
      });
    }

    scenario(
      "after kill -9 mid-handler, another process handles the event",
      async ({ first, second, seen, expect }) => {
        const results = deliver("deskcomm", "id", (n) =>
          n ? { port: second.port } : { port: first.port, beforeMs: FOR_EVER_MS },
        );
        await seen("started");
        await first.kill();
        expect((await results).at(-1)).toBe(200);
      },
    );

    scenario(
      "after kill -9 mid-handler, the restarted process handles the last attempt",
      async ({ cluster, first, seen, expect }) => {
        const restarted = seen("started")
          .then(first.kill)
          .then(() => cluster.startReceiver(frameworks[0]));
        const results = deliver("deskcomm", "id", async (n) =>
          n === 0 ? { port: first.port, beforeMs: FOR_EVER_MS } : { port: n === 2 && (await restarted).port },
        );
        expect(await results).toEqual(["no answer", "no answer", 200]);
      },
    );

    scenario("a 25 s handler runs once", async ({ cluster, first, second, expect }) => {
      const results = await deliver("deskcomm", "id", (n) => ({ port: (n ? second : first).port, beforeMs: 25_000 }));
      expect([results[0], results.at(-1)]).toEqual(["timeout", 200]);
      expect(cluster.entries("started")).toHaveLength(1);
    });

    scenario(
      "with the store frozen for 12 s, every answer is in time and the event is handled",
      async ({ cluster, first, expect }) => {
        cluster.backend.freeze();
        const thawed = sleep(12_000).then(cluster.backend.thaw);
        const results = await deliver("deskcomm", "id", () => ({ port: first.port }));
        await thawed;
        expect(results).not.toContain("timeout");
        expect([results[0], results.at(-1)]).toEqual([503, 200]);
      },
    );

    for (const exactlyOnce of kind === "redis" ? [false] : [false, true]) {
      scenario(
        `a process frozen past its lease is aborted and undoes nothing${exactlyOnce ? ", and completeIn stops its write" : ""}`,
        async ({ cluster, first, second, seen, expect }) => {
          // Resumed, it has time left to learn that its claim is gone. Then it fails, or tries to commit.
          const frozen = { port: first.port, beforeMs: 25_000, fails: !exactlyOnce };
          const results = deliver("deskcomm", "id", (n) => (n ? { port: second.port } : frozen));
          await seen("started");
          first.child.kill("SIGSTOP");
          expect((await results).at(-1)).toBe(200);
          first.child.kill("SIGCONT");
          await seen("aborted");
          await seen("ended", 2);
          for (const { port } of [first, second]) expect(await attempt("deskcomm", "id", { port })).toBe(200);
          expect(cluster.entries("started")).toHaveLength(2);
        },
        { exactlyOnce },
      );
    }
  });
}
