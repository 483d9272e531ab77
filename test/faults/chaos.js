// Usage: npm run chaos -- [--deliveries 10000] [--rate 150] [--seed 1] [--store postgres-inbox+completeIn] [--retention 120]
// The seed fixes the plan: what is sent, what fails, and when faults strike. How they interleave is up to the machine.
// The rate is in deliveries a second, and sending to an inbox pauses while its workers are behind. The retention is how many
// seconds an inbox remembers an id: with less than a sender's retries take, a resend runs again and the audit fails.
// The receivers of an inbox on Postgres each have a spool. An event is "given up while a receiver was up" if it was never
// acknowledged, and a running receiver refused one of its attempts or let it time out. The others that are given up met only
// killed receivers, or a sender that hung up by plan. The run prints why requests were refused or timed out.

import { parseArgs } from "node:util";
import { findProgram } from "../support/servers.js";
import { NEEDS } from "./cluster.js";
import { runOnInbox } from "./inbox-chaos.js";
import { runOnStore } from "./store-chaos.js";

const STORES = [
  "redis",
  ...["postgres", "sqlite", "postgres-inbox", "sqlite-inbox"].flatMap((name) => [name, `${name}+completeIn`]),
];
const isInbox = (name) => name.includes("-inbox");

const { values } = parseArgs({
  options: {
    deliveries: { type: "string", default: "10000" },
    rate: { type: "string" },
    seed: { type: "string", default: "1" },
    retention: { type: "string", default: "120" },
    store: { type: "string", multiple: true, default: STORES },
  },
});
const [total, seed, retention] = [values.deliveries, values.seed, values.retention].map(Number);
const rate = values.rate === undefined ? undefined : Number(values.rate);
const most = values.store.every(isInbox) ? 1_000_000 : 100_000;
const isCount = (value) => Number.isInteger(value) && value >= 1;
if (
  ![total, seed, retention, rate ?? 1].every(isCount) ||
  total > most ||
  values.store.some((name) => !STORES.includes(name))
) {
  console.error(
    `Give 1 to 100000 deliveries (to 1000000 for inboxes alone), whole numbers from 1 for the rate, the seed and the retention, and a store of: ${STORES.join(", ")}.`,
  );
  process.exit(2);
}

console.log(`${total} deliveries for each store, seed ${seed}.`);
const [stores, inboxes] = [{}, {}];
for (const name of values.store) {
  const [kind] = name.split(/[-+]/);
  if (!NEEDS[kind].every(findProgram)) {
    console.log(`Skipped ${name}: it needs ${NEEDS[kind]}.`);
    if (process.env.CI) process.exitCode = 1;
    continue;
  }
  console.log(`Running ${name}...`);
  const options = { total, seed, rate, retentionMs: retention * 1000, exactlyOnce: name.endsWith("+completeIn") };
  const { figures, crashes, failed } = await (isInbox(name) ? runOnInbox : runOnStore)(kind, options);
  if (!isInbox(name)) stores[name] = figures;
  // An inbox has too many figures for a row, so it gets a column.
  else for (const [what, figure] of Object.entries(figures)) inboxes[what] = { ...inboxes[what], [name]: figure };
  if (crashes) console.log(`${crashes} processes crashed by themselves.`);
  if (failed || crashes) process.exitCode = 1;
}
for (const table of [stores, inboxes]) if (Object.keys(table).length > 0) console.table(table);
console.log(process.exitCode ? "The run failed." : "Nothing was lost, and nothing ran twice without a fault.");
