import { once } from "node:events";
import { PassThrough } from "node:stream";
import { webhook } from "hooklatch/express";
import { memoryStore } from "hooklatch/stores";
import supertest from "supertest";
import { describe, expect, test } from "vitest";
import { EXPRESSES, recording } from "../support/apps.js";
import { captureLog, watchedStore } from "../support/control.js";
import { DUPLICATE, HANDLED, listen, open, post, refusal } from "../support/http.js";
import { fromDeskcomm } from "../support/senders.js";

const ok = (_req, res) => res.send("handled");

describe.each(EXPRESSES)("%s", (name, express) => {
  async function serve(given, mount) {
    const { options, outcomes } = recording(given);
    const app = express();
    mount(app, options);
    const { origin } = await listen(app);
    return { origin, outcomes, send: (sent, path = "/") => post(origin + path, sent) };
  }

  test("works under supertest", async () => {
    const app = express().post("/", webhook(recording().options, ok));
    const { headers, body } = fromDeskcomm();
    await supertest(app).post("/").set(headers).send(body).expect(200, "handled");
    await supertest(app).post("/").set(headers).send(body).expect(200, { status: "duplicate" });
  });

  test.each(["json", "text"])("an app-wide express.%s() that ran first is named in the log", async (parser) => {
    const log = captureLog();
    const app = await serve({ onOutcome: undefined }, (app, options) =>
      app.use(express[parser]({ type: "*/*" })).post("/", webhook(options, ok)),
    );
    expect(await app.send(fromDeskcomm())).toMatchObject(refusal(500, "body_already_consumed"));
    expect(log).toEqual([expect.stringContaining("before express.json()")]);
  });

  test.each([
    ["express.raw()", express.raw({ type: "*/*" })],
    ["req.rawBody", express.json({ verify: (req, _res, bytes) => Object.assign(req, { rawBody: bytes }) })],
    [
      "req.rawBody as text",
      express.json({ verify: (req, _res, bytes) => Object.assign(req, { rawBody: `${bytes}` }) }),
    ],
  ])("uses the bytes kept by %s, within maxBodyBytes", async (_how, parser) => {
    const app = await serve({ maxBodyBytes: 400 }, (app, options) => app.use(parser).post("/", webhook(options, ok)));
    expect(await app.send(fromDeskcomm({ data: { title: "ação" } }))).toMatchObject(HANDLED);
    const large = fromDeskcomm({ data: { title: "x".repeat(400) } });
    large.headers["transfer-encoding"] = "chunked";
    expect(await app.send(large)).toMatchObject(refusal(413, "body_too_large"));
  });

  test.each([
    ["a parser that passed the request by", express.urlencoded({ extended: false })],
    [
      "a request marked complete before it is read",
      (req, _res, next) => next(void Object.assign(req, { complete: true })),
    ],
    [
      "a middleware that paused the request and took its time",
      (req, _res, next) => setTimeout(next, 20, void req.pause()),
    ],
  ])("reads the body after %s", async (_what, earlier) => {
    const app = await serve({}, (app, options) => app.use(earlier).post("/", webhook(options, ok)));
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
  });

  test("express.json() after the guard leaves the event in req.body", async () => {
    const app = await serve({}, (app, options) =>
      app.use(webhook(options), express.json()).post("/", (req, res) => res.send(req.body.event)),
    );
    expect(await app.send(fromDeskcomm())).toMatchObject({ status: 200, text: "lead.created" });
  });

  test("a guard met twice acts once, its routes share ids, and from() needs it to have run", async () => {
    const app = await serve({}, (app, options) => {
      const guard = webhook(options);
      const show = (req, res) => res.send(guard.from(req).type);
      app.use("/in", guard).post("/in/a", guard, show).post("/in/b", show).post("/out", webhook(options), show);
      app.use((error, _req, res, _next) => res.status(500).send(error.message));
    });
    const sent = fromDeskcomm();
    expect(await app.send(sent, "/in/a")).toMatchObject({ status: 200, text: "lead.created" });
    expect(app.outcomes).toHaveLength(1);
    expect(await app.send(sent, "/in/b")).toMatchObject(DUPLICATE);
    expect((await app.send(fromDeskcomm(), "/out")).text).toContain("did not run");
  });

  test("a request that a timeout answered while it waited frees its id", async () => {
    const timeOut = (req) => {
      if (req.path === "/slow") req.res.sendStatus(504);
      return "id";
    };
    const app = await serve({ waitMs: 0, id: (_delivery, req) => timeOut(req) }, (app, options) =>
      app.use(webhook(options), ok),
    );
    expect((await app.send(fromDeskcomm(), "/slow")).status).toBe(504);
    expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
  });

  test("a guarded path with no route is a 404 that frees the id", async () => {
    const app = await serve({ waitMs: 0 }, (app, options) => app.use(webhook(options)).post("/", ok));
    const sent = fromDeskcomm();
    expect((await app.send(sent, "/typo")).status).toBe(404);
    expect(await app.send(sent)).toMatchObject(HANDLED);
  });

  describe.each([
    ["the memory store", memoryStore],
    ["an asynchronous store", watchedStore],
  ])("on %s", (_store, makeStore) => {
    describe.each(["guard", "handler"])("%s form", (form) => {
      const serveWith = (handler) =>
        serve({ store: makeStore(), waitMs: 0 }, (app, options) =>
          form === "guard" ? app.post("/", webhook(options), handler) : app.post("/", webhook(options, handler)),
        );
      const broke = () => {
        throw new Error("broke");
      };

      test.each([
        ["a throw", broke],
        ["next()", (next) => next()],
        ["next(error)", (next) => next(new Error("broke"))],
      ])("the first answer stands after %s", async (_what, afterwards) => {
        captureLog();
        const app = await serveWith((_req, res, next) => {
          res.status(201).set("x-mine", "yes").json({ saved: true });
          afterwards(next);
        });
        const sent = fromDeskcomm();
        const answer = await app.send(sent);
        expect(answer).toMatchObject({ status: 201, text: '{"saved":true}', headers: { "x-mine": "yes" } });
        expect(answer.headers["content-type"]).toContain("application/json");
        expect(answer.headers["content-security-policy"]).toBeUndefined();
        expect(await app.send(sent)).toMatchObject(DUPLICATE);
      });

      test.each([
        ["write", (res) => res.write("half")],
        ["writeHead and write", (res) => res.writeHead(200, { "x-mine": "yes" }).write("half")],
        ["flushHeaders", (res) => res.flushHeaders()],
      ])("a handler that fails after %s has acknowledged nothing", async (_what, begin) => {
        captureLog();
        let runs = 0;
        const app = await serveWith((req, res) => (runs++ ? ok(req, res) : broke(begin(res))));
        const sent = fromDeskcomm();
        const answer = await app.send(sent);
        expect(answer.status).toBe(500);
        expect(answer.text).not.toContain("half");
        expect(await app.send(sent)).toMatchObject(HANDLED);
      });

      test("an answer written in pieces arrives whole", async () => {
        const app = await serveWith((_req, res) => {
          res.writeHead(202, { "x-mine": "yes" }).write("a", () => res.end("b"));
        });
        expect(await app.send(fromDeskcomm())).toMatchObject({ status: 202, text: "ab", headers: { "x-mine": "yes" } });
      });

      test("a timeout that answers for a running handler aborts its signal", async () => {
        let signal;
        const app = await serveWith(async (req, res) => {
          signal = req.webhook.signal;
          setTimeout(() => res.sendStatus(503), 10);
          await once(signal, "abort");
        });
        expect((await app.send(fromDeskcomm())).status).toBe(503);
        expect(signal.reason.message).toContain("free for the sender's retry");
      });

      test("a hang-up in the middle of a piped answer frees the id", async () => {
        const sources = [];
        const app = await serveWith((req, res) => {
          if (sources.push(new PassThrough()) > 1) return ok(req, res);
          sources[0].pipe(res);
          sources[0].write("half");
        });
        const sent = fromDeskcomm();
        const { request } = open(app.origin, sent);
        request.end(sent.body);
        await expect.poll(() => sources.length).toBe(1);
        request.destroy();
        await expect.poll(() => app.outcomes[0]?.error.message).toContain("cut off");
        expect(await app.send(sent)).toMatchObject(HANDLED);
      });

      test("a handler may answer from a callback, after it has returned", async () => {
        const app = await serveWith(async (_req, res) => void setTimeout(() => res.sendStatus(503), 10));
        expect((await app.send(fromDeskcomm())).status).toBe(503);
        expect(app.outcomes).toMatchObject([{ outcome: "failed" }]);
      });
    });
  });

  test("the handler form frees the id on next(error), and logs a late throw", async () => {
    const log = captureLog();
    let runs = 0;
    const handler = async (_req, res, next) => {
      if (runs++ === 0) return next(new Error("broke"));
      res.send("handled");
      throw new Error("too late");
    };
    const app = await serve({ waitMs: 0 }, (app, options) =>
      app.post("/", webhook(options, handler)).use((_error, _req, res, _next) => res.send("sorry")),
    );
    const sent = fromDeskcomm();
    expect(await app.send(sent)).toMatchObject({ status: 500, text: "sorry" });
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
    expect(log).toEqual([expect.stringMatching(/after answering.*too late/)]);
  });

  if (name !== "Express 4") return;

  test("a rejection that Express 4 hides from the guard form is freed by maxHandlerMs", async () => {
    captureLog();
    let runs = 0;
    const handler = (req, res) => {
      if (runs++) return ok(req, res);
      const rejection = Promise.reject(new Error("hidden"));
      rejection.catch(() => {});
      return rejection;
    };
    const app = await serve({ maxHandlerMs: 30, leaseMs: 30, waitMs: 100_000 }, (app, options) =>
      app.post("/", webhook(options), handler),
    );
    const sent = fromDeskcomm();
    app.send(sent).catch(() => {});
    await expect.poll(() => runs).toBe(1);
    expect(await app.send(sent)).toMatchObject(HANDLED);
  });
});
