// Saves each Deskcomm lead exactly once, whatever crashes. Needs DATABASE_URL and DESKCOMM_SECRET.
import { createServer } from "node:http";
import express from "express";
import { webhook } from "hooklatch/express";
import { deskcomm } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import { listen } from "./listen.js";
import { pool } from "./postgres.js";

const store = postgresStore(pool);
// The store would create its tables at first use. This makes them together with the app's own.
await store.migrate();
await pool.query("CREATE TABLE IF NOT EXISTS leads (lead_id text, title text)");

const app = express();
const crm = webhook(
  { provider: deskcomm(), secret: process.env.DESKCOMM_SECRET, name: "crm", store },
  async (req, res) => {
    const lead = req.webhook.type === "lead.created" && req.webhook.event.data.lead;
    if (lead) {
      await store.transaction(req.webhook, (client) =>
        client.query("INSERT INTO leads VALUES ($1, $2)", [lead.id, lead.title]),
      );
    }
    res.sendStatus(200);
  },
);
app.post("/hooks/crm", crm);

await listen("The receiver", createServer(app), crm.drain);
