// What commit 3b67487 wrote must open, whole, in every later release. D1's part is in test/compat, which has workerd.

import { DatabaseSync } from "@photostructure/sqlite";
import { Queue } from "bullmq";
import { verify } from "hooklatch";
import * as providers from "hooklatch/providers";
import { readJob, toBullMQ, toPgBoss } from "hooklatch/queues";
import { postgresStore, redisStore, sqliteStore } from "hooklatch/stores";
import PgBoss from "pg-boss";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres, connectRedis } from "../support/clients.js";
import { describeWith, shared } from "../support/needs.js";
import { NOW } from "../support/other-senders.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { DELIVERIES, sendDelivery } from "./history.js";
import { expectRemembered, restoreSqlite, sinceWrittenMs } from "./restore.js";
import stored from "./stored.json";

test.each(stored.keys)("$provider still has the key $key", async ({ provider, options, secret, request, key }) => {
  const delivery = await verify({ provider: providers[provider](options), secret, now: NOW, ...request });
  expect(delivery.key ?? null).toBe(key);
});

/** Each job reads as its delivery, and sending that delivery again calls `enqueue`, which must add no second job. */
async function expectJobs(jobs, enqueue) {
  expect(jobs).toHaveLength(DELIVERIES.length);
  for (const [index, entry] of DELIVERIES.entries()) {
    let delivery;
    const answer = await sendDelivery(entry, false, async (received) => {
      delivery = received;
      await enqueue?.(received);
    });
    expect(answer).toBe("");
    const { provider, tenant, id, type, event } = delivery;
    expect(readJob(providers.deskcomm(), jobs[index].data)).toMatchObject({ provider, tenant, id, type, event });
  }
}

test("SQLite's ids", async () => {
  const db = new DatabaseSync(":memory:");
  await restoreSqlite(stored.sqlite, (sql, values) => db.prepare(sql).run(...values));
  await sqliteStore(db).migrate();
  await expectRemembered(sqliteStore(db));
});

test("Cloudflare's jobs", () => expectJobs(stored.cloudflare));

describeWith("redis-server")("in Redis", () => {
  const server = shared(startRedis);
  function connect() {
    const client = connectRedis(server.url, { maxRetriesPerRequest: null });
    onTestFinished(() => client.disconnect());
    return client;
  }

  test("ids", async () => {
    const client = connect();
    for (const { key, value, ttlMs } of stored.redis) await client.set(key, value, ...(ttlMs > 0 ? ["PX", ttlMs] : []));
    await expectRemembered(redisStore(client));
  });

  test("BullMQ's jobs", async () => {
    const queue = new Queue("crm", { connection: connect() });
    for (const { id, name, data } of stored.bullmq) await queue.add(name, data, { jobId: id });
    await expectJobs(await queue.getJobs("waiting", 0, -1, true), toBullMQ(queue));
    expect(await queue.count()).toBe(DELIVERIES.length);
  });
});

describeWith("postgres")("in Postgres", () => {
  const server = shared(startPostgres);

  test("ids", async () => {
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    for (const sql of stored.postgres.schema) await pool.query(sql);
    for (const [table, rows] of Object.entries(stored.postgres.rows)) {
      const asRows = `SELECT * FROM json_populate_recordset(NULL::${table}, $1)`;
      await pool.query(`INSERT INTO ${table} ${asRows}`, [JSON.stringify(rows)]);
      await pool.query(`UPDATE ${table} SET expires_at = expires_at + $1::interval`, [`${sinceWrittenMs / 1000} s`]);
    }
    await postgresStore(pool).migrate();
    await expectRemembered(postgresStore(pool));
  });

  test("pg-boss's jobs", async () => {
    const boss = await new PgBoss(server.url).start();
    onTestFinished(() => boss.stop({ graceful: false }));
    await boss.createQueue("crm");
    for (const { id, data } of stored.pgBoss) await boss.send("crm", data, { id });
    const jobs = await Promise.all(stored.pgBoss.map(({ id }) => boss.getJobById("crm", id)));
    await expectJobs(jobs, toPgBoss(boss, "crm"));
    expect(await boss.getQueueSize("crm")).toBe(DELIVERIES.length);
  });
});
