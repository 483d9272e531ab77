import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { DUPLICATE, post } from "../support/http.js";
import { describeWith, shared } from "../support/needs.js";
import { mustRun, ROOT, startProgram, userEnv } from "../support/programs.js";
import { fromDeskcomm, fromZazz, SECRET } from "../support/senders.js";
import { startPostgres, startRedis } from "../support/servers.js";

const start = (name, env) =>
  startProgram("node", [`examples/dist/${name}.js`], {
    env: { PORT: "0", DESKCOMM_SECRET: SECRET, ZAZZ_SECRET: SECRET, ...env },
  });

describeWith("postgres")("examples on Postgres", () => {
  const server = shared(startPostgres);

  test("exactly-once saves a lead once, although its process dies between the commit and the stored outcome", async () => {
    const [first, pool] = [await start("exactly-once", { DATABASE_URL: server.url }), connectPostgres(server.url)];
    onTestFinished(() => pool.end());
    await pool.query(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END';
      CREATE TRIGGER refuse BEFORE INSERT ON hooklatch_deliveries FOR EACH ROW WHEN (NEW.token IS NULL) EXECUTE FUNCTION refuse()`);
    const sent = fromDeskcomm({ data: { lead: { id: "l-1", title: "O'Brien" } } });
    expect((await post(`${first.origin}/hooks/crm`, sent)).status).toBe(200);
    first.child.kill("SIGKILL");
    await pool.query("DROP TRIGGER refuse ON hooklatch_deliveries; TRUNCATE hooklatch_deliveries");

    const second = await start("exactly-once", { DATABASE_URL: server.url });
    expect(await post(`${second.origin}/hooks/crm`, sent)).toMatchObject(DUPLICATE);
    expect((await pool.query("SELECT * FROM leads")).rows).toEqual([{ lead_id: "l-1", title: "O'Brien" }]);
  });

  test("the inbox example records each event once and in order, through a killed worker and a stopped one", async () => {
    const env = { DATABASE_URL: server.url, LEASE_MS: "2000" };
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    const rowsOf = async (text) => (await pool.query(text)).rows;
    const blocked = async () =>
      (await rowsOf("SELECT 1 FROM pg_locks WHERE relation = 'lead_history'::regclass AND NOT granted")).length;
    function startWorker() {
      const child = spawn("node", ["examples/dist/inbox/worker.js"], { cwd: ROOT, env: userEnv(env) });
      onTestFinished(() => void child.kill("SIGKILL"));
      const worker = { child, output: "", exited: once(child, "exit") };
      child.stdout.on("data", (chunk) => (worker.output += chunk));
      return worker;
    }

    await mustRun("node", ["examples/dist/inbox/migrate.js"], { env });
    const receiver = await start("inbox/receiver", env);
    const began = Date.now();
    const types = ["lead.created", "lead.assigned", "lead.won"];
    for (const [index, event] of [...types.entries()].reverse()) {
      const happened_at = new Date(began - 60_000 + index).toISOString();
      const body = JSON.stringify({ event, happened_at, data: { lead: { id: "l-1" } } });
      expect((await post(`${receiver.origin}/hooks/crm`, fromDeskcomm({ body }))).text).toBe('{"status":"stored"}');
    }
    receiver.child.kill("SIGTERM");
    expect(await receiver.exited).toEqual([0, null]);

    // The lock holds each handler in the middle of its transaction.
    const lock = await pool.connect();
    onTestFinished(() => lock.release(true));
    await lock.query("BEGIN; LOCK TABLE lead_history");
    const killed = startWorker();
    await expect.poll(blocked).toBe(1);
    killed.child.kill("SIGKILL");
    await killed.exited;
    // Postgres notices a lost client only once the statement ends.
    await rowsOf(
      "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE relation = 'lead_history'::regclass AND NOT granted",
    );
    await expect.poll(blocked).toBe(0);

    const stopped = startWorker();
    await expect.poll(blocked, { timeout: 60_000 }).toBe(1);
    stopped.child.kill("SIGTERM");
    await expect.poll(() => stopped.output).toContain("Stopping");
    await lock.query("COMMIT");
    expect(await stopped.exited).toEqual([0, null]);
    const history = async () =>
      (await rowsOf("SELECT type FROM lead_history ORDER BY position")).map((row) => row.type);
    expect(await history()).toEqual(["lead.created"]);

    startWorker();
    startWorker();
    await expect.poll(history, { timeout: 60_000 }).toEqual(types);
  });

  test("the pg-boss example works on the event", async () => {
    const app = await start("pg-boss", { DATABASE_URL: server.url });
    expect((await post(`${app.origin}/hooks/crm`, fromDeskcomm())).status).toBe(200);
    await expect.poll(() => app.output).toContain('Worked on "lead-1"');
  });
});

describeWith("redis-server")("examples on Redis", () => {
  const server = shared(startRedis);

  test("the BullMQ example works on the event", async () => {
    const app = await start("bullmq", { REDIS_URL: server.url });
    expect((await post(`${app.origin}/hooks/chat`, fromZazz({ id: "m-1" }))).status).toBe(200);
    await expect.poll(() => app.output).toContain('Worked on "message_received:m-1"');
  });
});
