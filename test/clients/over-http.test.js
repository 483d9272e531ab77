// Upstash's and Neon's real clients, each against a bridge on 127.0.0.1 that hands its commands to a real server.
import { json } from "node:stream/consumers";
import { neon, neonConfig, Pool } from "@neondatabase/serverless";
import { Redis } from "@upstash/redis";
import { postgresStore, redisStore } from "hooklatch/stores";
import { checkStore } from "hooklatch/testing";
import { expect, onTestFinished, test } from "vitest";
import { TARGETS } from "../support/apps.js";
import { connectPostgres, connectRedis } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { DUPLICATE, HANDLED, listen } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";

async function bridge(answer) {
  const { origin } = await listen(async (req, res) => {
    const [status, body] = await answer(await json(req), req);
    res.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  return origin;
}

async function expectDeduplicates(store) {
  const [app, sent] = [await TARGETS[0].start({ store }), fromDeskcomm()];
  expect([await app.send(sent), await app.send(sent)]).toMatchObject([HANDLED, DUPLICATE]);
}

describeWith("redis-server")("redisStore through Upstash's client", () => {
  const server = shared(startRedis);

  async function open(options) {
    const redis = connectRedis(server.url);
    onTestFinished(() => redis.disconnect());
    const url = await bridge(async (body, { url, headers }) => {
      const encode = (reply) =>
        headers["upstash-encoding"] === "base64" && typeof reply === "string" && reply !== "OK" ? btoa(reply) : reply;
      const call = async (command) => ({ result: encode(await redis.call(...command)) });
      return [200, url === "/pipeline" ? await Promise.all(body.map(call)) : await call(body)];
    });
    return { redis, store: redisStore(new Redis({ url, token: "test", enableTelemetry: false, ...options })) };
  }

  test.for([{}, { enableAutoPipelining: false }, { automaticDeserialization: false, responseEncoding: false }])(
    "passes the contract with %j",
    async (options) => {
      const { store } = await open(options);
      await checkStore(store);
      await expectDeduplicates(store);
    },
  );

  test("writes the format that the other clients read", async () => {
    const { redis, store } = await open();
    await store.claim("a", "token", 100_000);
    await store.complete("b", Infinity);
    expect(await redis.mget("hooklatch:a", "hooklatch:b")).toEqual(["claim:token", "done"]);
  });

  test.for([undefined, "stopped"])(
    "a call that its signal has aborted (%s) does not count as stored",
    async (reason) => {
      const { store } = await open({ signal: AbortSignal.abort(reason), enableAutoPipelining: false });
      await expect(store.complete("aborted", 100_000)).rejects.toThrow("no reply from Redis");
    },
  );
});

describeWith("postgres")("postgresStore through Neon's neon(url)", () => {
  const server = shared(startPostgres);

  async function open(options) {
    const pool = connectPostgres(server.url);
    onTestFinished(() => void pool.end());
    const asText = { rowMode: "array", types: { getTypeParser: () => String } };
    neonConfig.fetchEndpoint = await bridge(({ query, params }) =>
      pool.query({ text: query, values: params, ...asText }).then(
        ({ command, rowCount, fields, rows }) => [200, { command, rowCount, fields, rows }],
        ({ message, code }) => [400, { message, code }],
      ),
    );
    const sql = neon(server.url, options);
    const store = postgresStore(sql);
    await store.migrate();
    return { sql, store };
  }

  test.for([{}, { fullResults: true }])("passes the contract with %j, and is no transaction", async (options) => {
    const { sql, store } = await open(options);
    await checkStore(store);
    await expectDeduplicates(store);
    await expect(store.completeIn(sql, { key: "k" })).rejects.toThrow("inside an open transaction");
  });

  test("Neon's Pool still sends its statements over HTTP, and an error of its own is logged", async () => {
    await open();
    const log = captureLog();
    neonConfig.poolQueryViaFetch = true;
    onTestFinished(() => {
      neonConfig.poolQueryViaFetch = false;
    });
    const pool = new Pool({ connectionString: server.url });
    await checkStore(postgresStore(pool, { table: "neon_pool" }));
    expect(pool.totalCount).toBe(0);
    pool.emit("error", new Error("the socket closed"));
    expect(log).toEqual([expect.stringContaining("An idle connection to Postgres was lost: the socket closed.")]);
  });

  test("in array mode, the error names the setting", async () => {
    const { store } = await open({ arrayMode: true });
    await expect(store.claim("k", "token", 1000)).rejects.toThrow("Turn its array mode off");
  });
});
