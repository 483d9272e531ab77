// The same small app on every framework, in guard and handler form.

import { getRequestListener } from "@hono/node-server";
import express5 from "express";
import express4 from "express4";
import Fastify from "fastify";
import { Hono } from "hono";
import { webhook as expressWebhook } from "hooklatch/express";
import { webhook as fastifyWebhook } from "hooklatch/fastify";
import { webhook as fetchWebhook } from "hooklatch/fetch";
import { webhook as honoWebhook } from "hooklatch/hono";
import { deskcomm } from "hooklatch/providers";
import { listen, post } from "./http.js";
import { inMemory } from "./in-memory.js";
import { SECRET } from "./senders.js";

const onExpress = (express) => (form, options, act, errorStatus) => {
  const app = express();
  const handler = async (req, res) => res.status(await act(req.webhook, req.body)).send("handled");
  // Express 4 does not look at what a handler returns.
  const caught = (req, res, next) => handler(req, res).catch((error) => next(error ?? "no reason"));
  const hook = expressWebhook(options, form === "handler" ? handler : undefined);
  if (form === "handler") app.all("/hook", hook);
  else app.use("/hook", hook).all("/hook", express === express4 ? caught : handler);
  app.post("/other", express.json(), (req, res) => res.json(req.body));
  app.use((_error, _req, res, _next) => res.status(errorStatus).send("error handler"));
  return { server: app, hook };
};

async function onFastify(form, options, act, errorStatus) {
  const app = Fastify();
  app.setErrorHandler((_error, _request, reply) => void reply.code(errorStatus).send("error handler"));
  const handler = async (request, reply) => {
    reply.code(await act(request.webhook, request.body));
    return "handled";
  };
  const hook = fastifyWebhook(options, form === "handler" ? handler : undefined);
  if (form === "handler") app.register(hook, { prefix: "/hook" });
  else app.register(async (scope) => void scope.register(hook).all("/hook", handler));
  app.post("/other", async (request) => request.body);
  await app.ready();
  return { server: app.server, hook };
}

function onHono(form, options, act, errorStatus) {
  const app = new Hono();
  app.onError((_error, c) => c.text("error handler", errorStatus));
  const handler = async (c) => {
    const status = await act(c.var.webhook, await c.req.json());
    return status === 204 ? c.body(null, 204) : c.text("handled", status);
  };
  const hook = honoWebhook(options, form === "handler" ? handler : undefined);
  if (form === "handler") app.all("/hook", hook);
  else app.all("/hook", hook, handler);
  app.post("/other", async (c) => c.json(await c.req.json()));
  return { server: toListener(app.fetch), hook };
}

function onFetch(_form, options, act) {
  const hook = fetchWebhook(options, async (delivery) => {
    const status = await act(delivery, delivery.event);
    return new Response(status === 204 ? null : "handled", { status });
  });
  return { server: toListener(hook), hook };
}

const toListener = (fetch) => getRequestListener(fetch, { overrideGlobalObjects: false });

export const EXPRESSES = [
  ["Express 4", express4],
  ["Express 5", express5],
];

const FRAMEWORKS = [
  ...EXPRESSES.map(([name, express]) => [name, onExpress(express), (req, header) => req.get(header)]),
  ["Fastify", onFastify, (request, header) => request.headers[header]],
  ["Hono", onHono, (c, header) => c.req.header(header)],
  ["fetch", onFetch, (request, header) => request.headers.get(header) ?? undefined],
];

/** Options that record outcomes and keep the log quiet. */
export function recording(options) {
  const outcomes = [];
  const base = { provider: deskcomm(), onOutcome: (outcome) => outcomes.push(outcome) };
  if (!options?.tenant) base.secret = SECRET;
  if (options?.store) base.name = "test";
  const all = { ...base, ...options };
  if (all.store === undefined && !all.inbox) Object.assign(all, inMemory(all.name ?? all.provider?.name));
  return { outcomes, options: all };
}

export const TARGETS = FRAMEWORKS.flatMap(([framework, build, headerOf]) =>
  (framework === "fetch" ? ["handler"] : ["guard", "handler"]).map((form) => ({
    /** Whether there are other routes, and an error handler. */
    hasApp: framework !== "fetch",
    title: `${framework}, ${form} form`,
    /** Reads a header from the framework's own context. */
    headerOf,
    /** `handle(delivery, runNumber)` may wait, throw, or give the status to answer with. */
    async start(given, handle, { errorStatus = 500 } = {}) {
      const { outcomes, options } = recording(given);
      const runs = [];
      const bodies = [];
      const act = async (delivery, body) => {
        bodies.push(body);
        const runNumber = runs.push(delivery);
        return (await handle?.(delivery, runNumber)) ?? 200;
      };
      const { server, hook } = await build(form, options, act, errorStatus);
      const { origin, sockets } = await listen(server);
      const url = `${origin}/hook`;
      return { origin, url, sockets, runs, bodies, outcomes, drain: hook.drain, send: (request) => post(url, request) };
    },
  })),
);
