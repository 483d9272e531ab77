// An app that adds no error listener to its database client. `CLIENT` names the client, and `DATABASE_URL` its server.
import express from "express";
import { webhook } from "hooklatch/express";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { postgresStore, redisStore } from "hooklatch/stores";
import { Redis } from "ioredis";
import pg from "pg";
import { createClient } from "redis";

const { CLIENT, DATABASE_URL: url, SECRET: secret } = process.env;
const provider = deskcomm();
const app = express();
const handler = (_req, res) => res.send("handled");
const inline = (store, options) => webhook({ provider, secret, name: "crm", store, ...options }, handler);

function openPool() {
  const pool = new pg.Pool({ connectionString: url, idleTimeoutMillis: 0 });
  app.get("/hold", async (_req, res) => {
    const client = await pool.connect();
    await client.query("BEGIN");
    res.send("held");
  });
  return pool;
}

const ENDPOINTS = {
  store: () => inline(postgresStore(openPool())),
  async inbox() {
    const inbox = postgresInbox(openPool(), { name: "crm", provider });
    await inbox.migrate();
    return webhook({ inbox, secret });
  },
  ioredis: () => inline(redisStore(new Redis(url))),
  "node-redis": async () => inline(redisStore(await createClient({ url }).connect())),
  "async logger"() {
    const write = () => Promise.reject(new Error("the log server is away"));
    return inline(false, { logger: { warn: write, error: write } });
  },
  "async now": () => inline(false, { now: () => Promise.reject(new Error("no clock")) }),
};

app.post("/", await ENDPOINTS[CLIENT]());
app.get("/alive", (_req, res) => res.send("alive"));
const server = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
