// Outages of the queues, and their own retry schedules, in real time.
import { Worker } from "bullmq";
import { toPgBoss } from "hooklatch/queues";
import { expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { HANDLED } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { deliveryOf, openBullMQ, openPgBoss } from "../support/queues.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";

const ignore = () => {};

function outageSuite(server, open) {
  test.each(["frozen", "down"])("a queue that is %s gives a 5xx, and the retry gives one job", async (state) => {
    const { enqueue, jobs } = await open(state);
    const app = await TARGETS[1].start({}, enqueue);
    const sent = fromDeskcomm();
    await (state === "frozen" ? server.freeze() : server.crash());
    const answer = await app.send(sent);
    await (state === "frozen" ? server.thaw() : server.start());
    expect(answer.status).toBe(500);
    expect(app.outcomes[0].error).toMatchObject({ code: "store_unavailable", status: 503 });
    await expect.poll(() => app.send(sent)).toMatchObject(HANDLED);
    expect(await jobs()).toHaveLength(1);
  });
}

describeWith("redis-server")("toBullMQ", () => {
  const server = shared(startRedis);
  const open = (name, options) => openBullMQ(server, name, options);
  outageSuite(server, open);

  test("a job retries with backoff, and stays when it has failed for good", async () => {
    const { queue, connection, enqueue } = await open("failing", { defaultJobOptions: { attempts: 2 } });
    const worker = new Worker("failing", () => Promise.reject(new Error("broke")), { connection }).on("error", ignore);
    await enqueue(await deliveryOf(fromDeskcomm()));
    await expect.poll(() => queue.getFailedCount()).toBe(1);
    await worker.close();
    const [job] = await queue.getFailed();
    expect(job).toMatchObject({ name: "lead.created", attemptsMade: 2, failedReason: "broke" });
    expect(job.finishedOn - job.timestamp).toBeGreaterThanOrEqual(5000);

    const plain = await open("plain");
    await plain.enqueue(await deliveryOf(fromDeskcomm()));
    expect((await plain.jobs())[0].opts).toMatchObject({ attempts: 10, backoff: { type: "exponential" } });
  });
});

describeWith("postgres")("toPgBoss", () => {
  const server = shared(startPostgres);
  const open = (name) => openPgBoss(server, name);
  outageSuite(server, open);

  test("a job retries with backoff, and stays when it has failed for good", async () => {
    const { boss, enqueue, jobs } = await open("failing");
    await enqueue(await deliveryOf(fromDeskcomm()));
    expect(await jobs()).toMatchObject([{ retry_limit: 9, retry_delay: 5, retry_backoff: true }]);
    await toPgBoss(boss, "failing", { retryLimit: 1, retryDelay: 1 })(await deliveryOf(fromDeskcomm()));
    await boss.work("failing", { pollingIntervalSeconds: 0.5 }, () => Promise.reject(new Error("broke")));
    await expect
      .poll(jobs, { interval: 200 })
      .toContainEqual(expect.objectContaining({ state: "failed", retry_count: 1 }));
  });
});
