import type { D1Database, MessageBatch, Queue } from "@cloudflare/workers-types";
import { type Context, Hono } from "hono";
import { webhook } from "hooklatch/hono";
import { deskcomm } from "hooklatch/providers";
import { readJob, toCloudflareQueue } from "hooklatch/queues";
import { d1Store } from "hooklatch/stores";

interface Bindings {
  DESKCOMM_SECRET: string;
  DB: D1Database;
  EVENTS: Queue;
}
type Env = { Bindings: Bindings };

const provider = deskcomm();
const app = new Hono<Env>();

app.post(
  "/hooks/crm",
  webhook({
    provider,
    name: "crm",
    secret: (c: Context<Env>) => c.env.DESKCOMM_SECRET,
    store: (c) => d1Store(c.env.DB),
  }),
  async (c) => {
    await toCloudflareQueue(c.env.EVENTS)(c.var.webhook);
    return c.json({ queued: true });
  },
);

async function work(data: unknown, db: D1Database): Promise<void> {
  const job = readJob(provider, data);
  if (job.type !== "lead.created") return;
  // The queue may deliver a message twice, so the delivery's id is the row's key.
  const insert = db.prepare("INSERT OR IGNORE INTO leads (delivery_id, lead_id, title) VALUES (?, ?, ?)");
  await insert.bind(job.id, job.event.data.lead?.id ?? null, job.event.data.lead?.title ?? null).run();
}

export default {
  fetch: app.fetch,
  async queue(batch: MessageBatch, env: Bindings): Promise<void> {
    for (const message of batch.messages) {
      try {
        await work(message.body, env.DB);
        message.ack();
      } catch (error) {
        console.error(error);
        message.retry({ delaySeconds: 5 * 2 ** (message.attempts - 1) });
      }
    }
  },
};
