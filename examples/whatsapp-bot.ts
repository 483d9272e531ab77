// A bot on WhatsApp's Cloud API that answers each burst of a chat's messages once.
import { createServer } from "node:http";
import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import { webhook } from "hooklatch/express";
import { type JobOf, RetryAfterError, sqliteInbox } from "hooklatch/inbox";
import { meta } from "hooklatch/providers";
import { listen } from "./listen.js";

const { META_APP_SECRET, META_VERIFY_TOKEN, META_ACCESS_TOKEN } = process.env;
const {
  GRAPH_URL = "https://graph.facebook.com/v23.0",
  DATABASE_FILE = "whatsapp.db",
  QUIET_MS = "3000",
} = process.env;
if (!META_ACCESS_TOKEN) throw new Error("Set META_ACCESS_TOKEN.");

const whatsapp = sqliteInbox(new DatabaseSync(DATABASE_FILE), {
  name: "whatsapp",
  provider: meta({ verifyToken: META_VERIFY_TOKEN }),
});

async function answer(jobs: [JobOf<typeof whatsapp>, ...JobOf<typeof whatsapp>[]]): Promise<void> {
  // A burst is of one chat. The statuses of the bot's own answers come in bursts of their own, which hold no message.
  const messages = jobs.flatMap((job) => job.items).filter((item) => item.kind === "message");
  const last = messages.at(-1);
  if (!last) return;
  const { phoneNumberId, phone, userId, contact, message } = last;
  const said = messages.map((item) => item.text ?? `(${item.message.type})`).join(" / ");
  // A person with a username may have no phone here, and Meta takes either id.
  const address = message.group_id
    ? { recipient_type: "group", to: message.group_id }
    : { to: phone, recipient: userId };

  // Meta's API takes no idempotency key, so a crash just after this call makes the bot answer again.
  const response = await fetch(`${GRAPH_URL}/${phoneNumberId}/messages`, {
    method: "POST",
    headers: { authorization: `Bearer ${META_ACCESS_TOKEN}`, "content-type": "application/json" },
    body: JSON.stringify({
      messaging_product: "whatsapp",
      ...address,
      type: "text",
      text: { body: `${contact?.profile?.name ?? "You"} said: ${said}`.slice(0, 4096) },
    }),
    signal: jobs[0].signal,
  });
  await response.body?.cancel();
  if (response.status === 429) throw new RetryAfterError("Meta's API is busy.", 60_000);
  if (!response.ok) throw new Error(`Meta's API answered ${response.status}.`);
}

whatsapp.work(answer, { burst: { quietMs: Number(QUIET_MS) } });
// Meta checks the subscription with a GET, and delivers with a POST.
const app = express().all("/hooks/whatsapp", webhook({ inbox: whatsapp, secret: META_APP_SECRET }));
await listen("The WhatsApp bot", createServer(app), () => whatsapp.close());
