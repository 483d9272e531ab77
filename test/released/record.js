// Writes stored.json: what a release leaves in real stores and queues. To repeat it, copy this folder into a checkout of that
// release, set that up together with test/compat, and run `node test/released/record.js COMMIT`.
import { writeFileSync } from "node:fs";
import { Queue } from "bullmq";
import { verify } from "hooklatch";
import * as providers from "hooklatch/providers";
import { toBullMQ, toCloudflareQueue, toPgBoss } from "hooklatch/queues";
import { d1Store, postgresStore, redisStore, sqliteStore } from "hooklatch/stores";
import Database from "libsql";
import PgBoss from "pg-boss";
import { startWorker } from "../compat/runtimes/miniflare.js";
import { connectPostgres, connectRedis, inTransaction } from "../support/clients.js";
import { ALL_SENDERS, NOW, senderCalled } from "../support/other-senders.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { DELIVERIES, sendDelivery } from "./history.js";

/** Each sender's usual request, then one for each other branch of an id rule. */
async function recordKeys() {
  const branches = [
    ["zazz", '{"eventType":"message.incoming","messageId":"m-1"}'],
    ["zazz", '{"eventType":"webhook.test"}'],
    ["deskcommLegacy", `{"event":"a","occurred_at":"${new Date(NOW).toISOString()}","delivery_id":"d-1"}`],
    ["slack", "payload=%7B%22type%22%3A%22block_actions%22%2C%22trigger_id%22%3A%221%22%7D"],
    ["slack", '{"type":"block_suggestion"}'],
    ["discord", '{"type":1,"event":{"type":"ENTITLEMENT_CREATE"}}'],
    ["telegram", '{"update_id":9007199254740993,"message":{}}'],
    ["sanity", '{"_id":"a"}', "idempotency-key"],
    ["shopify", "<order/>"],
  ].map(([title, body, without]) => [senderCalled(title), { body }, without]);
  const keys = [];
  for (const [sender, changes, without] of [...ALL_SENDERS.map((sender) => [sender]), ...branches]) {
    const { secret, key } = sender.newKeys();
    const request = sender.request({ key }, changes);
    delete request.headers[without];
    const delivery = await verify({ provider: providers[sender.name](sender.options), secret, now: NOW, ...request });
    keys.push({ provider: sender.name, options: sender.options, secret, request, key: delivery.key ?? null });
  }
  return keys;
}

async function fill(store, markInTransaction) {
  for (const entry of DELIVERIES) {
    await new Promise((resolve) => {
      const handler = async (delivery) => {
        if (entry.end === "never") return new Promise(() => resolve());
        if (entry.end !== "completeIn" || !markInTransaction) return;
        await markInTransaction(delivery);
        // The failure frees the claim, so that the mark alone says that the id is handled.
        return new Response(null, { status: 500 });
      };
      sendDelivery(entry, store, handler).then(resolve);
    });
  }
}

async function dumpSqlite(all) {
  const objects = await all("SELECT type, name, sql FROM sqlite_master WHERE name LIKE 'hooklatch%'");
  const rows = {};
  for (const { type, name } of objects) if (type === "table") rows[name] = await all(`SELECT * FROM ${name}`);
  return { schema: objects.map(({ sql }) => sql), rows };
}

async function dumpPostgres(pool) {
  const all = async (sql) => (await pool.query(sql)).rows;
  const tables = await all(`SELECT attrelid::regclass::text AS name, string_agg(concat_ws(' ', attname,
      format_type(atttypid, atttypmod), 'COLLATE ' || nullif(nullif(attcollation, 0), 100)::regcollation,
      CASE WHEN attnotnull THEN 'NOT NULL' END), ', ' ORDER BY attnum) AS columns
    FROM pg_attribute JOIN pg_class ON oid = attrelid WHERE relname LIKE 'hooklatch%' AND relkind = 'r' AND attnum > 0
    GROUP BY 1 ORDER BY 1`);
  const indexes = await all("SELECT indexdef FROM pg_indexes WHERE tablename LIKE 'hooklatch%' ORDER BY 1");
  const rows = {};
  for (const { name } of tables) rows[name] = (await all(`SELECT to_json(t) FROM ${name} t`)).map((row) => row.to_json);
  const schema = tables.map(({ name, columns }) => `CREATE TABLE ${name} (${columns})`);
  return { schema: [...schema, ...indexes.map(({ indexdef }) => indexdef)], rows };
}

const [redisServer, postgresServer] = await Promise.all([startRedis(), startPostgres()]);
const workerd = await startWorker("export default {}", { d1Databases: ["DB"] });
const redis = connectRedis(redisServer.url, { maxRetriesPerRequest: null });
const [pool, db, d1] = [
  connectPostgres(postgresServer.url),
  new Database(":memory:"),
  await workerd.worker.getD1Database("DB"),
];
const [onPostgres, onSqlite, onD1] = [postgresStore(pool), sqliteStore(db), d1Store(d1)];
for (const store of [onPostgres, onSqlite, onD1]) await store.migrate();

const stored = { commit: process.argv[2], writtenAt: Date.now(), keys: await recordKeys(), redis: [] };
await fill(redisStore(redis));
await fill(onPostgres, (delivery) => inTransaction(pool, (client) => onPostgres.completeIn(client, delivery)));
await fill(onSqlite, (delivery) => db.transaction(() => onSqlite.completeIn(db, delivery))());
await fill(onD1);
for (const key of (await redis.keys("*")).sort()) {
  stored.redis.push({ key, value: await redis.get(key), ttlMs: await redis.pttl(key) });
}
stored.postgres = await dumpPostgres(pool);
stored.sqlite = await dumpSqlite((sql) => db.prepare(sql).all());
stored.d1 = await dumpSqlite(async (sql) => (await d1.prepare(sql).all()).results);

const queue = new Queue("crm", { connection: redis });
const boss = await new PgBoss(postgresServer.url).start();
await boss.createQueue("crm");
stored.cloudflare = [];
const producer = { send: async (data) => stored.cloudflare.push({ data }) };
for (const entry of DELIVERIES) {
  for (const enqueue of [toBullMQ(queue), toPgBoss(boss, "crm"), toCloudflareQueue(producer)]) {
    await sendDelivery(entry, false, (delivery) => enqueue(delivery));
  }
}
stored.bullmq = (await queue.getJobs("waiting", 0, -1, true)).map(({ id, name, data }) => ({ id, name, data }));
stored.pgBoss = (await pool.query("SELECT id, data FROM pgboss.job WHERE name = 'crm' ORDER BY created_on")).rows;

writeFileSync(new URL("stored.json", import.meta.url), `${JSON.stringify(stored, null, 2)}\n`);
await boss.stop({ graceful: false });
await Promise.all([redisServer.stop(), postgresServer.stop(), workerd.stop()]);
process.exit();
