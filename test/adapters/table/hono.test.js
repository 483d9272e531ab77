import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress as compressing } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { streamText } from "hono/streaming";
import { validator } from "hono/validator";
import { webhook } from "hooklatch/hono";
import { BIG, compareWithBare, httpError, later, raise } from "./compare.js";

const throws = true;
const needsGuard = ({ form }) => form === "handler";

const WAYS = [
  ["returns text", (c) => c.text("ok")],
  ["returns a lot", (c) => c.text(BIG)],
  ["resolves to JSON with 201", (c) => later().then(() => c.json({ ok: true }, 201))],
  ["returns 204", (c) => c.body(null, 204)],
  ["returns a Response of its own", () => new Response("no", { status: 503 })],
  ["returns its own 404", (c) => c.text("no", 404)],
  ["returns a stream", (c) => streamText(c, (stream) => stream.write("ok"))],
  ["reads the body", async (c) => c.text(`${(await c.req.text()).length} ${(await c.req.json()).eventType}`)],
  ["redirects", (c) => c.redirect("/elsewhere")],
  ["redirects with a Response whose headers are fixed", () => Response.redirect("http://example.com/")],
  ["calls not-found", (c) => c.notFound()],
  ["sets c.res and returns nothing", (c) => void Object.assign(c, { res: new Response("ok") }), { skip: needsGuard }],
  // A middleware that reads c.res makes Hono itself take no answer for an empty 200.
  ["returns nothing", () => {}, { throws, skip: ({ form, compress }) => form === "guard" && compress }],
  ["throws", () => raise(new Error("broke")), { throws }],
  ["throws text", () => raise("broke"), { throws }],
  ["rejects with a 404", () => Promise.reject(httpError(404)), { throws }],
  ["throws an HTTPException with 401", () => raise(new HTTPException(401)), { throws }],
  ["throws an HTTPException with 429", () => raise(new HTTPException(429)), { throws }],
  ["throws an HTTPException with 200", () => raise(new HTTPException(200)), { throws }],
  ["is refused by a middleware", undefined, { skip: needsGuard }],
  ["is refused by a validator", () => raise(new Error("unreached")), { skip: (app) => needsGuard(app) || !app.schema }],
];

const ERROR_HANDLERS = {
  "answers 200": (_error, c) => c.text("sorry", 200),
  "sends its status later": (error, c) => later().then(() => c.text("sorry", error.status ?? 500)),
};

function build({ form, asyncHooks, errorHandler, schema, compress }, wayCalled, options) {
  const app = new Hono();
  const handler = (c) => wayCalled(c.req.header("x-way"))(c);
  const pause = (_c, next) => later().then(next).then(later);
  const refuse = async (c, next) =>
    c.req.header("x-way") === "is refused by a middleware" ? c.text("no", 403) : next();
  const check = validator("json", (value, c) =>
    c.req.header("x-way") === "is refused by a validator" ? c.text("no", 400) : value,
  );
  const around = [asyncHooks && pause, compress && compressing()].filter(Boolean);
  if (errorHandler) app.onError(ERROR_HANDLERS[errorHandler]);
  if (form === "handler") app.post("/hook", ...around, options ? webhook(options, handler) : handler);
  else {
    const checks = schema ? [bodyLimit({ maxSize: 10_000 }), check] : [];
    app.post("/hook", ...(options ? [webhook(options)] : []), ...around, ...checks, refuse, handler);
  }
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

const choices = {
  asyncHooks: [false, true],
  errorHandler: [false, ...Object.keys(ERROR_HANDLERS)],
  schema: [false, true],
  compress: [false, true],
};
compareWithBare(build, choices, WAYS);
