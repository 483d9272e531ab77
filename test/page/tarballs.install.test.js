// Installs the built page outside the checkout, beside no Hono, the oldest supported one and the newest.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mustRun, ROOT, run, STRICT, scratch, startProgram, TSC, writeFiles } from "../support/programs.js";
import { request } from "./site.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const pinned = (name) => `${name}@${manifest.devDependencies[name]}`;

async function packRoot() {
  // Without its scripts, or packing would build the checkout again under the other tests.
  const cwd = scratch({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  cpSync(join(ROOT, "dist"), join(cwd, "dist"), { recursive: true });
  await mustRun("npm", ["pack"], { cwd });
  return { files: [join(cwd, `hooklatch-${manifest.version}.tgz`)], core: "hooklatch", scope: "hooklatch" };
}

async function packSeparately() {
  const folder = scratch();
  const names = ["core", "inbox", "dashboard"];
  const filters = names.flatMap((name) => ["--filter", `./packages/${name}`]);
  const pnpm = /pnpm@\S+/.exec(manifest.scripts.setup)[0];
  await mustRun("npx", ["-y", pnpm, ...filters, "pack", "--pack-destination", folder]);
  const files = names.map((name) => join(folder, `hooklatch-${name}-${manifest.version}.tgz`));
  return { files, core: "@hooklatch/core", scope: "@hooklatch" };
}

const APPS = {
  express: `import express from "express";
    const app = express().use("/page", dashboard({ inboxes, authorize: (req) => (req.get("host") ? "read" : false) }));
    const server = app.listen(0, "127.0.0.1", () => announce(server.address()));`,
  fastify: `import Fastify from "fastify";
    const app = Fastify();
    app.register(dashboard({ inboxes, authorize: async ({ host }) => ({ access: "read", tenant: host }) }), { prefix: "/page" });
    await app.listen({ port: 0, host: "127.0.0.1" });
    announce(app.server.address());`,
  hono: `import { serve } from "@hono/node-server";
    import { Hono } from "hono";
    type Env = { Variables: { banned: boolean } };
    const app = new Hono<Env>();
    app.all("/page", dashboard<Env>({ inboxes, authorize: (c) => (c.var.banned ? false : "read") }));
    app.all("/untyped", dashboard({ inboxes, authorize: () => "read" }));
    serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, announce);`,
};

test.each([
  ["express", "the root tarball", packRoot, [pinned("express"), pinned("@types/express")]],
  ["fastify", "the separate tarballs", packSeparately, [pinned("fastify")]],
  ["hono", "the root tarball, with Hono 4.6", packRoot, ["hono@4.6.0", "@hono/node-server@1"]],
  ["hono", "the separate tarballs, with Hono 5", packSeparately, ["hono@5", "@hono/node-server@2"]],
])("%s compiles and serves the page from %s", async (framework, _name, pack, needs) => {
  const { files, core, scope } = await pack();
  const cwd = scratch({ "package.json": "{}" });
  await mustRun(
    "npm",
    ["install", "--prefer-offline", ...files, ...needs, "@photostructure/sqlite@1", pinned("@types/node")],
    {
      cwd,
    },
  );
  writeFiles(cwd, {
    "app.mts": `import { dashboard } from "${scope}/dashboard/${framework}";
      import { sqliteInbox } from "${scope}/inbox";
      import { deskcomm } from "${core}/providers";
      import { DatabaseSync } from "@photostructure/sqlite";
      const inboxes = [sqliteInbox(new DatabaseSync(":memory:"), { name: "crm", provider: deskcomm() })];
      await inboxes[0]?.migrate();
      const announce = (address: unknown) => console.log("http://127.0.0.1:" + (address as { port: number }).port);
      ${APPS[framework]}`,
  });
  const compiled = await run(TSC, [...STRICT, "--noEmit", "false", "--skipLibCheck", "app.mts"], { cwd });
  expect(compiled).toMatchObject({ code: 0, stdout: "" });
  const { origin } = await startProgram("node", ["app.mjs"], { cwd });
  const { status, text, headers } = await request(`${origin}/page`);
  expect([status, text]).toEqual([200, expect.stringContaining("No event has arrived yet.")]);
  expect(headers.get("content-security-policy")).toContain("default-src 'none'");
  expect((await request(`${origin}/page?view=events&typed=`)).url).toBe(`${origin}/page?view=events&inbox=crm`);
  expect((await request(`${origin}/page?view=event&ref=1`)).status).toBe(404);
});
