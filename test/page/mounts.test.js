import { request as httpRequest } from "node:http";
import { createAdaptorServer } from "@hono/node-server";
import { build } from "esbuild";
import express5 from "express";
import express4 from "express4";
import Fastify from "fastify";
import { Hono } from "hono";
import { dashboard as forExpress } from "hooklatch/dashboard/express";
import { dashboard as forFastify } from "hooklatch/dashboard/fastify";
import { dashboard as forFetch } from "hooklatch/dashboard/fetch";
import { dashboard as forHono } from "hooklatch/dashboard/hono";
import { expect, test } from "vitest";
import { listen } from "../support/http.js";
import { startProgram } from "../support/programs.js";
import { look } from "./erasing.js";
import { request, startSite } from "./site.js";

const PATH = "/admin/webhooks";
const onExpress = (app, inboxes, method = "use") =>
  app[method](PATH, forExpress({ inboxes, authorize: (req) => req.get("x-access") ?? false }));
const withParsers = (express) => express().use(express.json(), express.urlencoded({ extended: true }));

async function onFastify(app, inboxes) {
  await app.register(forFastify({ inboxes, authorize: ({ headers }) => headers["x-access"] ?? false }), {
    prefix: PATH,
  });
  await app.ready();
  return app.server;
}

const APPS = {
  "Express 5": (inboxes) => onExpress(express5(), inboxes),
  "Express 5 as a route, with parsers": (inboxes) => onExpress(withParsers(express5), inboxes, "all"),
  "Express 4 with parsers": (inboxes) => onExpress(withParsers(express4), inboxes),
  Fastify: (inboxes) => onFastify(Fastify(), inboxes),
  "Fastify with a form parser": (inboxes) =>
    onFastify(
      Fastify().addContentTypeParser("application/x-www-form-urlencoded", { parseAs: "string" }, async () => ({})),
      inboxes,
    ),
  "A fetch handler"(inboxes) {
    const page = forFetch({ inboxes, authorize: ({ headers }) => headers.get("x-access") ?? false });
    const fetch = (request) =>
      new URL(request.url).pathname === PATH ? page(request) : new Response("", { status: 404 });
    return createAdaptorServer({ fetch, overrideGlobalObjects: false });
  },
  Hono(inboxes) {
    const app = new Hono().use((c, next) => c.req.parseBody().then(next));
    app.all(PATH, forHono({ inboxes, authorize: (c) => c.req.header("x-access") ?? false }));
    return createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false });
  },
};

/** Serves the page at another path and host than the app knows. */
const proxyTo = (origin) => (req, res) => {
  const headers = { ...req.headers, host: new URL(origin).host, "x-forwarded-host": req.headers.host };
  const forwarded = httpRequest(origin + req.url.replace("/ops/", PATH), { method: req.method, headers }, (answer) =>
    answer.pipe(res.writeHead(answer.statusCode, answer.headers)),
  );
  req.pipe(forwarded);
};

test.each(Object.keys(APPS))("%s serves the page, directly and behind a proxy", async (name) => {
  const site = await startSite();
  const app = await listen(await APPS[name]([site.crm]));
  const proxy = await listen(proxyTo(app.origin));
  for (const url of [app.origin + PATH, `${proxy.origin}/ops/`]) {
    const ref = await site.send({ note: "ação" });
    const headers = { "x-access": "write", origin: new URL(url).origin };
    expect((await request(url)).status).toBe(403);
    expect((await request(url, { method: "HEAD", headers })).status).toBe(200);
    const event = await request(`${url}?view=event&ref=${ref}`, { headers });
    expect(event.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'nonce-[^']+'; /);
    expect((await request(`${url}?view=style`, { headers })).headers.get("content-type")).toContain("text/css");
    expect((await request(`${url}?view=body&ref=${ref}`, { headers })).bytes).toEqual(
      (await site.crm.get(ref)).rawBody,
    );
    const done = await request(url + event.actions[0], { method: "POST", headers, body: new URLSearchParams() });
    expect([done.url.split("?")[0], done.text]).toEqual([url, expect.stringContaining("1 event was discarded.")]);
    const found = await look({ url }, "AÇÃO", headers);
    expect((await found.erase()).text).toContain("Erased: 1 event.");
    expect((await request(`${url}/other`, { headers })).status).toBe(404);
  }
});

test.each(Object.keys(APPS))("%s takes an erasure with many ticks", async (name) => {
  const site = await startSite();
  await site.fill(30, (index) => ({ contact_id: `ação [${index}]=&`, note: "needle" }));
  const { origin } = await listen(await APPS[name]([site.crm]));
  const found = await look({ url: origin + PATH }, "needle", { "x-access": "write" });
  expect((await found.erase(found.ticks.slice(1))).text).toContain("Erased: 29 events.");
});

test("the page's cookie does not take the place of the app's", async () => {
  const { crm } = await startSite();
  const authorize = () => "write";
  const apps = [
    express5()
      .use((_req, res, next) => res.cookie("session", "new") && next())
      .use(PATH, forExpress({ inboxes: [crm], authorize })),
    await onFastify(
      Fastify().addHook("onRequest", async (_request, reply) => void reply.header("set-cookie", "session=new")),
      [crm],
    ),
    createAdaptorServer({
      fetch: new Hono()
        .use((c, next) => c.header("set-cookie", "session=new") ?? next())
        .all(PATH, forHono({ inboxes: [crm], authorize })).fetch,
      overrideGlobalObjects: false,
    }),
  ];
  for (const app of apps) {
    const { origin } = await listen(app);
    const { headers } = await request(`${origin}${PATH}?done=pause&at=1`, { headers: { "x-access": "write" } });
    expect(
      headers
        .getSetCookie()
        .map((cookie) => cookie.split("=")[0])
        .sort(),
    ).toEqual(["hooklatch_told", "session"]);
  }
});

test("where a proxy drops the port from Host, the page's forms work and those of another port do not", async () => {
  const { crm } = await startSite();
  const page = forFetch({ inboxes: [crm], authorize: () => "write" });
  const ask = (query, options) => page(new Request(`http://app.example/${query}`, options));
  const [, action] = /action="([^"]*)"/.exec(await (await ask("")).text());
  const statusOf = async (query, origin) => (await ask(query, { method: "POST", headers: { origin } })).status;
  const own = action.replaceAll("&amp;", "&");
  expect(await statusOf("?view=pause", "http://app.example:9000")).toBe(403);
  expect(await statusOf("?view=pause&form=guess", "http://app.example:9000")).toBe(403);
  expect(await statusOf(own, "http://other.example:8080")).toBe(403);
  expect((await crm.stats()).paused).toBe(false);
  expect(await statusOf(own, "http://app.example:8080")).toBe(303);
});

test("no other entry point loads any of the page", async () => {
  const filesOf = async (...entries) => {
    const contents = entries
      .map((entry) => `export * as ${entry.replace("/", "_")} from "hooklatch/${entry}";`)
      .join("");
    const stdin = { contents, resolveDir: import.meta.dirname };
    const { metafile } = await build({
      stdin,
      bundle: true,
      platform: "node",
      metafile: true,
      write: false,
      tsconfigRaw: {},
    });
    return Object.keys(metafile.inputs).filter((file) =>
      /(dist|inbox)\/(dashboard|page)\/|node_modules\/hono\//.test(file),
    );
  };
  expect(await filesOf("express", "fastify", "inbox")).toEqual([]);
  expect(await filesOf("dashboard/express")).not.toEqual([]);
});

test("the demo prints an address that has history from its senders", async () => {
  const { origin } = await startProgram("node", ["examples/dist/demo-inbox/main.js"], { env: { PORT: "0" } });
  const { text } = await request(origin);
  expect(text).toMatch(/crm deskcomm .*Handled [\d,]{3}.* chat zazz .*Handled [\d,]{3}/);
  for (const state of [
    /requests? w\w+ refused/,
    /Paused tenants/,
    /payments Nothing has arrived for 6 hours/,
    /whatsapp meta .*6 events in the last/,
    /Cause of the newest: .*ECONNREFUSED/,
  ])
    expect(text).toMatch(state);
});
