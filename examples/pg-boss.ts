// Answers as soon as the event is on a pg-boss queue. Needs DATABASE_URL and DESKCOMM_SECRET.
import Fastify from "fastify";
import { webhook } from "hooklatch/fastify";
import { deskcomm } from "hooklatch/providers";
import { readJob, toPgBoss } from "hooklatch/queues";
import { postgresStore } from "hooklatch/stores";
import pg from "pg";
import PgBoss from "pg-boss";
import { listen } from "./listen.js";

const provider = deskcomm();
const connectionString = process.env.DATABASE_URL ?? "postgres://127.0.0.1/postgres";
const report = (error: Error): void => console.error(error.message);

const store = postgresStore(new pg.Pool({ connectionString }));

const boss = await new PgBoss(connectionString).on("error", report).start();
await boss.createQueue("crm");
const enqueue = toPgBoss(boss, "crm");

const app = Fastify();
app.register(
  webhook({ provider, secret: process.env.DESKCOMM_SECRET, name: "crm", store }, async (request) => {
    await enqueue(request.webhook);
    return { queued: true };
  }),
  { prefix: "/hooks/crm" },
);
await app.ready();

// The worker can as well be a process of its own.
await boss.work("crm", async (batch) => {
  for (const { data } of batch) {
    const job = readJob(provider, data);
    if (job.type === "lead.created") console.log("Worked on", JSON.stringify(job.event.data.lead?.id));
  }
});

await listen("The receiver", app.server, () => app.close().then(() => boss.stop()));
