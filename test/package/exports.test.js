// Every name here is kept for good, so adding one is a decision and removing one is a break.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/programs.js";

const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

test("the public exports", async () => {
  const lines = [];
  for (const [entry, { types }] of Object.entries(exports)) {
    if (!types || entry.includes("/internal")) continue;
    const declarations = readFileSync(join(ROOT, types), "utf8");
    const values = Object.keys(await import(`hooklatch${entry.slice(1)}`));
    const listed = [...declarations.matchAll(/^export (?:type )?\{(.*?)\}/gms)].flatMap(
      ([, names]) => names.match(/\w+/g) ?? [],
    );
    const declared = [...declarations.matchAll(/^export (?:type|interface) (\w+)/gm)].map(([, name]) => name);
    const typeNames = [...listed, ...declared].filter((name) => name !== "type" && !values.includes(name));
    lines.push(
      `hooklatch${entry.slice(1)}`,
      ...values.sort().map((name) => `  ${name}`),
      ...typeNames.sort().map((name) => `  type ${name}`),
    );
  }
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("exports.txt");
});
