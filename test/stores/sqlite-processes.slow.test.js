import { describe } from "vitest";
import { sqliteProcessSuite } from "../support/sqlite-process-suite.js";

describe("processes on @photostructure/sqlite", () =>
  sqliteProcessSuite({ module: "@photostructure/sqlite", className: "DatabaseSync" }));
describe("processes on libsql", () => sqliteProcessSuite({ module: "libsql" }));
describe.skipIf(!process.getBuiltinModule("node:sqlite"))("processes on node:sqlite, which needs Node 22", () =>
  sqliteProcessSuite({ module: "node:sqlite", className: "DatabaseSync" }),
);
