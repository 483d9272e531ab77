// Usage: npm run bench -- [verify] [http] [stores] [inbox] [inbox-workers] [turns] [batches] [migration] [page] [tenants] [--against COMMIT]
// The parts set this checkout beside the released version, or beside that commit.
// BENCH_SMALL=1 puts 50,000 events in place of a million in `inbox`, `turns`, `migration` and `page`.
// BENCH_QUICK=100 cuts `inbox-workers` down to its comparison, at that one concurrency.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

const PARTS = [
  "verify",
  "http",
  "stores",
  "inbox",
  "inbox-workers",
  "turns",
  "batches",
  "migration",
  "page",
  "tenants",
];
const { values, positionals: asked } = parseArgs({ options: { against: { type: "string" } }, allowPositionals: true });
if (values.against)
  process.env.BENCH_AGAINST = execFileSync("git", ["rev-parse", "--verify", values.against], {
    encoding: "utf8",
  }).trim();
if (asked.some((part) => !PARTS.includes(part))) {
  console.error(`Choose from ${PARTS.join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}. Figures are medians.`);
// Each part has a process of its own, so that none inherits another's heap.
for (const part of asked.length ? asked : PARTS) {
  execFileSync(process.execPath, ["--expose-gc", join(import.meta.dirname, `${part}.js`)], { stdio: "inherit" });
}
