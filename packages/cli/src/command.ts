// What all commands share: reading their flags, and their help.

import { parseArgs } from "node:util";
import { suggest } from "@hooklatch/core/internal/command";
import { UsageError } from "./usage.js";

export interface Command {
  usage: string;
  summary: string;
  /** Gives the exit code. */
  run(args: string[]): Promise<number>;
}

export interface Arguments<Flag extends string> {
  /** As many as the usage names, and up to `optionalArguments` more. */
  positionals: string[];
  /** Each flag's last value. One that takes no value is `""` when given. */
  flags: Partial<Record<Flag, string>>;
  /** Every flag that was given, in order. */
  given: [name: string, value: string][];
}

export interface Definition<Flag extends string> {
  usage: string;
  summary: string;
  /** Each flag's value, or `""` if it takes none, and its help. */
  flags: Record<Flag, [value: string, help: string]>;
  about?: string;
  optionalArguments?: number;
  examples: string[];
  run(call: Arguments<Flag>): Promise<number>;
}

export function defineCommand<Flag extends string>({
  usage,
  summary,
  about,
  optionalArguments = 0,
  examples,
  run,
  ...own
}: Definition<Flag>): Command {
  const flags = Object.entries<string[]>({ ...own.flags, help: ["", "Print this"] });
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
      if (name === "secret" && "secret-file" in options)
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
      const extra = positionals.length - (usage.split(" ").length - 1);
      if (extra < 0 || extra > optionalArguments)
        throw new UsageError(`The number of arguments is wrong. Usage: hooklatch ${usage}. See --help.`);
      return run({ positionals, flags: values as Arguments<Flag>["flags"], given });
    },
  };
}
