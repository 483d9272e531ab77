import { expect, test } from "vitest";
import { brokenProduct } from "../support/broken-build.js";
import { connectPostgres } from "../support/clients.js";
import { captureLog } from "../support/control.js";
import { describeWith, shared } from "../support/needs.js";
import { startPostgres } from "../support/servers.js";
import * as product from "./inbox-product.js";
import { playOnPostgres } from "./postgres-races.js";
import { playMany } from "./schedules.js";

describeWith("postgres")("an inbox's races on Postgres", () => {
  const server = shared(startPostgres);
  let databases = 0;

  async function play(build, seed) {
    const [admin, name] = [connectPostgres(server.url), `races_${++databases}`];
    await admin.query(`CREATE DATABASE ${name}`).finally(() => admin.end());
    return playOnPostgres(build, server.url.replace(/postgres$/, name), seed);
  }

  test("replays, discards, erasures and a failover beside three workers break no rule", async () => {
    // A failover loses leases, which is logged.
    captureLog();
    const kinds = new Set();
    const note = (journal) => journal.map(({ kind }) => kinds.add(kind));
    await playMany((seed) => play(product, seed), Number(process.env.SEED ?? 1), Number(process.env.RUNS ?? 5), note);
    expect([...kinds]).toEqual(expect.arrayContaining(["INSERT", "UPDATE", "write", "replay"]));
  });

  test("it fails when a long tenant goes into the key of the hours whole", async () => {
    captureLog();
    const broken = await brokenProduct("inbox/src/storage/migrations/postgres-2.ts", "> 2000", "> 20000");
    await expect(play(broken, 1)).rejects.toThrow("answered 503");
  });
});
