import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/programs.js";

const page = readFileSync(join(ROOT, "docs/stores.md"), "utf8");

/** The blocks of docs/stores.md that have a name, as files: `{ "kysely.ts": code }`. */
export const RECIPES = Object.fromEntries(
  [...page.matchAll(/^```ts ([\w-]+)\n(.*?)^```/gms)].map(([, name, code]) => [`${name}.ts`, code]),
);
