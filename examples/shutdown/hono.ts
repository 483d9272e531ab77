// A Hono receiver that ends once its handlers have. Needs PORT, DESKCOMM_SECRET and pg's PG* variables.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { webhook } from "hooklatch/hono";
import { deskcomm } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import gracefulShutdown from "http-graceful-shutdown";
import pg from "pg";
import { save } from "./save.js";

const secret = process.env.DESKCOMM_SECRET;
const store = postgresStore(new pg.Pool());
const crm = webhook({ provider: deskcomm(), secret, name: "crm", store }, async (c) => {
  await save(c.var.webhook.event);
  return c.json({ ok: true });
});
const server = serve({
  fetch: new Hono().post("/hooks/crm", crm).fetch,
  port: Number(process.env.PORT),
  hostname: "127.0.0.1",
});
gracefulShutdown(server, { onShutdown: crm.drain });
