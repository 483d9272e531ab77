import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { appWith, jsonLines, lead, lineOf, moduleOf } from "./inbox-app.js";

const EVENTS = 100_000;

/** Notes the heap that is still in use after a collection, twice a second. */
const WATCH_HEAP = `
  import { appendFileSync } from "node:fs";
  setInterval(() => { gc(); appendFileSync("heap.jsonl", process.memoryUsage().heapUsed + "\\n"); }, 500);`;

test("export of 100,000 events keeps a level heap in a slow pipe, and add gives the same events in the same order", async () => {
  const ids = Array.from({ length: EVENTS }, (_, index) => `lead-${index}`);
  const lines = ids.map((id, index) =>
    lineOf(id, { tenant: `t${index % 7}`, body: JSON.stringify(lead(id, { note: "é".repeat(150) })) }),
  );
  const files = {
    "seed.jsonl": lines.join("\n"),
    "watched.js": moduleOf() + WATCH_HEAP,
    "copy.js": moduleOf({ file: "copy.db" }),
  };
  const app = await appWith({}, files);
  const read = (name) => readFileSync(join(app.cwd, name), "utf8");
  const seconds = {};
  async function timed(name, line) {
    const startedAt = performance.now();
    expect(await app.shell(line)).toMatchObject({ code: 0 });
    seconds[name] = ((performance.now() - startedAt) / 1000).toFixed(1);
  }

  await timed("add from a pipe", "hooklatch inbox inbox.js add --yes < seed.jsonl");
  await timed(
    "export to a late reader",
    "NODE_OPTIONS=--expose-gc hooklatch inbox watched.js export | (sleep 4; cat > one.jsonl)",
  );
  await timed("add from a file", "hooklatch inbox copy.js add one.jsonl --yes");
  await timed("export", "hooklatch inbox copy.js export > two.jsonl");

  const heap = jsonLines(read("heap.jsonl")).map((bytes) => bytes / 2 ** 20);
  console.log(seconds, `heap from ${Math.min(...heap).toFixed(1)} to ${Math.max(...heap).toFixed(1)} MiB`);
  expect(heap.length).toBeGreaterThan(1);
  // The lines alone take about 60 MiB.
  expect(Math.max(...heap)).toBeLessThan(25);
  const exported = read("one.jsonl");
  expect(jsonLines(exported).findIndex(({ id }, index) => id !== ids[index])).toBe(-1);
  expect(exported.split("\n")).toHaveLength(EVENTS + 1);
  expect(read("two.jsonl") === exported).toBe(true);
}, 300_000);
