import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./programs.js";

const ENTRY = `
  export { createReceiver } from "./core/src/internal/adapters.ts";
  export { deskcomm } from "./core/src/providers/index.ts";
  export { webhook } from "./core/src/fetch.ts";
  export { NonRetryableError, postgresInbox, sqliteInbox } from "./inbox/src/index.ts";
  export { durableInbox, handleAlarm } from "./inbox/src/cloudflare.ts";
  export { connectionDriver, contextOfInbox, createInbox, openSpoolFile, sqliteStorage } from "./inbox/src/internal.ts";`;

/** Loads the product with one piece of its source replaced, to show that a test notices. `file` is under `packages`. */
export async function brokenProduct(file, text, replacement) {
  const path = join(ROOT, "packages", file);
  const source = readFileSync(path, "utf8");
  if (source.split(text).length !== 2) throw new Error(`${file} must hold this exactly once: ${text}`);
  const setup = (plugin) => {
    plugin.onResolve({ filter: /^#hmac$/ }, () => ({
      path: join(ROOT, "packages/core/src/verification/signing/hmac-native.ts"),
    }));
    // The inbox would otherwise use the built core, which has no break in it.
    plugin.onResolve({ filter: /^@hooklatch\/core\/internal\// }, (imported) => ({
      path: join(ROOT, "packages", `${imported.path.replace("@hooklatch/core", "core/src")}.ts`),
    }));
    plugin.onLoad({ filter: /\.ts$/ }, (loaded) =>
      loaded.path === path ? { contents: source.replace(text, () => replacement), loader: "ts" } : undefined,
    );
  };
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: join(ROOT, "packages") },
    bundle: true,
    platform: "node",
    format: "cjs",
    write: false,
    logLevel: "error",
    plugins: [{ name: "break", setup }],
  });
  const module = {};
  new Function("module", "require", outputFiles[0].text)(module, process.getBuiltinModule);
  return module.exports;
}
