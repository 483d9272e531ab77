import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { sqliteInbox } from "hooklatch/inbox";
import { deskcomm, zazz } from "hooklatch/providers";
import { readJob, toPgBoss } from "hooklatch/queues";
import { expect, onTestFinished, test } from "vitest";
import { TARGETS } from "./apps.js";
import { connectPostgres, inTransaction } from "./clients.js";
import { HANDLED } from "./http.js";
import { inboxIn, openSqlite } from "./inbox.js";
import { deliveryOf, openPgBoss } from "./queues.js";
import { fromDeskcomm, fromZazz, SECRET } from "./senders.js";

const LONG_NUMBER = '{ "event": "lead.won", "data": { "order": 820982911946154508, "total": 1.10 } }\n';
const UUID = /^[\da-f]{8}-[\da-f]{4}-[48][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const ODD = 'nul \0, half \ud83d, quote ", slash \\, colon :';

/** `open(name)` gives a queue's `enqueue` and `jobs()`. */
export function queueSuite(open) {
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
    expect(readJob(zazz(), data)).toEqual({
      provider: "zazz",
      tenant: ODD,
      id: `${ODD}:${ODD}`,
      type: ODD,
      event,
      eventText: JSON.stringify(event),
    });
  });

  test("a number keeps the digits that were sent", async () => {
    const { enqueue, jobs } = await open("digits");
    await enqueue(await deliveryOf(fromDeskcomm({ body: LONG_NUMBER })));
    expect(readJob(deskcomm(), (await jobs())[0].data).eventText).toBe(LONG_NUMBER);
  });

  test("the helper is an inbox worker's handler", async () => {
    const { enqueue, jobs } = await open("inbox");
    const db = new DatabaseSync(":memory:");
    onTestFinished(() => db.close());
    const inbox = sqliteInbox(db, { name: "crm", provider: deskcomm() });
    await inbox.migrate();
    const { headers, body } = fromDeskcomm({ id: "d-1", body: LONG_NUMBER });
    const receive = webhook({ inbox, secret: SECRET });
    expect((await receive(new Request("http://127.0.0.1/", { method: "POST", headers, body }))).status).toBe(200);
    expect(await jobs()).toEqual([]);
    const outcomes = [];
    await inbox.workOnce(enqueue, { onOutcome: ({ outcome }) => outcomes.push(outcome) });
    expect(outcomes).toEqual(["handled"]);
    const read = (await jobs()).map(({ data }) => readJob(deskcomm(), data));
    expect(read).toMatchObject([{ id: "d-1", type: "lead.won", eventText: LONG_NUMBER }]);
  });
}

/** Everything for one version of pg-boss. */
export function pgBossSuite(server, PgBoss) {
  const open = (name, options) => openPgBoss(server, name, options, PgBoss);
  queueSuite(open);

  test("a job that pg-boss drops, for a missing queue or by policy, is an error", async () => {
    const { boss, enqueue } = await open("short", { policy: "short" });
    await expect(toPgBoss(boss, "absent")(await deliveryOf(fromDeskcomm()))).rejects.toThrow(/createQueue|not exist/);
    await enqueue(await deliveryOf(fromDeskcomm()));
    await expect(enqueue(await deliveryOf(fromDeskcomm()))).rejects.toThrow("policy");
  });

  test("a job that is added in the handler's transaction is acknowledged only if that commits", async () => {
    const { boss, jobs } = await open("transaction");
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const app = await TARGETS[1].start({ waitMs: 0 }, (delivery, run) =>
      inTransaction(pool, async (client) => {
        const db = { executeSql: (text, values) => client.query(text, values) };
        await toPgBoss(boss, "transaction", { jobOptions: () => ({ db }) })(delivery);
        if (run === 1) await client.query("SELECT 1 / 0").catch(() => {});
      }),
    );
    const sent = fromDeskcomm();
    expect((await app.send(sent)).status).toBe(500);
    expect(app.outcomes[0].error.message).toMatch(/pg-boss.*not committed/);
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await jobs()).toHaveLength(1);
  });

  test("an inbox's event is handled only if the job that its handler added in a transaction commits", async () => {
    const { boss, jobs } = await open("from-inbox");
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const { inbox, send, once } = await inboxIn(openSqlite(DatabaseSync));
    await send(fromDeskcomm());
    const handler = (job) =>
      inTransaction(pool, async (client) => {
        const db = { executeSql: (text, values) => client.query(text, values) };
        await toPgBoss(boss, "from-inbox", { jobOptions: () => ({ db }) })(job);
        if (job.tries === 1) await client.query("SELECT 1 / 0").catch(() => {});
      });
    expect(await once(handler)).toEqual({ handled: 0, failed: 1 });
    await inbox.replay({ state: "retrying" });
    expect(await once(handler)).toEqual({ handled: 1, failed: 0 });
    expect(await jobs()).toHaveLength(1);
  });

  test("retries are ours, the queue's where left undefined, or the job's", async () => {
    const { boss, jobs } = await open("retries", { retryLimit: 50, retryDelay: 60, retryBackoff: false });
    const options = {
      ours: undefined,
      queues: { retryLimit: undefined, retryDelay: undefined, retryBackoff: undefined },
      jobs: { retryLimit: 1, retryDelay: 2, jobOptions: ({ id }) => ({ retryLimit: 3, priority: id.length }) },
    };
    for (const id in options) await toPgBoss(boss, "retries", options[id])(await deliveryOf(fromDeskcomm({ id })));
    expect(Object.fromEntries((await jobs()).map((job) => [job.data.id, job]))).toMatchObject({
      ours: { retry_limit: 9, retry_delay: 5, retry_backoff: true },
      queues: { retry_limit: 50, retry_delay: 60, retry_backoff: false },
      jobs: { retry_limit: 3, retry_delay: 2, priority: 4 },
    });
  });

  test("a resend adds no job while the queue holds the finished one", async () => {
    const { boss, enqueue, jobs } = await open("finished");
    const delivery = await deliveryOf(fromDeskcomm());
    await enqueue(delivery);
    await boss.complete("finished", (await boss.fetch("finished"))[0].id);
    await enqueue(delivery);
    expect(await jobs()).toMatchObject([{ state: "completed" }]);
  });
}
