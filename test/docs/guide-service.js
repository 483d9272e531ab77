// Saves the guide's files and runs its commands as they are printed, on a Postgres of its own.
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { post } from "../support/http.js";
import { ROOT, run, scratch, startProgram } from "../support/programs.js";
import { fromDeskcomm, fromZazz } from "../support/senders.js";
import { findProgram, freePort, startPostgres } from "../support/servers.js";

export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const blocksOf = (path, language) =>
  [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

export const FILES = Object.fromEntries(
  blocksOf("docs/start/guide.md", "(?:ts|sql)").map((code) => [/^\S+ (\S+)\n/.exec(code)[1], code]),
);
export const COMMANDS = blocksOf("docs/start/guide.md", "sh");

/** A won lead whose id is `name`, in a delivery that is signed now. */
export function wonLead(name, { id = name, secret = "crm-secret", cents = 100 } = {}) {
  const data = { lead_id: name, lead: { id: name }, value_cents: cents };
  return fromDeskcomm({ id, secret, body: JSON.stringify({ event: "lead.won", delivery_id: id, data }) });
}

/** A message whose text is `name`, in a delivery that is signed now. */
export function message(name, { secret = "chat-secret" } = {}) {
  const event = { eventType: "message.incoming", messageId: name, chatId: name, content: { type: "text", text: name } };
  return fromZazz({ secret, body: JSON.stringify(event) });
}

export async function guideService() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const pool = connectPostgres(postgres.url.replace(/postgres$/, "shop"));
  onTestFinished(() => pool.end());
  const cwd = scratch(FILES, import.meta.dirname);
  const env = {
    ...{ PGHOST: "127.0.0.1", PGPORT: postgres.port, PGUSER: "postgres", PGDATABASE: "shop" },
    PATH: [process.env.PATH, dirname(findProgram("createdb"))].join(delimiter),
    npm_config_offline: "true",
  };
  const notRun = new Set(COMMANDS);
  function commandWith(text) {
    const command = COMMANDS.find((block) => block.includes(text));
    notRun.delete(command);
    return command;
  }

  async function runCommand(text, origin) {
    const command = commandWith(text).replaceAll("http://127.0.0.1:3000", origin);
    const { code, stdout, stderr } = await run("sh", ["-ec", command], { cwd, env });
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }

  /** `preload` is code to run in the server's process first. */
  async function start({ preload = "", command = commandWith("server.ts") } = {}) {
    const PORT = await freePort();
    const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(preload)}`;
    const script = `echo http://127.0.0.1:${PORT}/; exec env ${command}`;
    const server = await startProgram("sh", ["-c", script], { cwd, env: { ...env, PORT, NODE_OPTIONS } });
    const probe = () =>
      post(server.origin, {}).then(
        ({ status }) => status,
        () => server.output,
      );
    await expect.poll(probe, { timeout: 60_000, interval: 50 }).toBe(404);
    return server;
  }

  await runCommand("createdb shop ");
  const rowsOf = async (table) => (await pool.query(`SELECT * FROM ${table}`)).rows;
  const onDisk = () =>
    readdirSync(cwd, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => readFileSync(join(cwd, name), "latin1"))
      .join();
  return { postgres, pool, notRun, runCommand, start, rowsOf, onDisk };
}
