// A receiver that says how much memory it holds, for tests that give it a small heap.

import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import { deskcomm } from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { SECRET } from "../support/senders.js";

const framework = process.argv[2];
const { webhook } = await import(`hooklatch/${framework}`);
const options = { provider: deskcomm(), secret: SECRET, name: "crm", store: memoryStore(), onOutcome() {} };

const SERVERS = {
  express: () => createServer(express().use(webhook(options, (_req, res) => res.send("handled")))),
  fastify: async () =>
    (
      await Fastify()
        .register(webhook(options, () => "handled"))
        .ready()
    ).server,
  hono: () =>
    createServer(
      getRequestListener(
        new Hono().post(
          "/",
          webhook(options, (c) => c.text("handled")),
        ).fetch,
      ),
    ),
  fetch: () => createServer(getRequestListener(webhook(options, () => new Response("handled")))),
};

function held() {
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
}

const server = await SERVERS[framework]();
server.once("request", ({ socket }) => {
  const before = held();
  setInterval(() => console.log(`held ${held() - before} of ${socket.bytesRead}`), 500);
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port} `));
