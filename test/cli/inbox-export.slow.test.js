import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { appWith, jsonLines, lead, moduleOf } from "./inbox-app.js";

const EVENTS = 100_000;

/** Notes the heap that is still in use after a collection, twice a second. */
const WATCH_HEAP = `
  import { appendFileSync } from "node:fs";
  setInterval(() => { gc(); appendFileSync("heap.jsonl", process.memoryUsage().heapUsed + "\\n"); }, 500);`;

/** The line that export must write for this event, so that one add and one export make the whole round. */
function lineFor(index) {
  const id = `lead-${index}`;
  const time = 1_767_225_600_000 + Math.floor(index / 3);
  const identity = { ref: String(index + 1), provider: "deskcomm", tenant: `t${index % 7}`, id, type: "lead.created" };
  const body = JSON.stringify(lead(id, { note: "é".repeat(150) }));
  return JSON.stringify({ ...identity, subject: id, state: "waiting", happenedAt: time, receivedAt: time, body });
}

test("export of 100,000 events keeps a level heap in a slow pipe, and gives the lines that were added, in their order", async () => {
  const lines = Array.from({ length: EVENTS }, (_, index) => lineFor(index));
  const app = await appWith({}, { "in.jsonl": lines.join("\n"), "watched.js": moduleOf() + WATCH_HEAP });
  const read = (name) => readFileSync(join(app.cwd, name), "utf8");
  const seconds = {};
  async function timed(name, line) {
    const startedAt = performance.now();
    expect(await app.shell(line)).toMatchObject({ code: 0 });
    seconds[name] = ((performance.now() - startedAt) / 1000).toFixed(1);
  }

  await timed("add", "hooklatch inbox inbox.js add in.jsonl --yes");
  await timed(
    "export to a reader that starts after 4 s",
    "NODE_OPTIONS=--expose-gc hooklatch inbox watched.js export | (sleep 4; cat > out.jsonl)",
  );

  const heap = jsonLines(read("heap.jsonl")).map((bytes) => bytes / 2 ** 20);
  console.log(seconds, `heap from ${Math.min(...heap).toFixed(1)} to ${Math.max(...heap).toFixed(1)} MiB`);
  expect(heap.length).toBeGreaterThan(1);
  // The lines alone take over 50 MiB.
  expect(Math.max(...heap)).toBeLessThan(25);
  const exported = read("out.jsonl").trimEnd().split("\n");
  expect(exported.length).toBe(EVENTS);
  expect(exported.find((line, index) => line !== lines[index])).toBeUndefined();
}, 300_000);
