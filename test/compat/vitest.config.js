import { defineConfig } from "vitest/config";
import { COMMON, SHARING_PROCESSES } from "../vitest.config.js";

const here = import.meta.dirname;

/** The adapter suite again, with these packages in place of the frameworks. */
const adaptersOn = (name, packages, exclude = []) => ({
  plugins: [
    {
      name: "swap-frameworks",
      enforce: "pre",
      resolveId(source) {
        const [framework, ...rest] = source.split("/");
        const other = packages[framework];
        return other && this.resolve([other, ...rest].join("/"), `${here}/vitest.config.js`);
      },
    },
  ],
  test: {
    ...COMMON,
    ...SHARING_PROCESSES,
    // CI runs these beside the hosts' tests.
    maxWorkers: 2,
    // Vitest asks for a group of their own, since the hosts' tests have another number of workers.
    sequence: { groupOrder: 1 },
    name,
    root: `${here}/..`,
    include: ["adapters/**/*.test.js", "compat/versions.test.js"],
    exclude: [...exclude, "**/node_modules/**"],
  },
});

// .ci/run names each of these projects.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...COMMON,
          name: "hosts",
          root: here,
          include: ["hosts/*.test.js", "runtimes/*.test.js", "durable/*.test.js"],
        },
      },
      adaptersOn("oldest", {
        express4: "express-oldest",
        express: "express5-oldest",
        fastify: "fastify-oldest",
        hono: "hono-oldest",
      }),
      // The default install has the newest Express and Fastify.
      adaptersOn("newest", { hono: "hono-newest" }, ["adapters/**/{express,fastify}.test.js"]),
    ],
  },
});
