// Each package's `exports` is the one list of its entry points. Every other map must follow from those.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/programs.js";

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const root = readJson("package.json");
const packages = readJson("packages/tsconfig.json").references.map(({ path }) => [
  path,
  readJson(`packages/${path}/package.json`),
]);

/** The entry points that are code, each with its files. */
const entriesOf = ({ exports }) => Object.entries(exports).filter(([, target]) => target.default);

function nameInRoot(folder, entry) {
  if (folder === "core" || entry === "./cloudflare") return entry;
  return `./${folder}${entry.slice(1)}`;
}

const inRoot = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([use, file]) => [use, file.replace("./dist/", `./dist/${folder}/`)]));

test("the root package exports what the separate ones do", () => {
  const expected = packages.flatMap(([folder, manifest]) =>
    entriesOf(manifest).map(([entry, files]) => [nameInRoot(folder, entry), inRoot(folder, files)]),
  );
  expect(Object.fromEntries(entriesOf(root))).toEqual(Object.fromEntries(expected));
  expect(root.imports["#hmac"]).toEqual(inRoot("core", readJson("packages/core/package.json").imports["#hmac"]));
});

test.each([["the root", root], ...packages])("older TypeScript finds each entry point of %s", (_name, manifest) => {
  const below = entriesOf(manifest).filter(([entry]) => entry !== ".");
  const expected = Object.fromEntries(below.map(([entry, { types }]) => [entry.slice(2), [types]]));
  expect(manifest.typesVersions?.["*"] ?? {}).toEqual(expected);
  expect(manifest.types).toBe(manifest.exports["."]?.types);
});

test("all the packages have one version", () => {
  expect(new Set(packages.map(([, { version }]) => version))).toEqual(new Set([root.version]));
});
