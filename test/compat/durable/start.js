import { join } from "node:path";
import { build } from "esbuild";
import { startWorker } from "../runtimes/miniflare.js";
import { decode, encode } from "./wire.js";

/** Bundles a file of this folder for workerd. A `node:` import would fail the bundle. */
export async function bundle(file) {
  const options = { bundle: true, format: "esm", conditions: ["workerd"], external: ["cloudflare:*"], write: false };
  return (await build({ entryPoints: [join(import.meta.dirname, file)], ...options })).outputFiles[0].text;
}

/** The script's class `Tested` has an object for each first part of a path. */
export async function startObjects(script, options) {
  const started = await startWorker(script, {
    durableObjects: { TESTED: { className: "Tested", useSQLite: true } },
    ...options,
  });
  async function call(object, ...values) {
    const response = await fetch(`${started.origin}/${object}/call`, { method: "POST", body: encode(values) });
    if (!response.ok) throw new Error(await response.text());
    return decode(await response.text(), Buffer.from);
  }
  return { ...started, call };
}
