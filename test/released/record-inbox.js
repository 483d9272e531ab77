// Runs inbox-story.js on the builds of versions 0.2.0 and 0.3.0, and writes what they have stored to the files inbox-2.*.sql, which
// never change. It needs test/compat to be set up: `node test/released/record-inbox.js FOLDER`.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { startHostObject } from "../compat/durable/start-host.js";
import { connectPostgres } from "../support/clients.js";
import { importFrom, releasedBuild } from "../support/released-build.js";
import { startPostgres } from "../support/servers.js";
import { inboxHost } from "./inbox-host.js";
import { beforeRevision2, duringOutage, onRevision2 } from "./inbox-story.js";

const VERSION_0_2 = await releasedBuild("92aadef");
const VERSION_0_3 = await releasedBuild("e1f695c");

/** `open` gets that build's `hooklatch/inbox`, and an inbox's options. */
async function hostOf(build, open, query) {
  const entries = await Promise.all(
    ["inbox", "fetch", "providers"].map((one) => importFrom(build, `hooklatch/${one}`)),
  );
  const library = Object.assign({}, ...entries);
  return inboxHost(library, (options) => open(library, options), query);
}

function literal(value, asBytes) {
  if (value === null || typeof value === "number") return String(value ?? "NULL");
  if (typeof value === "string") return `'${value.replaceAll("'", "''")}'`;
  return asBytes(literal(Buffer.from(value).toString()));
}

async function insertsOf(query, tables, asBytes) {
  const inserts = [];
  for (const { name } of tables) {
    const rows = await query(`SELECT * FROM ${name} ORDER BY 1`);
    const lines = rows.map((row) => Object.values(row).map((value) => literal(value, asBytes)));
    if (rows.length === 0) continue;
    const values = lines.map((line) => `(${line.join(", ")})`).join(",\n");
    inserts.push(`DELETE FROM ${name}`, `INSERT INTO ${name} (${Object.keys(rows[0]).join(", ")}) VALUES\n${values}`);
  }
  return inserts;
}

function write(name, schema, rows) {
  const text = (statements) => statements.map((statement) => `${statement};\n`).join("");
  const heading = "-- What commit e1f695c stored. record-inbox.js wrote this file, and it never changes.";
  const script = `${heading}\n${text(schema)}-- The rows at ${Date.now()}.\n${text(rows)}`;
  writeFileSync(join(process.argv[2], `inbox-2.${name}.sql`), script, { flag: "wx" });
}

async function writeSqlite(name, query) {
  const objects = await query("SELECT type, name, sql FROM sqlite_master WHERE name LIKE 'hooklatch%' ORDER BY rowid");
  const tables = objects.filter(({ type }) => type === "table");
  const schema = objects.map(({ sql }) => sql);
  write(name, schema, await insertsOf(query, tables, (text) => `CAST(${text} AS BLOB)`));
}

const queryOf = (db) => async (sql) => db.prepare(sql).all();

async function onSqlite() {
  const db = new DatabaseSync(":memory:");
  const open = ({ sqliteInbox }, options) => sqliteInbox(db, options);
  await beforeRevision2(await hostOf(VERSION_0_2, open, queryOf(db)));
  await onRevision2(await hostOf(VERSION_0_3, open, queryOf(db)));
  await writeSqlite("sqlite", queryOf(db));
}

/** Version 0.2.0 did not run in a Durable Object. */
async function onDurableObject() {
  const objects = await startHostObject(VERSION_0_3);
  try {
    const host = objects.hostOf("recorded");
    await onRevision2(host);
    await writeSqlite("durable", host.query);
  } finally {
    await objects.stop();
  }
}

async function onPostgres() {
  const server = await startPostgres();
  const pool = connectPostgres(server.url);
  const query = async (sql) => (await pool.query(sql)).rows;
  const schema = [];
  const watched = {
    query(sql, values) {
      if (/\bCREATE TABLE\b/.test(sql.text ?? sql)) schema.push(sql.text ?? sql);
      return pool.query(sql, values);
    },
  };
  const open = ({ postgresInbox }, options) => postgresInbox(watched, options);
  try {
    await beforeRevision2(await hostOf(VERSION_0_2, open, query));
    await onRevision2(await hostOf(VERSION_0_3, open, query));
    const tables = await query("SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
    const [{ last_value }] = await query("SELECT last_value FROM hooklatch_inbox_refs");
    const rows = await insertsOf(query, tables, (text) => `convert_to(${text}, 'UTF8')`);
    write("postgres", schema, [...rows, `SELECT setval('hooklatch_inbox_refs', ${last_value})`]);
  } finally {
    await server.stop();
  }
  return pool;
}

async function inSpool(poolWithoutServer) {
  const folder = mkdtempSync(join(tmpdir(), "hooklatch-spool-"));
  const spool = new DatabaseSync(join(folder, "spool.db"));
  const open = ({ postgresInbox }, options) => postgresInbox(poolWithoutServer, { ...options, spool });
  await duringOutage(await hostOf(VERSION_0_3, open));
  await writeSqlite("spool", queryOf(spool));
  rmSync(folder, { recursive: true });
}

await onSqlite();
await onDurableObject();
await inSpool(await onPostgres());
// The handlers that hang would keep the process alive.
process.exit();
