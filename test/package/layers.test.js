// Imports run one way. docs/internals/code-map.md lists the folders in the same order.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/programs.js";

/** Each folder of the core, with those that it may import besides `util`. */
const MAY_IMPORT = {
  util: [],
  delivery: [],
  observe: ["delivery"],
  http: ["delivery", "observe"],
  stores: ["delivery", "observe"],
  claims: ["delivery", "observe", "stores"],
  verification: ["delivery", "http"],
  providers: ["delivery", "http", "verification"],
  queues: ["delivery", "stores", "verification"],
  receiver: ["delivery", "observe", "http", "stores", "claims", "verification"],
  tenants: ["delivery", "claims", "verification", "receiver"],
  testing: ["delivery", "http", "stores", "verification", "providers"],
  internal: ["delivery", "observe", "http", "stores", "claims", "verification", "providers", "receiver", "testing"],
};

/** Each folder of the inbox, with those that it may import. */
const INBOX_MAY_IMPORT = {
  storage: [],
  shared: ["storage"],
  receiving: ["storage", "shared"],
  working: ["storage", "shared"],
  health: ["storage", "shared"],
  admin: ["storage", "shared", "health"],
  command: ["storage", "shared", "receiving", "admin"],
  hosts: ["storage", "shared", "working", "health", "admin"],
};

const PACKAGES = join(ROOT, "packages");
const sources = readdirSync(PACKAGES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) =>
    readdirSync(join(PACKAGES, name, "src"), { recursive: true }).map((file) => join(name, "src", file)),
  )
  .filter((file) => file.endsWith(".ts"));

const specifiersOf = (file) =>
  [...readFileSync(join(PACKAGES, file), "utf8").matchAll(/^(?:import|export) [^;]*?from "([^"]+)";/gm)].map(
    ([, from]) => from,
  );
const importsOf = (file) =>
  specifiersOf(file)
    .filter((from) => from.startsWith("."))
    .map((from) => join(dirname(file), from.replace(/\.js$/, ".ts")));

function findCircle(files, importsOf) {
  const cleared = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of importsOf(file)) {
      const circle = visit(next, [...path, file]);
      if (circle) return circle;
    }
    cleared.add(file);
  };
  return files.map((file) => visit(file, [])).find(Boolean);
}

test("no import leads in a circle, not even one of types", () => {
  expect(findCircle(["a"], (file) => ({ a: ["b"], b: ["c"], c: ["b"] })[file])).toEqual(["b", "c", "b"]);
  expect(sources.flatMap(importsOf).length).toBeGreaterThan(100);
  expect(findCircle(sources, importsOf)).toBeUndefined();
});

test("the core's folders import only those below them, and no package", () => {
  const core = sources.filter((file) => file.startsWith("core/"));
  const folderOf = (file) => dirname(relative("core/src", file)).split("/")[0];
  expect(core.filter((file) => folderOf(file) === ".").sort()).toEqual(
    ["fetch", "index"].map((name) => `core/src/${name}.ts`),
  );
  const upwards = core
    .filter((file) => folderOf(file) !== ".")
    .flatMap((file) =>
      importsOf(file)
        .filter((other) => ![folderOf(file), "util", ...MAY_IMPORT[folderOf(file)]].includes(folderOf(other)))
        .map((other) => `${file} imports ${other}`),
    );
  expect(upwards).toEqual([]);
  expect(core.flatMap(specifiersOf).filter((from) => !/^[.#]/.test(from))).toEqual([]);
});

const inbox = sources.filter((file) => file.startsWith("inbox/"));
const inboxFolderOf = (file) => dirname(relative("inbox/src", file)).split("/")[0];

test("the inbox's folders import only those below them, and know of the storage only its operations and values", () => {
  const inFolders = inbox.filter((file) => inboxFolderOf(file) !== ".");
  expect(new Set(inFolders.map(inboxFolderOf))).toEqual(new Set(Object.keys(INBOX_MAY_IMPORT)));
  const isAllowed = (file, other) => {
    const [from, to] = [inboxFolderOf(file), inboxFolderOf(other)];
    if (from === to) return true;
    return (
      INBOX_MAY_IMPORT[from].includes(to) &&
      (to !== "storage" ||
        /src\/storage\/(storage|spool-file|values|work-values|health-values|transitions)\.ts/.test(other))
    );
  };
  const wrong = (file) =>
    importsOf(file).flatMap((other) => (isAllowed(file, other) ? [] : `${file} imports ${other}`));
  expect(inFolders.flatMap(wrong)).toEqual([]);
});

test("neither database's statements import the other's, and nothing outside the storage holds SQL", () => {
  for (const [own, other] of [
    ["postgres", "sqlite"],
    ["sqlite", "postgres"],
    ["common", "(postgres|sqlite)"],
  ]) {
    const imported = inbox.filter((file) => file.includes(`storage/${own}/`)).flatMap(importsOf);
    expect(imported.length).toBeGreaterThan(10);
    expect(imported.filter((file) => new RegExp(`storage/${other}/`).test(file))).toEqual([]);
  }
  const holdsSql = (file) =>
    /\b(SELECT|INSERT INTO|UPDATE|DELETE FROM) /.test(readFileSync(join(PACKAGES, file), "utf8"));
  const withSql = sources.filter((file) => /^(inbox|dashboard|cli)\//.test(file) && holdsSql(file));
  expect(new Set(withSql.map(inboxFolderOf))).toEqual(new Set(["storage"]));
});

test("each sender's folder has a provider and a simulator, and its provider leads to no simulator or other sender", () => {
  const folders = new Set(sources.flatMap((file) => /^core\/src\/providers\/[\w-]+\//.exec(file) ?? []));
  expect(folders.size).toBeGreaterThan(30);
  const reached = (file) =>
    importsOf(file)
      .filter((other) => other.includes("/providers/"))
      .flatMap((other) => [other, ...reached(other)]);
  for (const folder of folders) {
    expect(importsOf("core/src/providers/index.ts")).toContain(`${folder}provider.ts`);
    expect(importsOf("core/src/providers/simulators.ts")).toContain(`${folder}simulator.ts`);
    const foreign = (file) => /simulator/.test(file) || (folders.has(`${dirname(file)}/`) && !file.startsWith(folder));
    expect(reached(`${folder}provider.ts`).filter(foreign)).toEqual([]);
  }
});

test("the map of the code names every folder and package, and no file that is gone", () => {
  const map = readFileSync(join(ROOT, "docs/internals/code-map.md"), "utf8");
  const packages = new Set(sources.map((file) => `packages/${file.split("/")[0]}`));
  const names = [...Object.keys({ ...MAY_IMPORT, ...INBOX_MAY_IMPORT }).map((folder) => `${folder}/`), ...packages];
  expect(names.filter((name) => !map.includes(`\`${name}`))).toEqual([]);
  const everyFile = [
    ...sources.map((file) => `packages/${file}`),
    ...["support", "package", "adapters", "simulation", "faults"].flatMap((folder) =>
      readdirSync(join(ROOT, "test", folder)).map((file) => `test/${folder}/${file}`),
    ),
  ];
  const named = [...map.matchAll(/`([\w/-]+(?:\.test)?\.[jt]s)`/g)].map(([, file]) => file);
  expect(named.filter((name) => !everyFile.some((file) => `/${file}`.endsWith(`/${name}`)))).toEqual([]);
});
