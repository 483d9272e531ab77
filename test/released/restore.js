// Puts what the release stored into a database, as old as it was when it was recorded, and checks that it is remembered.
import { expect } from "vitest";
import { DELIVERIES, sendDelivery } from "./history.js";
import stored from "./stored.json";

export const sinceWrittenMs = Date.now() - stored.writtenAt;

/** `run(sql, values)` runs one statement of SQLite's or D1's. */
export async function restoreSqlite({ schema, rows }, run) {
  for (const sql of schema) await run(sql, []);
  for (const [table, list] of Object.entries(rows)) {
    for (const row of list) {
      const values = Object.values({ ...row, expires_at: row.expires_at + sinceWrittenMs });
      await run(`INSERT INTO ${table} VALUES (${values.map(() => "?")})`, values);
    }
  }
}

export async function expectRemembered(store) {
  const answers = [];
  for (const entry of [...DELIVERIES, { title: "new" }]) {
    answers.push(await sendDelivery(entry, store, () => new Response("ran")));
  }
  const before = DELIVERIES.map(({ end }) => (end === "never" ? '{"error":"in_flight"}' : '{"status":"duplicate"}'));
  expect(answers).toEqual([...before, "ran"]);
}
