// Turns the page's scripts and style sheets into a module, so that the page needs no static route and survives any bundler.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

const pathOf = (file) => new URL(file, import.meta.url);
const joined = (...files) => files.map((file) => readFileSync(pathOf(`assets/${file}`), "utf8")).join("\n");
const SCRIPT = joined("page.js", "refresh.js");
const STYLE = joined("base.css", "cards.css", "events.css", "timeline.css", "erasure.css", "small-screens.css");
// Browsers keep the two for good, so a change must give them new addresses.
const ASSETS_VERSION = createHash("sha256").update(SCRIPT).update(STYLE).digest("hex").slice(0, 12);

const lines = Object.entries({ SCRIPT, STYLE, ASSETS_VERSION }).map(
  ([name, text]) => `export const ${name}: string = ${JSON.stringify(text)};\n`,
);
writeFileSync(pathOf("src/assets.generated.ts"), lines.join(""));
