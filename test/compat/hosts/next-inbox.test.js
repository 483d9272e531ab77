import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../../support/clients.js";
import { post } from "../../support/http.js";
import { aboutLead, STORED } from "../../support/inbox.js";
import { describeWith, shared } from "../../support/needs.js";
import { mustRun, ROOT, STRICT, scratch, startProgram, TSC } from "../../support/programs.js";
import { SECRET } from "../../support/senders.js";
import { freePort, startPostgres } from "../../support/servers.js";

const compat = join(import.meta.dirname, "..");
const NEXT = join(compat, "node_modules/next/dist/bin/next");

describeWith("postgres")("the Next.js example", () => {
  const server = shared(startPostgres);

  test("works after its answer and from a schedule, with an inbox that another bundle made", async () => {
    const config = `export default { turbopack: { root: ${JSON.stringify(ROOT)} }, typescript: { ignoreBuildErrors: true } };`;
    const cwd = scratch({ "next.config.mjs": config, "package.json": "{}" }, compat);
    cpSync(join(ROOT, "examples/next"), cwd, { recursive: true });
    const sources = ["instrumentation.ts", "app/hooks/crm/route.ts", "app/cron/route.ts"];
    await mustRun(TSC, [...STRICT, "--skipLibCheck", "--module", "preserve", ...sources], { cwd });
    const quiet = { NEXT_TELEMETRY_DISABLED: "1" };
    await mustRun("node", [NEXT, "build"], { cwd, env: quiet });
    const env = { ...quiet, DATABASE_URL: server.url, DESKCOMM_SECRET: SECRET, CRON_SECRET: "cron" };
    const { origin } = await startProgram("node", [NEXT, "start", "-H", "127.0.0.1", "-p", String(await freePort())], {
      cwd,
      env,
    });

    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const states = async () =>
      (await pool.query("SELECT state FROM hooklatch_inbox_states ORDER BY ref")).rows.map(({ state }) => state);
    const win = (id, value_cents) =>
      post(`${origin}/hooks/crm`, aboutLead(id, id, 0, { event: "lead.won", data: { value_cents } }));
    expect([await win("fine", 100), await win("valueless", null)]).toMatchObject([STORED, STORED]);
    await expect.poll(states).toEqual(["handled", "dead"]);

    await pool.query("ALTER TABLE sales RENAME TO away");
    await win("retried", 200);
    await expect.poll(states).toEqual(["handled", "dead", "retrying"]);
    await pool.query("ALTER TABLE away RENAME TO sales");
    const cron = (secret) => fetch(`${origin}/cron`, { headers: { authorization: `Bearer ${secret}` } });
    expect((await cron("a guess")).status).toBe(401);
    await expect.poll(() => cron("cron").then(states), { interval: 200 }).toEqual(["handled", "dead", "handled"]);
    expect((await pool.query("SELECT value_cents::int FROM sales ORDER BY 1")).rows).toEqual([
      { value_cents: 100 },
      { value_cents: 200 },
    ]);
  });
});
