import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, run, startProgram } from "./programs.js";
import { SECRET } from "./senders.js";

/** The built command. `npm run test:install` also runs it as installed. */
export const BIN = join(ROOT, "packages", "bin.js");

export function builtCommand() {
  const settings = ({ secret = SECRET, env, ...rest } = {}) => ({
    cwd: tmpdir(),
    env: { HOOKLATCH_SECRET: secret, ...env },
    ...rest,
  });
  const hooklatch = (args, options) => run(BIN, args, settings(options));
  return Object.assign(hooklatch, {
    json: async (args, options) => {
      const { code, stdout } = await hooklatch([...args, "--json"], options);
      return { exit: code, ...JSON.parse(stdout) };
    },
    listen: (args, options) => startProgram(BIN, ["listen", ...args, "--port", "0"], settings(options)),
  });
}
