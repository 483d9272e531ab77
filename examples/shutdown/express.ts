// An Express receiver that ends once its handlers have. Needs PORT, DESKCOMM_SECRET and pg's PG* variables.
import express from "express";
import { webhook } from "hooklatch/express";
import { deskcomm } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import gracefulShutdown from "http-graceful-shutdown";
import pg from "pg";
import { save } from "./save.js";

const secret = process.env.DESKCOMM_SECRET;
const store = postgresStore(new pg.Pool());
const crm = webhook({ provider: deskcomm(), secret, name: "crm", store }, async (req, res) => {
  await save(req.webhook.event);
  res.sendStatus(200);
});
const server = express().post("/hooks/crm", crm).listen(Number(process.env.PORT), "127.0.0.1");
gracefulShutdown(server, { onShutdown: crm.drain });
