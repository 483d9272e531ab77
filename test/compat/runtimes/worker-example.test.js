import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { unstable_getMiniflareWorkerOptions as optionsFromConfig, unstable_splitSqlQuery as splitSql } from "wrangler";
import { DUPLICATE, post } from "../../support/http.js";
import { mustRun, ROOT, scratch } from "../../support/programs.js";
import { fromDeskcomm, SECRET } from "../../support/senders.js";
import { startWorker } from "./miniflare.js";

const example = join(ROOT, "examples", "worker");

test("the Worker example, as wrangler builds and configures it, takes a lead through D1 and the queue", async () => {
  const out = scratch();
  const wrangler = join(import.meta.dirname, "..", "node_modules", ".bin", "wrangler");
  const env = { WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true", XDG_CONFIG_HOME: out };
  await mustRun(wrangler, ["deploy", "--dry-run", "--outdir", out], { cwd: example, env });
  const { d1Databases, queueProducers, queueConsumers, compatibilityDate } = optionsFromConfig(
    join(example, "wrangler.json"),
  ).workerOptions;
  const { worker, origin, logs, stop } = await startWorker(readFileSync(join(out, "index.js"), "utf8"), {
    ...{ d1Databases, queueProducers, queueConsumers, compatibilityDate },
    bindings: { DESKCOMM_SECRET: SECRET },
  });
  onTestFinished(stop);

  const db = await worker.getD1Database("DB");
  const migrate = async (file) => {
    for (const sql of splitSql(readFileSync(join(example, "migrations", file), "utf8"))) await db.prepare(sql).run();
  };
  const [ids, leads] = readdirSync(join(example, "migrations")).sort();
  const send = (sent) => post(`${origin}/hooks/crm`, sent);
  const sent = fromDeskcomm({ data: { lead: { id: "l-1", title: "São João 🙂" } } });

  await migrate(ids);
  expect(await send(sent)).toMatchObject({ status: 200, text: '{"queued":true}' });
  expect(await send(sent)).toMatchObject(DUPLICATE);
  expect((await send(fromDeskcomm({ secret: "x" }))).status).toBe(401);

  // The consumer's first try fails for want of its table, and the queue tries again.
  await expect.poll(() => logs.join()).toContain("no such table: leads");
  await migrate(leads);
  const rows = async () => (await db.prepare("SELECT * FROM leads").all()).results;
  await expect.poll(rows, { interval: 200 }).toEqual([{ delivery_id: sent.id, lead_id: "l-1", title: "São João 🙂" }]);

  expect((await send(fromDeskcomm({ data: { note: "x".repeat(127_000) } }))).status).toBe(200);
  expect((await send(fromDeskcomm({ data: { note: "é".repeat(64_000) } }))).status).toBe(500);
  await expect.poll(() => logs.join()).toMatch(/This job is 128\d+ bytes/);
});
