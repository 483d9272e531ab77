// The rate of work as tenants and events grow, with handlers that do nothing, at the default concurrency.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { connectPostgres } from "../support/clients.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { fillInbox } from "./fill-inbox.js";
import { interleave, micros, printTable } from "./measure.js";
import { present, released } from "./versions.js";

const [LARGE, SUBJECTS, TIMED] = [process.env.BENCH_SMALL ? 50_000 : 1_000_000, 10_000, 1000];
const OTHERS = "tenant_start <> 't0'";

/** Tenant `t0` always has a tenth of the subjects. `prepare` gets a function that runs SQL in which `@` stands for the stem. */
const CASES = {
  "No tenants": {},
  [`No tenants, ${released.label}`]: { version: released },
  "1 tenant": { tenants: 1 },
  "100 tenants": { tenants: 100 },
  "9,001 tenants": { tenants: 9001 },
  "9,001 tenants, each capped at 1": { tenants: 9001, options: { concurrencyPerTenant: 1 } },
  "9,001 tenants, all but one paused": {
    tenants: 9001,
    prepare: (run) =>
      run(
        `INSERT INTO @paused_tenants (inbox, tenant_key, tenant) SELECT DISTINCT inbox, tenant_start, tenant_start FROM @states WHERE ${OTHERS}`,
      ),
  },
  "9,001 tenants, all but one waiting to retry": {
    tenants: 9001,
    async prepare(run) {
      const tomorrow = Date.now() + 86_400_000;
      await run(`UPDATE @states SET state = 'retrying', next_try_at = ${tomorrow} WHERE ${OTHERS}`);
      await run(
        `UPDATE @lanes SET status = 'later', due_at = ${tomorrow} WHERE lane IN (SELECT lane FROM @states WHERE ${OTHERS})`,
      );
    },
  },
  [`9,001 tenants, ${LARGE.toLocaleString("en")} events`]: { tenants: 9001, events: LARGE },
};

async function contender(db, table, { version = present, tenants, events = 100_000, prepare, options }) {
  const inbox = version.inboxOn(db, table);
  await inbox.migrate();
  const tenantOf =
    tenants && `'t' || CASE WHEN i % 10 = 0 THEN 0 ELSE (i % ${SUBJECTS} - i % ${SUBJECTS} / 10) % ${tenants} END`;
  await fillInbox(db, table, events, SUBJECTS, tenantOf);
  await prepare?.((sql) => db.query(sql.replaceAll("@", `${table}_`)));
  return async () => {
    let [done, worker] = [0];
    const startedAt = performance.now();
    await new Promise((resolve) => {
      worker = inbox.work(() => {}, { ...options, onOutcome: () => ++done === TIMED && resolve() });
    });
    const cost = ((performance.now() - startedAt) * 1000) / TIMED;
    await worker.stop();
    return cost;
  };
}

async function measure(title, db) {
  const contenders = {};
  for (const [index, [name, plan]] of Object.entries(CASES).entries())
    contenders[name] = await contender(db, `turns_${index}`, plan);
  const results = await interleave(contenders, { rounds: 7 });
  const rows = Object.entries(results).map(([name, { cost, ratio }]) => [name, micros(cost), ratio.toFixed(2)]);
  printTable(`${title}: an event, with 100,000 waiting over 10,000 subjects`, ["", "Time", "Ratio"], rows);
}

const folder = mkdtempSync(join(tmpdir(), "hooklatch-turns-"));
const file = new DatabaseSync(join(folder, "inbox.db"));
file.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
try {
  await measure("SQLite", { kind: "sqlite", client: file, query: async (sql) => file.exec(sql) });
} finally {
  rmSync(folder, { recursive: true });
}
if (findProgram("postgres")) {
  const server = await startPostgres({ synced: true });
  const pool = connectPostgres(server.url);
  await measure("Postgres", { kind: "postgres", client: pool, query: (sql) => pool.query(sql) }).finally(() =>
    pool.end().then(server.stop),
  );
} else console.log("Skipped Postgres, which is not installed.");
