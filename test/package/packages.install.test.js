// Installs the product outside the checkout, from a copy of its source, as a user would.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { DUPLICATE, post } from "../support/http.js";
import { mustRun, ROOT, run, STRICT, scratch, startProgram, TSC, writeFiles } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { freePort } from "../support/servers.js";

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const pinned = (name) => `${name}@${manifest.devDependencies[name]}`;
const SQLITE = "@photostructure/sqlite@1";
const PACKAGES = ["core", "express", "fastify", "hono", "inbox", "dashboard", "otel"];
const tool = (name) => join(ROOT, "test", "node_modules", ".bin", name);
const source = mkdtempSync(join(tmpdir(), "hooklatch-source-"));
const tarball = (name) => join(source, `hooklatch${name ? `-${name}` : ""}-${manifest.version}.tgz`);

beforeAll(async () => {
  const files = await mustRun("git", ["ls-files", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\n")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file));
  }
  const inSource = (program, ...args) => mustRun(program, args, { cwd: source });
  await inSource("git", "init", "--quiet");
  await inSource("git", "add", ".");
  await inSource(
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-qm",
    "Copy",
  );
  await inSource("npm", "run", "setup");
  await inSource("npm", "pack");
  await inSource("npm", "run", "pack:packages");
});
afterAll(() => rmSync(source, { recursive: true, force: true }));

const OPTIONS = "{ provider: deskcomm(), secret: process.env.SECRET, name: 'crm', store: memoryStore() }";
const ANNOUNCE = 'console.log("http://127.0.0.1:" + server.address().port)';
const APPS = {
  express: {
    needs: [pinned("express")],
    modules: { express: "express" },
    code: `const server = express().post("/hook", webhook(${OPTIONS}, (req, res) => res.send(req.webhook.type)))
      .listen(0, "127.0.0.1", () => ${ANNOUNCE});`,
  },
  fastify: {
    needs: [pinned("fastify")],
    modules: { Fastify: "fastify" },
    code: `const app = Fastify().register(webhook(${OPTIONS}, (request) => request.webhook.type), { prefix: "/hook" });
      const { server } = app;
      app.listen({ port: 0, host: "127.0.0.1" }, () => ${ANNOUNCE});`,
  },
  hono: {
    needs: [pinned("hono"), "@hono/node-server@2"],
    modules: { "{ Hono }": "hono", "{ serve }": "@hono/node-server" },
    code: `const app = new Hono().post("/hook", webhook(${OPTIONS}), (c) => c.text(c.var.webhook.type));
      const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" }, () => ${ANNOUNCE});`,
  },
};

async function install(...specifiers) {
  const cwd = scratch({ "package.json": "{}" });
  await mustRun("npm", ["install", "--prefer-offline", ...specifiers], { cwd });
  return cwd;
}

async function receives(cwd, framework, core, adapter) {
  const { code, modules } = APPS[framework];
  const imports = Object.entries({
    ...modules,
    "{ webhook }": adapter,
    "{ deskcomm }": `${core}/providers`,
    "{ memoryStore }": `${core}/stores`,
  });
  const forms = {
    module: imports.map(([names, from]) => `import ${names} from "${from}";`),
    commonjs: imports.map(([names, from]) => `const ${names} = require("${from}");`),
  };
  for (const [type, lines] of Object.entries(forms)) {
    const args = [`--input-type=${type}`, "-e", lines.join("") + code];
    const { origin } = await startProgram("node", args, { cwd, env: { SECRET } });
    const sent = fromDeskcomm();
    expect(await post(`${origin}/hook`, sent)).toMatchObject({ status: 200, text: "lead.created" });
    expect(await post(`${origin}/hook`, sent)).toMatchObject(DUPLICATE);
  }
}

/** A delivery is stored, handled by a worker, and shown on the page. */
async function usesInbox(cwd, core, scope) {
  writeFiles(cwd, {
    "inbox.mjs": `import express from "express";
      import { DatabaseSync } from "@photostructure/sqlite";
      import { deskcomm } from "${core}/providers";
      import { dashboard } from "${scope}/dashboard/express";
      import { webhook } from "${scope}/express";
      import { sqliteInbox } from "${scope}/inbox";
      const inbox = sqliteInbox(new DatabaseSync(":memory:"), { name: "crm", provider: deskcomm() });
      await inbox.migrate();
      inbox.work((job) => console.log("Worked on", job.id));
      const server = express()
        .post("/hook", webhook({ inbox, secret: process.env.SECRET }))
        .use("/page", dashboard({ inboxes: [inbox], authorize: () => "read" }))
        .listen(0, "127.0.0.1", () => ${ANNOUNCE});`,
  });
  const app = await startProgram("node", ["inbox.mjs"], { cwd, env: { SECRET } });
  const sent = fromDeskcomm();
  expect(await post(`${app.origin}/hook`, sent)).toMatchObject({ status: 200, text: '{"status":"stored"}' });
  await expect.poll(() => app.output).toContain(`Worked on ${sent.id}`);
  expect(await (await fetch(`${app.origin}/page?view=event&inbox=crm&ref=1`)).text()).toContain(sent.id);
}

async function importsEveryEntryPoint(cwd) {
  const peer = join("node_modules", "@opentelemetry");
  symlinkSync(join(ROOT, peer), join(cwd, peer));
  const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith(".json"));
  const imports = entries.map((entry) => `import "${join("hooklatch", entry)}";`);
  await mustRun("node", ["--input-type=module", "-e", imports.join("")], { cwd });
}

test.each([
  ["the root tarball", () => tarball()],
  ["the git URL", () => `git+file://${source}`],
])(
  "%s receives a delivery on each framework, through import and require, and into an inbox",
  async (_name, specifier) => {
    const types = [pinned("@types/express"), pinned("@types/node"), "@types/pg@8"];
    const cwd = await install(specifier(), SQLITE, ...types, ...Object.values(APPS).flatMap((app) => app.needs));
    for (const framework of Object.keys(APPS)) await receives(cwd, framework, "hooklatch", `hooklatch/${framework}`);
    await usesInbox(cwd, "hooklatch", "hooklatch");
    expect(existsSync(join(cwd, "node_modules", "@opentelemetry"))).toBe(false);
    await importsEveryEntryPoint(cwd);

    expect(await mustRun("npx", ["--no", "--", "hooklatch", "--version"], { cwd })).toBe(`${manifest.version}\n`);
    const same =
      'import("hooklatch").then((loaded) => console.log(loaded.WebhookError === require("hooklatch").WebhookError))';
    expect(await mustRun("node", ["-e", same], { cwd })).toBe("true\n");
    cpSync(join(ROOT, "test", "types", "declarations.ts"), join(cwd, "declarations.mts"));
    expect(await run(TSC, [...STRICT, "--skipLibCheck", "--declaration", "declarations.mts"], { cwd })).toMatchObject({
      code: 0,
      stdout: "",
    });
    for (const name of ["user.mts", "user.cts"]) {
      cpSync(join(ROOT, "test", "types", "adapters.ts"), join(cwd, name));
      expect(await run(TSC, [...STRICT, "--skipLibCheck", name], { cwd })).toMatchObject({ code: 0, stdout: "" });
    }
  },
);

test.each(Object.keys(APPS))("the core's tarball with the %s adapter's receives a delivery", async (framework) => {
  const cwd = await install(tarball("core"), tarball(framework), ...APPS[framework].needs);
  await receives(cwd, framework, "@hooklatch/core", `@hooklatch/${framework}`);
});

test("the separate tarballs that docs/start/installing.md names give an inbox and its page", async () => {
  const [, line] = /^npm install (express .*)$/m.exec(readFileSync(join(ROOT, "docs/start/installing.md"), "utf8"));
  const named = line.split(" ").map((name) => (name === "express" ? pinned(name) : join(source, name)));
  await usesInbox(await install(...named, SQLITE), "@hooklatch/core", "@hooklatch");
});

test.each(["README.md", "README.pt-BR.md"])("%s works from an empty project", async (readme) => {
  const page = readFileSync(join(ROOT, readme), "utf8");
  const [, others] = /^npm install \S+ ([^#\n]*)/m.exec(page);
  const cwd = await install(tarball(), ...others.trim().split(" "));
  const port = await freePort();
  writeFiles(cwd, { "app.mjs": `${/```ts\n(.*?)```/s.exec(page)[1]}console.log("http://127.0.0.1:${port}");` });
  const app = await startProgram("node", ["app.mjs"], {
    cwd,
    env: { PORT: port, DESKCOMM_SECRET: /DESKCOMM_SECRET=(\w+)/.exec(page)[1] },
  });
  const commands = /```sh\n(export .*?)```/s.exec(page)[1].replaceAll(":3000", `:${port}`);
  expect(await mustRun("sh", ["-ec", commands], { cwd })).toContain("All 8 checks passed");
  await expect.poll(() => app.output).toContain("lead: Orçamento de exemplo");
});

test("the core's tarball with the command's sends a delivery, and brings no other package", async () => {
  const cwd = await install(tarball("core"), tarball("cli"));
  expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["@hooklatch"]);
  const app = await TARGETS[0].start();
  await mustRun("npx", ["--no", "--", "hooklatch", "send", "deskcomm", app.url], {
    cwd,
    env: { HOOKLATCH_SECRET: SECRET },
  });
  expect(app.runs).toHaveLength(1);
  expect(await run(tool("publint"), ["run", "--strict", tarball("cli")])).toMatchObject({ code: 0 });
});

test("the command's sql asks for the inbox's package, and prints the migrations once that is installed", async () => {
  const cwd = await install(tarball("core"), tarball("cli"));
  const sql = () => run(join(cwd, "node_modules", ".bin", "hooklatch"), ["sql", "sqlite"], { cwd });
  expect(await sql()).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^.*needs the inbox's package\. Install it.*\n$/),
  });
  await mustRun("npm", ["install", "--prefer-offline", tarball("inbox")], { cwd });
  expect(await sql()).toMatchObject({ code: 0, stdout: expect.stringContaining("CREATE TABLE") });
});

test.each(["", ...PACKAGES])("publint and attw are clean: hooklatch %s", async (name) => {
  expect(await run(tool("publint"), ["run", "--strict", tarball(name)])).toMatchObject({ code: 0 });
  expect(await run(tool("attw"), [tarball(name), "--profile", "esm-only"])).toMatchObject({ code: 0 });
});
