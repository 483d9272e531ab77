// The inbox's tables of format version 1 must open, whole, in every later release.

import { DatabaseSync } from "@photostructure/sqlite";
import { postgresInbox, sqliteInbox } from "hooklatch/inbox";
import { deskcomm } from "hooklatch/providers";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { DUPLICATE } from "../support/http.js";
import { aboutLead, endpointOf, QUIET, STORED } from "../support/inbox.js";
import { describeWith, shared } from "../support/needs.js";
import { SECRET } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import stored from "./inbox-1.json";

const OPTIONS = { name: "crm", provider: deskcomm(), keepRefused: true, retentionMs: Infinity };

/** `run(sql, values)` takes `$1` for a value. The leases are left as run out, whenever the rows were recorded. */
async function restore(rows, run) {
  for (const [table, list] of Object.entries(rows)) {
    for (const row of list) {
      const values = Object.entries(row).map(([name, value]) =>
        name === "body" && value ? Buffer.from(value) : value,
      );
      await run(`INSERT INTO ${table} VALUES (${values.map((_, index) => `$${index + 1}`)})`, values);
    }
  }
  await run("UPDATE hooklatch_inbox_lanes SET due_at = 0", []);
}

async function expectWhole(inbox) {
  await inbox.migrate();
  const { events } = await inbox.find({ tenant: "açaí" });
  expect(events.map(({ id, state, event }) => [id, state, event?.data.lead.id]).reverse()).toEqual([
    ...["handled", "retrying", "dead", "discarded"].map((id) => [id, id, `lead-${id}`]),
    [undefined, "discarded", undefined],
    ...["running", "waiting"].map((id) => [id, id, `lead-${id}`]),
  ]);
  const dead = await inbox.get(events.find(({ id }) => id === "dead").ref);
  expect(dead).toMatchObject({ subject: "lead-dead", tries: 1, history: [{ kind: "try", error: "never" }] });
  expect(await inbox.readmit({ tenant: "açaí", secret: "the next secret" })).toMatchObject({ admitted: 1 });

  const { send } = endpointOf(inbox, { tenant: () => ({ id: "açaí", secret: SECRET }) });
  for (const id of ["handled", "erased"]) expect(await send(aboutLead(id, "any"))).toEqual(DUPLICATE);
  expect(await send(aboutLead("older", "lead-handled", 1))).toEqual(STORED);
  expect(await inbox.replay({ state: "dead" })).toBe(1);
  const late = {};
  await inbox.workOnce((job) => Object.assign(late, { [job.id]: job.late }), QUIET);
  expect(late).toEqual({ retrying: false, dead: false, running: false, waiting: false, refused: false, older: true });
}

test("on SQLite", async () => {
  const db = new DatabaseSync(":memory:");
  for (const sql of stored.sqlite.schema) db.exec(sql);
  await restore(stored.sqlite.rows, (sql, values) => db.prepare(sql.replace(/\$\d+/g, "?")).run(...values));
  await expectWhole(sqliteInbox(db, OPTIONS));
});

describeWith("postgres")("on Postgres", () => {
  const server = shared(startPostgres);

  test("with the function that stores events", async () => {
    const pool = connectPostgres(server.url);
    onTestFinished(() => pool.end());
    for (const sql of stored.postgres.schema) await pool.query(sql);
    await restore(stored.postgres.rows, (sql, values) => pool.query(sql, values));
    await pool.query("SELECT setval('hooklatch_inbox_refs', max(ref)) FROM hooklatch_inbox_events");
    await expectWhole(postgresInbox(pool, OPTIONS));
  });
});
