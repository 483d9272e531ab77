// `hooklatch inbox`. It reads the flags, and has a child process do the work. The user's module is loaded there, with its standard
// output led to standard error, so that nothing that it prints can get into an export, even through a logger that writes to the descriptor.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type Arguments, type Command, defineCommand } from "../command.js";
import { assertInboxInstalled } from "../inbox-package.js";
import { FLAGS, type Flag } from "./flags.js";

export const inbox: Command = defineCommand({
  usage: "inbox <module> <verb>",
  optionalArguments: 1,
  summary: "Look into an inbox, and change it",
  about: `<module> is a file of yours that exports the inbox. It is run, but its workers do not start.

Verbs
  health                Say what needs a person. The exit code is 1 if anything does
  list                  List the events that match, newest first
  show [REF]            Show one event, with its tries and its body
  replay [REF]          Run retrying and dead events again. Others need their REF or --state
  discard [REF]         End waiting, retrying and dead events without running them
  export                Write the events that match as JSON lines, oldest first, without credentials
  add [FILE]            Store the lines of an export, from FILE or standard input`,
  flags: FLAGS,
  examples: [
    "hooklatch inbox ./inbox.js health",
    "hooklatch inbox ./inbox.js list --state dead --since 2h",
    "hooklatch inbox ./inbox.js show 1042",
    "hooklatch inbox ./inbox.js replay --state dead --tenant acme",
    "hooklatch inbox ./inbox.js export --since 7d > week.jsonl",
    "hooklatch inbox ./staging.js add week.jsonl",
  ],
  run: runInChild,
});

async function runInChild(call: Arguments<Flag>): Promise<number> {
  assertInboxInstalled();
  const { stdout } = process;
  const program = fileURLToPath(new URL("./child.js", import.meta.url));
  const child = spawn(
    process.execPath,
    [...process.execArgv, program, JSON.stringify(call), stdout.isTTY ? "terminal" : "pipe"],
    stdout.isTTY ? { stdio: "inherit" } : { stdio: [0, 2, 2, "pipe"], env: { ...process.env, NO_COLOR: "1" } },
  );
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));

  const output = child.stdio[3] as Readable | undefined;
  let fault: Error | undefined;
  // A reader such as `head` may stop early. The child then stops writing, and its exit code still counts.
  stdout.removeAllListeners("error").on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "ECONNRESET") fault ??= error;
    output?.destroy();
  });
  output?.pipe(stdout, { end: false });

  const [code, signal] = (await once(child, "close")) as [number | null, NodeJS.Signals];
  if (fault) throw new Error(`The output is not whole, since it could not be written: ${fault.message}.`);
  return code ?? 128 + constants.signals[signal];
}
