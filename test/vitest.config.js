import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const ROOT = join(import.meta.dirname, "..");
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** These have commands of their own, which docs/internals/code-map.md lists. */
const APART = ["**/node_modules/**", "test/{clients,compat,oracles,bench}/**", "**/*.{slow,install}.test.js"];

/** How long a test waits for something to happen. Set it low to see a hang quickly. */
const POLL_MS = Number(process.env.POLL_MS ?? 60_000);

export const COMMON = {
  // Generous, since no test is about speed: a limit here only ends a hang.
  testTimeout: 180_000,
  hookTimeout: 300_000,
  maxConcurrency: 6,
  maxWorkers: availableParallelism(),
  expect: { poll: { timeout: POLL_MS, interval: 5 } },
  // The built package runs as Node loads it, not as Vite would rewrite it.
  server: { deps: { external: [/\/dist\//] } },
};

const sourceOf = (built) => join(ROOT, built.replace(/^\.\/dist\/(\w+)\/(.*)\.js$/, "packages/$1/src/$2.ts"));

/** Leads each entry point to its source, so that a test needs no build. Programs that a test starts still use the build. */
const TO_SOURCE = [
  { find: "#hmac", replacement: sourceOf(manifest.imports["#hmac"].node) },
  ...Object.entries(manifest.exports)
    .filter(([, target]) => target.default)
    .map(([entry, target]) => ({
      find: new RegExp(`^(@?hooklatch|@hooklatch/core)${entry.slice(1)}$`),
      replacement: sourceOf(target.default),
    })),
];

/** A configuration that runs these projects against the source. */
export function onSource(...projects) {
  return defineConfig({
    root: ROOT,
    cacheDir: "test/node_modules/.vite",
    resolve: { alias: TO_SOURCE },
    test: {
      ...COMMON,
      coverage: { include: ["packages/*/src/**"], exclude: ["packages/cli/**"], reporter: ["text", "html"] },
      projects: projects.map((test) => ({ extends: true, test })),
    },
  });
}

export const NEEDS_SERVERS = { globalSetup: ["test/support/global-setup.js"] };

/** The projects of `npm test`, or of the part of it that `include` names. */
export function mainTests(include = ["test/**/*.test.js"]) {
  // One more than the cores, since many of these tests spend their time waiting for a server or a timer.
  const maxWorkers = availableParallelism() + 1;
  return onSource(
    { name: "node", include, exclude: APART, maxWorkers, ...NEEDS_SERVERS },
    {
      name: "web-crypto",
      include: ["test/signatures/*.test.js"],
      setupFiles: ["test/support/web-crypto-only.js"],
      maxWorkers,
    },
  );
}

export default mainTests();
