// How long `migrate()` takes on large tables of the released version, and how long receipts wait meanwhile. Commits are not
// synced, since the wait that matters here is for locks.
import { setTimeout as sleep } from "node:timers/promises";
import { LATEST_REVISION } from "hooklatch/inbox/internal";
import { startBeforeMigration } from "../faults/before-migration.js";
import { revisionOf } from "../faults/revision.js";
import { RELEASED } from "../support/released-build.js";
import { findProgram } from "../support/servers.js";
import { printTable } from "./measure.js";

const events = process.env.BENCH_SMALL ? 50_000 : 1_000_000;
const SPAN_MS = 2000;
const GIVE_UP_MS = 120_000;

const millis = (ms) => `${Math.round(ms)} ms`;

/** On Postgres the present version's first delivery sets the migration off. On SQLite an upgrade is a restart, so it has no load. */
async function onPostgres() {
  const tables = await startBeforeMigration("postgres", { events });
  const load = tables.startLoad();
  let presentLoad;
  try {
    // The first span warms the receiver up, and the second shows it undisturbed.
    await sleep(2 * SPAN_MS);
    const startedAt = performance.now();
    presentLoad = tables.startLoad(tables.present);
    while ((await revisionOf("postgres", tables.query)) < LATEST_REVISION) {
      if (performance.now() - startedAt > GIVE_UP_MS) throw new Error("The migration has not ended.");
      await sleep(20);
    }
    const migrationMs = performance.now() - startedAt;
    await sleep(SPAN_MS);
    await Promise.all([load.stop(), presentLoad.stop()]);
    const longestEnding = ({ answers }, from, to = Infinity) =>
      millis(Math.max(...answers.map(({ sentAt, ms }) => (from <= sentAt + ms && sentAt + ms < to ? ms : 0))));
    return [
      millis(migrationMs),
      longestEnding(load, startedAt - SPAN_MS, startedAt),
      longestEnding(load, startedAt),
      longestEnding(presentLoad, startedAt),
      `${load.refused().length + presentLoad.refused().length} of ${load.answers.length + presentLoad.answers.length}`,
    ];
  } finally {
    await Promise.all([load.stop(), presentLoad?.stop()]).then(tables.stop);
  }
}

async function onSqlite() {
  const tables = await startBeforeMigration("sqlite", { events });
  const startedAt = performance.now();
  try {
    await tables.migrate();
    return [millis(performance.now() - startedAt), "", "", "", ""];
  } finally {
    await tables.stop();
  }
}

const rows = [["SQLite", ...(await onSqlite())]];
if (findProgram("postgres")) rows.push(["Postgres", ...(await onPostgres())]);
printTable(
  `Migrating ${events.toLocaleString("en")} events of ${RELEASED}, a fifth of them unfinished`,
  [
    "",
    "The migration",
    "Longest receipt before",
    `Longest in ${RELEASED}`,
    "Longest in the present version",
    "Refused",
  ],
  rows,
);
