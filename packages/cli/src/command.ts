// What the commands share: their flags, the provider and the secret.

import { parseArgs } from "node:util";
import { suggest } from "@hooklatch/core/internal";
import { findSender, type Sender } from "./senders.js";
import { readInput, UsageError } from "./usage.js";

export interface Command {
  usage: string;
  summary: string;
  /** Gives the exit code. */
  run(args: string[]): Promise<number>;
}

export interface Call<Flag extends string> {
  sender: Sender;
  /** The argument after the provider. */
  target: string;
  secret: string;
  /** What was left out of a secret's file. */
  secretNote: string | undefined;
  json: boolean;
  /** A flag that takes no value is `""` when given. */
  flags: Partial<Record<Flag, string>>;
}

interface Definition<Flag extends string> {
  usage: string;
  summary: string;
  /** Each flag's value, or `""` if it takes none, and its help. */
  flags: Record<Flag, [value: string, help: string]>;
  about?: string;
  examples: string[];
  run(call: Call<Flag>): Promise<number>;
}

const COMMON = {
  "secret-file": ["FILE", "Read the secret from a file, not from HOOKLATCH_SECRET"],
  option: ["NAME=VALUE", "An option of the provider's, such as Twilio's url. May repeat"],
  json: ["", "Print JSON"],
  help: ["", "Print this"],
};

export function defineCommand<Flag extends string>({
  usage,
  summary,
  about,
  examples,
  run,
  ...own
}: Definition<Flag>): Command {
  const flags = Object.entries<string[]>({ ...own.flags, ...COMMON });
  const help = [
    `${summary}.${about ? `\n${about}` : ""}`,
    `Usage\n  hooklatch ${usage} [flags]`,
    `Flags\n${flags.map(([name, [value, text]]) => `  ${`--${name} ${value}`.padEnd(22)}${text}`).join("\n")}`,
    `Examples\n${examples.map((example) => `  ${example}`).join("\n")}`,
  ].join("\n\n");

  function parse(args: string[]): { given: [name: string, value: string][]; positionals: string[] } {
    const options = Object.fromEntries(
      flags.map(([name, [value]]) => [name, { type: value ? "string" : "boolean" } as const]),
    );
    const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
    const given = tokens.flatMap((token): [string, string][] => {
      if (token.kind !== "option") return [];
      const name = token.name === "h" ? "help" : token.name;
      if (name === "secret")
        throw new UsageError(
          "There is no --secret, since other users could read it. Set HOOKLATCH_SECRET or give --secret-file.",
        );
      if (!Object.hasOwn(options, name))
        throw new UsageError(
          `There is no flag ${token.rawName}. ${suggest(
            token.rawName,
            flags.map(([one]) => `--${one}`),
          )}`,
        );
      const hasValue = token.value !== undefined && (token.inlineValue || !token.value.startsWith("--"));
      if (hasValue !== (options[name]?.type === "string"))
        throw new UsageError(`--${name} takes ${hasValue ? "no" : "a"} value.`);
      return [[name, token.value ?? ""]];
    });
    return { given, positionals };
  }

  return {
    usage,
    summary,
    async run(args) {
      const { given, positionals } = parse(args);
      const values = Object.fromEntries(given);
      if ("help" in values) {
        console.log(help);
        return 0;
      }
      if (positionals.length !== usage.split(" ").length - 1)
        throw new UsageError(`The number of arguments is wrong. Usage: hooklatch ${usage}. See --help.`);
      const [name = "", target = ""] = positionals;
      const sender = findSender(
        name,
        given.flatMap(([flag, value]) => (flag === "option" ? value : [])),
      );
      return run({
        sender,
        target,
        ...(await readSecret(values["secret-file"])),
        json: "json" in values,
        flags: values as Call<Flag>["flags"],
      });
    },
  };
}

async function readSecret(file: string | undefined): Promise<{ secret: string; secretNote: string | undefined }> {
  const saved = file === undefined ? undefined : (await readInput(file)).toString();
  const secret = saved?.replace(/^\uFEFF|\r?\n$/g, "") ?? process.env.HOOKLATCH_SECRET;
  if (!secret)
    throw new UsageError(
      file
        ? `${file} is empty. It must hold the secret.`
        : "There is no secret. Set HOOKLATCH_SECRET or give --secret-file.",
    );
  const note =
    "The secret's file has a last newline or a byte order mark, which was left out. Your receiver must leave it out too.";
  return { secret, secretNote: saved !== undefined && saved !== secret ? note : undefined };
}
