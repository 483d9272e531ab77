import { createServer } from "node:http";
import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import { webhook } from "hooklatch/express";
import { deskcomm, zazz } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import { onChatEvent, onCrmEvent } from "./handlers.js";
import { listen } from "./listen.js";

const store = sqliteStore(new DatabaseSync(`${process.env.DATA_DIR ?? "."}/express.db`));
const app = express();

const crm = webhook(
  { provider: deskcomm(), secret: process.env.DESKCOMM_SECRET, name: "crm", store },
  async (req, res) => {
    await onCrmEvent(req.webhook);
    res.sendStatus(200);
  },
);
app.post("/hooks/crm", crm);

const chat = webhook({ provider: zazz(), secret: process.env.ZAZZ_SECRET, name: "chat", store }, async (req, res) => {
  await onChatEvent(req.webhook);
  res.sendStatus(200);
});
app.post("/hooks/chat", chat);

// Parsers for the app's other routes go after the webhooks, which need the body unread.
app.use(express.json());

export default await listen("Express", createServer(app), () => Promise.all([crm.drain(), chat.drain()]));
