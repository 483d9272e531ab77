import { join } from "node:path";
import { describe } from "vitest";
import { sqliteProcessSuite } from "../../support/sqlite-process-suite.js";

const bun = join(import.meta.dirname, "..", "node_modules", ".bin", "bun");

describe("processes on bun:sqlite", () =>
  sqliteProcessSuite({ module: "bun:sqlite", className: "Database", runtime: [bun, "--no-install"] }));
