// Follows the guide in each language, on real Postgres: its files are saved and its commands are run as they are printed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import * as providers from "hooklatch/providers";
import { sample, sign } from "hooklatch/testing";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { DUPLICATE, post, refusal } from "../support/http.js";
import { STORED } from "../support/inbox.js";
import { describeWith } from "../support/needs.js";
import { ROOT, run, scratch, startProgram, userEnv } from "../support/programs.js";
import { findProgram, freePort, startPostgres } from "../support/servers.js";

const GUIDES = ["docs/guide.md", "docs/guide.pt-BR.md"];
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const blocksOf = (path, language) =>
  [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

test.each([[GUIDES], [["README.md", "README.pt-BR.md"]]])("%s have the same code, headings, rows and links", (pair) => {
  const PROSE = /(\/\/|#) .*|(?<=\()"[^"\n]* [^"\n]*"|(?<=SECRET=)\w+/g;
  const [english, portuguese] = pair.map((path) => ({
    code: blocksOf(path, "\\w+").map((code) => code.replace(PROSE, "")),
    outline: read(path).match(/^(#+|\||-|\d+\.) /gm),
    links: read(path)
      .match(/\]\([^#)][^)]*\)/g)
      .map((link) => link.replace(".pt-BR", "")),
  }));
  expect(portuguese).toEqual(english);
});

test("the READMEs count the senders", () => {
  const apart = ["deskcomm", "deskcommLegacy", "zazz", "hmacProvider"];
  const count = Object.keys(providers).filter((name) => !apart.includes(name)).length;
  expect(read("README.md")).toContain(`[${count} other senders]`);
  expect(read("README.pt-BR.md")).toContain(`[outros ${count} serviços]`);
});

describeWith("postgres")("the guide", () => {
  test.each(GUIDES)("%s works from its first file to an erasure, and through an outage", async (guide) => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const pool = connectPostgres(postgres.url.replace(/postgres$/, "shop"));
    onTestFinished(() => pool.end());
    const rowsOf = async (table) => (await pool.query(`SELECT * FROM ${table}`)).rows;

    const files = Object.fromEntries(blocksOf(guide, "js").map((code) => [/^\/\/ (\S+)\n/.exec(code)[1], code]));
    const port = await freePort();
    const options = {
      cwd: scratch(files, import.meta.dirname),
      env: {
        ...{ PGHOST: "127.0.0.1", PGPORT: postgres.port, PGUSER: "postgres", PGDATABASE: "shop", PORT: port },
        PATH: [process.env.PATH, dirname(findProgram("createdb"))].join(delimiter),
        npm_config_offline: "true",
      },
    };
    const commands = blocksOf(guide, "sh").map((block) => block.replaceAll(":3000", `:${port}`));
    function next(expected) {
      expect(commands[0]).toContain(expected);
      return commands.shift();
    }
    async function runNext(expected, code = 0) {
      const result = await run("sh", ["-ec", next(expected)], options);
      expect(result.code, result.stdout + result.stderr).toBe(code);
      return result.stdout + result.stderr;
    }

    // The packages are those of the tests' own folder. The install tests cover installing.
    next("npm install GIT_URL express pg @photostructure/sqlite@1");
    await runNext("migrate.mjs");
    await runNext("set-secret.mjs");
    const serve = ["-c", `exec env ${next("server.mjs")}`];
    let server = await startProgram("sh", serve, options);
    const worker = spawn("sh", ["-c", `exec ${next("worker.mjs")}`], {
      ...options,
      env: userEnv(options.env),
      stdio: "ignore",
    });
    const workerExited = once(worker, "exit");
    onTestFinished(() => void worker.kill("SIGKILL"));

    await runNext("hooklatch send deskcomm");
    await expect.poll(() => rowsOf("sales")).toMatchObject([{ tenant: "acme", value_cents: "150000" }]);
    await expect.poll(() => rowsOf("messages")).toMatchObject([{ tenant: "acme", body: "Olá, quero um orçamento" }]);
    expect(await runNext("node --test")).toMatch(/pass 3\b/);

    const page = (password) =>
      fetch(`${server.origin}/admin/webhooks?view=events&inbox=crm`, {
        headers: password ? { authorization: `Basic ${btoa(`admin:${password}`)}` } : {},
      });
    expect([(await page()).status, (await page("a guess")).status]).toEqual([401, 401]);
    expect(await (await page("change-me")).text()).toContain("lead.won");

    const provider = providers.deskcomm();
    const send = async (tenant, body) =>
      post(`${server.origin}/hooks/crm/${tenant}`, await sign({ provider, secret: "crm-secret", body }));
    const valueless = sample(provider, "lead.won");
    valueless.data.value_cents = null;
    for (const tenant of ["other", "ACME", "%00"])
      expect(await send(tenant, valueless)).toMatchObject(refusal(401, "invalid_signature"));
    async function alerts() {
      const response = await fetch(`${server.origin}/alerts`);
      return [response.status, ...(await response.json()).alerts];
    }
    expect(await alerts()).toEqual([200]);
    await send("acme", valueless);
    await expect.poll(alerts).toEqual([503, "crm: dead"]);

    expect(await runNext("new-secret npx", 1)).toContain("invalid_signature");
    await expect.poll(() => rowsOf("hooklatch_inbox_refused")).toHaveLength(1);
    const printed = (await runNext("new-secret node")).trim();
    expect(printed).toContain("admitted: 1");
    expect(read(guide)).toContain(printed);
    await expect.poll(() => rowsOf("messages")).toHaveLength(2);

    expect(await runNext("erase.mjs")).toBe("{ events: 2, rows: 1 }\n{ events: 2, rows: 2 }\n");
    expect([...(await rowsOf("sales")), ...(await rowsOf("messages"))]).toEqual([]);
    expect(await rowsOf("hooklatch_inbox_events WHERE body IS NOT NULL")).toEqual([]);
    expect(await send("acme", valueless)).toMatchObject(DUPLICATE);
    expect(commands).toEqual([]);

    await postgres.crash();
    expect(await send("acme", sample(provider, "lead.won"))).toMatchObject(STORED);
    await server.stop();
    server = await startProgram("sh", serve, options);
    expect(await send("acme", sample(provider, "lead.won"))).toMatchObject(STORED);
    await postgres.start();
    await expect.poll(() => rowsOf("sales")).toHaveLength(2);

    worker.kill("SIGTERM");
    expect(await workerExited).toEqual([0, null]);
    await send("acme", sample(provider, "lead.won"));
    await pool.query("UPDATE hooklatch_inbox_states SET received_at = received_at - 16 * 60000");
    expect(await alerts()).toEqual([503, "crm: behind"]);
    await pool.query("ALTER TABLE hooklatch_inbox_states RENAME TO gone");
    expect(await alerts()).toEqual([503, "crm: database", "chat: database"]);
    server.child.kill("SIGTERM");
    expect(await server.exited).toEqual([0, null]);
  });
});
