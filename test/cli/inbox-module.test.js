// How `hooklatch inbox` loads the user's module, and ends.
import { once } from "node:events";
import { cpSync, existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../support/programs.js";
import { addLeads, appWith, failAll, idsIn, jsonLines, lineOf, moduleOf } from "./inbox-app.js";

const IMPORT = 'import { crm } from "./inbox.js";';
const TYPED = `${IMPORT} const typed: object = crm; export default typed;`;

async function appWithOne(files) {
  const app = await appWith({}, files);
  await addLeads(app.crm, ["a"]);
  return app;
}

const listedIds = async (app, words, options) =>
  jsonLines((await app.command(`${words} list --json`, options)).stdout).map(({ id }) => id);

describe("the module", () => {
  test.each([
    ["app.js", `${IMPORT} export default crm; export { crm };`],
    ["app.cjs", 'module.exports = require("./inbox.js").crm;'],
    ["app.cjs", 'Object.assign(exports, { inboxes: [require("./inbox.js").crm] });'],
  ])("%s gives its inbox: %s", async (name, source) => {
    expect(await listedIds(await appWithOne({ [name]: source }), name)).toEqual(["a"]);
  });

  test("an inbox from another copy of the package can be read and changed", async () => {
    const app = await appWithOne({ "other/app.js": moduleOf({ file: "../inbox.db" }) });
    for (const part of ["dist", "package.json"])
      cpSync(join(ROOT, part), join(app.cwd, "other/node_modules/hooklatch", part), { recursive: true });
    await failAll(app.crm);
    await app.command("other/app.js add --yes", { input: lineOf("b") });
    await app.command("other/app.js replay --state dead --yes");
    const { stdout } = await app.command("other/app.js export --state waiting");
    expect(jsonLines(stdout).map(({ id }) => id)).toEqual(["a", "b"]);
  });

  test.runIf(process.features.typescript)("TypeScript loads where Node can load it", async () => {
    expect(await listedIds(await appWithOne({ "app.ts": TYPED }), "app.ts")).toEqual(["a"]);
  });

  test("TypeScript that Node cannot load gets advice, and loads with a loader in NODE_OPTIONS", async () => {
    const app = await appWithOne({
      "app.ts": `${TYPED} export enum Plan { Free }`,
      "loader.js": 'import { register } from "node:module"; register("./hooks.js", import.meta.url);',
      "hooks.js": `import { readFileSync } from "node:fs"; import { transform } from "esbuild";
        export async function load(url, context, next) {
          if (!url.endsWith(".ts")) return next(url, context);
          const { code } = await transform(readFileSync(new URL(url), "utf8"), { loader: "ts" });
          return { format: "module", source: code, shortCircuit: true };
        }`,
    });
    const advice = expect.stringContaining(
      'Give the compiled JavaScript, or install tsx and set NODE_OPTIONS="--import tsx"',
    );
    expect(await app.command("app.ts list")).toMatchObject({ code: 2, stderr: advice });
    expect(await listedIds(app, "app.ts", { env: { NODE_OPTIONS: "--import ./loader.js" } })).toEqual(["a"]);
  });

  test.each([
    [
      'throw new Error("DATABASE_URL is not set");',
      1,
      /threw as it was loaded: Error: DATABASE_URL is not set, at .*app\.js:1/,
    ],
    ["export const pool = {}, port = 1;", 2, /exports no inbox\. It exports pool, port\./],
    ["process.exit(0);", 1, /ended the process before the command had finished/],
    ["await new Promise(() => {});", 1, /awaits something that never happens/],
    ['setTimeout(() => { throw new Error("late"); }); await new Promise(() => {});', 1, /in the background.*late/],
  ])("%s is named as the cause", async (source, code, message) => {
    const app = await appWith({}, { "app.js": source });
    expect(await app.command("app.js health")).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("a module that is not there is named", async () => {
    const { stderr } = await (await appWith()).command("absent.js list");
    expect(stderr).toBe("hooklatch: Cannot load absent.js: there is no such file.\n");
  });

  test("of several inboxes health asks all, and another verb needs --inbox", async () => {
    const app = await appWithOne({
      "billing.js": moduleOf().replace('name: "crm"', 'name: "billing"'),
      "app.js": 'export { crm as billing } from "./billing.js"; export { crm } from "./inbox.js";',
    });
    expect(jsonLines((await app.command("app.js health --json")).stdout).map(({ inbox }) => inbox)).toEqual([
      "billing",
      "crm",
    ]);
    expect((await app.command("app.js list")).stderr).toContain(
      "several inboxes: billing, crm. Choose one with --inbox.",
    );
    expect((await app.command("app.js list --inbox cmr")).stderr).toContain("Did you mean crm?");
    expect(await listedIds(app, "app.js --inbox crm")).toEqual(["a"]);
  });
});

describe("a module that is the whole app", () => {
  const wholeApp = (port) => `${IMPORT}
    import { writeFileSync, writeSync } from "node:fs";
    import { createServer } from "node:http";
    const handler = () => writeFileSync("handled", "");
    console.log("Starting");
    writeSync(1, "A logger's line\\n");
    setInterval(() => console.log("Alive"), 20);
    createServer().listen(${port}, "127.0.0.1", () => setTimeout(() => crm.work(handler), 5));
    crm.work(handler);
    export { crm };`;
  const MANY = Array.from({ length: 1500 }, (_, index) => `lead-${index}`);

  test("it runs no handler, prints nothing into the results, and ends with all of them written", async () => {
    const app = await appWith({}, { "app.js": wholeApp(0), "many.jsonl": MANY.map((id) => lineOf(id)).join("\n") });
    await app.command("app.js add many.jsonl --yes");
    const { code, stdout, stderr } = await app.shell("hooklatch inbox app.js export | (sleep 1; cat)");
    expect(code).toBe(0);
    expect(jsonLines(stdout).map(({ id }) => id)).toEqual(MANY);
    expect(stderr).toContain("Starting\nA logger's line\n");
    expect(existsSync(join(app.cwd, "handled"))).toBe(false);
    expect(await app.crm.count({ state: "waiting" })).toBe(MANY.length);

    const early = await app.shell("hooklatch inbox app.js export | head -1");
    expect(early).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/EPIPE|hooklatch:/) });
    expect(JSON.parse(early.stdout).id).toBe("lead-0");
  });

  test("its worker takes no event, even while the module awaits something", async () => {
    const app = await appWithOne({
      "app.js": `${IMPORT} await crm.migrate(); crm.work(() => {}); await crm.workOnce(() => {}); export { crm };`,
    });
    const { stdout } = await app.command("app.js show 1 --json");
    expect(JSON.parse(stdout)).toMatchObject({ state: "waiting", tries: 0 });
  });

  test("it goes on when the running app has the port", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => void server.close());
    const app = await appWithOne({ "app.js": wholeApp(server.address().port) });
    expect(await app.command("app.js discard --id a --yes")).toMatchObject({ code: 0, stdout: "Discarded 1 event.\n" });
    expect(await idsIn(app.crm, { state: "discarded" })).toEqual(["a"]);
  });
});

describe("output that cannot be written", () => {
  test("health keeps its exit code when the reader has gone", async () => {
    const app = await appWithOne();
    await failAll(app.crm);
    expect((await app.shell("hooklatch inbox inbox.js health | true")).code).toBe(1);
  });

  test.runIf(process.platform === "linux")("an export to a full disk fails", async () => {
    const result = await (await appWithOne()).shell("hooklatch inbox inbox.js export > /dev/full");
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("The output is not whole") });
  });
});
