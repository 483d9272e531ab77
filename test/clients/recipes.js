import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/programs.js";

const page = ["stores.md", "exactly-once.md", "migrations.md", "outages.md"]
  .map((name) => readFileSync(join(ROOT, "docs/tasks", name), "utf8"))
  .join("");

/** The blocks of those pages that have a name, as files: `{ "kysely.ts": code }`. */
export const RECIPES = Object.fromEntries(
  [...page.matchAll(/^```ts ([\w-]+)\n(.*?)^```/gms)].map(([, name, code]) => [`${name}.ts`, code]),
);
