import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, STRICT, TSC } from "../support/programs.js";

test("a user's strict TypeScript narrows events with no cast, and misspelt names do not compile", async () => {
  const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".ts"));
  const flags = ["--skipLibCheck", "--exactOptionalPropertyTypes", "--noUncheckedIndexedAccess"];
  expect(await run(TSC, [...STRICT, ...flags, ...files], { cwd: import.meta.dirname })).toMatchObject({
    code: 0,
    stdout: "",
  });
});

test("no public type is any", () => {
  const files = readdirSync(join(ROOT, "dist"), { recursive: true }).filter((name) => name.endsWith(".d.ts"));
  // Comments and quoted names, such as WAHA's "message.any", are no types.
  const code = (name) => readFileSync(join(ROOT, "dist", name), "utf8").replace(/\/\*[\s\S]*?\*\/|"[\w.]*"/g, "");
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((name) => /\bany\b/.test(code(name)))).toEqual([]);
});
