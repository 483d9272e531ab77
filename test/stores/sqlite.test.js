import { DatabaseSync } from "@photostructure/sqlite";
import Libsql from "libsql";
import { describe } from "vitest";
import { sqliteSuite } from "../support/sqlite-suite.js";

describe("sqliteStore on @photostructure/sqlite", () => sqliteSuite(DatabaseSync));
describe("sqliteStore on libsql", () => sqliteSuite(Libsql));

const builtIn = process.getBuiltinModule("node:sqlite");
describe.skipIf(!builtIn)("sqliteStore on node:sqlite, which needs Node 22", () => sqliteSuite(builtIn?.DatabaseSync));
