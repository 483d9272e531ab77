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
  // More than the cores, since many tests spend their time waiting for a server or a timer.
  maxWorkers: availableParallelism() + 2,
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

export const NEEDS_SERVERS = {
  globalSetup: ["test/support/global-setup.js"],
  // These servers have no TLS, and Node 20 would parse any extra certificates in each program that a test starts.
  env: { NODE_EXTRA_CA_CERTS: "" },
};

/** Tests that start the command, a browser, an example or the docs' code, which takes most of their time. */
const PROGRAMS = [
  "test/{cli,docs,package}/*.test.js",
  "test/page/{browser,browser-live,mounts,workers}.test.js",
  "test/stores/examples.test.js",
  "test/faults/process-survives.test.js",
];

export const SHARING_PROCESSES = { isolate: false, setupFiles: [join(ROOT, "test/support/fresh-file.js")] };

export function project(name, include, exclude = []) {
  return { name, include, exclude: [...APART, ...exclude], ...SHARING_PROCESSES, ...NEEDS_SERVERS };
}

export const WEB_CRYPTO = {
  name: "web-crypto",
  include: ["test/signatures/*.test.js"],
  ...SHARING_PROCESSES,
  setupFiles: [...SHARING_PROCESSES.setupFiles, "test/support/web-crypto-only.js"],
};

export default onSource(project("node", ["test/**/*.test.js"], PROGRAMS), WEB_CRYPTO, project("programs", PROGRAMS));
