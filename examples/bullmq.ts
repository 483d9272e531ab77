// Answers as soon as the event is on a BullMQ queue. Needs REDIS_URL and ZAZZ_SECRET.
import { createServer } from "node:http";
import { Queue, Worker } from "bullmq";
import express from "express";
import { webhook } from "hooklatch/express";
import { zazz } from "hooklatch/providers";
import { readJob, toBullMQ } from "hooklatch/queues";
import { redisStore } from "hooklatch/stores";
import { Redis } from "ioredis";
import { listen } from "./listen.js";

const provider = zazz();
const connection = new Redis(process.env.REDIS_URL ?? "redis://127.0.0.1:6379", { maxRetriesPerRequest: null });
const report = (error: Error): void => console.error(error.message);
const enqueue = toBullMQ(new Queue("chat", { connection }).on("error", report));

const app = express();
const chat = webhook(
  { provider, secret: process.env.ZAZZ_SECRET, name: "chat", store: redisStore(connection) },
  async (req, res) => {
    await enqueue(req.webhook);
    res.sendStatus(200);
  },
);
app.post("/hooks/chat", chat);

// The worker can as well be a process of its own.
const worker = new Worker(
  "chat",
  async ({ data }) => {
    const job = readJob(provider, data);
    if (job.type === "message_received") console.log("Worked on", JSON.stringify(job.id));
  },
  { connection },
).on("error", report);

await listen("The receiver", createServer(app), () => chat.drain().then(() => worker.close()));
