// Runs the recipes of docs/recipes.md as they are printed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { DatabaseSync } from "@photostructure/sqlite";
import { transform } from "esbuild";
import { sqliteInbox } from "hooklatch/inbox";
import { testJob } from "hooklatch/inbox/testing";
import * as providers from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres, connectRedis } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { listen } from "../support/http.js";
import { aboutLead, inboxIn, openSqlite, QUIET } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { ROOT, scratch } from "../support/programs.js";
import { startPostgres, startRedis } from "../support/servers.js";

const page = readFileSync(join(ROOT, "docs/recipes.md"), "utf8");

async function load(heading) {
  const [, source] = new RegExp(`^## ${heading}$.*?^\`\`\`ts\n(.*?)^\`\`\``, "ms").exec(page);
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
    const { rateLimit } = await load("A downstream's rate limit");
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

  test("a retry repeats only the step that failed", async () => {
    const { TABLE, step } = await load("Several outside effects");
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
  const { forwardTo } = await load("A service in another language");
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

async function inboxWithAbout(name) {
  const about = (await load("Order and bursts for other chats"))[`about${name[0].toUpperCase()}${name.slice(1)}`];
  return sqliteInbox(new DatabaseSync(":memory:"), { name, provider: providers[name](), about });
}

const [PHONE, SECONDS] = ["5511999999999", 1_767_225_600];
const fromMeta = (value) => ({
  object: "whatsapp_business_account",
  entry: [{ changes: [{ value: { metadata: { phone_number_id: "7" }, ...value } }] }],
});
test.each([
  ["meta", fromMeta({ messages: [{ from: PHONE, timestamp: `${SECONDS}` }] }), `7:${PHONE}`, PHONE],
  ["meta", fromMeta({ statuses: [{ recipient_id: PHONE, timestamp: `${SECONDS}` }] }), `7:${PHONE}`, PHONE],
  [
    "evolutionApi",
    {
      event: "messages.upsert",
      instance: "i",
      data: { key: { remoteJid: "g@g.us", participant: PHONE }, messageTimestamp: SECONDS },
    },
    "i:g@g.us",
    PHONE,
  ],
  [
    "waha",
    { event: "message", session: "s", payload: { from: PHONE, to: "me", fromMe: false, timestamp: SECONDS } },
    `s:${PHONE}`,
    PHONE,
  ],
  [
    "waha",
    { event: "message.any", session: "s", payload: { from: "me", to: PHONE, fromMe: true, timestamp: SECONDS } },
    `s:${PHONE}`,
    PHONE,
  ],
  [
    "chatwoot",
    {
      event: "message_created",
      conversation: { id: 2, inbox_id: 1, meta: { sender: { id: 3 } } },
      created_at: "2026-01-01T00:00:00.000Z",
    },
    "1:2",
    "3",
  ],
  ["telegram", { update_id: 1, message: { chat: { id: -5 }, from: { id: 6 }, date: SECONDS } }, "bot:-5", "6"],
])("a message from %s gets its chat, its person and its time", async (name, body, subject, person) => {
  const [inbox, log] = [await inboxWithAbout(name), captureLog()];
  expect(testJob(inbox, body)).toMatchObject({ subject, person, happenedAt: SECONDS * 1000 });
  expect([testJob(inbox, {}, { type: "other" }).subject, log]).toEqual([undefined, []]);
});

test.each([
  ["chatwoot", { event: "conversation_updated", id: 2, inbox_id: 1, meta: { sender: { id: 3 } } }, "1:2", "3"],
  ["evolutionApi", { event: "messages.update", instance: "i", data: { remoteJid: PHONE } }, `i:${PHONE}`, PHONE],
])("a change to a chat of %s goes with its messages", async (name, body, subject, person) => {
  expect(testJob(await inboxWithAbout(name), body)).toMatchObject({ subject, person });
});

test("after a reload, the new handler takes the events", async () => {
  const { inbox, send } = await withEvents("");
  const ran = [];
  for (const version of ["old", "new"]) {
    const { restartWorker } = await load("A dev server that reloads");
    await restartWorker(() => inbox.work(() => ran.push(version), QUIET));
  }
  onTestFinished(() => globalThis.crmWorker.stop());
  for (const id of "abc") await send(aboutLead(id, id));
  await expect.poll(() => ran).toEqual(["new", "new", "new"]);
});
