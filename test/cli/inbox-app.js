// An app's folder, as `hooklatch inbox` finds it, and a terminal to run the command in.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { NonRetryableError } from "hooklatch/inbox";
import { onTestFinished, vi } from "vitest";
import { BIN } from "../support/command.js";
import { run, scratch, userEnv } from "../support/programs.js";

const QUIET = "logger: { warn() {}, error() {} }";

/** The source of a module that exports one inbox as `crm`, and its client as `db`. */
export function moduleOf({ provider = "deskcomm", file = "inbox.db", url, options = "" } = {}) {
  const [imports, client, make] = url
    ? ['import pg from "pg";', `new pg.Pool({ connectionString: "${url}" })`, "postgresInbox"]
    : [
        'import { DatabaseSync } from "@photostructure/sqlite";',
        `new DatabaseSync(import.meta.dirname + "/${file}")`,
        "sqliteInbox",
      ];
  return `${imports}
import { ${make} } from "hooklatch/inbox";
import * as providers from "hooklatch/providers";
export const db = ${client};
export const provider = providers.${provider}();
export const crm = ${make}(db, { name: "crm", provider, ${QUIET}, ${options} });
`;
}

/** `inbox.js` is made from the settings. `crm` is the test's own object for the same inbox. */
export async function appWith(settings, files = {}) {
  const cwd = scratch({ "inbox.js": moduleOf(settings), ...files }, import.meta.dirname);
  async function open(name) {
    const exports = await import(pathToFileURL(join(cwd, name)).href);
    onTestFinished(() => (exports.db.end ? exports.db.end() : exports.db.close()));
    return exports;
  }
  const command = (words, options) => run(BIN, ["inbox", ...wordsOf(words)], { cwd, ...options });
  return {
    ...(await open("inbox.js")),
    cwd,
    open,
    command,
    /** In the line, `hooklatch` is the built command. */
    shell: (line) => run("bash", ["-c", `set -o pipefail; hooklatch() { "${BIN}" "$@"; }; ${line}`], { cwd }),
    terminal: (line) => inTerminal(`"${BIN}" inbox ${line}`, cwd),
  };
}

const wordsOf = (words) => (Array.isArray(words) ? words : words.split(" "));

/** `script` gives the line a pseudo-terminal. */
function inTerminal(line, cwd) {
  const env = userEnv({ TERM: "xterm", NO_COLOR: "1", SHELL: "/bin/bash" });
  const child = spawn("script", ["-qec", line, "/dev/null"], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const session = {
    screen: "",
    type: (keys) => child.stdin.write(keys),
    code: once(child, "close").then(([code]) => code),
    shows: (text) => vi.waitUntil(() => session.screen.includes(text), { timeout: 20_000, interval: 20 }),
  };
  child.stdout.on("data", (chunk) => {
    session.screen += chunk;
  });
  return session;
}

export const lead = (id, data = {}) => ({ event: "lead.created", delivery_id: id, data: { lead: { id }, ...data } });

export async function addLeads(crm, ids, options) {
  for (const id of ids) await crm.add(lead(id), options);
}

/** Makes every waiting event dead. */
export function failAll(crm, message = "The ERP is down.") {
  return crm.workOnce(() => {
    throw new NonRetryableError(message);
  });
}

export const jsonLines = (text) => text.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));

export async function idsIn(crm, filter) {
  return (await crm.find(filter, { limit: 1000 })).events.map(({ id }) => id).reverse();
}

/** A line as `export` writes it. */
export function lineOf(id, fields) {
  return JSON.stringify({ provider: "deskcomm", id, type: "lead.created", body: JSON.stringify(lead(id)), ...fields });
}
