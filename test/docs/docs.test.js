import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, STRICT, scratch, TSC } from "../support/programs.js";

const pages = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => join("docs", name)),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

test("every TypeScript block compiles in strict mode", async () => {
  const files = Object.fromEntries(
    pages.flatMap(({ path, text }) =>
      [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => [
        // A block whose first line names its file can be imported by the others of its page.
        join(path, /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `${index}.mts`),
        code,
      ]),
    ),
  );
  expect(Object.keys(files).length).toBeGreaterThan(5);
  const args = [...STRICT, "--skipLibCheck", "../readers-own.d.ts", "../quoted.mts", ...Object.keys(files)];
  expect(await run(TSC, args, { cwd: scratch(files, import.meta.dirname) })).toMatchObject({ code: 0, stdout: "" });
});

test("the pages quote the code that is compiled for them", () => {
  const source = readFileSync(join(import.meta.dirname, "quoted.mts"), "utf8");
  const quoted = [...source.matchAll(/\/\*<\*\/ (.*?);? \/\*>\*\//g)].map(([, code]) => `\`${code}\``);
  expect(quoted.length).toBeGreaterThan(5);
  expect(quoted.filter((code) => !pages.some(({ text }) => text.includes(code)))).toEqual([]);
});

test("every link to a file or a heading leads somewhere", () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-");
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(ROOT, dirname(path), file) : join(ROOT, path);
      const headings = () =>
        [...readFileSync(target, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) => slug(heading));
      return existsSync(target) && (!anchor || headings().includes(anchor)) ? [] : `${path}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("every page that the code names is there", async () => {
  const { stdout } = await run("git", ["grep", "-hoE", "docs/[A-Za-z./-]+[.]md", "--", "packages", "examples"], {
    cwd: ROOT,
  });
  const named = [...new Set(stdout.trim().split("\n"))];
  expect(named).toContain("docs/tasks/migrations.md");
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test("the README lists every page", () => {
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  const paths = pages.map(({ path }) => path).filter((path) => path.startsWith("docs") && !path.includes("pt-BR"));
  expect(paths.filter((path) => !readme.includes(`(${path})`))).toEqual([]);
});

test("the errors page lists every code with its status", () => {
  const source = readFileSync(join(ROOT, "packages/core/src/delivery/errors.ts"), "utf8");
  const page = readFileSync(join(ROOT, "docs/reference/errors.md"), "utf8");
  const listed = [...page.matchAll(/^\| (\d{3}) \| `(\w+)`/gm)].map(([, status, code]) => `${code}: ${status}`);
  expect(listed.sort()).toEqual(source.match(/\w+: \d{3}/g).sort());
});
