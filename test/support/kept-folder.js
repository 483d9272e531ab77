import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives a temporary folder that `fill` has filled, in this run or in an earlier one. */
export async function keptFolder(name, fill) {
  const folder = join(tmpdir(), name);
  if (existsSync(folder)) return folder;
  // The folder gets its name only when it is whole. If two processes fill one at once, the first to finish wins.
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
