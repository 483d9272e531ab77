import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { findProgram } from "./servers.js";

/** Runs one of Postgres's own programs, such as pg_dump or psql, and gives what it printed. */
export async function runPostgresTool(name, args, input = "") {
  const running = promisify(execFile)(findProgram(name), args, { env: { ...process.env, LC_ALL: "C" } });
  running.child.stdin.end(input);
  return (await running).stdout;
}
