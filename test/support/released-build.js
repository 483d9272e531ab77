// Builds the released version from this repository's history, so that it can run beside the present checkout.
import { execFile, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { keptFolder } from "./kept-folder.js";

const ROOT = join(import.meta.dirname, "..", "..");
/** The benchmark's flag `--against` puts another commit in its place. */
const COMMIT = process.env.BENCH_AGAINST ?? "e1f695c675adff8884c0b37c8e2d82e7f896b01b";
export const RELEASED = COMMIT.slice(0, 7);

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd });

/** Says why that commit cannot be built here, or gives undefined if it can. */
export function whyNoReleasedBuild(commit = COMMIT) {
  if (spawnSync("git", ["cat-file", "-e", `${commit}^{commit}`], { cwd: ROOT }).status === 0) return undefined;
  return `Git cannot find commit ${commit.slice(0, 7)} here. In a shallow clone, run "git fetch --unshallow".`;
}

/**
 * Gives the folder of the released package, or of the commit with that hash. It is built at the first call, with no network, and
 * kept for later runs.
 */
export function releasedBuild(commit = COMMIT) {
  // The folder links to this checkout's node_modules, so each checkout has its own.
  return keptFolder(`hooklatch-${commit.slice(0, 7)}-${hash("sha256", ROOT).slice(0, 8)}`, async (folder) => {
    const obstacle = whyNoReleasedBuild(commit);
    if (obstacle) throw new Error(obstacle);
    const sources = ["package.json", "tsconfig.base.json", "packages"];
    await run(ROOT, "git", "archive", "--output", join(folder, "sources.tar"), commit, ...sources);
    await run(folder, "tar", "-xf", "sources.tar");
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    await run(folder, "npm", "run", "prepare").catch((cause) => {
      throw new Error(`Commit ${commit.slice(0, 7)} did not build. ${cause.stdout ?? ""}`, { cause });
    });
  });
}

/** Imports an entry point, such as `hooklatch/inbox`, from the build in that folder. With no folder, it is the present checkout's. */
export function importFrom(build, entry) {
  return import(build ? pathToFileURL(createRequire(join(build, "package.json")).resolve(entry)).href : entry);
}
