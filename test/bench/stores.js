import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { memoryStore, postgresStore, sqliteStore } from "hooklatch/stores";
import { connectPostgres } from "../support/clients.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { interleave, micros, printTable, timeEach } from "./measure.js";

const MONTH_MS = 30 * 86_400_000;
// Made as the receiver makes it.
const newKey = () => ["deskcomm", "", randomUUID()].join(":");

function heapUsed() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

function pass(store, keys) {
  const startedAt = performance.now();
  for (const key of keys) {
    store.claim(key, "token", 10_000);
    store.complete(key, MONTH_MS);
  }
  return ((performance.now() - startedAt) * 1000) / keys.length / 2;
}

async function memory() {
  console.warn = () => {};
  const cases = {
    "50,000 ids": [50_000, 50_000],
    "500,000 ids": [500_000, 500_000],
    "500,000, after 5 million": [500_000, 5_000_000],
  };
  const [contenders, bytes] = [{}, {}];
  for (const [name, [maxEntries, passed]] of Object.entries(cases)) {
    const before = heapUsed();
    const store = memoryStore({ maxEntries });
    for (let done = 0; done < passed; done++) pass(store, [newKey()]);
    bytes[name] = Math.round((heapUsed() - before) / maxEntries);
    contenders[name] = () => pass(store, Array.from({ length: 100_000 }, newKey));
  }
  const result = await interleave(contenders, { rounds: 15 });
  const rows = Object.entries(result).map(([name, { cost, ratio }]) => [
    name,
    micros(cost),
    ratio.toFixed(2),
    bytes[name],
  ]);
  printTable("Memory store, full", ["Holding", "Each call", "Ratio", "Heap bytes for each id"], rows);
}

/** `fill(table, count, prefix, expired)` inserts handled ids. */
async function sql(name, open, fill) {
  const [claims, prunes] = [{}, {}];
  for (const rows of [10_000, 1_000_000]) {
    const table = `rows_${rows}`;
    const store = open({ table });
    await store.migrate();
    await fill(table, rows, false);
    claims[rows] = async () => {
      const keys = Array.from({ length: 200 }, newKey);
      const cost = await timeEach(keys.length, (index) => store.claim(keys[index], "token", 600_000));
      for (const key of keys) await store.release(key, "token");
      return cost;
    };
    prunes[rows] = async () => {
      // One row short of a full step, so that prune() takes exactly one.
      await fill(table, 63, true);
      return timeEach(1, async () => (await store.prune()) === 63 || Promise.reject(new Error("Rows were left.")));
    };
  }
  const row = async (what, contenders) => {
    const { 10000: small, 1000000: large } = await interleave(contenders, { rounds: 21 });
    return [name, what, micros(small.cost), micros(large.cost), large.ratio.toFixed(2)];
  };
  return [await row("claim", claims), await row("prune step", prunes)];
}

async function sqlite() {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-bench-"));
  const db = new DatabaseSync(join(folder, "ids.db"));
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  const fill = (table, count, expired) =>
    db.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
      INSERT INTO ${table} SELECT 'deskcomm::' || lower(hex(randomblob(18))), NULL, ${expired ? 0 : Date.now() + MONTH_MS} + i FROM n`);
  return sql("SQLite", (options) => sqliteStore(db, options), fill).finally(() => rmSync(folder, { recursive: true }));
}

async function postgres() {
  if (!findProgram("postgres")) return [["Postgres", "skipped: it is not installed", "", "", ""]];
  const server = await startPostgres();
  const pool = connectPostgres(server.url);
  const fill = (table, count, expired) =>
    pool.query(`INSERT INTO ${table} SELECT 'deskcomm::' || gen_random_uuid(), NULL, now() ${expired ? "-" : "+"} interval '30 days'
      FROM generate_series(1, ${count}); ${expired ? "" : `ANALYZE ${table}`}`);
  return sql("Postgres", (options) => postgresStore(pool, options), fill).finally(() => pool.end().then(server.stop));
}

await memory();
printTable(
  "SQL stores",
  ["Store", "Call", "10,000 rows", "1 million rows", "Ratio"],
  [...(await sqlite()), ...(await postgres())],
);
