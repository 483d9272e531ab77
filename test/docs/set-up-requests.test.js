// Runs the routes that "Set-up requests" in docs/tasks/frameworks.md prints or describes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hmacProvider, meta } from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { describe, expect, test } from "vitest";
import { post, refusal } from "../support/http.js";
import { ROOT, scratch, startProgram } from "../support/programs.js";

function blockIn(page) {
  const text = readFileSync(join(ROOT, "docs/tasks", page), "utf8");
  return /^## Set-up requests$.*?^```ts\n(.*?)^```/ms.exec(text)[1];
}

// The store plays no part in a set-up request, so these tests need no Postgres.
const printed = blockIn("frameworks.md").replace(/^const store = .*/m, "const store = false;");
const declared = blockIn("declaring-a-sender.md").replace("const acme", "const provider");

/** The printed route, on a framework. */
const on = (adapter, framework, answer, route) => `
  import ${framework} from "${adapter}";
  ${printed.slice(0, printed.indexOf("const hook")).replace("hooklatch/fetch", `hooklatch/${adapter}`)}
  const hook = webhook({ provider, secret, store: false }, async (req, res) => (await save(), ${answer}));
  const app = ${route};`;

const RECIPES = {
  express: on("express", "express", "res.sendStatus(200)", 'express().all("/hooks", hook)'),
  fastify: on("fastify", "Fastify", "{ ok: true }", 'Fastify().register(hook, { prefix: "/hooks" })'),
  hono: on("hono", "{ Hono }", 'req.text("ok")', 'new Hono().all("/hooks", hook)'),
  fetch: printed,
};

const BEFORE = `
  import { serve } from "@hono/node-server";
  const secret = "key";
  const saved = [];
  const save = async (event) => console.log("saved " + saved.push(event));
  const ready = ({ port }) => console.log("http://127.0.0.1:" + port + " ");
  const serveFetch = (fetch) => serve({ fetch, port: 0, hostname: "127.0.0.1" }, ready);`;

describe.each([
  ["express", 'const server = app.listen(0, "127.0.0.1", () => ready(server.address()));'],
  ["fastify", 'await app.listen({ port: 0, host: "127.0.0.1" }); ready(app.server.address());'],
  ["hono", "serveFetch(app.fetch);"],
  ["fetch", 'import * as own from "./app.mjs"; serveFetch((request) => own[request.method](request));'],
])("hooklatch/%s", (adapter, listen) => {
  const recipe = RECIPES[adapter];

  async function start(code) {
    const cwd = scratch({ "app.mjs": [BEFORE, code, listen].join("\n") }, import.meta.dirname);
    const app = await startProgram("node", ["app.mjs"], { cwd, env: { META_VERIFY_TOKEN: "token" } });
    return {
      send: (sent, query = "") => post(`${app.origin}/hooks${query}`, sent),
      /** Sends a genuine event, which must be the first to reach the handler. */
      async expectFirstEvent(provider, body) {
        expect((await this.send(await sign({ provider, secret: "key", body }))).status).toBe(200);
        await expect.poll(() => app.output.match(/saved \d+/g)).toEqual(["saved 1"]);
      },
    };
  }

  test("answers Meta's GET", async () => {
    const app = await start(recipe);
    const ask = (token) => app.send({ method: "GET" }, `?hub.mode=subscribe&hub.challenge=7&hub.verify_token=${token}`);
    expect(await ask("token")).toMatchObject({ status: 200, text: "7" });
    expect(await ask("guess")).toMatchObject(refusal(401, "invalid_signature"));
    await app.expectFirstEvent(meta(), sample(meta()));
  });

  test("answers a declared sender's GET, HEAD and unsigned ping", async () => {
    const app = await start(recipe.replace(/^const provider = .*$/m, () => declared));
    for (const sent of [{ method: "GET" }, { method: "HEAD" }, { body: "ping" }]) {
      expect(await app.send(sent)).toMatchObject({ status: 200, text: "" });
    }
    expect(await app.send({ body: "{}" })).toMatchObject(refusal(401, "missing_signature"));
    const acme = hmacProvider({ name: "acme", headers: { "Acme-Signature": "{signature}" }, signedText: "{body}" });
    await app.expectFirstEvent(acme, { type: "a" });
  });
});
