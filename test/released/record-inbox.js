// Records the inbox's tables as this checkout makes them, with an event in each state. inbox-1.json is format version 1, and
// never changes. Record a new format under a new name: `node test/released/record-inbox.js inbox-2.json`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { webhook } from "hooklatch/fetch";
import { NonRetryableError, postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import Database from "libsql";
import { aboutLead } from "../support/about-lead.js";
import { connectPostgres } from "../support/clients.js";
import { SECRET } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";

const TABLES = ["inboxes", "events", "states", "lanes", "hours", "refused"].map((name) => `hooklatch_inbox_${name}`);
const OPTIONS = { name: "crm", provider: deskcomm(), keepRefused: true };

/** Gives the statements that made the tables, and the rows. `made` collects the former. */
async function record(inbox, made, rowsOf) {
  await inbox.migrate();
  const schema = [...made];
  const hook = webhook({ inbox, tenant: () => ({ id: "açaí", secret: SECRET }), onOutcome() {} });
  const send = (id, options) =>
    hook(new Request("https://example.com/", { method: "POST", ...aboutLead(id, `lead-${id}`, 5, options) }));
  for (const id of ["handled", "retrying", "dead", "discarded", "erased"]) await send(id);
  await inbox.discard({ id: "discarded" });
  await inbox.erase({ id: "erased" });
  const errors = { retrying: new Error("not yet"), dead: new NonRetryableError("never") };
  await inbox.workOnce(({ id }) => errors[id] && Promise.reject(errors[id]), { backoffMs: () => 0, onOutcome() {} });
  await send("running");
  await send("refused", { secret: "the next secret" }).then(hook.drain);

  // The rows are read while a handler runs, as a crash would leave them.
  const rows = {};
  const readWhileRunning = async ({ id }) => {
    if (id !== "running") throw errors.retrying;
    await send("waiting");
    for (const table of TABLES) rows[table] = await rowsOf(table);
  };
  await inbox.workOnce((job) => Object.keys(rows).length > 0 || readWhileRunning(job), {
    concurrency: 1,
    backoffMs: () => 0,
    onOutcome() {},
  });
  return { schema, rows };
}

async function onSqlite() {
  const [db, made] = [new Database(":memory:"), []];
  const exec = db.exec.bind(db);
  db.exec = (sql) => {
    if (/^(CREATE|ALTER|INSERT) /.test(sql)) made.push(sql);
    return exec(sql);
  };
  return record(sqliteInbox(db, OPTIONS), made, (table) => db.prepare(`SELECT * FROM ${table}`).all());
}

async function onPostgres() {
  const [server, made] = [await startPostgres(), []];
  const pool = connectPostgres(server.url);
  function query(sql, values) {
    if (sql.startsWith("DO")) made.push(sql);
    return pool.query(sql, values);
  }
  const rowsOf = async (table) => (await pool.query(`SELECT * FROM ${table}`)).rows;
  return record(postgresInbox({ query }, OPTIONS), made, rowsOf).finally(() => pool.end().then(server.stop));
}

function bodiesAsText(key, value) {
  return key === "body" && this.body ? Buffer.from(this.body).toString() : value;
}
const stored = { sqlite: await onSqlite(), postgres: await onPostgres() };
writeFileSync(join(import.meta.dirname, process.argv[2]), `${JSON.stringify(stored, bodiesAsText, 2)}\n`, {
  flag: "wx",
});
