import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { validator } from "hono/validator";
import { webhook } from "hooklatch/hono";
import { describe, expect, test } from "vitest";
import { recording } from "../support/apps.js";
import { captureLog } from "../support/control.js";
import { DUPLICATE, HANDLED, refusal } from "../support/http.js";
import { fromDeskcomm } from "../support/senders.js";

const ok = (c) => c.text("handled");

async function send(app, { headers, body }, path = "/", env = undefined) {
  const length = { "content-length": String(Buffer.byteLength(body)) };
  const response = await app.request(path, { method: "POST", headers: { ...length, ...headers }, body }, env);
  return { status: response.status, text: await response.text(), headers: Object.fromEntries(response.headers) };
}

const reading = (read) => async (c, next) => {
  await read(c);
  await next();
};

// Older versions cache only the parsed value.
const jsonKeepsText = await new Hono()
  .post("/", async (c) => c.json(await c.req.json().then(() => "text" in c.req.bodyCache)))
  .request("/", { method: "POST", body: "{}" })
  .then((response) => response.json());

test.each([
  ["arrayBuffer()", reading((c) => c.req.arrayBuffer()), true],
  ["blob()", reading((c) => c.req.blob()), true],
  ["text()", reading((c) => c.req.text()), true],
  ["json()", reading((c) => c.req.json()), jsonKeepsText],
  ["a validator", validator("json", (value) => value), jsonKeepsText],
  ["raw.text()", reading((c) => c.req.raw.text()), false],
])("%s read the body first", async (_what, earlier, kept) => {
  const app = new Hono().post("/", earlier, webhook(recording().options), ok);
  const answer = await send(app, fromDeskcomm({ body: '{ "event": "ação", "n": 1.0 }\n' }));
  expect(answer).toMatchObject(kept ? HANDLED : refusal(500, "body_already_consumed"));
});

test("cached text that lost its byte order mark is our fault, not a forgery", async () => {
  const app = new Hono().post(
    "/",
    reading((c) => c.req.text()),
    webhook(recording().options),
    ok,
  );
  const answer = await send(app, fromDeskcomm({ body: '\uFEFF{"event":"x"}' }));
  expect(answer).toMatchObject(refusal(500, "body_already_consumed"));
});

test("maxBodyBytes holds for a cached body, and against a false Content-Length", async () => {
  const sent = fromDeskcomm();
  sent.headers["content-length"] = "5";
  for (const earlier of [reading((c) => c.req.arrayBuffer()), reading(() => {})]) {
    const app = new Hono().post("/", earlier, webhook(recording({ maxBodyBytes: 10 }).options), ok);
    expect(await send(app, sent)).toMatchObject(refusal(413, "body_too_large"));
  }
});

test("the handler can still read the body in every way", async () => {
  const sent = fromDeskcomm();
  const app = new Hono().post(
    "/",
    webhook(recording().options),
    validator("json", (value) => value),
    async (c) => {
      const bytes = Buffer.from(await c.req.arrayBuffer());
      return c.json([c.req.valid("json").event, await c.req.text(), `${bytes}`]);
    },
  );
  expect(JSON.parse((await send(app, sent)).text)).toEqual(["lead.created", sent.body, sent.body]);
});

const countsFirst = await new Hono()
  .post("/", bodyLimit({ maxSize: 1 }), ok)
  .request("/", { method: "POST", headers: { "transfer-encoding": "chunked" }, body: "long" })
  .then(({ status }) => status === 413);

test("hono/body-limit after the guard counts a chunked body as it would without it", async () => {
  const statusAt = async (maxSize) => {
    const app = new Hono().post("/", webhook(recording().options), bodyLimit({ maxSize }), async (c) =>
      c.text(await c.req.text()),
    );
    const { headers, body } = fromDeskcomm();
    return (await app.request("/", { method: "POST", headers: { ...headers, "transfer-encoding": "chunked" }, body }))
      .status;
  };
  expect(await statusAt(10_000)).toBe(200);
  // The oldest version counts only while the handler reads the stream, and here the handler reads Hono's cache.
  expect(await statusAt(10)).toBe(countsFirst ? 413 : 200);
});

test("a guard met twice acts once, takes its secret from bindings, and keeps earlier headers", async () => {
  const { options, outcomes } = recording({ secret: (c) => c.env.SECRET });
  const guard = webhook(options);
  const app = new Hono().use(reading((c) => c.header("x-earlier", "yes"))).use("/in", guard);
  app.post("/in", guard, (c) => c.text(guard.from(c).type)).post("/out", (c) => c.text(guard.from(c).type));
  app.onError((error, c) => c.text(error.message, 500));
  const sent = fromDeskcomm({ secret: "bound" });
  expect(await send(app, sent, "/in", { SECRET: "bound" })).toMatchObject({ status: 200, text: "lead.created" });
  expect(outcomes).toHaveLength(1);
  expect(await send(app, sent, "/in", { SECRET: "bound" })).toMatchObject({
    ...DUPLICATE,
    headers: { "x-earlier": "yes" },
  });
  expect((await send(app, sent, "/out")).text).toContain("did not run");
});

describe.each([
  ["guard form", (app, options, handler) => app.post("/", webhook(options), handler)],
  ["handler form", (app, options, handler) => app.post("/", webhook(options, handler))],
  [
    "handler form after a middleware",
    (app, options, handler) => app.use(reading(() => {})).post("/", webhook(options, handler)),
  ],
])("%s", (_form, mount) => {
  test.each([
    ["throws", () => JSON.parse("{")],
    ["throws a 200", () => Promise.reject(new HTTPException(200))],
    ["returns nothing", () => {}],
  ])("a handler that %s is never acknowledged", async (how, failure) => {
    captureLog();
    for (const onError of [undefined, () => new Response("sorry"), async (_error, c) => c.text("sorry", 200)]) {
      // In a sub-app with its own onError, Hono itself turns no answer into an empty 200.
      for (const nested of how === "returns nothing" ? [false] : [false, true]) {
        let runs = 0;
        const { options, outcomes } = recording({ waitMs: 0 });
        const inner = new Hono();
        if (onError) inner.onError(onError);
        mount(inner, options, (c) => (runs++ ? ok(c) : failure()));
        const app = nested ? new Hono().route("/", inner) : inner;
        const sent = fromDeskcomm();
        expect((await send(app, sent)).status).toBe(500);
        expect(await send(app, sent)).toMatchObject(HANDLED);
        expect(outcomes).toMatchObject([{ outcome: "failed", status: 500 }, { outcome: "handled" }]);
      }
    }
  });
});
