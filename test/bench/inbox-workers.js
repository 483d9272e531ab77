// The inbox's workers on Postgres, with synced commits: beside pg-boss, and in several processes.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { PgBoss } from "pg-boss";
import { connectPostgres } from "../support/clients.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { fillInbox } from "./fill-inbox.js";
import { median, printTable } from "./measure.js";

const [WAITING, SUBJECTS, SPAN_MS] = [50_000, 1000, 4000];
const inboxOn = (pool, table) => postgresInbox(pool, { name: "crm", provider: deskcomm(), table });

/** How many a second `count()` grows by, after a warm-up. */
async function rateOf(count) {
  await sleep(1000);
  const [before, startedAt] = [await count(), performance.now()];
  await sleep(SPAN_MS);
  return Math.round(((await count()) - before) / ((performance.now() - startedAt) / 1000));
}

let tables = 0;
async function filledInbox(pool) {
  const table = `workers_${++tables}`;
  await inboxOn(pool, table).migrate();
  const exec = (sql) => pool.query(sql);
  await fillInbox({ exec, bytes: (text) => `'${text}'::bytea` }, table, WAITING, SUBJECTS);
  await exec(`VACUUM ANALYZE ${table}_events, ${table}_states, ${table}_lanes`);
  return table;
}

async function ours(pool, concurrency) {
  let done = 0;
  const worker = inboxOn(pool, await filledInbox(pool)).work(() => {}, { concurrency, onOutcome: () => done++ });
  return rateOf(() => done).finally(worker.stop);
}

/** It fetches and completes in a loop of its own, since `work` rests between batches. */
async function theirs(boss, pool, batchSize) {
  const name = `queue_${batchSize}`;
  await boss.createQueue(name, { policy: "key_strict_fifo" });
  for (let from = 0; from < WAITING; from += 5000) {
    await boss.insert(
      name,
      Array.from({ length: 5000 }, (_, n) => ({
        data: { event: "lead.created" },
        singletonKey: `lead-${n % SUBJECTS}`,
      })),
    );
  }
  await pool.query("VACUUM ANALYZE");
  let [done, going] = [0, true];
  const loop = (async () => {
    while (going) {
      const jobs = await boss.fetch(name, { batchSize });
      if (jobs.length)
        await boss.complete(
          name,
          jobs.map(({ id }) => id),
        );
      done += jobs.length;
    }
  })();
  const rate = await rateOf(() => done);
  going = false;
  await loop.then(() => boss.deleteQueue(name));
  return rate;
}

const startWorker = (url, table) => fork(import.meta.filename, [url, table]);

async function inProcesses(url, pool, processes) {
  const table = await filledInbox(pool);
  const children = Array.from({ length: processes }, () => startWorker(url, table));
  await Promise.all(children.map((child) => once(child, "message")));
  const rate = await rateOf(() => inboxOn(pool, table).count({ state: "handled" }));
  await Promise.all(children.map((child) => child.kill() && once(child, "exit")));
  return rate;
}

async function acrossProcesses(url, pool) {
  const inbox = inboxOn(pool, "idle");
  await inbox.migrate();
  await fillInbox({ exec: (sql) => pool.query(sql), bytes: (text) => `'${text}'::bytea` }, "idle", 1, 1);
  const child = startWorker(url, "idle");
  const waits = [];
  for (let count = 0; count < 11; count++) {
    while ((await inbox.count({ state: "handled" })) === 0) await sleep(20);
    await sleep(count * 90);
    await inbox.replay({ state: "handled" });
    while ((await inbox.count({ state: "handled" })) === 0) await sleep(20);
    const [replay, attempt] = (await inbox.get("1")).history.slice(-2);
    waits.push(attempt.at - replay.at);
  }
  await (child.kill() && once(child, "exit"));
  return [`${median(waits)} ms`, `${Math.max(...waits)} ms`];
}

if (process.send) {
  inboxOn(connectPostgres(process.argv[2]), process.argv[3]).work(() => sleep(50));
  process.on("disconnect", () => process.exit()).send("working");
} else if (findProgram("postgres")) {
  const server = await startPostgres({ synced: true });
  const pool = connectPostgres(server.url);
  const boss = await new PgBoss(server.url).on("error", () => {}).start();
  try {
    const rates = [];
    for (const size of [10, 100, 500, 1000]) rates.push([size, await theirs(boss, pool, size), await ours(pool, size)]);
    printTable(
      "Events a second, in order, with 50,000 waiting over 1,000 subjects",
      ["Batch size or concurrency", "pg-boss", "hooklatch"],
      rates,
    );
    const scaling = [];
    for (const processes of [1, 2, 4]) scaling.push([processes, await inProcesses(server.url, pool, processes)]);
    const shares = scaling.map(([processes, rate]) => [processes, rate, (rate / processes / scaling[0][1]).toFixed(2)]);
    printTable("With a 50 ms handler", ["Processes", "Events a second", "Share of linear"], shares);
    printTable(
      "From new work to its handler in another process",
      ["Median", "Longest"],
      [await acrossProcesses(server.url, pool)],
    );
  } finally {
    await boss.stop({ graceful: false });
    await pool.end().then(server.stop);
  }
} else console.log("Skipped the inbox's workers: they need Postgres.");
