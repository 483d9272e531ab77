// Values that throw again when they are read, thrown by each kind of function that a user writes.
import { format } from "node:util";
import { getRequestListener } from "@hono/node-server";
import Fastify from "fastify";
import { Hono } from "hono";
import { WebhookError } from "hooklatch";
import { webhook as expressWebhook } from "hooklatch/express";
import { webhook as fastifyWebhook } from "hooklatch/fastify";
import { webhook as honoWebhook } from "hooklatch/hono";
import { defineObserver } from "hooklatch/internal/inbox";
import { toCloudflareQueue } from "hooklatch/queues";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { EXPRESSES, recording, TARGETS } from "../support/apps.js";
import { captureLog, watchedStore } from "../support/control.js";
import { DUPLICATE, HANDLED, listen, post } from "../support/http.js";
import { fromDeskcomm } from "../support/senders.js";

function trap() {
  throw new Error("The value was read.");
}

const withTrap = (error, field) => Object.defineProperty(error, field, { get: trap });

function revokedProxy() {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

const HOSTILE = [
  ...["message", "code", "status", "cause", "stack"].map((field) => [
    `an error whose ${field} getter throws`,
    () => withTrap(new Error("broke"), field),
  ]),
  ["a WebhookError whose code getter throws", () => withTrap(new WebhookError("in_flight", "broke"), "code")],
  ["a revoked proxy", revokedProxy],
  ["a proxy whose traps throw", () => new Proxy({}, new Proxy({}, { get: () => trap }))],
  ["an object with no prototype", () => Object.create(null)],
  ["a symbol", () => Symbol("broke")],
];

/** Each framework with no error handler but its own. `act` is the handler's work. */
const BARE_APPS = {
  ...Object.fromEntries(
    EXPRESSES.map(([name, express]) => [
      name,
      (form, options, act) => {
        const handler = (_req, res) => res.send(act());
        // In the environment "test", Express does not log the error, and so reads less of it.
        const app = express().set("env", "production");
        if (form === "handler") return app.post("/hook", expressWebhook(options, handler));
        return app.post("/hook", expressWebhook(options), handler);
      },
    ]),
  ),
  async Fastify(form, options, act) {
    const app = Fastify({ logger: { stream: { write() {} } } });
    const handler = async () => act();
    if (form === "handler") app.register(fastifyWebhook(options, handler), { prefix: "/hook" });
    else app.register(async (scope) => void scope.register(fastifyWebhook(options)).post("/hook", handler));
    await app.ready();
    return app.server;
  },
  Hono(form, options, act) {
    const handler = (c) => c.text(act());
    const chain = form === "handler" ? [honoWebhook(options, handler)] : [honoWebhook(options), handler];
    return getRequestListener(new Hono().post("/hook", ...chain).fetch, { overrideGlobalObjects: false });
  },
};

describe.each(HOSTILE)("%s", (_name, make) => {
  function throwIt() {
    throw make();
  }

  test.each(TARGETS)("from the handler is an ordinary failure: $title", async ({ start }) => {
    const log = captureLog();
    const app = await start({ waitMs: 0, onOutcome: undefined }, (_delivery, run) => (run === 1 ? throwIt() : 200));
    const sent = fromDeskcomm();
    expect((await app.send(sent)).status).toBe(500);
    expect(await app.send(sent)).toMatchObject(HANDLED);
    await app.drain();
    expect(log).toEqual([expect.stringContaining("failed 500")]);
  });

  test.each(Object.keys(BARE_APPS).flatMap((framework) => ["guard", "handler"].map((form) => [framework, form])))(
    "from the handler is answered by the default error handling: %s, %s form",
    async (framework, form) => {
      const silenced = vi.spyOn(console, "error").mockImplementation((...parts) => void format(...parts));
      onTestFinished(() => silenced.mockRestore());
      const { options, outcomes } = recording({ waitMs: 0 });
      const act = () => (outcomes.length === 0 ? throwIt() : "handled");
      const { origin } = await listen(await BARE_APPS[framework](form, options, act));
      const sent = fromDeskcomm();
      expect((await post(`${origin}/hook`, sent)).status).toBe(500);
      expect(await post(`${origin}/hook`, sent)).toMatchObject(HANDLED);
      expect(outcomes.map(({ outcome }) => outcome)).toEqual(["failed", "handled"]);
    },
  );

  // What follows is decided before or beside the adapter, so one adapter stands for all.
  const { start } = TARGETS.at(-1);

  test.each(["secret", "tenant", "store", "id", "now"])("from the %s function is resolver_failed", async (option) => {
    const app = await start({ [option]: throwIt });
    expect(await app.send(fromDeskcomm())).toMatchObject({ status: 500, text: '{"error":"resolver_failed"}' });
  });

  test.each([
    ["onOutcome", { onOutcome: throwIt }],
    ["an observer's start", { observer: defineObserver({ startRequest: throwIt }) }],
    [
      "an observer's end",
      { observer: defineObserver({ startRequest: () => ({ aroundHandler: (_, run) => run(), end: throwIt }) }) },
    ],
  ])("from %s is logged, and changes no answer", async (_from, options) => {
    const log = captureLog();
    const [app, sent] = [await start(options), fromDeskcomm()];
    expect(await app.send(sent)).toMatchObject(HANDLED);
    expect(await app.send(sent)).toMatchObject(DUPLICATE);
    expect(log[0]).toContain("The request was not affected");
  });

  test("from a store or a queue is store_unavailable", async () => {
    const onStore = await start({ store: watchedStore({ claim: throwIt }), waitMs: 0 });
    expect((await onStore.send(fromDeskcomm())).status).toBe(503);
    const onQueue = await start({}, toCloudflareQueue({ send: async () => throwIt() }));
    expect((await onQueue.send(fromDeskcomm())).status).toBe(500);
    for (const app of [onStore, onQueue]) expect(app.outcomes[0].error.code).toBe("store_unavailable");
  });
});
