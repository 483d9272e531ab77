// Times each screen of the page over a small inbox and a large one: node test/bench/page.js [events in the large one]
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { Hono } from "hono";
import { dashboard } from "hooklatch/dashboard/hono";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { connectPostgres } from "../support/clients.js";
import { findProgram, startPostgres } from "../support/servers.js";
import { interleave, printTable, timeEach } from "./measure.js";

const SIZES = [10_000, Number(process.argv[2] ?? 1_000_000)];
const SPAN_MS = 30 * 86_400_000;
const NOW = Date.now();

/** Thirty days of events, ten to a subject. Half are one tenant's, and the rest go round 10,000 others.
 * At any size, 2% are dead and 1% each waiting, retrying and discarded. */
function fillStatements(table, size, { blobOf, hourSlots }) {
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${size})`;
  const at = `${NOW - SPAN_MS} + n * ${Math.floor(SPAN_MS / size)}`;
  const tenant = "CASE n / 100 % 2 WHEN 1 THEN 'tenant-3' ELSE 'small-' || ((n / 200 * 10 + n / 10 % 10) % 10000) END";
  const state = `CASE n % 100 WHEN 0 THEN 'dead' WHEN 50 THEN 'dead' WHEN 7 THEN 'retrying' WHEN 8 THEN 'waiting'
    WHEN 9 THEN 'discarded' ELSE 'handled' END`;
  const body = blobOf(`'{"event":"lead.won","data":{"lead":{"id":"lead-' || (n / 10) || '","value_cents":150000}}}'`);
  return [
    `${numbers} INSERT INTO ${table}_events (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, secret_index, body)
      SELECT n, 'crm', 'key-' || n, ${at}, ${tenant}, 'id-' || n, 'lead.type' || (n % 7), 'lead-' || (n / 10), 'person-' || (n / 20), 0, ${body}
      FROM numbers`,
    `${numbers} INSERT INTO ${table}_states
        (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at, tries, last_try_at, handled_at, error)
      SELECT n, 'crm', ${tenant}, 'lane-' || (n / 10), ${state}, ${at}, ${at}, ${at}, 1, ${at},
        CASE WHEN ${state} = 'handled' THEN ${at} END, CASE WHEN n % 100 IN (0, 7, 50) THEN 'error-' || substr('abc', CAST(n / 100 % 3 + 1 AS integer), 1) END FROM numbers`,
    `INSERT INTO ${table}_hours SELECT inbox, received_at / 3600000, tenant, ref % ${hourSlots}, count(*) FROM ${table}_events
      WHERE received_at > ${NOW - 48 * 3_600_000} GROUP BY 1, 2, 3, 4`,
    `${numbers.replace(`< ${size}`, "< 1000")} INSERT INTO ${table}_refused (inbox, number, bytes_before, received_at, code, tenant, method, url, headers, body)
      SELECT 'crm', n, 0, ${NOW}, 'invalid_signature', ${tenant}, 'POST', '/hook', '{}', ${body} FROM numbers`,
  ];
}

/** Building the indexes after the rows is several times quicker. */
async function filledPage({ inboxOf, run, indexesOf, ...dialect }, size) {
  const table = `bench_${size}`;
  const inbox = inboxOf({ name: "crm", provider: deskcomm(), table, keepRefused: true });
  await inbox.migrate();
  const indexes = await indexesOf(table);
  for (const statement of [
    ...indexes.map(({ name }) => `DROP INDEX ${name}`),
    ...fillStatements(table, size, dialect),
    ...indexes.map(({ definition }) => definition),
  ])
    await run(statement);
  const authorize = (c) => (c.req.path === "/tenant" ? { access: "write", tenant: "tenant-3" } : "write");
  return new Hono().all("*", dashboard({ inboxes: [inbox], authorize }));
}

/** Each gives its address at a size, and some text that shows it worked. */
const SCREENS = {
  Overview: () => ["/", "error-b"],
  "Overview, one tenant": () => ["/tenant", "error-b"],
  Events: () => ["/?view=events", "cursor="],
  "Events, halfway back": (size) => [`/?view=events&cursor=${NOW - SPAN_MS / 2}-${size / 2}`, "cursor="],
  "Events, one type": () => ["/?view=events&type=lead.type3", "cursor="],
  "Events, one failure group": () => [
    `/?view=events&group=${createHash("sha256").update("error-b").digest("hex").slice(0, 16)}`,
    "cursor=",
  ],
  "Events, one tenant's handled": () => ["/tenant?view=events&state=handled", "cursor="],
  "An event": (size) => [`/?view=event&ref=${size / 2}`, "value_cents"],
  "A subject": (size) => [`/?view=subject&ref=${size / 2}`, "Holds up the rest"],
  Refused: () => ["/?view=refused", "1,000 requests"],
  "Search for an id": (size) => [`/?view=search&q=person-${size / 40}`, "Show all"],
  "Confirm erasing a person": (size) => [`/?view=confirm&change=erase&person=person-${size / 40}`, "Erase 20 events"],
};

async function measure(name, pages) {
  const rows = [];
  for (const [screen, addressAt] of Object.entries(SCREENS)) {
    const contenders = SIZES.map((size, index) => {
      const [address, expected] = addressAt(size);
      const load = async () => {
        const html = await (await pages[index].request(address)).text();
        if (!html.includes(expected)) throw new Error(`${screen} does not show "${expected}" at ${size} events.`);
      };
      return [size, () => timeEach(3, load)];
    });
    const results = await interleave(Object.fromEntries(contenders), { rounds: 15 });
    const times = SIZES.map((size) => `${(results[size].cost / 1000).toFixed(1)} ms`);
    rows.push([screen, ...times, results[SIZES[1]].ratio.toFixed(2)]);
  }
  printTable(
    `The page on ${name}`,
    ["Screen", ...SIZES.map((size) => `${size.toLocaleString("en")} events`), "Ratio"],
    rows,
  );
}

async function onSqlite() {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-page-"));
  try {
    const pages = [];
    for (const size of SIZES) {
      const db = new DatabaseSync(join(folder, `${size}.db`));
      db.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
      const indexes = "SELECT name, sql AS definition FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL";
      const database = {
        inboxOf: (options) => sqliteInbox(db, options),
        run: (statement) => db.exec(statement),
        indexesOf: () => db.prepare(indexes).all(),
        blobOf: (text) => `CAST(${text} AS BLOB)`,
        hourSlots: 1,
      };
      pages.push(await filledPage(database, size));
    }
    await measure("SQLite", pages);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function onPostgres() {
  const server = await startPostgres();
  const pool = connectPostgres(server.url);
  try {
    const indexes = `SELECT indexname AS name, indexdef AS definition FROM pg_indexes
      WHERE starts_with(tablename, $1 || '_') AND indexdef NOT LIKE '%UNIQUE%'`;
    const database = {
      inboxOf: (options) => postgresInbox(pool, options),
      run: (statement) => pool.query(statement),
      indexesOf: async (table) => (await pool.query(indexes, [table])).rows,
      blobOf: (text) => `convert_to(${text}, 'UTF8')`,
      hourSlots: 16,
    };
    const pages = [];
    for (const size of SIZES) pages.push(await filledPage(database, size));
    await pool.query("VACUUM ANALYZE");
    await measure("Postgres", pages);
  } finally {
    await pool.end();
    await server.stop();
  }
}

await onSqlite();
if (findProgram("postgres")) await onPostgres();
else console.log("\nSkipped Postgres, which is not installed.");
