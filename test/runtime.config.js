// What is run again on each other version of Node: whatever rests on its streams, cryptography, SQLite, modules, errors or processes.
// The rest tests our own logic, SQL, types or a browser, which are the same on every version.
import { onSource, project, WEB_CRYPTO } from "./vitest.config.js";

const FILES = [
  "test/{adapters,signatures,core,cost,faults,released}/**/*.test.js",
  "test/stores/{sqlite,libsql,postgres,redis}.test.js",
  "test/inbox/{sqlite,failures,giving-way,once,spool,production,matching}.test.js",
  "test/cli/{inbox-module,listen,forward,send}.test.js",
  "test/docs/{shutdown,testing}.test.js",
  "test/package/{readme,examples,copies}.test.js",
  "test/page/{mounts,screens}.test.js",
];

export default onSource(project("node", FILES), WEB_CRYPTO);
