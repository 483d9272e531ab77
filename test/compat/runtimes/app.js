// The app that each runtime serves. A test steers each handler through headers, and reads its state over HTTP.
import { Hono } from "hono";
import { verify } from "hooklatch";
import { webhook as onFetch } from "hooklatch/fetch";
import { webhook as onHono } from "hooklatch/hono";
import * as providers from "hooklatch/providers";
import { memoryStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";

/** `sqlStore()` gives the runtime's own store. `commit(delivery)` calls `completeIn`, where that store has it. */
export function createApp(sqlStore, commit) {
  const app = new Hono();
  const states = new Map();
  const stateOf = (id) =>
    states.get(id) ?? states.set(id, { runs: 0, arrived: 0, waiting: new Set(), open: false }).get(id);
  const memory = memoryStore();

  async function handle(delivery, headers) {
    const state = stateOf(delivery.id);
    const first = ++state.runs === 1;
    // Workers cannot share a promise between requests, so the gate is a flag.
    while (headers.has("x-hold") && !state.open) await new Promise((resolve) => setTimeout(resolve, 5));
    if (headers.has("x-commit")) for (const _ of [1, 2]) commit(delivery);
    const end = first && headers.get("x-first");
    if (end === "throw") throw new Error("A planned failure.");
    return new Response("handled", { status: Number(end || 200) });
  }

  const watched = (store) => ({
    ...store,
    async claim(key, token, leaseMs) {
      const result = await store.claim(key, token, leaseMs);
      if (result === "in_flight") stateOf(key.split(":").at(-1)).waiting.add(token);
      return result;
    },
  });

  function mount(path, options, handler) {
    app.all(`/hono${path}`, onHono(options), (c) => handler(c.var.webhook, c.req.raw.headers));
    const hook = onFetch(options, (delivery, request) => handler(delivery, request.headers));
    app.mount(`/fetch${path}`, hook, { replaceRequest: (request) => request });
  }

  const common = { provider: providers.deskcomm(), secret: "key", waitMs: 100_000, leaseMs: 100_000, onOutcome() {} };
  common.id = ({ id }) => ++stateOf(id).arrived && id;
  mount("/memory", { ...common, name: "m", store: watched(memory) }, handle);
  mount("/sql", { ...common, name: "s", store: () => watched(sqlStore()) }, handle);
  mount(
    "/short-lease",
    { ...common, name: "l", store: () => watched(countingRenewals(sqlStore())), leaseMs: 3000 },
    handle,
  );

  function countingRenewals(store) {
    return {
      ...store,
      async renew(key, ...rest) {
        const renewed = await store.renew(key, ...rest);
        const state = stateOf(key.split(":").at(-1));
        state.renewals = (state.renewals ?? 0) + Number(renewed);
        return renewed;
      },
    };
  }

  app.post("/:adapter/case", (c) => {
    const { provider, secret, nowMs } = JSON.parse(c.req.query("with"));
    const options = { provider: providers[provider](), secret, now: () => nowMs, store: false, onOutcome() {} };
    const show = ({ type, id }) => Response.json({ type, id });
    if (c.req.param("adapter") === "fetch") return onFetch(options, show)(c.req.raw);
    return new Hono()
      .post(
        "*",
        onHono(options, (inner) => show(inner.var.webhook)),
      )
      .fetch(c.req.raw);
  });
  app.post("/verify", async (c) => {
    const { provider, options, ...request } = await c.req.json();
    const result = verify({ provider: providers[provider](options), ...request });
    return c.text(
      await result.then(
        () => "accepted",
        (error) => error.code ?? error.message,
      ),
    );
  });
  app.post("/migrate", async (c) => c.json((await sqlStore().migrate()) ?? "migrated"));
  app.post("/check-store", async (c) => c.json(await checkStore(sqlStore()).then(() => "passed", String)));
  app.post("/state/:id", (c) =>
    c.json({ ...stateOf(c.req.param("id")), waiting: stateOf(c.req.param("id")).waiting.size }),
  );
  app.post("/open/:id", (c) => c.json(Object.assign(stateOf(c.req.param("id")), { open: true })));
  app.post("/globals", (c) => c.json([typeof process, typeof Buffer]));
  return app.onError((_error, c) => c.text("error handler", 200));
}
