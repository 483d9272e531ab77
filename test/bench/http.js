import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RELEASED, releasedBuild } from "../support/released-build.js";
import { findProgram, startPostgres, startRedis } from "../support/servers.js";
import { load, newRequests, toWire } from "./load.js";
import { interleave, micros, printTable, ratioBetween } from "./measure.js";

async function startServer(settings, count) {
  const child = fork(join(import.meta.dirname, "http-server.js"), [JSON.stringify(settings)]);
  const [port] = await once(child, "message");
  const usage = async () => (await once(child.send("usage") && child, "message"))[0];
  async function round() {
    const requests = newRequests(count).map((request) => toWire(request));
    const before = await usage();
    await load(port, requests, settings.kind === "memory");
    const after = await usage();
    if (after.handled - before.handled !== count) throw new Error("Not every request was handled.");
    return (after.cpu - before.cpu) / count;
  }
  return { round, stop: () => child.disconnect() };
}

function startFolder() {
  const url = mkdtempSync(join(tmpdir(), "hooklatch-bench-"));
  return { url, stop: () => rmSync(url, { recursive: true }) };
}

const KINDS = [
  ["memory", 4000],
  ["sqlite", 600, undefined, startFolder],
  ["redis", 2500, "redis-server", () => startRedis({ durable: false })],
  ["postgres", 800, "postgres", startPostgres],
].filter(([kind]) => [kind, undefined].includes(process.argv[2]));

const build = await releasedBuild();
const rows = [];
for (const [kind, count, program, start] of KINDS) {
  if (program && !findProgram(program)) {
    console.log(`Skipped ${kind}: it needs ${program}.`);
    continue;
  }
  const backend = await start?.();
  try {
    for (const framework of ["express", "fastify", "hono"]) {
      const byHand = await startServer({ framework, kind, url: backend?.url }, count);
      const ours = await startServer({ framework, kind, url: backend?.url, ours: true }, count);
      const released = await startServer({ framework, kind, url: backend?.url, ours: true, build }, count);
      const contenders = { byHand: byHand.round, ours: ours.round, released: released.round };
      const result = await interleave(contenders, { rounds: 9, warmUp: 6 });
      rows.push([
        kind,
        framework,
        micros(result.byHand.cost),
        micros(result.ours.cost),
        (1 / result.ours.ratio).toFixed(2),
        ratioBetween(result.released, result.ours).toFixed(2),
      ]);
      for (const server of [byHand, ours, released]) server.stop();
    }
  } finally {
    await backend?.stop();
  }
}
printTable(
  "HTTP: the server's CPU time for each 1 kB delivery",
  ["Store", "Framework", "By hand", "hooklatch", "Rate, to by hand", `Rate, to ${RELEASED}`],
  rows,
);
