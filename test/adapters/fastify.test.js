import { tracingChannel } from "node:diagnostics_channel";
import { connect } from "node:http2";
import Fastify from "fastify";
import hooklatch, { webhook } from "hooklatch/fastify";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { recording } from "../support/apps.js";
import { captureLog, gate, watchedStore } from "../support/control.js";
import { DUPLICATE, HANDLED, listen, open, post, refusal } from "../support/http.js";
import { fromDeskcomm, withHeaders } from "../support/senders.js";

const ok = async () => "handled";

async function serve(given, mount, serverOptions) {
  const { options, outcomes } = recording(given);
  const app = Fastify(serverOptions);
  await mount(app, options);
  await app.ready();
  const { origin, sockets } = await listen(app.server);
  return { app, origin, sockets, outcomes, send: (sent, path = "/hook") => post(origin + path, sent) };
}

test("a guard covers its scope in any order of declaration, and no other", async () => {
  const app = await serve({}, (app, options) => {
    const guard = webhook(options);
    app.register(async (scope) => {
      scope.post("/before", async (request) => guard.from(request).type);
      scope.register(async (child) => void child.post("/earlier-child", ok));
      scope.register(guard).register(guard);
      scope.register(async (child) => void child.post("/later-child", ok));
      scope.post("/after", ok);
    });
    app.post("/open", async (request) => ({ body: request.body, webhook: request.webhook }));
    app.post("/from", async (request) => guard.from(request));
  });
  for (const path of ["/before", "/earlier-child", "/later-child", "/after"]) {
    expect(await app.send(fromDeskcomm({ secret: "x" }), path)).toMatchObject(refusal(401, "invalid_signature"));
    expect((await app.send(fromDeskcomm(), path)).status).toBe(200);
  }
  expect(app.outcomes).toHaveLength(8);
  expect((await app.send(fromDeskcomm({ body: "[1]" }), "/open")).text).toBe('{"body":[1]}');
  expect((await app.send(fromDeskcomm(), "/from")).text).toContain("did not run");
});

test("the default export guards a scope, and leaves unknown paths to the 404 handler", async () => {
  const app = await serve({}, (app, options) => void app.register(hooklatch, options).post("/hook", ok));
  expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
  expect((await app.send({ body: "{}" })).status).toBe(401);
  expect((await app.send({ method: "GET" }, "/absent")).status).toBe(404);
});

test("a guard with a prefix, which Fastify would ignore, is refused", async () => {
  const { options } = recording();
  await expect(Fastify().register(webhook(options), { prefix: "/hook" }).ready()).rejects.toThrow('"prefix"');
  await expect(
    Fastify()
      .register(hooklatch, { ...options, prefix: "/hook" })
      .ready(),
  ).rejects.toThrow('"prefix"');
});

test("two handlers live side by side, with route parameters, under inject()", async () => {
  const { options } = recording({ tenant: (request) => ({ id: request.params.tenant, secret: "key" }) });
  const app = Fastify();
  for (const prefix of ["/a/:tenant", "/b/:tenant"]) {
    app.register(
      webhook(options, (request) => `${request.webhook.tenant} ${request.headers["content-type"]}`),
      { prefix },
    );
  }
  for (const url of ["/a/acme", "/b/acme"]) {
    const answer = await app.inject({ method: "POST", url, ...fromDeskcomm({ secret: "key" }) });
    expect(answer.body).toBe("acme application/json");
  }
});

test("a route's schema checks the event, and its refusal frees the id", async () => {
  const schema = { body: { type: "object", required: ["absent"] } };
  const app = await serve({ waitMs: 0 }, (app, options) => {
    app.register(webhook(options)).post("/strict", { schema }, ok).post("/hook", ok);
  });
  const sent = fromDeskcomm();
  expect((await app.send(sent, "/strict")).status).toBe(400);
  expect(await app.send(sent)).toMatchObject(HANDLED);
});

test.each([
  [true, HANDLED],
  [false, refusal(500, "body_already_consumed")],
])("a hook read the body first (kept: %s)", async (keeps, expected) => {
  const app = await serve({}, (app, options) => {
    app.addHook("onRequest", async (request) => {
      const bytes = Buffer.concat(await request.raw.toArray());
      if (keeps) request.rawBody = bytes;
    });
    app.register(webhook(options, ok), { prefix: "/hook" });
  });
  expect(await app.send(fromDeskcomm())).toMatchObject(expected);
});

test("it works over HTTP/2", async () => {
  const warnings = vi.spyOn(process, "emitWarning");
  const app = Fastify({ http2: true }).register(webhook(recording().options, ok), { prefix: "/hook" });
  const session = connect(await app.listen({ port: 0, host: "127.0.0.1" }));
  const { headers, body } = fromDeskcomm();
  const send = async () =>
    (
      await session
        .request({ ":method": "POST", ":path": "/hook", ...headers })
        .end(body)
        .toArray()
    ).join("");
  expect([await send(), await send()]).toEqual([HANDLED.text, DUPLICATE.text]);
  expect(warnings).not.toHaveBeenCalled();
  session.destroy();
  await app.close();
});

test("a request that a timeout answered while it waited frees its id", async () => {
  const replies = [];
  const timeOutFirst = () => {
    if (replies.length === 1) replies[0].code(504).send();
    return "id";
  };
  const app = await serve({ waitMs: 0, id: timeOutFirst }, (app, options) => {
    app.addHook("onRequest", async (_request, reply) => void replies.push(reply));
    app.register(webhook(options, ok), { prefix: "/hook" });
  });
  expect((await app.send(fromDeskcomm())).status).toBe(504);
  expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
});

test("the default log goes through Fastify's logger", async () => {
  const [consoleLines, lines] = [captureLog(), []];
  const logger = { level: "warn", stream: { write: (line) => lines.push(JSON.parse(line)) } };
  const mount = (app, options) => void app.register(webhook(options, ok), { prefix: "/hook" });
  await (await serve({ onOutcome: undefined }, mount, { logger })).send(fromDeskcomm({ secret: "x" }));
  expect(lines).toMatchObject([
    { level: 40, reqId: expect.any(String), msg: expect.stringContaining("invalid_signature") },
  ]);
  expect(consoleLines).toEqual([]);
});

test.each(["before", "after"])("the app can answer HEAD at the handler form's URL, declared %s it", async (order) => {
  const app = await serve({}, async (app, options) => {
    if (order === "before") app.get("/hook", ok);
    await app.register(webhook(options, ok), { prefix: "/hook" });
    if (order === "after") app.head("/hook", ok);
  });
  const statusOf = async (method) => (await app.send({ method })).status;
  expect([await statusOf("HEAD"), await statusOf("GET"), await statusOf("PUT")]).toEqual([
    200,
    order === "before" ? 200 : 405,
    405,
  ]);
  expect(await app.send(fromDeskcomm())).toMatchObject(HANDLED);
});

describe.each(["guard", "handler"])("%s form", (form) => {
  const serveWith = (handler, given, prepare) =>
    serve({ store: watchedStore(), waitMs: 100_000, leaseMs: 100_000, ...given }, (app, options) => {
      prepare?.(app);
      if (form === "handler") app.register(webhook(options, handler), { prefix: "/hook" });
      else app.register(async (scope) => void scope.register(webhook(options)).post("/hook", handler));
    });

  test.each(["application/json", "application/json; utf-8", "nonsense"])(
    "the app's hooks see Content-Type: %s",
    async (type) => {
      const seen = [];
      const note = async ({ headers }) => void seen.push([headers["content-type"], Number(headers["content-length"])]);
      const app = await serveWith(ok, {}, (app) => app.addHook("preValidation", note).addHook("preHandler", note));
      const sent = withHeaders(fromDeskcomm(), { "content-type": type });
      expect(await app.send(sent)).toMatchObject(HANDLED);
      expect(seen).toEqual(Array(2).fill([type, sent.body.length]));
    },
  );

  test.each([
    ["returns its send", async (_request, reply) => reply.send("handled")],
    ["resolves", ok],
    ["returns", () => "handled"],
    ["throws", () => JSON.parse("{")],
    ["rejects", async () => JSON.parse("{")],
  ])("the tracing channel fires as on a plain route for a handler that %s", async (_how, handler) => {
    const fired = { "/plain": [], "/hook": [] };
    const listeners = Object.fromEntries(
      ["start", "end", "asyncStart", "asyncEnd", "error"].map((name) => [
        name,
        ({ request }) => fired[request.url].push(name),
      ]),
    );
    const channel = tracingChannel("fastify.request.handler");
    channel.subscribe(listeners);
    onTestFinished(() => channel.unsubscribe(listeners));
    const app = await serveWith(handler, {}, (app) => app.post("/plain", handler));
    for (const path of ["/plain", "/hook"]) await app.send(fromDeskcomm(), path);
    expect(fired["/plain"]).toContain("end");
    expect(fired["/hook"]).toEqual(fired["/plain"]);
  });

  const STYLES = [
    ["returns nothing", (work) => async (_request, reply) => void reply.code(await work())],
    ["sends without returning", (work) => async (_request, reply) => void reply.code(await work()).send("x")],
    ["awaits its send", (work) => async (_request, reply) => void (await reply.code(await work()).send("x"))],
    [
      "sends from a callback",
      (work) => (_request, reply) => void work().then((status) => reply.code(status).send("x")),
    ],
    [
      "returns the reply and sends later",
      (work) => async (_request, reply) => {
        work().then((status) => reply.code(status).send("x"));
        return reply;
      },
    ],
    [
      "hijacks the reply",
      (work) => async (_request, reply) =>
        void reply
          .hijack()
          .raw.writeHead(await work())
          .end("x"),
    ],
  ];

  describe.each(STYLES)("a handler that %s", (_style, make) => {
    test.each([200, 500])("is answered once with %i", async (status) => {
      let sends = 0;
      const count = (app) => app.addHook("onSend", (_request, _reply, payload, done) => done(null, payload, sends++));
      const app = await serveWith(
        make(async () => status),
        {},
        count,
      );
      const sent = fromDeskcomm();
      expect((await app.send(sent)).status).toBe(status);
      expect(sends).toBeLessThan(2);
      await app.send(sent);
      expect(app.outcomes.map(({ outcome }) => outcome)).toEqual(
        status === 200 ? ["handled", "duplicate"] : ["failed", "failed"],
      );
    });

    test.each([200, 500])("decides with %i after a hang-up", async (status) => {
      const [store, first, sent] = [watchedStore(), gate(), fromDeskcomm()];
      let runs = 0;
      const app = await serveWith(
        make(async () => (runs++ ? 200 : first.opened)),
        { store },
      );
      const { request } = open(`${app.origin}/hook`, sent);
      request.end(sent.body);
      await expect.poll(() => runs).toBe(1);
      request.destroy();
      await expect.poll(() => app.sockets.size).toBe(0);
      const retry = app.send(sent);
      await expect.poll(store.waiting).toBe(1);
      first.open(status);
      expect((await retry).status).toBe(200);
      expect(runs).toBe(status === 200 ? 1 : 2);
    });
  });

  test("a refusal or a duplicate never reaches the handler, even with a slow onSend", async () => {
    let runs = 0;
    const slow = (app) => app.addHook("onSend", () => new Promise((resolve) => setTimeout(resolve, 10)));
    const app = await serveWith(async () => `run ${++runs}`, {}, slow);
    const sent = fromDeskcomm();
    expect((await app.send({ ...sent, body: "{}" })).status).toBe(401);
    expect((await app.send(sent)).text).toBe("run 1");
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
    expect(runs).toBe(1);
  });

  test.each([
    ["sends an error", (_request, reply) => void reply.send(new Error("broke"))],
    ["returns an error", async () => new Error("broke")],
    ["throws at once", () => JSON.parse("{")],
  ])("an error handler cannot acknowledge a handler that %s", async (_how, handler) => {
    const app = await serveWith(handler, {}, (app) =>
      app.setErrorHandler(async (_e, _request, reply) => reply.code(200).send("sorry")),
    );
    expect(await app.send(fromDeskcomm())).toMatchObject({ status: 500, text: "sorry" });
    expect(app.outcomes).toMatchObject([{ outcome: "failed", status: 500, error: expect.any(Error) }]);
  });

  test("the first answer stands after a throw, which is logged", async () => {
    const log = captureLog();
    const app = await serveWith(async (_request, reply) => {
      reply.send("handled");
      throw new Error("too late");
    });
    const sent = fromDeskcomm();
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
    expect(log).toEqual([expect.stringContaining("too late")]);
  });
});
