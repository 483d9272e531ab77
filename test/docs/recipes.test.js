// Runs the recipes of docs/tasks/recipes.md: the one that it prints, and those in examples/recipes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { DatabaseSync } from "@photostructure/sqlite";
import { transform } from "esbuild";
import { NonRetryableError, postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { testJob } from "hooklatch/inbox/testing";
import * as providers from "hooklatch/providers";
import { sample } from "hooklatch/testing";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres, connectRedis } from "../support/clients.js";
import { listen } from "../support/http.js";
import { aboutLead, inboxIn, openSqlite, QUIET } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT, scratch } from "../support/programs.js";
import { startPostgres, startRedis } from "../support/servers.js";

const page = readFileSync(join(ROOT, "docs/tasks/recipes.md"), "utf8");
const SILENT = { warn() {}, error() {} };

const printed = (heading) => new RegExp(`^## ${heading}$.*?^\`\`\`ts\n(.*?)^\`\`\``, "ms").exec(page)[1];
const example = (name) => readFileSync(join(ROOT, `examples/recipes/${name}.ts`), "utf8");

/** Each call gives a new instance of the module. */
async function load(source) {
  const { code } = await transform(source, { loader: "ts" });
  return import(join(scratch({ "recipe.mjs": code }, import.meta.dirname), "recipe.mjs"));
}

async function withEvents(ids) {
  const made = await inboxIn(openSqlite(DatabaseSync));
  for (const id of ids) await made.send(aboutLead(id, id));
  return made;
}

describeWith("redis-server")("on Redis", () => {
  const server = shared(startRedis);

  test("two workers keep to one rate limit, and the rest wait for its next minute", async () => {
    const { rateLimit } = await load(printed("A downstream's rate limit"));
    const { once, inbox } = await withEvents("abcde");
    const workers = [1, 2].map(() => {
      const redis = connectRedis(server.url);
      onTestFinished(() => redis.disconnect());
      return once(rateLimit(redis, 3), { concurrency: 1, backoffMs: () => 3_600_000 });
    });
    await Promise.all(workers);
    const { events } = await inbox.find({ state: "retrying" });
    expect([await inbox.count({ state: "handled" }), events.length]).toEqual([3, 2]);
    for (const { nextTryAt } of events) expect(nextTryAt).toBeLessThanOrEqual(Date.now() + 60_000);
  });
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);

  test("a problem is posted once when it begins and once when it ends", async () => {
    const { alerts } = await load(example("alerts"));
    const posts = [];
    let status = 500;
    const { origin } = await listen(async (request, response) => {
      const { text } = await json(request);
      if (status === 200) posts.push(...text.match(/^crm: \w+ \w+/gm));
      response.writeHead(status).end();
    });
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const inbox = postgresInbox(pool, { name: "crm", provider: providers.deskcomm(), logger: SILENT });
    const file = join(scratch(), "alerts.db");
    const start = () => alerts("crm", inbox, new DatabaseSync(file), origin);
    const first = start();
    const second = start();
    await first();

    await inbox.add(sample(providers.deskcomm()));
    await inbox.workOnce(() => Promise.reject(new NonRetryableError("No.")), QUIET);
    await expect(first()).rejects.toThrow("The chat answered 500.");
    status = 200;
    for (let round = 0; round < 2; round++) await Promise.all([second(), first()]);
    expect(posts).toEqual(["crm: dead began"]);

    // The first process has ended, and its 2 minutes have passed.
    new DatabaseSync(file).exec("UPDATE alerts SET until = until - 120001");
    const restarted = start();
    await restarted();
    await server.crash();
    await restarted();
    await server.start();
    await expect.poll(() => restarted().then(() => posts)).toContain("crm: database ended");
    await inbox.discard({ state: "dead" });
    for (let round = 0; round < 2; round++) await Promise.all([second(), restarted()]);
    expect(posts).toEqual(["crm: dead began", "crm: database began", "crm: database ended", "crm: dead ended"]);
  });

  test("a retry repeats only the step that failed", async () => {
    const { TABLE, step } = await load(example("steps"));
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    await pool.query(TABLE);
    const { once, one } = await withEvents("a");
    const keys = [];
    async function handle(job) {
      await step(pool, job, "charge", async (key) => keys.push(key));
      await step(
        pool,
        job,
        "mail",
        async (key) => keys.push(key) && job.tries === 1 && Promise.reject(new Error("down")),
      );
    }
    for (let count = 0; count < 2; count++) await once(handle, { backoffMs: () => 0 });
    expect([keys, (await one("a")).state]).toEqual([["crm::a:charge", "crm::a:mail", "crm::a:mail"], "handled"]);

    // These have no id, and the same ref, as in two databases or after a failover.
    const shop = sqliteInbox(new DatabaseSync(":memory:"), { name: "shop", provider: providers.nuvemshop() });
    const charge = (fields) =>
      step(pool, testJob(shop, { event: "order/paid" }, fields), "charge", (key) => keys.push(key));
    for (const receivedAt of [1, 2, 2]) await charge({ receivedAt });
    await expect(charge({ receivedAt: 3, signal: AbortSignal.abort() })).rejects.toThrow("aborted");
    expect(keys.slice(3)).toEqual(["nuvemshop:1:1:charge", "nuvemshop:1:2:charge"]);
  });
});

test("the other service gets the event and its type, and its answer decides the retry", async () => {
  const { forwardTo } = await load(example("forward"));
  const bodies = {};
  const { origin } = await listen(async (request, response) => {
    const status = request.headers["idempotency-key"].slice(-3);
    bodies[status] = await json(request);
    response.writeHead(Number(status), status === "429" ? { "retry-after": "7200" } : {}).end();
  });
  const { once, one } = await withEvents(["204", "422", "429", "500"]);
  await once(forwardTo(origin, "token"), { backoffMs: () => 600_000 });
  const events = await Promise.all(["204", "422", "429", "500"].map(one));
  expect(events.map(({ state }) => state)).toEqual(["handled", "dead", "retrying", "retrying"]);
  expect([events[2].nextTryAt - events[3].nextTryAt > 6e6, bodies[204]]).toEqual([
    true,
    { type: events[0].type, event: events[0].event },
  ]);
});

test("after a reload, the new handler takes the events", async () => {
  const { inbox, send } = await withEvents("");
  const ran = [];
  for (const version of ["old", "new"]) {
    const { restartWorker } = await load(example("reload"));
    await restartWorker(() => inbox.work(() => ran.push(version), QUIET));
  }
  onTestFinished(() => globalThis.crmWorker.stop());
  for (const id of "abc") await send(aboutLead(id, id));
  await expect.poll(() => ran).toEqual(["new", "new", "new"]);
});
