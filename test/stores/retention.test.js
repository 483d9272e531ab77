import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { deskcomm, deskcommLegacy, svix, zazz } from "hooklatch/providers";
import { memoryStore, postgresStore, redisStore, sqliteStore } from "hooklatch/stores";
import { sample, sign } from "hooklatch/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectPostgres, connectRedis } from "../support/clients.js";
import { DUPLICATE } from "../support/http.js";
import { inboxIn, openSqlite, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres, startRedis } from "../support/servers.js";

const DAY = 86_400_000;
const secret = "whsec_a2V5";

const RESENDS = [
  { title: "Deskcomm", provider: deskcomm(), days: 400 },
  { title: "an old Deskcomm", provider: deskcommLegacy(), days: 400 },
  { title: "Zazz", provider: zazz(), days: 400 },
  { title: "Svix", provider: svix(), days: 90 },
];

/** `open()` gives a store, and `age(ms)`, which leaves it as if that long had passed. */
function resendSuite(open) {
  async function runsOf(provider, days, options) {
    const { store, age } = await open();
    const now = Date.now();
    const request = { method: "POST", ...(await sign({ provider, secret, now, body: sample(provider) })) };
    const handler = vi.fn(() => new Response());
    const hook = webhook({ provider, secret, name: "crm", store, now: () => now, ...options }, handler);
    await hook(new Request("https://example.com/", request));
    await age(days * DAY);
    expect((await hook(new Request("https://example.com/", request))).status).toBe(200);
    return handler.mock.calls.length;
  }

  test.each(RESENDS)("a resend from $title after $days days is a duplicate", async ({ provider, days }) => {
    expect(await runsOf(provider, days)).toBe(1);
  });

  test("a retentionMs that is given still ends", async () => {
    expect(await runsOf(deskcomm(), 400, { retentionMs: 399 * DAY })).toBe(2);
  });
}

describe("memoryStore", () =>
  resendSuite(() => ({
    store: memoryStore(),
    age(ms) {
      const later = Date.now() + ms;
      const clock = vi.spyOn(Date, "now").mockReturnValue(later);
      onTestFinished(() => clock.mockRestore());
    },
  })));

describe("sqliteStore", () =>
  resendSuite(async () => {
    const db = new DatabaseSync(":memory:");
    onTestFinished(() => db.close());
    const store = sqliteStore(db);
    await store.migrate();
    return { store, age: (ms) => db.exec(`UPDATE hooklatch_deliveries SET expires_at = expires_at - ${ms}`) };
  }));

describeWith("postgres")("postgresStore", () => {
  const server = shared(startPostgres);
  resendSuite(async () => {
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const store = postgresStore(pool);
    await store.migrate();
    const update = "UPDATE hooklatch_deliveries SET expires_at = expires_at - $1::interval";
    return { store, age: (ms) => pool.query(update, [`${ms / 1000} seconds`]) };
  });
});

describeWith("redis-server")("redisStore", () => {
  const server = shared(startRedis);
  resendSuite(() => {
    const redis = connectRedis(server.url);
    onTestFinished(() => redis.disconnect());
    async function age(ms) {
      for (const key of await redis.keys("*")) {
        const leftMs = await redis.pttl(key);
        if (leftMs >= 0) await redis.pexpire(key, leftMs - ms);
      }
    }
    return { store: redisStore(redis), age };
  });
});

test.each(RESENDS)("an inbox drops the body of $title after 30 days, and knows its id after $days", async (resend) => {
  const { provider, days } = resend;
  const { inbox, send, ran, age } = await inboxIn(openSqlite(DatabaseSync), { provider }, { secret });
  const request = await sign({ provider, secret, body: sample(provider) });
  const bodyAfter = async (moreDays) => {
    await age(moreDays * DAY);
    await inbox.prune();
    return (await inbox.find()).events[0]?.rawBody;
  };
  expect(await send(request)).toEqual(STORED);
  await ran();
  expect(await bodyAfter(29)).toBeDefined();
  expect(await bodyAfter(2)).toBeUndefined();
  await bodyAfter(days - 31);
  expect(await send(request)).toEqual(DUPLICATE);
});
