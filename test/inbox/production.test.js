// `health`, `transaction` and `close` where the databases differ, or fail.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { webhook } from "hooklatch/fetch";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { postgresStore, sqliteStore } from "hooklatch/stores";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { captureLog, gate } from "../support/control.js";
import { emptyPostgres, emptySqlite } from "../support/empty-databases.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { scratch } from "../support/programs.js";
import { SECRET } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { spoolBench } from "../support/spool-bench.js";

const CRM = { name: "crm", provider: deskcomm() };
const codesOf = async (inbox, which) => (await inbox.health(which)).problems.map(({ code }) => code);

/** An inline endpoint whose handler runs `work` in the store's transaction. It gives the answer's status. */
function inline(store, work) {
  const hook = webhook({ ...CRM, secret: SECRET, store, ...QUIET }, async (delivery) => {
    await store.transaction(delivery, work);
    return new Response("done");
  });
  return async ({ headers, body }) => {
    const answer = hook(new Request("https://example.com/", { method: "POST", headers, body }));
    return answer.then(
      ({ status }) => status,
      () => 500,
    );
  };
}

describe("on SQLite", () => {
  test("after close() the file alone has every event", async () => {
    const folder = scratch();
    const db = new DatabaseSync(join(folder, "app.db"));
    onTestFinished(() => db.close());
    const inbox = sqliteInbox(db, CRM);
    const { send } = endpointOf(inbox);
    for (let sent = 0; sent < 20; sent++) await send(aboutLead(`${sent}`, "lead"));
    await inbox.close();
    copyFileSync(join(folder, "app.db"), join(folder, "alone.db"));
    expect(await sqliteInbox(new DatabaseSync(join(folder, "alone.db")), CRM).count()).toBe(20);
  });

  test("a connection that cannot write is the problem database, until it can", async () => {
    const db = emptySqlite();
    const inbox = db.inbox();
    await inbox.migrate();
    await db.apply("PRAGMA query_only = ON");
    expect((await inbox.health()).problems).toEqual([
      { code: "database", message: expect.stringContaining("cannot be written") },
    ]);
    await db.apply("PRAGMA query_only = OFF");
    expect(await codesOf(inbox)).toEqual([]);
  });

  test.each([
    ["an async function", async (db) => (await null) ?? db.exec("INSERT INTO sales VALUES (1)")],
    [
      "a function that gives a promise",
      (db) => db.exec("INSERT INTO sales VALUES (1)") ?? Promise.reject(new Error("late")),
    ],
  ])("transaction() refuses %s, and none of its writes stays", async (_name, work) => {
    const db = emptySqlite();
    await db.apply("CREATE TABLE sales (id)");
    const inbox = db.inbox();
    await endpointOf(inbox).send(aboutLead("a", "lead"));
    await inbox.workOnce((job) => inbox.transaction(job, work), QUIET);
    expect((await inbox.get("1")).history[0].error).toContain('"work" must be synchronous');
    expect(await db.query("SELECT * FROM sales")).toEqual([]);
  });

  test("a store's transaction() writes once, after a failure and a resend", async () => {
    const db = emptySqlite();
    await db.apply("CREATE TABLE sales (id)");
    let calls = 0;
    const send = inline(sqliteStore(db.client), (client) => {
      client.exec("INSERT INTO sales VALUES (1)");
      if (++calls === 1) throw new Error("no stock");
    });
    const request = aboutLead("a", "lead");
    expect([await send(request), await send(request), await send(request)]).toEqual([500, 200, 200]);
    expect(await db.query("SELECT * FROM sales")).toHaveLength(1);
  });
});

test("on SQLite, health() finds a tenant's last event by the index of tenants", async () => {
  const db = emptySqlite();
  const prepare = vi.spyOn(db.client, "prepare");
  await db.inbox().health({ tenant: "acme" });
  const [statement] = prepare.mock.calls.find(([text]) => text.includes("AS newest"));
  const plan = db.client.prepare(`EXPLAIN QUERY PLAN ${statement}`).all();
  expect(plan.map(({ detail }) => detail).join()).toContain("hooklatch_inbox_events_tenant");
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);

  async function withOneEvent() {
    const db = await emptyPostgres(server);
    await db.apply("CREATE TABLE sales (id int)");
    const inbox = db.inbox();
    await endpointOf(inbox).send(aboutLead("a", "lead"));
    return {
      db,
      /** Gives the error of one try. */
      async tryWith(work, options) {
        await inbox.workOnce((job) => inbox.transaction(job, work), { ...QUIET, ...options });
        return (await inbox.get("1")).history[0].error;
      },
    };
  }

  test("a store's transaction() writes once, after a failure and a resend", async () => {
    const db = await emptyPostgres(server);
    await db.apply("CREATE TABLE sales (id int)");
    let calls = 0;
    const send = inline(postgresStore(db.client), async (client) => {
      await client.query("INSERT INTO sales VALUES (1)");
      if (++calls === 1) throw new Error("no stock");
    });
    const request = aboutLead("a", "lead");
    expect([await send(request), await send(request), await send(request)]).toEqual([500, 200, 200]);
    expect(await db.query("SELECT * FROM sales")).toHaveLength(1);
  });

  test("an SQL error that the work swallows fails the try", async () => {
    const { tryWith } = await withOneEvent();
    expect(await tryWith((client) => client.query("SELECT 1/0").catch(() => {}))).toContain(
      "turns COMMIT into ROLLBACK",
    );
  });

  test("a connection that is lost while the work waits fails the try, and not the process", async () => {
    captureLog();
    const { db, tryWith } = await withOneEvent();
    const error = await tryWith(async (client) => {
      await client.query("INSERT INTO sales VALUES (1)");
      const ended = new Promise((resolve) => client.once("end", resolve));
      await db.query(`SELECT pg_terminate_backend(${client.processID})`);
      await ended;
    });
    expect(error).toMatch(/connection/i);
    expect(await db.query("SELECT * FROM sales")).toEqual([]);
  });

  test("work that hangs past maxHandlerMs lets go of its locks and its connection", async () => {
    const { db, tryWith } = await withOneEvent();
    const hang = (client) => client.query("INSERT INTO sales VALUES (1)").then(() => gate().opened);
    expect(await tryWith(hang, { maxHandlerMs: 300 })).toContain("maxHandlerMs");
    expect(await db.query("SELECT * FROM sales")).toEqual([]);
    await expect.poll(() => db.client.totalCount - db.client.idleCount).toBe(0);
  });

  test("work that hangs in SQL is cancelled when its signal aborts", async () => {
    const { db, tryWith } = await withOneEvent();
    const sleeping = "SELECT 1 FROM pg_stat_activity WHERE query = 'SELECT pg_sleep(600)'";
    expect(await tryWith((client) => client.query("SELECT pg_sleep(600)"), { maxHandlerMs: 500 })).toContain(
      "maxHandlerMs",
    );
    await expect.poll(() => db.query(sleeping)).toEqual([]);
  });

  test("slow transactions in every slot leave the default pool a connection for health()", async () => {
    const db = await emptyPostgres(server);
    const inbox = db.inbox();
    const { send } = endpointOf(inbox);
    for (let sent = 0; sent < 10; sent++) await send(aboutLead(`${sent}`, `${sent}`));
    const end = gate();
    let begun = 0;
    const working = inbox.workOnce((job) => inbox.transaction(job, () => ++begun && end.opened), QUIET);
    await expect.poll(() => begun).toBeGreaterThanOrEqual(8);
    const codes = await codesOf(inbox).finally(end.open);
    expect(codes).toEqual([]);
    expect(await working).toEqual({ handled: 10, failed: 0 });
  });

  test("with many tenants refused, no statement of health() is priced so high that Postgres would compile it", async () => {
    const db = await emptyPostgres(server);
    const inbox = db.inbox();
    await inbox.migrate();
    const now = Date.now();
    await db.query(`INSERT INTO @events (ref, inbox, key_hash, received_at, tenant, type, secret_index, body)
      SELECT n, 'crm', 'key ' || n, n, 'tenant ' || n % 200, 'x', 0, '' FROM generate_series(1, 50000) AS n`);
    await db.query(`INSERT INTO @refusals SELECT 'crm', ${Math.floor(now / 900_000)}, 'tenant ' || n, 'invalid_signature', 5, ${now}, ${now}
      FROM generate_series(0, 999) AS n`);
    await db.query("ANALYZE @events");
    const sent = vi.spyOn(pg.Client.prototype, "query");
    const { problems } = await inbox.health();
    const statements = sent.mock.calls.map(([given, values]) => ({
      text: given.text ?? given,
      values: given.values ?? values,
    }));
    sent.mockRestore();

    expect(problems.find(({ code }) => code === "refused").message).toMatch(/^At least 5,?000 requests/);
    expect(statements.some(({ text }) => text.includes("given_tenant"))).toBe(true);
    for (const { text, values } of statements) {
      const { rows } = await db.client.query(`EXPLAIN (FORMAT JSON) ${text}`, values);
      expect(rows[0]["QUERY PLAN"][0].Plan["Total Cost"], text).toBeLessThan(100_000);
    }
  });

  test("transaction() names completeIn for a client that is no pg pool", async () => {
    const inbox = postgresInbox({ query: async () => [] }, CRM);
    await expect(inbox.transaction({}, () => {})).rejects.toThrow(/a pg pool.*completeIn/);
  });

  test("in an outage health() has the spool, and close() says what is left and moves it once it can", async () => {
    const { receiver, goDown, comeBack, stored, log } = await spoolBench(server, DatabaseSync);
    const { inbox, send } = receiver();
    await send(aboutLead("before", "lead"));
    goDown();
    expect(await send(aboutLead("a", "lead"))).toEqual(STORED);
    expect((await inbox.health()).problems).toMatchObject([
      { code: "database" },
      { code: "spool", message: expect.stringContaining("1 delivery is") },
    ]);
    expect(JSON.stringify(await inbox.health({ tenant: "a" }))).not.toMatch(/1 delivery|127\.0\.0\.1/);
    expect(await inbox.close()).toEqual({ spooled: 1 });
    expect(log).toContainEqual(expect.stringContaining("still holds 1 acknowledged delivery"));

    comeBack();
    expect(await inbox.close()).toEqual({ spooled: 0 });
    expect(await stored()).toEqual(["before", "a"]);
  });
});

describeWith("postgres")("on a Postgres that fails", () => {
  const server = shared(startPostgres);
  let tables = 0;

  async function start() {
    captureLog();
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const another = () => postgresInbox(pool, { ...CRM, table: `failing_${tables}` });
    tables++;
    const inbox = another();
    await inbox.pause();
    return { pool, inbox, another, ...endpointOf(inbox) };
  }

  test("while it is read-only, this process has the failures, and afterwards every process has", async () => {
    const { pool, inbox, another, send } = await start();
    const setReadOnly = async (value) => {
      await pool.query(`ALTER SYSTEM SET default_transaction_read_only = ${value}`);
      await pool.query("SELECT pg_reload_conf()");
    };
    await setReadOnly("on");
    await expect.poll(() => codesOf(another())).toEqual(["database"]);
    expect((await send(aboutLead("a", "lead"))).status).toBe(503);
    expect(await codesOf(inbox)).toEqual(["database", "failing"]);

    await setReadOnly("off");
    await expect.poll(() => send(aboutLead("b", "lead"))).toEqual(STORED);
    await expect.poll(() => codesOf(another())).toEqual(["failing"]);
  });

  test("while it is stopped, health() has this process's refusals", async () => {
    const { inbox, send } = await start();
    await server.crash();
    await send({ headers: {}, body: "{}" });
    expect(await codesOf(inbox)).toEqual(["database", "refused"]);
    await server.start();
    await expect.poll(() => codesOf(inbox)).toEqual(["refused"]);
  });

  test("while it is frozen, health() still answers", async () => {
    const { inbox } = await start();
    server.freeze();
    const { problems } = await inbox.health().finally(server.thaw);
    expect(problems).toEqual([{ code: "database", message: expect.stringContaining("has not answered in 4 s") }]);
  });
});
