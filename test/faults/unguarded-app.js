// An app that adds no error listener to its database client. `CLIENT` names the client, and `DATABASE_URL` its server.
import { DatabaseSync } from "@photostructure/sqlite";
import express from "express";
import { webhook } from "hooklatch/express";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm, hmacProvider } from "hooklatch/providers";
import { postgresStore, redisStore } from "hooklatch/stores";
import { Redis } from "ioredis";
import pg from "pg";
import { createClient } from "redis";
import { ACME } from "../support/acme.js";

const { CLIENT, DATABASE_URL: url, SECRET: secret } = process.env;
const provider = deskcomm();
const app = express();
const handler = (_req, res) => res.send("handled");
const inline = (store, options) => webhook({ provider, secret, name: "crm", store, ...options }, handler);
const rejects = () => Promise.reject(new Error("the lookup is away"));
const declared = (more) => inline(false, { provider: hmacProvider({ ...ACME, ...more }) });

function working(options, jobHandler = () => console.log("Handled."), workOptions = {}) {
  const inbox = sqliteInbox(new DatabaseSync(":memory:"), { name: "crm", provider, ...options });
  inbox.work(jobHandler, workOptions);
  return webhook({ inbox, secret });
}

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
  "async probe": () => declared({ probe: rejects }),
  "async id": () => declared({ id: rejects }),
  "async type": () => declared({ type: rejects }),
  "async about": () => working({ about: rejects }),
  "async fields of about": () => working({ about: () => ({ subject: rejects(), person: rejects() }) }),
  "async ignore": () => working({ ignore: rejects }),
  "async backoffMs": () => working({}, rejects, { backoffMs: rejects }),
};

app.post("/", await ENDPOINTS[CLIENT]());
app.get("/alive", (_req, res) => res.send("alive"));
const server = app.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
