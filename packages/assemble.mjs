// Builds the root package from the compiled ones, so that one install line gives every entry point one shared core.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const packages = import.meta.dirname;
const output = join(packages, "..", "dist");
const { references } = JSON.parse(readFileSync(join(packages, "tsconfig.json"), "utf8"));

const withRootImports = (code) =>
  code.replaceAll('"@hooklatch/core', '"hooklatch').replaceAll('"@hooklatch/', '"hooklatch/');

rmSync(output, { recursive: true, force: true });
for (const { path: name } of references) {
  const compiled = join(packages, name, "dist");
  for (const file of readdirSync(compiled, { recursive: true })) {
    if (!/\.(js|d\.ts)$/.test(file)) continue;
    const target = join(output, name, file);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, withRootImports(readFileSync(join(compiled, file), "utf8")));
  }
}
