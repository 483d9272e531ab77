// How long `migrate()` takes on large tables of the released version, and how long receipts wait meanwhile. Commits are not
// synced, since the wait that matters here is for locks.
import { setTimeout as sleep } from "node:timers/promises";
import { startBeforeMigration } from "../faults/before-migration.js";
import { revisionOf } from "../faults/revision.js";
import { findProgram } from "../support/servers.js";
import { printTable } from "./measure.js";

const events = process.env.BENCH_SMALL ? 50_000 : 1_000_000;
const lanes = events / 5;
const SPAN_MS = 2000;

const millis = (ms) => `${Math.round(ms)} ms`;

async function measure(kind) {
  const tables = await startBeforeMigration(kind, { events, lanes });
  const load = tables.startLoad(tables.receivers.slice(0, 1));
  try {
    // The first span warms the released receiver up, and the second shows it undisturbed.
    await sleep(2 * SPAN_MS);
    const startedAt = performance.now();
    const migrating = tables.migrate();
    void load.sendTo(tables.receivers);
    await migrating;
    const migrationMs = performance.now() - startedAt;
    await sleep(SPAN_MS);
    await load.stop();
    const longestEnding = (from, to) =>
      millis(Math.max(...load.answers.map(({ sentAt, ms }) => (from <= sentAt + ms && sentAt + ms < to ? ms : 0))));
    return [
      await revisionOf(kind, tables.query),
      millis(migrationMs),
      longestEnding(startedAt - SPAN_MS, startedAt),
      longestEnding(startedAt, Infinity),
      `${load.refused().length} of ${load.answers.length}`,
    ];
  } finally {
    await load.stop().then(tables.stop);
  }
}

const rows = [["SQLite", ...(await measure("sqlite"))]];
if (findProgram("postgres")) rows.push(["Postgres", ...(await measure("postgres"))]);
printTable(
  `Migrating ${events.toLocaleString("en")} events in ${lanes.toLocaleString("en")} lanes, while both versions receive`,
  ["", "Revision reached", "migrate()", "Longest receipt before", "Longest during and after", "Refused"],
  rows,
);
