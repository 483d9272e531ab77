#!/usr/bin/env node
import { createRequire } from "node:module";
import { WebhookError } from "@hooklatch/core";
import { suggest } from "@hooklatch/core/internal/command";
import { check } from "./check.js";
import type { Command } from "./command.js";
import { explain } from "./explain.js";
import { inbox } from "./inbox/command.js";
import { listen } from "./listen.js";
import { printable } from "./output.js";
import { send } from "./send.js";
import { SENDER_NAMES } from "./senders.js";
import { sql } from "./sql.js";
import { UsageError } from "./usage.js";

const COMMANDS: Record<string, Command> = { send, listen, explain, check, inbox, sql };

const HELP = `Send, watch, explain and check webhooks, and work on an inbox.

Usage
${Object.values(COMMANDS)
  .map(({ usage, summary }) => `  hooklatch ${usage.padEnd(26)}${summary}`)
  .join("\n")}

The secret comes from HOOKLATCH_SECRET or --secret-file. Each command has its own --help.
Exit codes: 0 fine, 1 a failure or a problem, 2 wrong use.

Providers
${SENDER_NAMES.join(", ").replace(/(.{1,84})(?: |$)/g, "  $1\n")}
Examples
  export HOOKLATCH_SECRET='the shared secret'
  hooklatch send deskcomm http://localhost:3000/hooks/crm --type lead.won
  hooklatch listen zazz --save requests
  hooklatch inbox ./inbox.js list --state dead`;

async function main([name = "", ...args]: string[]): Promise<number> {
  if (name === "--version" || name === "-v") {
    console.log(createRequire(import.meta.url)("@hooklatch/core/package.json").version);
    return 0;
  }
  if (["--help", "-h", "help"].includes(name)) {
    console.log(HELP);
    return 0;
  }
  if (!name) {
    console.error(HELP);
    return 2;
  }
  if (!Object.hasOwn(COMMANDS, name))
    throw new UsageError(`There is no command "${name}". ${suggest(name, Object.keys(COMMANDS))}`);
  return (COMMANDS[name] as Command).run(args);
}

// A reader such as `head` may stop early.
process.stdout.on("error", () => process.exit());

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  const misuse = error instanceof UsageError || (error instanceof WebhookError && error.code === "invalid_secret");
  console.error(`hooklatch: ${printable((error as Error).message)}`);
  process.exitCode = misuse ? 2 : 1;
}
