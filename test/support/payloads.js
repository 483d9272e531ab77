import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseJson } from "hooklatch/internal/inbox";

// The senders' own sample bodies are theirs, so they are kept beside the checkout and not in it.
const folder = process.env.HOOKLATCH_PAYLOADS ?? join(import.meta.dirname, "../../../shared/payloads");

/** The names and bodies in one of those files. There are none where it is missing. */
export function publishedBodies(name) {
  const file = join(folder, `${name}.json`);
  return existsSync(file) ? Object.entries(parseJson(readFileSync(file, "utf8"))) : [];
}
