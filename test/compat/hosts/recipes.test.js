// Compiles and runs the recipes as docs/tasks/hosts.md prints them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { captureLog } from "../../support/control.js";
import { DUPLICATE, post } from "../../support/http.js";
import { mustRun, ROOT, STRICT, scratch, startProgram, TSC } from "../../support/programs.js";
import { fromDeskcomm, SECRET } from "../../support/senders.js";
import { freePort, startPostgres } from "../../support/servers.js";

const compat = join(import.meta.dirname, "..");
const bin = (name) => join(compat, "node_modules", ".bin", name);

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.stop());

const READERS_OWN = `
export const secret = ${JSON.stringify(SECRET)};
let calls = 0;
async function save(_lead: unknown): Promise<void> {
  if (calls++ === 0) throw new Error("The first save fails.");
}`;

function recipe(name, own = READERS_OWN) {
  const page = readFileSync(join(ROOT, "docs/tasks/hosts.md"), "utf8");
  const code = new RegExp(`^\`\`\`ts ${name}\\n(.*?)^\`\`\``, "ms").exec(page)[1];
  return code.replace("\n\n", () => `\n${own}\n`);
}

async function compile(name, change = (code) => code) {
  const cwd = scratch(
    { "index.ts": change(recipe(name)), "package.json": '{"type":"module","main":"index.js"}' },
    compat,
  );
  const flags = STRICT.filter((flag) => flag !== "--noEmit");
  await mustRun(TSC, [...flags, "--skipLibCheck", "--experimentalDecorators", "index.ts"], { cwd });
  return cwd;
}

async function behaves(send) {
  const sent = fromDeskcomm({
    body: `{ "event": "lead.created", "data": { "n": 1.0, "s": "${"ação 🙂".repeat(20_000)}" } }\n`,
  });
  expect((await send(sent)).status).toBe(500);
  const second = await send(sent);
  expect([200, 201]).toContain(second.status);
  expect(second).not.toMatchObject(DUPLICATE);
  expect(await send(sent)).toMatchObject(DUPLICATE);
  expect((await send({ ...sent, body: sent.body.trim() })).status).toBe(401);
}

test("Next.js", async () => {
  const files = {
    "app/hooks/crm/route.ts": recipe("next", READERS_OWN.replace(/export .*/, "")),
    "next.config.mjs": `export default { turbopack: { root: ${JSON.stringify(ROOT)} }, typescript: { ignoreBuildErrors: true } };`,
    "package.json": "{}",
  };
  const [cwd, env] = [scratch(files, compat), { NEXT_TELEMETRY_DISABLED: "1" }];
  await mustRun(TSC, [...STRICT, "--skipLibCheck", "--module", "preserve", "app/hooks/crm/route.ts"], { cwd });
  await mustRun(bin("next"), ["build"], { cwd, env });
  const args = [
    join(compat, "node_modules/next/dist/bin/next"),
    "start",
    "-H",
    "127.0.0.1",
    "-p",
    String(await freePort()),
  ];
  const { origin } = await startProgram("node", args, {
    cwd,
    env: { ...env, DESKCOMM_SECRET: SECRET, DATABASE_URL: postgres.url },
  });
  await behaves((sent) => post(`${origin}/hooks/crm`, sent));
});

function startNest(cwd) {
  const start =
    'const { app } = await import("./index.js"); await app.listen(0, "127.0.0.1"); console.log(await app.getUrl());';
  return startProgram("node", ["--input-type=module", "-e", start], { cwd });
}

test.each(["nest", "nest-fastify"])("%s", async (name) => {
  const { origin } = await startNest(await compile(name));
  await behaves((sent) => post(`${origin}/hooks/crm`, sent));
});

test.each([
  ["express", "register the handler form of hooklatch/fastify"],
  ["fastify", "is a plugin, and not middleware"],
])(
  "hooklatch/%s as middleware on Nest's Fastify platform fails at once, and says what to do",
  async (adapter, advice) => {
    const onFastify = (code) =>
      `import { FastifyAdapter } from "@nestjs/platform-fastify";\n${code}`
        .replace("hooklatch/express", `hooklatch/${adapter}`)
        .replace("crm.from(req)", "crm.from(req as never)")
        .replace(
          /^export const app.*/ms,
          "export const app = await NestFactory.create(AppModule, new FastifyAdapter());",
        );
    const app = await startNest(await compile("nest", onFastify));
    expect((await post(`${app.origin}/hooks/crm`, fromDeskcomm())).status).toBe(500);
    await expect.poll(() => app.output).toContain(advice);
  },
);

test("Koa", async () => {
  const start = `
    const { app } = await import("./index.js");
    app.use((ctx) => { ctx.body = "the app's own"; });
    const server = app.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;
  const { origin } = await startProgram("node", ["--input-type=module", "-e", start], { cwd: await compile("koa") });
  await behaves((sent) => post(`${origin}/hooks/crm`, sent));
  expect((await post(`${origin}/other`, {})).text).toBe("the app's own");
});

test("Firebase functions", async () => {
  const start = `
    import { http } from "@google-cloud/functions-framework";
    import { getTestServer } from "@google-cloud/functions-framework/testing";
    import { crm } from "./index.js";
    http("crm", crm);
    const server = getTestServer("crm").listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;
  const options = { cwd: await compile("firebase"), env: { DESKCOMM_SECRET: SECRET, DATABASE_URL: postgres.url } };
  const { origin } = await startProgram("node", ["--input-type=module", "-e", start], options);
  await behaves((sent) => post(origin, sent));
});

describe.each(["lambda-express", "lambda-hono"])("%s", (name) => {
  const path = "/hooks/crm";
  const requestContext = { domainName: "example.com", identity: { sourceIp: "127.0.0.1" } };
  const EVENTS = {
    "1.0": { httpMethod: "POST", path, requestContext },
    "2.0": {
      rawPath: path,
      rawQueryString: "",
      requestContext: { ...requestContext, http: { method: "POST", path, sourceIp: "127.0.0.1" } },
    },
  };

  test.each(
    ["1.0", "2.0"].flatMap((version) => [
      [version, false],
      [version, true],
    ]),
  )("format %s, base64 %s", async (version, isBase64Encoded) => {
    vi.stubEnv("DATABASE_URL", postgres.url);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { handler } = await import(join(await compile(name), "index.js"));
    captureLog();
    await behaves(async ({ headers, body }) => {
      const encoded = isBase64Encoded ? Buffer.from(body).toString("base64") : body;
      const answer = await handler(
        { ...EVENTS[version], version, headers: { ...headers }, body: encoded, isBase64Encoded },
        {},
      );
      return { status: answer.statusCode, text: answer.body };
    });
  });
});
