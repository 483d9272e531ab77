// A receiver or a worker with the real SDK, as tracing.test.js starts them. It serves its spans and its metrics.

import { createRequire } from "node:module";
import { metrics, trace } from "@opentelemetry/api";
import { PrometheusExporter } from "@opentelemetry/exporter-prometheus";
import { registerInstrumentations } from "@opentelemetry/instrumentation";
import { HttpInstrumentation } from "@opentelemetry/instrumentation-http";
import { MeterProvider } from "@opentelemetry/sdk-metrics";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import Database from "better-sqlite3";
import { openTelemetry } from "hooklatch/otel";
import { memoryStore } from "hooklatch/stores";

// Made before the SDK starts, as an app's imports may have it.
const observer = openTelemetry();

const exporter = new InMemorySpanExporter();
const prometheus = new PrometheusExporter({ preventServerStart: true });
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
metrics.setGlobalMeterProvider(new MeterProvider({ readers: [prometheus] }));
registerInstrumentations({
  instrumentations: [new HttpInstrumentation({ ignoreIncomingRequestHook: ({ method }) => method === "GET" })],
});
// The instrumentation patches what is required after it.
const { createServer } = createRequire(import.meta.url)("node:http");

const { default: express } = await import("express");
const { default: fastify } = await import("fastify");
const { Hono } = await import("hono");
const { getRequestListener } = await import("@hono/node-server");
const { postgresInbox } = await import("hooklatch/inbox");
const { deskcomm } = await import("hooklatch/providers");
const { connectPostgres } = await import("../support/clients.js");
const adapters = {};
for (const name of ["express", "fastify", "hono", "fetch"]) adapters[name] = await import(`hooklatch/${name}`);

const { ROLE, DATABASE_URL, SPOOL_FILE, SECRET: secret } = process.env;
const spool = new Database(SPOOL_FILE);
const inbox = postgresInbox(connectPostgres(DATABASE_URL), { name: "crm", provider: deskcomm(), observer, spool });
await inbox.migrate();

/** Fails as the event asks, with an error that quotes the event. */
async function handle({ event, tries = 1 }) {
  await new Promise(setImmediate);
  trace.getTracer("app").startSpan("save").end();
  if (tries <= event.data.failures) throw new Error(`Could not save ${JSON.stringify(event)}`);
  return "handled";
}

if (ROLE === "worker") inbox.work(handle, { backoffMs: () => 1, pollMs: 20, onOutcome() {} });
if (ROLE === "worker that gives up") inbox.work(handle, { retryForMs: 0, pollMs: 20, onOutcome() {} });

const options = (name) => ({ name, provider: deskcomm(), secret, store: memoryStore(), observer, onOutcome() {} });
const onFastify = fastify();
await onFastify.register(async (scope) => {
  await scope.register(adapters.fastify.webhook(options("fastify")));
  scope.post("/fastify", (request) => handle(request.webhook));
});
await onFastify.ready();
const onHono = new Hono().post("/hono", adapters.hono.webhook(options("hono")), async (c) =>
  c.text(await handle(c.get("webhook"))),
);
const onFetch = adapters.fetch.webhook(options("fetch"), async (delivery) => new Response(await handle(delivery)));

const app = express()
  .post("/inbox", adapters.express.webhook({ inbox, secret, observer, onOutcome() {} }))
  .post("/express", adapters.express.webhook(options("express")), async (req, res) =>
    res.send(await handle(req.webhook)),
  )
  .post("/fastify", (req, res) => onFastify.routing(req, res))
  .post("/hono", getRequestListener(onHono.fetch))
  .post(
    "/fetch",
    getRequestListener((request) => onFetch(request)),
  )
  .get("/metrics", (req, res) => prometheus.getMetricsRequestHandler(req, res))
  .get("/spans", (_req, res) => res.json(exporter.getFinishedSpans().map(toPlain)));

function toPlain(span) {
  const { name, kind, attributes, status, events, parentSpanContext } = span;
  const { traceId, spanId } = span.spanContext();
  const links = span.links.map(({ context }) => ({ traceId: context.traceId, spanId: context.spanId }));
  return { name, kind, attributes, status, events, links, traceId, spanId, parentId: parentSpanContext?.spanId };
}

const server = createServer(app).listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
