import { deskcomm, zazz } from "hooklatch/providers";
import { readJob, toBullMQ, toPgBoss } from "hooklatch/queues";
import { expect, test, vi } from "vitest";
import { TARGETS } from "../support/apps.js";
import { fakeTimers, silent } from "../support/control.js";
import { HANDLED } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { deliveryOf, openBullMQ, openPgBoss } from "../support/queues.js";
import { bareReceiver } from "../support/receiver.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";

const UUID = /^[\da-f]{8}-[\da-f]{4}-[48][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const ODD = 'nul \0, half \ud83d, quote ", slash \\, colon :';

/** `open(name)` gives a queue's `enqueue` and `jobs()`. */
function queueSuite(open) {
  test("a retry after a crash adds no second job, and a delivery without a key always adds one", async () => {
    const { enqueue, jobs } = await open("once");
    const sent = fromDeskcomm({ id: "12345" });
    // Each app has its own memory, as after a crash between the enqueue and the stored outcome.
    for (const _ of [1, 2]) expect(await (await TARGETS[1].start({}, enqueue)).send(sent)).toMatchObject(HANDLED);
    expect(await jobs()).toHaveLength(1);
    const unkeyed = await TARGETS[1].start({ id: () => undefined }, enqueue);
    for (const _ of [1, 2]) await unkeyed.send(sent);
    expect((await jobs()).map((job) => job.id)).toEqual(Array(3).fill(expect.stringMatching(UUID)));
  });

  test("any text comes back whole", async () => {
    const { enqueue, jobs } = await open("odd");
    const event = { eventType: ODD, messageId: ODD, content: { [ODD]: ODD } };
    const app = await TARGETS[1].start({ provider: zazz(), tenant: () => ({ id: ODD, secret: SECRET }) }, enqueue);
    expect(await app.send(fromZazz({ body: JSON.stringify(event) }))).toMatchObject(HANDLED);
    const [{ data }] = await jobs();
    expect(readJob(zazz(), data)).toEqual({ provider: "zazz", tenant: ODD, id: `${ODD}:${ODD}`, type: ODD, event });
  });
}

describeWith("redis-server")("toBullMQ", () => {
  const server = shared(startRedis);
  const open = (name, options) => openBullMQ(server, name, options);
  queueSuite(open);
});

describeWith("postgres")("toPgBoss", () => {
  const server = shared(startPostgres);
  const open = (name, policy) => openPgBoss(server, name, policy);
  queueSuite(open);

  test("a job that pg-boss drops, for a missing queue or by policy, is an error", async () => {
    const { boss, enqueue } = await open("short", "short");
    await expect(toPgBoss(boss, "absent")(await deliveryOf(fromDeskcomm()))).rejects.toThrow("createQueue");
    await enqueue(await deliveryOf(fromDeskcomm()));
    await expect(enqueue(await deliveryOf(fromDeskcomm()))).rejects.toThrow("policy");
  });
});

test("job format version 1", async () => {
  const add = vi.fn(async () => {});
  await toBullMQ({ add })(await deliveryOf(fromDeskcomm({ id: "d-1", body: '{ "event": "lead.won" }' })));
  const data = {
    version: 1,
    provider: "deskcomm",
    tenant: null,
    id: "d-1",
    type: "lead.won",
    event: '{"event":"lead.won"}',
  };
  expect(add.mock.calls).toMatchObject([["lead.won", data, { jobId: "6e977c77-d11f-86e9-89e2-ae9e176e3fe6" }]]);
  expect(readJob(deskcomm(), data)).toEqual({
    provider: "deskcomm",
    id: "d-1",
    type: "lead.won",
    event: { event: "lead.won" },
  });
  expect(() => readJob(zazz(), data)).toThrow("from deskcomm, not zazz");
  for (const other of [{ ...data, version: 2 }, { data }, null])
    expect(() => readJob(deskcomm(), other)).toThrow("not the data");
});

test.each([0, 7900])(
  "a silent queue is given up within the sender's timeout, after a wait of %i ms",
  async (waitedMs) => {
    fakeTimers();
    const { run } = await bareReceiver().send(fromDeskcomm()).over;
    await vi.advanceTimersByTimeAsync(waitedMs);
    const failed = vi.fn();
    toBullMQ({ add: silent })(run.delivery).catch(failed);
    await vi.advanceTimersByTimeAsync(9000 - waitedMs);
    expect(failed).toHaveBeenCalled();
  },
);
