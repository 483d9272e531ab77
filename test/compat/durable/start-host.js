import { join } from "node:path";
import { build } from "esbuild";
import { startObjects } from "./start.js";

const METHODS = ["query", "inbox", "prune", "send", "work", "apply", "workByAlarm", "handledByAlarm"];

/** Leads the imports of hooklatch to the build in that folder. */
const importingFrom = (folder) => ({
  name: "other-build",
  setup(bundler) {
    bundler.onResolve({ filter: /^hooklatch\// }, ({ path, kind, resolveDir }) =>
      resolveDir.startsWith(folder) ? undefined : bundler.resolve(path, { kind, resolveDir: folder }),
    );
  },
});

/** Starts host-object.js on the build in that folder, or on the present checkout's. `hostOf(name)` gives one object's methods. */
export async function startHostObject(folder) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "host-object.js")],
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
    external: ["cloudflare:*"],
    write: false,
    plugins: folder ? [importingFrom(folder)] : [],
  });
  const { call, stop } = await startObjects(outputFiles[0].text);
  const hostOf = (name) => Object.fromEntries(METHODS.map((method) => [method, call.bind(null, name, method)]));
  return { hostOf, stop };
}
