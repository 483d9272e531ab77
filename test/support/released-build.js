// Builds the released version from this repository's history, so that it can run beside the present checkout.
import { execFile, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const ROOT = join(import.meta.dirname, "..", "..");
const COMMIT = "92aadef43c8038471c1c503f0c178e19fcb031a4";
export const RELEASED = COMMIT.slice(0, 7);

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd });

/** Says why the released version cannot be built here, or gives undefined if it can. */
export function whyNoReleasedBuild() {
  if (spawnSync("git", ["cat-file", "-e", `${COMMIT}^{commit}`], { cwd: ROOT }).status === 0) return undefined;
  return `Git cannot find commit ${RELEASED} here. In a shallow clone, run "git fetch --unshallow".`;
}

/** Gives the folder of the released package. It is built at the first call, with no network, and kept for later runs. */
export async function releasedBuild() {
  // The folder links to this checkout's node_modules, so each checkout has its own.
  const folder = join(tmpdir(), `hooklatch-${RELEASED}-${hash("sha256", ROOT).slice(0, 8)}`);
  if (existsSync(folder)) return folder;
  const obstacle = whyNoReleasedBuild();
  if (obstacle) throw new Error(obstacle);

  // The folder gets its name only when it is whole. If two processes build at once, the first to finish wins.
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    const sources = ["package.json", "tsconfig.base.json", "packages"];
    await run(ROOT, "git", "archive", "--output", join(draft, "sources.tar"), COMMIT, ...sources);
    await run(draft, "tar", "-xf", "sources.tar");
    symlinkSync(join(ROOT, "node_modules"), join(draft, "node_modules"));
    await run(draft, join(ROOT, "node_modules", ".bin", "tsc"), "-b", "packages");
    await run(draft, process.execPath, join("packages", "assemble.mjs"));
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder))
      throw new Error(`Commit ${RELEASED} did not build. ${error.stdout ?? ""}`, { cause: error });
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** Imports an entry point, such as `hooklatch/inbox`, from the build in that folder. With no folder, it is the present checkout's. */
export function importFrom(build, entry) {
  return import(build ? pathToFileURL(createRequire(join(build, "package.json")).resolve(entry)).href : entry);
}
