import { deskcomm, github, zazz } from "hooklatch/providers";
import { readJob, toBullMQ, toCloudflareQueue, toPgBoss } from "hooklatch/queues";
import PgBoss from "pg-boss";
import { expect, test, vi } from "vitest";
import { captureLog, fakeTimers, silent } from "../support/control.js";
import { describeWith, shared } from "../support/needs.js";
import { pgBossSuite, queueSuite } from "../support/queue-suite.js";
import { deliveryOf, openBullMQ } from "../support/queues.js";
import { bareReceiver } from "../support/receiver.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";

describeWith("redis-server")("toBullMQ", () => {
  const server = shared(startRedis);
  const open = (name, options) => openBullMQ(server, name, options);
  queueSuite(open);

  test("jobOptions override the queue's defaults and ours, for one job", async () => {
    const { queue, jobs } = await open("options", { defaultJobOptions: { attempts: 2, priority: 9 } });
    const jobOptions = async ({ id }) => (id === "urgent" ? { priority: 1, attempts: undefined } : undefined);
    for (const id of ["urgent", "plain"]) await toBullMQ(queue, { jobOptions })(await deliveryOf(fromDeskcomm({ id })));
    expect(Object.fromEntries((await jobs()).map(({ data, opts }) => [data.id, opts]))).toMatchObject({
      urgent: { priority: 1, attempts: 2, backoff: { type: "exponential" } },
      plain: { priority: 9, attempts: 2 },
    });
  });
});

describeWith("postgres")("toPgBoss on pg-boss 10", () => pgBossSuite(shared(startPostgres), PgBoss));

test("an error that pg-boss reports with no listener is logged, and does not end the process", () => {
  const log = captureLog();
  const boss = new PgBoss("postgres://127.0.0.1/unused");
  toPgBoss(boss, "crm");
  boss.emit("error", new Error("Connection terminated unexpectedly"));
  expect(log).toEqual([expect.stringContaining("Connection terminated unexpectedly")]);
});

test.each([
  ["jobId", (client, options) => toBullMQ(client, options)],
  ["id", (client, options) => toPgBoss(client, "crm", options)],
])("jobOptions cannot give %s, and wrong options are named", async (idName, helper) => {
  const add = vi.fn();
  const create = (options) => helper({ add, send: add }, options);
  const delivery = await deliveryOf(fromDeskcomm());
  await expect(create({ jobOptions: () => ({ [idName]: "a" }) })(delivery)).rejects.toThrow(`not give "${idName}"`);
  await expect(create({ jobOptions: () => 1 })(delivery)).rejects.toThrow("an object of the queue's options");
  expect(() => create({ jobOptions: { priority: 1 } })).toThrow('"jobOptions" must be a function');
  expect(() => create({ jobOption: () => {} })).toThrow("jobOptions");
  expect(create()).toHaveLength(1);
  expect(add).not.toHaveBeenCalled();
});

async function sentToCloudflare(delivery) {
  const send = vi.fn(async () => {});
  await toCloudflareQueue({ send })(delivery);
  return send.mock.calls[0][0];
}

test.each([
  ["a byte order mark", '\ufeff{ "n": 1.0 }', { n: 1 }, '{ "n": 1.0 }'],
  ["a form", "payload=%7B%22n%22%3A1.0%7D", { n: 1 }, '{"n":1}'],
  ["XML", "<n>1</n>", { text: "<n>1</n>" }, '{"text":"<n>1</n>"}'],
  ["a field that the event leaves out", '{ "n": 1, "token": "secret" }', { n: 1 }, '{"n":1}'],
  ["an event that was changed", '{ "n": 1 }', { n: 2 }, '{"n":2}'],
])("the job's text, for %s", async (_, body, event, eventText) => {
  const job = await sentToCloudflare({ provider: "github", type: "a", event, rawBody: Buffer.from(body) });
  expect(readJob(github(), job)).toMatchObject({ event, eventText });
});

test("a body that is too large for Cloudflare only as it was written loses its spacing, and no digit", async () => {
  const text = `"a \\" \\\\", "n": 820982911946154508`;
  const body = `{${" ".repeat(130_000)}"event": "lead.won", "e": "\\u00e9", "s": ${text} }`;
  const { event } = await sentToCloudflare(await deliveryOf(fromDeskcomm({ body })));
  expect(event).toBe('{"event":"lead.won","e":"é","s":"a \\" \\\\","n":820982911946154508}');
  const large = await deliveryOf(fromDeskcomm({ data: { s: " ".repeat(130_000) } }));
  await expect(sentToCloudflare(large)).rejects.toThrow(RangeError);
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
    event: '{ "event": "lead.won" }',
  };
  expect(add.mock.calls).toMatchObject([["lead.won", data, { jobId: "6e977c77-d11f-86e9-89e2-ae9e176e3fe6" }]]);
  expect(readJob(deskcomm(), data)).toEqual({
    provider: "deskcomm",
    id: "d-1",
    type: "lead.won",
    event: { event: "lead.won" },
    eventText: data.event,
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
