// Times each screen of the page, and `health()`, over a small inbox and a large one: node test/bench/page.js [events in the large one]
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

const SIZES = [10_000, Number(process.argv[2] ?? (process.env.BENCH_SMALL ? 50_000 : 1_000_000))];
const SPAN_MS = 30 * 86_400_000;
const HOUR_MS = 3_600_000;
const NOW = Date.now();

/** Thirty days of events, ten to a subject. Half are one tenant's, and the rest go round 10,000 others.
 * At any size, 2% are dead and 1% each waiting, retrying and discarded. */
function fillStatements(table, size, { blobOf, hourSlots }) {
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${size})`;
  const at = `${NOW - SPAN_MS} + n * ${Math.floor(SPAN_MS / size)}`;
  const tenant = "CASE n / 100 % 2 WHEN 1 THEN 'tenant-3' ELSE 'small-' || ((n / 200 * 10 + n / 10 % 10) % 10000) END";
  const state = `CASE n % 100 WHEN 0 THEN 'dead' WHEN 50 THEN 'dead' WHEN 7 THEN 'retrying' WHEN 8 THEN 'waiting'
    WHEN 9 THEN 'discarded' ELSE 'handled' END`;
  const body = blobOf(
    `'{"event":"lead.won","data":{"lead":{"id":"lead-' || (n / 10) || '","title":"A quote","value_cents":150000}}}'`,
  );
  return [
    `${numbers} INSERT INTO ${table}_events (ref, inbox, key_hash, received_at, tenant, id, type, subject, person, secret_index, body)
      SELECT n, 'crm', 'key-' || n, ${at}, ${tenant}, 'id-' || n, 'lead.type' || (n % 7), 'lead-' || (n / 10), 'person-' || (n / 20), 0, ${body}
      FROM numbers`,
    `${numbers} INSERT INTO ${table}_states
        (ref, inbox, tenant_start, lane, state, happened_at, received_at, changed_at, tries, last_try_at, handled_at, error)
      SELECT n, 'crm', ${tenant}, 'lane-' || (n / 10), ${state}, ${at}, ${at}, ${at}, 1, ${at},
        CASE WHEN ${state} = 'handled' THEN ${at} END, CASE WHEN n % 100 IN (0, 7, 50) THEN 'error-' || substr('abc', CAST(n / 100 % 3 + 1 AS integer), 1) END FROM numbers`,
    `INSERT INTO ${table}_hours SELECT inbox, received_at / 3600000, tenant, ref % ${hourSlots}, count(*) FROM ${table}_events
      WHERE received_at > ${NOW - 15 * 24 * HOUR_MS} GROUP BY 1, 2, 3, 4`,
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
  const app = new Hono().all("*", dashboard({ inboxes: [inbox], authorize }));
  return { app, inbox, run: (statement) => run(statement.replaceAll("@", `${table}_`)) };
}

/** Each gives its address at a size, and some text that shows it worked. */
const SCREENS = {
  Overview: () => ["/", "error-b"],
  "Overview, one tenant": () => ["/tenant", "error-b"],
  Events: () => ["/?view=events", "A quote"],
  "Events of a tenant, with its pause": () => ["/?view=events&tenant=small-7", "Pause tenant"],
  "Events, halfway back": (size) => [`/?view=events&cursor=${NOW - SPAN_MS / 2}-${size / 2}`, "cursor="],
  "Events, one type": () => ["/?view=events&type=lead.type3", "cursor="],
  "Events, one failure group": () => [
    `/?view=events&group=${createHash("sha256").update("error-b").digest("hex").slice(0, 16)}`,
    "cursor=",
  ],
  "Events, one tenant's handled": () => ["/tenant?view=events&state=handled", "cursor="],
  "An event": (size) => [`/?view=event&ref=${size / 2}`, "value_cents"],
  "A subject": (size) => [`/?view=subject&ref=${size / 2}`, "Holds up the rest"],
  "The result of a replay of 2,000": () => ["/?view=result&refs=5*2000", "2,000 events stand"],
  Refused: () => ["/?view=refused", "1,000 requests"],
  "Search for an id": (size) => [`/?view=search&q=person-${size / 40}`, "Show all"],
  "Search for a pasted link": (size) => [
    `/?view=search&q=https://crm.example/leads/lead-${size / 20}`,
    "Open the subject",
  ],
  "Confirm a discard": (size) => [`/?view=confirm&change=discard&person=person-${size / 40}`, "Discard 3 events"],
  "Erase a person, empty": () => ["/?view=erase", "Look in every inbox"],
  // A search for a value also reads the bodies, under a time limit of its own.
  "Erase a person, from an event": (size) => [`/?view=erase&ref=${size / 2 + 100}`, "Erase all 20 events"],
};

/** What `health()` is timed in, one after another: the statements that bring each about, and the problems that it must find. */
const CONDITIONS = {
  healthy: { statements: ["UPDATE @states SET state = 'discarded' WHERE inbox = 'crm' AND state = 'dead'"], codes: "" },
  "10,000 tenants refused": {
    statements: [
      `WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 39999)
        INSERT INTO @refusals (inbox, quarter, tenant_key, code, refused, first_at, last_at)
        SELECT 'crm', ${Math.floor(NOW / 900_000)} - n / 10000, 'small-' || (n % 10000), 'invalid_signature', 5,
          ${NOW} - n / 10000 * 900000, ${NOW} - n / 10000 * 900000 FROM numbers`,
    ],
    codes: "refused",
  },
  silent: {
    statements: [
      "DELETE FROM @refusals",
      ...["states", "events"].map(
        (table) => `DELETE FROM @${table} WHERE inbox = 'crm' AND received_at > ${NOW - 6 * HOUR_MS}`,
      ),
      `DELETE FROM @hours WHERE hour > ${Math.floor(NOW / HOUR_MS) - 6}`,
    ],
    codes: "silent",
  },
  "silent, with more failures than are read": {
    statements: [
      `UPDATE @states SET state = CASE ref % 2 WHEN 0 THEN 'dead' ELSE 'retrying' END, error = 'No plan for lead ' || ref
        WHERE ref <= 24000 AND state = 'handled'`,
    ],
    codes: "silent,dead",
  },
};

async function rowOf(label, pages, load) {
  const contenders = SIZES.map((size, index) => [size, () => timeEach(3, () => load(pages[index], size))]);
  const results = await interleave(Object.fromEntries(contenders), { rounds: process.env.BENCH_SMALL ? 3 : 15 });
  const times = SIZES.map((size) => `${(results[size].cost / 1000).toFixed(1)} ms`);
  return [label, ...times, results[SIZES[1]].ratio.toFixed(2)];
}

function screenRow(screen, pages, addressAt) {
  return rowOf(screen, pages, async ({ app }, size) => {
    const [address, expected] = addressAt(size);
    const html = await (await app.request(address)).text();
    if (!html.includes(expected)) throw new Error(`${screen} does not show "${expected}" at ${size} events.`);
  });
}

async function measure(name, pages) {
  const rows = [];
  for (const [screen, addressAt] of Object.entries(SCREENS)) rows.push(await screenRow(screen, pages, addressAt));
  for (const [condition, { statements, codes }] of Object.entries(CONDITIONS)) {
    for (const { run } of pages) for (const statement of statements) await run(statement);
    const check = async ({ inbox }, size) => {
      const found = (await inbox.health()).problems.map(({ code }) => code).join();
      if (found !== codes) throw new Error(`health() finds "${found}" and not "${codes}" at ${size} events.`);
    };
    rows.push(await rowOf(`health(), ${condition}`, pages, check));
    rows.push(await screenRow(`Overview, ${condition}`, pages, () => ["/", "Failures by error"]));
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
      WHERE starts_with(tablename, $1 || '_') AND indexname NOT IN (SELECT conname FROM pg_constraint) AND indexdef NOT LIKE '%UNIQUE%'`;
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
