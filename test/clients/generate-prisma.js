import { execFileSync } from "node:child_process";
import { join } from "node:path";

export default function setup() {
  // Generating runs no engine, but Prisma downloads one unless it is given a path. The other setting stops its update check.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
  const cwd = import.meta.dirname;
  execFileSync(join(cwd, "node_modules/.bin/prisma"), ["generate"], { cwd, env, stdio: "pipe" });
}
