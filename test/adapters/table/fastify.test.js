import { Readable } from "node:stream";
import compressPlugin from "@fastify/compress";
import Fastify from "fastify";
import { webhook } from "hooklatch/fastify";
import { BIG, compareWithBare, httpError, later, raise } from "./compare.js";

const [throws, breaksBare] = [true, true];
const failing = () =>
  new Readable({
    read() {
      this.destroy(new Error("broke"));
    },
  });
const slowly = () =>
  Readable.from(
    (async function* () {
      yield "a";
      await later();
      yield "b";
    })(),
  );

const WAYS = [
  ["returns text", () => "ok"],
  ["resolves to an object", async () => ({ ok: true })],
  ["resolves to a lot", async () => BIG],
  ["resolves to a lot, with 503", async (_request, reply) => reply.code(503).statusCode && BIG],
  ["resolves to bytes", async () => Buffer.from("ok")],
  ["resolves to nothing", async () => {}],
  ["resolves to nothing, with 500", async (_request, reply) => void reply.code(500)],
  [
    "resolves to what cannot be serialised",
    async () => ({ ok: { toString: 1n, valueOf: 1n }, toJSON: () => raise(new Error("broke")) }),
    { throws },
  ],
  ["resolves to a Response", async () => new Response("ok", { status: 201 })],
  ["resolves to a Response with 500", async () => new Response("no", { status: 500 })],
  ["resolves to a stream", async () => slowly()],
  ["resolves to a web stream", async () => new Response("ok").body],
  ["resolves to a stream that fails", async () => failing(), { throws }],
  ["resolves to an error", async () => httpError(404), { throws }],
  ["sends", (_request, reply) => void reply.send("ok")],
  ["sends its own 404", (_request, reply) => void reply.code(404).send("no")],
  ["sends later", (_request, reply) => void later().then(() => reply.code(202).send("ok"))],
  ["returns its send", async (_request, reply) => reply.send(BIG)],
  ["awaits its send", async (_request, reply) => void (await reply.code(503).send("no"))],
  [
    "returns the reply, and sends 500 later",
    async (_request, reply) => later().then(() => reply.code(500).send()) && reply,
  ],
  ["sends without returning", async (_request, reply) => void reply.send("ok"), { breaksBare }],
  ["sends an error", (_request, reply) => void reply.send(new Error("broke")), { throws }],
  [
    "sends an error without returning",
    async (_request, reply) => void reply.send(new Error("broke")),
    { throws, breaksBare },
  ],
  [
    "sends 500 and an error without returning",
    async (_request, reply) => void reply.code(500).send(new Error("broke")),
    { throws, breaksBare },
  ],
  ["redirects", (_request, reply) => void reply.redirect("/elsewhere")],
  ["calls not-found", (_request, reply) => void reply.callNotFound()],
  ["hijacks", async (_request, reply) => void later().then(() => reply.raw.end("ok"), reply.hijack())],
  [
    "begins on the raw response, and ends it later",
    async (_request, reply) => void later().then(() => reply.raw.end("no"), reply.raw.writeHead(500)),
  ],
  ["hijacks and destroys", (_request, reply) => void reply.hijack().raw.destroy()],
  ["throws", () => raise(new Error("broke")), { throws }],
  ["throws text", async () => raise("broke"), { throws }],
  ["rejects with a 404", async () => raise(httpError(404)), { throws }],
  ["rejects with a 429", () => later().then(() => raise(httpError(429))), { throws }],
  ["is refused by a hook", undefined],
  ["is refused by a hook's error", undefined, { throws }],
  ["is refused by the schema", () => "ok", { throws, skip: ({ schema, form }) => !schema || form === "handler" }],
  ["fails in onSend", () => "unwanted", { throws }],
];

const ERROR_HANDLERS = {
  "answers 200": (_error, _request, reply) => void reply.code(200).send("sorry"),
  "sends its status later": (error, _request, reply) =>
    later().then(() => reply.code(error.status ?? 500).send("sorry")),
};
const SCHEMA = {
  headers: { type: "object", properties: { "x-way": { not: { const: "is refused by the schema" } } } },
  body: { type: "object", required: ["eventType"] },
  response: { 200: { type: "object", properties: { ok: { type: "boolean" } } } },
};

async function build({ form, asyncHooks, errorHandler, schema, compress }, wayCalled, options) {
  const app = Fastify();
  const handler = (request, reply) => wayCalled(request.headers["x-way"])(request, reply);
  if (compress) await app.register(compressPlugin);
  if (errorHandler) app.setErrorHandler(ERROR_HANDLERS[errorHandler]);
  for (const hook of asyncHooks ? ["preValidation", "preSerialization", "onError", "onSend"] : []) {
    app.addHook(hook, async () => later());
  }
  app.addHook("preValidation", (request, _reply, done) =>
    done(request.headers["content-type"] ? undefined : new Error("No Content-Type.")),
  );
  app.addHook("preHandler", (request, reply, done) => {
    if (request.headers["x-way"] === "is refused by a hook") return void reply.code(403).send();
    done(request.headers["x-way"] === "is refused by a hook's error" ? httpError(403) : undefined);
  });
  app.addHook("onSend", (_request, _reply, payload, done) => done(payload === "unwanted" ? new Error("broke") : null));

  // The handler form has no place for a schema, so its bare twin has none.
  const route = schema && form === "guard" ? { schema: SCHEMA } : {};
  if (options && form === "handler") app.register(webhook(options, handler), { prefix: "/hook" });
  else if (options) app.register(async (scope) => void scope.register(webhook(options)).post("/hook", route, handler));
  else app.post("/hook", route, handler);
  return (await app.ready()).server;
}

const choices = {
  asyncHooks: [false, true],
  errorHandler: [false, ...Object.keys(ERROR_HANDLERS)],
  schema: [false, true],
  compress: [false, true],
};
compareWithBare(build, choices, WAYS);
