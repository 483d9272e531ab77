// What is run again on each other version of Node. The rest tests types, text, bundles, a browser or a simulated clock.
import { mainTests } from "./vitest.config.js";

export default mainTests([
  "test/{types,simulation}/**",
  "test/docs/{docs,senders}.test.js",
  "test/package/{bundle,exports,layers}.test.js",
  "test/page/browser.test.js",
]);
