import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import compression from "compression";
import { webhook } from "hooklatch/express";
import { describe } from "vitest";
import { EXPRESSES } from "../../support/apps.js";
import { BIG, compareWithBare, httpError, later, raise } from "./compare.js";

const [throws, pipes] = [true, true];
const failing = () =>
  Readable.from(
    (async function* () {
      yield "half";
      await later();
      throw new Error("broke");
    })(),
  );

const waysOn = (express4) => [
  ["sends", (_req, res) => res.send("ok")],
  ["sends a lot", (_req, res) => res.send(BIG)],
  ["sends JSON with 201", (_req, res) => void res.status(201).json({ ok: true })],
  ["sends 204", (_req, res) => res.sendStatus(204)],
  ["sends its own 404", (_req, res) => res.sendStatus(404)],
  ["sends its own 503", (_req, res) => res.status(503).send(BIG)],
  ["sends after awaiting", (_req, res) => later().then(() => res.send("ok"))],
  ["sends after returning", (_req, res) => void later().then(() => res.sendStatus(500))],
  ["writes in pieces", (_req, res) => res.writeHead(202).write("a") && later().then(() => res.end("b"))],
  ["negotiates and finds no format", (_req, res) => res.format({}), { throws }],
  ["redirects", (_req, res) => res.redirect("/elsewhere")],
  ["pipes a stream", (_req, res) => void Readable.from([BIG, BIG]).pipe(res), { pipes }],
  ["awaits a pipeline", (_req, res, next) => pipeline(Readable.from([BIG]), res).catch(next), { pipes }],
  ["pipes a stream that fails", (_req, res) => pipeline(failing(), res).catch(() => res.destroy())],
  ["sends a file", (_req, res) => res.sendFile(import.meta.filename), { pipes }],
  ["sends a file that is missing", (_req, res) => res.sendFile("/no/such/file"), { throws, silentAfterHangUp: true }],
  ["destroys the response", (_req, res) => void res.destroy()],
  ["passes on to not-found", (_req, _res, next) => next()],
  ["leaves the route", (_req, _res, next) => next("route")],
  ["leaves the router", (_req, _res, next) => next("router")],
  ["passes an error", (_req, _res, next) => next(new Error("broke")), { throws }],
  ["passes text later", (_req, _res, next) => void later().then(() => next("broke")), { throws }],
  ["throws", () => raise(new Error("broke")), { throws }],
  ["throws a 404", () => raise(httpError(404)), { throws }],
  ["throws a 429", () => raise(httpError(429)), { throws }],
  ["throws after setting 200", (_req, res) => raise(new Error(res.status(200).statusCode)), { throws }],
  ["throws after half an answer", (_req, res) => raise(new Error(res.write("half"))), { throws }],
  // Bare Express 4 leaves a rejection unhandled.
  ["rejects", () => Promise.reject(httpError(400)), { throws, skip: () => express4 }],
  ["rejects with nothing", () => Promise.reject(), { throws, skip: () => express4 }],
  ["is refused by a middleware", undefined, { skip: ({ form }) => form === "handler" }],
  ["is refused by a middleware's error", undefined, { throws, skip: ({ form }) => form === "handler" }],
];

const ERROR_HANDLERS = {
  "answers 200": (error, _req, res, next) => (res.headersSent ? next(error) : res.send("sorry")),
  "sends its status later": (error, _req, res, next) =>
    void later().then(() => (res.headersSent ? next(error) : res.sendStatus(error.status ?? 500))),
};

function refuse(req, res, next) {
  if (req.get("x-way") === "is refused by a middleware") return res.sendStatus(403);
  next(req.get("x-way") === "is refused by a middleware's error" ? httpError(403) : undefined);
}

describe.each(EXPRESSES)("%s", (name, express) => {
  function build({ form, asyncHooks, errorHandler, compress }, wayCalled, options) {
    const app = express();
    const handler = (req, res, next) => wayCalled(req.get("x-way"))(req, res, next);
    if (compress === "first") app.use(compression());
    if (options && form === "guard") app.use("/hook", webhook(options));
    if (compress === "after the guard") app.use(compression());
    if (asyncHooks) app.use((_req, _res, next) => void later().then(next));
    app.post("/hook", refuse, options && form === "handler" ? webhook(options, handler) : handler);
    if (errorHandler) app.use(ERROR_HANDLERS[errorHandler]);
    return app;
  }
  const choices = {
    asyncHooks: [false, true],
    errorHandler: [false, ...Object.keys(ERROR_HANDLERS)],
    compress: [false, "first", "after the guard"],
  };
  compareWithBare(build, choices, waysOn(name === "Express 4"));
});
