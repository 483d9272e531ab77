import { Queue } from "bullmq";
import { verify } from "hooklatch";
import { deskcomm } from "hooklatch/providers";
import { toBullMQ, toPgBoss } from "hooklatch/queues";
import PgBoss from "pg-boss";
import { onTestFinished } from "vitest";
import { connectRedis } from "./clients.js";
import { SECRET } from "./senders.js";

const ignore = () => {};

export const deliveryOf = ({ headers, body }, provider = deskcomm()) =>
  verify({ provider, secret: SECRET, headers, body });

export async function openBullMQ(server, name, options) {
  const connection = connectRedis(server.url, { maxRetriesPerRequest: null });
  const queue = new Queue(name, { connection, ...options }).on("error", ignore);
  onTestFinished(() => connection.disconnect());
  await queue.waitUntilReady();
  return { queue, connection, enqueue: toBullMQ(queue), jobs: () => queue.getJobs() };
}

export async function openPgBoss(server, name, options = {}, Boss = PgBoss) {
  const boss = await new Boss(server.url).on("error", ignore).start();
  onTestFinished(() => boss.stop({ graceful: false }));
  await boss.createQueue(name, options);
  const jobs = async () => (await boss.getDb().executeSql("SELECT * FROM pgboss.job WHERE name = $1", [name])).rows;
  return { boss, enqueue: toPgBoss(boss, name), jobs };
}
