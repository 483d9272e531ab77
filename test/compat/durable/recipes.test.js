// The Durable Object example and the recipes of docs/tasks/cloudflare.md, as wrangler builds them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { unstable_getMiniflareWorkerOptions as optionsFromConfig } from "wrangler";
import { connectPostgres } from "../../support/clients.js";
import { DUPLICATE, post } from "../../support/http.js";
import { aboutLead, STORED } from "../../support/inbox.js";
import { describeWith, shared } from "../../support/needs.js";
import { mustRun, ROOT, STRICT, scratch, TSC } from "../../support/programs.js";
import { fromZazz, SECRET } from "../../support/senders.js";
import { startPostgres } from "../../support/servers.js";
import { startWorker } from "../runtimes/miniflare.js";

const compat = join(import.meta.dirname, "..");

async function deploy(cwd, options) {
  const out = scratch();
  const env = { WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true", XDG_CONFIG_HOME: out };
  await mustRun(join(compat, "node_modules/.bin/wrangler"), ["deploy", "--dry-run", "--minify", "--outdir", out], {
    cwd,
    env,
  });
  const { durableObjects, compatibilityDate, compatibilityFlags } = optionsFromConfig(
    join(cwd, "wrangler.json"),
  ).workerOptions;
  const script = readFileSync(join(out, "index.js"), "utf8");
  const modules = [{ type: "ESModule", path: "index.js", contents: script }];
  const started = await startWorker(undefined, {
    modules,
    durableObjects,
    compatibilityDate,
    compatibilityFlags,
    ...options,
  });
  onTestFinished(started.stop);
  return { ...started, script };
}

test("the example receives both senders, and serves the page behind its login", async () => {
  const bindings = { DESKCOMM_SECRET: SECRET, ZAZZ_SECRET: "chat", ADMIN_PASSWORD: "open" };
  const { origin, script } = await deploy(join(ROOT, "examples/durable-object"), { bindings });
  const kilobytes = Number(/example is (\d+) kB/.exec(readFileSync(join(ROOT, "docs/tasks/cloudflare.md"), "utf8"))[1]);
  expect(gzipSync(script).length / 1000).toBeCloseTo(kilobytes, -1);

  const lead = aboutLead("a", "lead");
  const answers = [await post(`${origin}/hooks/crm`, lead), await post(`${origin}/hooks/crm`, lead)];
  expect([...answers, await post(`${origin}/hooks/chat`, fromZazz({ secret: "chat" }))]).toMatchObject([
    STORED,
    DUPLICATE,
    STORED,
  ]);
  const admin = (path, password) =>
    fetch(`${origin}/admin/${path}`, { headers: { authorization: `Basic ${btoa(`admin:${password}`)}` } });
  await expect
    .poll(async () => (await (await admin("notes", "open")).json()).map(({ text }) => text))
    .toEqual(["lead.created", "olá"]);
  expect((await admin("webhooks", "a guess")).status).toBe(401);
  expect(await (await admin("webhooks?view=events&inbox=crm", "open")).text()).toContain("lead.created");
});

describeWith("postgres")("the recipe for Postgres on Workers", () => {
  const server = shared(startPostgres);

  test("works after its answer and from a schedule", async () => {
    const [, code] = /^```ts postgres\n(.*?)^```/ms.exec(readFileSync(join(ROOT, "docs/tasks/cloudflare.md"), "utf8"));
    const config = {
      name: "recipe",
      main: "index.ts",
      compatibility_date: "2026-04-01",
      compatibility_flags: ["nodejs_compat"],
    };
    const save =
      'let calls = 0; function save(_event: unknown): void { if (calls++ === 0) throw new Error("The first save fails."); }';
    const cwd = scratch({ "index.ts": `${code}\n${save}`, "wrangler.json": JSON.stringify(config) }, compat);
    await mustRun(TSC, [...STRICT, "--skipLibCheck", "--module", "preserve", "index.ts"], { cwd });
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const inbox = postgresInbox(pool, { name: "crm", provider: deskcomm() });
    await inbox.migrate();

    const bindings = { DATABASE_URL: server.url, DESKCOMM_SECRET: SECRET };
    const { origin, worker } = await deploy(cwd, { bindings, outboundService: undefined });
    expect(await post(origin, aboutLead("a", "lead"))).toMatchObject(STORED);
    await expect.poll(() => inbox.count({ state: "retrying" })).toBe(1);
    const onSchedule = async () => (await worker.getWorker()).scheduled().then(() => inbox.count({ state: "handled" }));
    await expect.poll(onSchedule, { interval: 300 }).toBe(1);
    const answers = await Promise.all([..."bcdefg"].map((id) => post(origin, aboutLead(id, id))));
    expect(answers).toMatchObject(Array(6).fill(STORED));
    await expect.poll(() => inbox.count({ state: "handled" })).toBe(7);
  });
});
