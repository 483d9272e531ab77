import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import * as providers from "hooklatch/providers";
import { expect, test } from "vitest";

async function bundle(provider) {
  const contents = `
    export { webhook } from "hooklatch/hono";
    export { ${provider} } from "hooklatch/providers";
    export { d1Store } from "hooklatch/stores";`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["hono", "node:*"],
    metafile: true,
    write: false,
  });
  const [{ inputs, imports }] = Object.values(metafile.outputs);
  return {
    code: outputFiles[0].text,
    imports: imports.map(({ path }) => path),
    files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  };
}

/** Meta brings the reading of its items, and so has an alarm of its own. */
const OVER_THE_ALARM = { meta: 24_000 };

// hmacProvider is left out: it brings the checks of a declaration, and every encoding.
test.each(Object.keys(providers).filter((name) => name !== "hmacProvider"))(
  "for Workers, Hono's adapter with %s and d1Store holds no other sender and no simulator, and stays under the alarm of 21 kB gzipped",
  async (name) => {
    const { code, imports, files } = await bundle(name);
    expect(imports.filter((path) => path.startsWith("node:"))).toEqual([]);
    // A message may name one of Node's modules, but no string is such a name alone, as `getBuiltinModule` would take it.
    expect(code).not.toMatch(/["'`]node:[\w/]*["'`$]/);
    const senders = files.flatMap((file) => /providers\/([\w-]+)\/provider\.js/.exec(file)?.[1] ?? []);
    expect(senders).toHaveLength(1);
    expect(files.filter((file) => /simulator|samples|private-key|\/testing\//.test(file))).toEqual([]);
    expect(gzipSync(code, { level: 9 }).length).toBeLessThanOrEqual(OVER_THE_ALARM[name] ?? 21_000);
  },
);
