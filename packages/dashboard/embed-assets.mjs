// Turns the page's script and style sheet into a module, so that the page needs no static route and survives any bundler.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

const pathOf = (file) => new URL(file, import.meta.url);
const [SCRIPT, STYLE] = ["assets/page.js", "assets/page.css"].map((file) => readFileSync(pathOf(file), "utf8"));
// Browsers keep the two for good, so a change must give them new addresses.
const ASSETS_VERSION = createHash("sha256").update(SCRIPT).update(STYLE).digest("hex").slice(0, 12);

const lines = Object.entries({ SCRIPT, STYLE, ASSETS_VERSION }).map(
  ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
);
writeFileSync(pathOf("src/assets.generated.ts"), lines.join(""));
