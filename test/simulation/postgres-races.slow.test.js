import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { connectPostgres } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { describeWith, shared } from "../support/needs.js";
import { startPooler, startPostgres } from "../support/servers.js";
import * as product from "./inbox-product.js";
import { playOnPostgres } from "./postgres-races.js";
import { playMany } from "./schedules.js";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 2);

describeWith("postgres", "pgbouncer")("an inbox's races on Postgres", () => {
  const server = shared(startPostgres);
  let databases = 0;

  async function play(build, seed, { level = "READ COMMITTED", isPooled = false } = {}) {
    const admin = connectPostgres(server.url);
    const database = `races_${++databases}`;
    await admin.query(`CREATE DATABASE ${database}`);
    await admin.query(`ALTER DATABASE ${database} SET default_transaction_isolation = '${level}'`);
    await admin.end();
    const pooler = isPooled ? await startPooler(server, database) : undefined;
    const url = pooler?.url ?? server.url.replace(/postgres$/, database);
    return playOnPostgres(build, url, seed, level).finally(() => pooler?.stop());
  }

  test.each([
    ["directly", 0, {}],
    ["behind PgBouncer in transaction mode", 1, { isPooled: true }],
    ["under serializable isolation", 2, { level: "SERIALIZABLE" }],
  ])("replays, discards, erasures and a failover beside three workers break no rule, %s", async (_how, place, way) => {
    // A failover loses leases, which is logged.
    captureLog();
    const kinds = new Set();
    const note = (journal) => journal.map(({ kind }) => kinds.add(kind));
    await playMany((seed) => play(product, seed, way), FIRST_SEED + place * RUNS, RUNS, note);
    expect([...kinds]).toEqual(expect.arrayContaining(["INSERT", "UPDATE", "write", "replay"]));
  });

  test("it fails when a long tenant goes into the key of the hours whole", async () => {
    captureLog();
    const broken = await brokenProduct("inbox/src/storage/postgres/functions/receive.ts", "> 2000", "> 20000");
    await expect(play(broken, 1)).rejects.toThrow("answered 503");
  });
});
