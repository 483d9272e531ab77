// The process in which `hooklatch inbox` runs the user's module and the verb. It ends itself, whatever the module has left open.
import type { Arguments } from "../command.js";
import { UsageError } from "../usage.js";
import { add } from "./add.js";
import { change } from "./change.js";
import { exportEvents } from "./export.js";
import type { Flag } from "./flags.js";
import { health } from "./health.js";
import { list } from "./list.js";
import { chooseAll, chooseOne, type Exported, loadInboxes } from "./module.js";
import { readRequest } from "./request.js";
import { show } from "./show.js";
import { openTask } from "./task.js";
import { Terminal } from "./terminal.js";

const VERBS = { list, show, replay: change, discard: change, export: exportEvents, add };

// They are taken out, since the module may read arguments of its own.
const [callText = "", output] = process.argv.splice(2);
const call: Arguments<Flag> = JSON.parse(callText);
const [modulePath] = call.positionals;
const terminal = new Terminal(output === "pipe");
let isEnding = false;

async function run(): Promise<number> {
  const request = readRequest(call);
  const exported: Exported[] = await terminal.during(() => `Loading ${request.module}`, loadInboxes(request.module));
  // The app's own shutdown would keep Ctrl-C from ending the command, or would end it as a success.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.removeAllListeners(signal);
  if (request.verb === "health") return health(chooseAll(exported, request), request, terminal);
  return VERBS[request.verb](await openTask(chooseOne(exported, request), request, terminal));
}

function report(error: unknown): number {
  terminal.note(`hooklatch: ${error instanceof Error ? error.message : String(error)}`);
  return error instanceof UsageError ? 2 : 1;
}

const strayError = new Promise<never>((_, reject) => {
  process.on("uncaughtException", (error: NodeJS.ErrnoException) => {
    // The app itself is most likely running, and has the port.
    if (error?.code === "EADDRINUSE")
      terminal.note(`${modulePath} starts a server, whose port is taken. The command goes on without it.`);
    else reject(new Error(`${modulePath} threw in the background, so the command has stopped: ${error}`));
  });
});

process.on("exit", () => {
  if (isEnding) return;
  terminal.note(
    `hooklatch: ${modulePath} ended the process before the command had finished. It calls process.exit(), or awaits something that never happens.`,
  );
  process.exitCode = 1;
});

const code = await Promise.race([run(), strayError]).catch(report);
await terminal.flush();
isEnding = true;
process.exit(code);
