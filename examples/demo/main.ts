// Sends the same requests over HTTP to the three examples, then plays some mishaps on an inbox, and checks what happened.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { database } from "../handlers.js";
import { SECRET, STEPS, type Step } from "./requests.js";
import { Results } from "./table.js";

const DATA_DIR = mkdtempSync(join(tmpdir(), "hooklatch-demo-"));
process.once("exit", () => rmSync(DATA_DIR, { recursive: true, force: true }));
Object.assign(process.env, { DATA_DIR, HOST: "127.0.0.1", PORT: "0", DESKCOMM_SECRET: SECRET, ZAZZ_SECRET: SECRET });
const apps = {
  Express: (await import("../express.js")).default,
  Fastify: (await import("../fastify.js")).default,
  Hono: (await import("../hono.js")).default,
};
const inbox = await import("./inbox.js");

// What the receivers log is shown under the table, once for each kind of refusal.
const reasons = new Map<string, string>();
console.warn = (line: string): void => void reasons.set(/\d{3} \w+/.exec(line)?.[0] ?? line, line);
console.error = (): void => {};

/** The status, then what became of the request, told from the answer and from the database. */
async function send(origin: string, step: Step): Promise<string> {
  const rowsBefore = database.rows.length;
  database.up = !step.databaseDown;
  const response = await fetch(origin + step.path, { method: "POST", ...(await step.make()) });
  const text = await response.text();
  const saved = database.rows.length - rowsBefore;
  if (saved > 0) return `${response.status} handled${saved > 1 ? ` ${saved} times` : ""}`;
  return `${response.status} ${/^\{"(?:error|status)":"(\w+)"\}$/.exec(text)?.[1] ?? "not handled"}`;
}

const results = new Results();

const inline = [["Sender", "Request", ...Object.keys(apps)]];
for (const step of STEPS) {
  const row = [step.sender, step.name];
  for (const { origin } of Object.values(apps)) row.push(results.check(await send(origin, step), step.expected));
  inline.push(row);
}
results.print("With an inline handler:", inline);
console.log(`\nFrom the log:\n${[...reasons.values()].join("\n")}`);

const stored = [["Mishap", "Step", "Result"]];
for (const [name, play] of Object.entries(inbox.MISHAPS)) {
  for await (const [step, result, expected] of play()) stored.push([name, step, results.check(result, expected)]);
}
results.print("With an inbox, on SQLite:", stored);

for (const { server } of [...Object.values(apps), inbox]) server.close().closeAllConnections();
results.finish();
