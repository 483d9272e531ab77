// Faults that Node ends a process for, unless something listens. Each app is a process of its own.
import { join } from "node:path";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm, hmacProvider } from "hooklatch/providers";
import { postgresStore } from "hooklatch/stores";
import { sign } from "hooklatch/testing";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { ACME } from "../support/acme.js";
import { captureLog } from "../support/control.js";
import { post } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { startProgram } from "../support/programs.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";

async function startApp(CLIENT, DATABASE_URL) {
  const env = { CLIENT, DATABASE_URL, SECRET };
  const app = await startProgram(process.execPath, [join(import.meta.dirname, "unguarded-app.js")], { env });
  return Object.assign(app, {
    deliver: async (options) => (await post(app.origin, fromDeskcomm(options))).status,
    get: async (path) => (await fetch(app.origin + path)).text(),
  });
}

describeWith("postgres")("when Postgres goes away", () => {
  const server = shared(startPostgres);

  test.for(["store", "inbox"])("an app whose %s has a pool with no listener says so, and goes on", async (client) => {
    const app = await startApp(client, server.url);
    await app.get("/hold");
    expect(await app.deliver()).toBe(200);
    await server.crash();
    await server.start();
    await expect.poll(() => app.output).toContain("An idle connection to Postgres was lost");
    await expect.poll(() => app.output).toContain("A connection to Postgres was lost while it was checked out");
    expect(await app.deliver()).toBe(200);
  });

  function openPool() {
    const pool = new pg.Pool({ connectionString: server.url, max: 20 });
    onTestFinished(() => pool.end());
    return pool;
  }
  async function endOtherConnections() {
    const client = new pg.Client(server.url);
    await client.connect();
    await client.query(
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'postgres' AND backend_type = 'client backend' AND pid <> pg_backend_pid()",
    );
    await client.end();
  }

  test("a pool gets one listener, however many stores, inboxes and copies of hooklatch use it", async () => {
    const pool = openPool();
    vi.resetModules();
    const copy = await import("hooklatch/stores");
    expect(copy.postgresStore).not.toBe(postgresStore);
    for (const create of [postgresStore, postgresStore, copy.postgresStore]) await create(pool).claim("k", "t", 1);
    postgresInbox(pool, { name: "crm", provider: deskcomm() });
    const client = await pool.connect();
    onTestFinished(() => client.release());
    expect(pool.listenerCount("error")).toBe(1);
    expect(pool.listenerCount("acquire")).toBe(1);
    expect(client.listenerCount("error")).toBe(1);
  });

  test("nothing is logged where the app has listeners, also if it adds them later", async () => {
    const log = captureLog();
    const pool = openPool();
    postgresStore(pool);
    const heard = new Set();
    pool.on("error", () => heard.add("idle"));
    const held = (await pool.connect()).on("error", () => heard.add("held"));
    await pool.query("SELECT 1");
    await endOtherConnections();
    await expect.poll(() => heard.size).toBe(2);
    held.release();
    expect(log).toEqual([]);
  });

  test("connections that were lent before the store was made are covered, and their lines are limited", async () => {
    const log = captureLog();
    const pool = openPool();
    const held = await Promise.all(Array.from({ length: 15 }, () => pool.connect()));
    postgresStore(pool);
    const ended = held.map((client) => new Promise((resolve) => client.on("end", resolve)));
    await endOtherConnections();
    await Promise.all(ended);
    for (const client of held) client.release();
    expect(log).toHaveLength(10);
  });
});

describeWith("redis-server")("when Redis goes away", () => {
  const server = shared(startRedis);

  test.for(["ioredis", "node-redis"])("an app whose %s has no listener says so, and goes on", async (client) => {
    const app = await startApp(client, server.url);
    expect(await app.deliver()).toBe(200);
    await server.crash();
    await expect
      .poll(() => app.output)
      .toContain("The connection to Redis has failed")
      .finally(server.start);
    await expect.poll(() => app.deliver()).toBe(200);
    expect(app.output).not.toContain("Unhandled");
  });
});

test("when an async logger rejects, its line goes to the console, and the app goes on", async () => {
  const app = await startApp("async logger");
  expect(await app.deliver({ secret: "another" })).toBe(401);
  await expect.poll(() => app.output).toMatch(/refused 401.*The logger failed on this line: the log server is away/);
  expect(await app.deliver()).toBe(200);
});

test("when an async now rejects, the request fails, and the app goes on", async () => {
  const app = await startApp("async now");
  expect(await app.deliver()).toBe(500);
  await expect.poll(() => app.output).toContain('"now" must give epoch milliseconds');
  expect(await app.get("/alive")).toBe("alive");
});

test("when an async probe rejects, an unsigned request is refused, and the app goes on", async () => {
  const app = await startApp("async probe");
  expect((await post(app.origin, { body: "{}" })).status).toBe(401);
  expect(await app.get("/alive")).toBe("alive");
});

test.for(["id", "type"])(
  "when a declaration's async %s rejects, the request fails, and the app goes on",
  async (name) => {
    const app = await startApp(`async ${name}`);
    const request = await sign({ provider: hmacProvider(ACME), secret: SECRET, body: "{}" });
    expect((await post(app.origin, request)).status).toBe(500);
    await expect.poll(() => app.output).toContain(`"${name}" function gave a promise`);
    expect(await app.get("/alive")).toBe("alive");
  },
);

test.for([
  ["about", 'The "about" function failed'],
  ["fields of about", 'It gave a promise as "subject"'],
  ["ignore", 'The "ignore" function failed'],
  ["backoffMs", 'The "backoffMs" function failed'],
])("when an inbox's async %s rejects, the delivery is stored, and the app goes on", async ([name, line]) => {
  const app = await startApp(`async ${name}`);
  expect(await app.deliver()).toBe(200);
  await expect.poll(() => app.output).toContain(line);
  expect(await app.get("/alive")).toBe("alive");
});
