// A Zazz bot that answers each burst of a chat's messages once. ANSWER_URL is the service that writes and sends the answer.
import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import { webhook } from "hooklatch/express";
import { type JobOf, RetryAfterError, sqliteInbox } from "hooklatch/inbox";
import { zazz } from "hooklatch/providers";
import { listen } from "./listen.js";

const { ANSWER_URL, ZAZZ_SECRET, DATABASE_FILE = "bot.db", QUIET_MS = "3000" } = process.env;
if (!ANSWER_URL) throw new Error("Set ANSWER_URL.");
const answerUrl = new URL(ANSWER_URL);

const chat = sqliteInbox(new DatabaseSync(DATABASE_FILE), {
  name: "chat",
  provider: zazz(),
  // The bot's own replies come back as message_sent, in the same chat.
  ignore: ({ type }) => type !== "message_received",
});

async function answer(jobs: [JobOf<typeof chat>, ...JobOf<typeof chat>[]]): Promise<void> {
  const [{ subject: chatId, signal }] = jobs;
  const texts = jobs.flatMap((job) => (job.type === "message_received" && job.event.content.text) || []);
  // A retry has the same members, so this key lets the service see that it has answered them already.
  const key = createHash("sha256")
    .update(JSON.stringify(jobs.map(({ id }) => id)))
    .digest("hex");
  const response = await fetch(answerUrl, {
    method: "POST",
    headers: { "content-type": "application/json", "idempotency-key": key },
    body: JSON.stringify({ chatId, texts }),
    signal,
  });
  await response.body?.cancel();
  if (response.status === 429) {
    throw new RetryAfterError("The service is busy.", Number(response.headers.get("retry-after") ?? 10) * 1000);
  }
  if (!response.ok) throw new Error(`The service answered ${response.status}.`);
}

chat.work(answer, { burst: { quietMs: Number(QUIET_MS) } });
const app = express().post("/hooks/chat", webhook({ inbox: chat, secret: ZAZZ_SECRET }));
await listen("The bot", createServer(app), () => chat.close());
