// The inbox's workers on Postgres, with synced commits: beside pg-boss and the released version, and in several processes.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PgBoss } from "pg-boss";
import { connectPostgres } from "../support/clients.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { fillInbox } from "./fill-inbox.js";
import { interleave, median, printTable } from "./measure.js";
import { present, released } from "./versions.js";

const [WAITING, SUBJECTS, WARM_UP_MS, SPAN_MS] = [50_000, 1000, 500, 2000];
const QUICK_SIZE = Number(process.env.BENCH_QUICK);

const databaseOf = (pool) => ({ kind: "postgres", client: pool, query: (sql) => pool.query(sql) });
const inboxOn = (pool, table, version = present) => version.inboxOn(databaseOf(pool), table);

/** How many a second `count()` grows by, after a warm-up. */
async function rateOf(count) {
  await sleep(WARM_UP_MS);
  const [before, startedAt] = [await count(), performance.now()];
  await sleep(SPAN_MS);
  const after = await count();
  if (after >= WAITING) throw new Error("The backlog ran out before the time did. Raise WAITING.");
  return Math.round((after - before) / ((performance.now() - startedAt) / 1000));
}

let tables = 0;
async function filledInbox(pool, version) {
  const table = `workers_${++tables}`;
  await inboxOn(pool, table, version).migrate();
  await fillInbox(databaseOf(pool), table, WAITING, SUBJECTS);
  return table;
}

async function ours(version, pool, concurrency) {
  let done = 0;
  const table = await filledInbox(pool, version);
  const worker = inboxOn(pool, table, version).work(() => {}, { concurrency, onOutcome: () => done++ });
  const rate = await rateOf(() => done).finally(worker.stop);
  // Otherwise autovacuum would clean these tables during another contender's turn.
  await pool.query(`TRUNCATE ${table}_events, ${table}_states, ${table}_lanes`);
  return rate;
}

/** It fetches and completes in a loop of its own, since `work` rests between batches. */
async function theirs(url, pool, batchSize) {
  // Like the inbox, it gets fresh tables for each turn. A turn is too short to need its upkeep, which can deadlock with VACUUM.
  const boss = await new PgBoss({ connectionString: url, supervise: false }).on("error", () => {}).start();
  const name = "queue";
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
  await loop.then(() => boss.stop({ graceful: false }));
  await pool.query("DROP SCHEMA pgboss CASCADE");
  return rate;
}

/** Each turn starts from a fresh backlog. A contender's cost is the seconds that an event takes. */
async function sideBySide(url, pool, size) {
  const contenders = {
    present: async () => 1 / (await ours(present, pool, size)),
    released: async () => 1 / (await ours(released, pool, size)),
    pgBoss: async () => 1 / (await theirs(url, pool, size)),
  };
  const results = Object.values(await interleave(contenders, { rounds: QUICK_SIZE ? 3 : 5, warmUp: 0 }));
  return [
    size,
    ...results.map(({ cost }) => Math.round(1 / cost)),
    ...results.slice(1).map(({ ratio }) => ratio.toFixed(2)),
  ];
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
  await fillInbox(databaseOf(pool), "idle", 1, 1);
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

async function measureProcesses(url, pool) {
  const scaling = [];
  for (const processes of [1, 2, 4]) scaling.push([processes, await inProcesses(url, pool, processes)]);
  const shares = scaling.map(([processes, rate]) => [processes, rate, (rate / processes / scaling[0][1]).toFixed(2)]);
  printTable("With a 50 ms handler", ["Processes", "Events a second", "Share of linear"], shares);
  printTable(
    "From new work to its handler in another process",
    ["Median", "Longest"],
    [await acrossProcesses(url, pool)],
  );
}

if (process.send) {
  inboxOn(connectPostgres(process.argv[2]), process.argv[3]).work(() => sleep(50));
  process.on("disconnect", () => process.exit()).send("working");
} else if (findProgram("postgres")) {
  const server = await startPostgres({ synced: true });
  const pool = connectPostgres(server.url);
  try {
    const rates = [];
    for (const size of QUICK_SIZE ? [QUICK_SIZE] : [10, 100, 500, 1000])
      rates.push(await sideBySide(server.url, pool, size));
    printTable(
      "Events a second, in order, with 50,000 waiting over 1,000 subjects",
      [
        "Batch size or concurrency",
        "hooklatch",
        released.label,
        "pg-boss",
        `Speed against ${released.label}`,
        "Speed against pg-boss",
      ],
      rates,
    );
    if (!QUICK_SIZE) await measureProcesses(server.url, pool);
  } finally {
    await pool.end().then(server.stop);
  }
} else console.log("Skipped the inbox's workers: they need Postgres.");
