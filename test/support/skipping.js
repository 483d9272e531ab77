import { describe } from "vitest";

/** `describe`, unless an obstacle is given in words. Then the block is skipped with a line that says why, and in CI it fails. */
export function describeUnless(obstacle) {
  if (!obstacle) return describe;
  return (name, block) => {
    if (process.env.CI) throw new Error(`CI skips no test, and "${name}" cannot run. ${obstacle}`);
    process.stderr.write(`Skipped "${name}". ${obstacle}\n`);
    describe.skip(name, block);
  };
}
