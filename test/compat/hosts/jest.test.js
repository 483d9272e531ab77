// Runs the Jest recipe of docs/tasks/testing.md in a project that is set up as Nest 11 generates it.
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fakeTimersTest } from "../../docs/fake-timers.js";
import { ROOT, run, scratch } from "../../support/programs.js";

const packages = join(import.meta.dirname, "nest-jest");
const page = ["hosts.md", "testing.md"].map((name) => readFileSync(join(ROOT, "docs/tasks", name), "utf8")).join("");
const block = (tag) => new RegExp(`^\`\`\`${tag}\\n(.*?)^\`\`\``, "ms").exec(page)[1];

const JEST = {
  moduleFileExtensions: ["js", "json", "ts"],
  rootDir: "src",
  testRegex: ".*\\.spec\\.ts$",
  transform: { "^.+\\.(t|j)s$": "ts-jest" },
  testEnvironment: "node",
};
const COMPILER_OPTIONS = {
  module: "nodenext",
  moduleResolution: "nodenext",
  esModuleInterop: true,
  isolatedModules: true,
  emitDecoratorMetadata: true,
  experimentalDecorators: true,
  target: "ES2023",
  outDir: "./dist",
  skipLibCheck: true,
  strictNullChecks: true,
};

function runJest(jest, compilerOptions, moreFiles) {
  const appModule = block("ts nest")
    .replace("\n\n", '\nexport const secret = "a secret";\nasync function save(_lead: unknown) {}\n')
    .replace("class AppModule", "export $&")
    .replace(/^export const app.*/ms, "");
  const files = {
    "package.json": JSON.stringify({ jest: { ...JEST, ...jest } }),
    "tsconfig.json": JSON.stringify({ compilerOptions: { ...COMPILER_OPTIONS, ...compilerOptions } }),
    "src/app.module.ts": appModule,
    "src/app.spec.ts": block("ts jest"),
    ...moreFiles,
  };
  const cwd = scratch(files, packages);
  // A copy where pnpm would put it. Jest follows a link, and would find the checkout outside any node_modules.
  const installed = join(cwd, "node_modules/.pnpm/hooklatch@0.4.0/node_modules/hooklatch");
  for (const name of ["package.json", "dist"]) cpSync(join(ROOT, name), join(installed, name), { recursive: true });
  symlinkSync(installed, join(cwd, "node_modules/hooklatch"));
  return run(join(packages, "node_modules/.bin/jest"), ["--cacheDirectory", join(cwd, "cache")], { cwd });
}

test("the stock set-up fails as the docs say", async () => {
  expect((await runJest()).stderr).toContain("Must use import to load ES Module");
});

test("the recipe passes with no warning, and so does workOnce under the docs' fake timers", async () => {
  const { code, stderr } = await runJest(
    JSON.parse(`{${block("json jest")}}`),
    { allowJs: true },
    { "src/timers.spec.ts": fakeTimersTest("jest") },
  );
  expect(stderr).toContain("2 passed");
  expect(stderr).not.toContain("WARN");
  expect(code).toBe(0);
});
