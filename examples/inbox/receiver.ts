// Verifies each delivery, stores it and answers. It runs no handler. Needs DATABASE_URL and DESKCOMM_SECRET.
import { once } from "node:events";
import { createServer } from "node:http";
import express from "express";
import { webhook } from "hooklatch/express";
import { listen } from "../listen.js";
import { pool } from "../postgres.js";
import { crm } from "./inbox.js";

const receive = webhook({ inbox: crm, secret: process.env.DESKCOMM_SECRET });
const { server } = await listen("The receiver", createServer(express().post("/hooks/crm", receive)));

process.once("SIGTERM", async () => {
  await once(server.close(), "close");
  await receive.drain();
  await pool.end();
});
