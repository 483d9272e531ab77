import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { DatabaseSync } from "@photostructure/sqlite";
import { Hono } from "hono";
import { webhook } from "hooklatch/hono";
import { deskcomm, zazz } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import { onChatEvent, onCrmEvent } from "./handlers.js";
import { listen } from "./listen.js";

const store = sqliteStore(new DatabaseSync(`${process.env.DATA_DIR ?? "."}/hono.db`));
const app = new Hono();

const crm = webhook({ provider: deskcomm(), secret: process.env.DESKCOMM_SECRET, name: "crm", store });
app.post("/hooks/crm", crm, async (c) => {
  await onCrmEvent(c.var.webhook);
  return c.json({ ok: true });
});

const chat = webhook({ provider: zazz(), secret: process.env.ZAZZ_SECRET, name: "chat", store });
app.post("/hooks/chat", chat, async (c) => {
  await onChatEvent(c.var.webhook);
  return c.json({ ok: true });
});

export default await listen("Hono", createServer(getRequestListener(app.fetch)), () =>
  Promise.all([crm.drain(), chat.drain()]),
);
