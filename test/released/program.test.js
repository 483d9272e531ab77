import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWith, shared } from "../support/needs.js";
import { run, STRICT, scratch, TSC } from "../support/programs.js";
import { startPostgres, startRedis } from "../support/servers.js";

const cwd = import.meta.dirname;

test("the released program names every released export", () => {
  const program = readFileSync(join(cwd, "program.ts"), "utf8");
  const imported = new Set();
  for (const [, names, entry] of program.matchAll(/^import ([^;]*?) from "(hooklatch.*?)"/gms)) {
    for (const name of names.replace(/^\w+,/, "default,").match(/\w+/g)) imported.add(`${entry} ${name}`);
  }
  const released = readFileSync(join(cwd, "exports.txt"), "utf8")
    .split(/^(?=hooklatch)/m)
    .flatMap((section) => {
      const [entry, ...names] = section.trim().split(/\s+(?:type )?/);
      return names.map((name) => `${entry} ${name}`);
    });
  expect(released).toHaveLength(75);
  expect(released.filter((name) => !imported.has(name))).toEqual([]);
});

describeWith("redis-server", "postgres")("the released program", () => {
  const [redis, postgres] = [shared(startRedis), shared(startPostgres)];

  test("compiles in strict mode, and passes", async () => {
    const output = scratch({}, cwd);
    const flags = [
      ...STRICT.filter((flag) => flag !== "--noEmit"),
      "--skipLibCheck",
      "--rootDir",
      ".",
      "--outDir",
      output,
    ];
    expect(await run(TSC, [...flags, "program.ts"], { cwd })).toMatchObject({ code: 0, stdout: "" });
    const env = { REDIS_URL: redis.url, DATABASE_URL: postgres.url };
    const { code, stdout, stderr } = await run("node", [join(output, "program.js")], { env });
    expect({ code, stderr, passed: stdout.match(/passed/g)?.length }).toEqual({ code: 0, stderr: "", passed: 7 });
  });
});
