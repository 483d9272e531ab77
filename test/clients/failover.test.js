// The recipes of docs/tasks/outages.md, as they stand, through a failover. All the clients go through each failover together.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import { fromDrizzle, fromPostgresJs, postgresStore, redisStore } from "hooklatch/stores";
import postgres3 from "postgres3";
import { createClient } from "redis";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  demote,
  fillPool,
  inboxOn,
  inboxSender,
  inlineSender,
  msUntilRecovery,
  postgresAt,
  promote,
  RECOVERY_MS,
} from "../support/bad-day.js";
import { connectRedis } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { describeWith } from "../support/needs.js";
import { scratch } from "../support/programs.js";
import { startPostgres, startRedis } from "../support/servers.js";
import { switchingRelay } from "../support/switching-relay.js";
import { RECIPES } from "./recipes.js";

/** Loads a recipe with its URL written in, so that nothing is read from the environment. */
function load(name, url) {
  const code = RECIPES[`${name}.ts`].replace(/process\.env\.\w+_URL!?/, JSON.stringify(url));
  const files = { "recipe.ts": code, "generated/client.ts": 'export * from "../../generated/client.js";' };
  return import(join(scratch(files, import.meta.dirname), "recipe.ts"));
}

const onPg = (name) => async (url) => {
  const { pool, store } = await load(name, url);
  return { pool, store, close: () => pool.end() };
};
const onPostgresJs = (db, pool) => ({ pool, store: postgresStore(pool), close: () => db.end({ timeout: 0 }) });

const POSTGRES_CLIENTS = {
  drizzle: onPg("drizzle"),
  kysely: onPg("kysely"),
  prisma: onPg("prisma"),
  "postgres.js": (url) => load("postgres-js", url).then(({ db }) => onPostgresJs(db, fromPostgresJs(db))),
  "Drizzle on postgres.js": (url) =>
    load("postgres-js", url).then(({ db }) => onPostgresJs(db, fromDrizzle(drizzle(db), sql))),
  "postgres.js 3": (url) => {
    const db = postgres3(url, { connect_timeout: 5, max_lifetime: 10, keep_alive: 1, onnotice() {} });
    return onPostgresJs(db, fromPostgresJs(db));
  },
};

const REDIS_CLIENTS = {
  ioredis: (url) => load("ioredis", url).then(({ client, store }) => ({ store, close: () => client.disconnect() })),
  "node-redis": (url) =>
    load("node-redis", url).then(({ client, store }) => ({ store, close: () => client.destroy() })),
  "node-redis with socketTimeout": async (url) => {
    const client = createClient({ url, socket: { socketTimeout: 5000, reconnectStrategy: 100 } }).on("error", () => {});
    return { store: redisStore(await client.connect()), close: () => client.destroy() };
  },
};

/** Each ends when new connections lead to a server that works. */
const FAILOVERS = {
  silent: async (relay, { next }) => relay.silenceAndSwitchTo(next.port),
  async "silent, as are new ones for a while"(relay, { next }) {
    relay.silenceAndSwitchTo("drop");
    await sleep(12_000);
    relay.leadTo(next.port);
  },
  async "read-only"(relay, { next, demoted }) {
    await demoted();
    relay.leadTo(next.port);
  },
};

const WITHOUT_TIME_LIMIT = ["postgres.js 3, store", "postgres.js 3, inbox", "node-redis with socketTimeout"];
/** The limits that the docs state. */
const STAY_DOWN = {
  silent: WITHOUT_TIME_LIMIT,
  "silent, as are new ones for a while": WITHOUT_TIME_LIMIT,
  "read-only": ["node-redis", "node-redis with socketTimeout"],
};

/** Runs every sender through the failover, and says which were accepted again within 20 s of its end. */
async function recoveries(senders, failOver) {
  const names = Object.keys(senders);
  for (const name of names) expect(await senders[name](), name).toBe(200);
  const traffic = setInterval(() => names.map((name) => senders[name]()), 250);
  await failOver().finally(() => clearInterval(traffic));
  const times = await Promise.all(names.map((name) => msUntilRecovery(senders[name], 250)));
  return Object.fromEntries(names.map((name, place) => [name, times[place] <= RECOVERY_MS]));
}

async function started(starting) {
  const running = await starting;
  onTestFinished(running.stop);
  return running;
}

describeWith("postgres", "redis-server")("each recipe recovers within 20 s, apart from the stated limits", () => {
  test.for(Object.keys(FAILOVERS))("when a failover leaves connections %s", async (kind) => {
    captureLog();
    // postgres.js prints the server's notices.
    const notices = vi.spyOn(console, "log").mockImplementation(() => {});
    onTestFinished(() => notices.mockRestore());
    const [oldPostgres, oldRedis, nextRedis] = await Promise.all(
      [startPostgres(), startRedis({ durable: false }), startRedis({ durable: false })].map((starting) =>
        started(starting),
      ),
    );
    const postgresRelay = await started(switchingRelay(oldPostgres.port));
    const redisRelay = await started(switchingRelay(oldRedis.port));

    const [senders, pools] = [{}, []];
    for (const [name, open] of Object.entries(POSTGRES_CLIENTS)) {
      const { pool, store, close } = await open(postgresAt(postgresRelay.port));
      onTestFinished(() => void close());
      const inbox = inboxOn(pool);
      await Promise.all([store.migrate(), inbox.migrate()]);
      Object.assign(senders, { [`${name}, store`]: inlineSender(store), [`${name}, inbox`]: inboxSender(inbox) });
      pools.push(pool);
    }
    for (const [name, open] of Object.entries(REDIS_CLIENTS)) {
      const { store, close } = await open(`redis://127.0.0.1:${redisRelay.port}`);
      onTestFinished(close);
      senders[name] = inlineSender(store);
    }
    const nextPostgres = await started(startPostgres({ copyOf: oldPostgres }));
    await promote(nextPostgres);
    await Promise.all(pools.map((pool) => fillPool((text) => pool.query(text))));

    async function demoteRedis() {
      const admin = connectRedis(oldRedis.url);
      await admin.replicaof("127.0.0.1", nextRedis.port).finally(() => admin.disconnect());
    }
    const recovered = await recoveries(senders, () =>
      Promise.all([
        FAILOVERS[kind](postgresRelay, { next: nextPostgres, demoted: () => demote(oldPostgres) }),
        FAILOVERS[kind](redisRelay, { next: nextRedis, demoted: demoteRedis }),
      ]),
    );
    expect(Object.keys(recovered).filter((name) => !recovered[name])).toEqual(STAY_DOWN[kind]);
  });
});
