// What the commands that play a sender's part share: the provider, the secret, and their flags.

import { type Command, type Definition, defineCommand } from "./command.js";
import { findSender, type Sender } from "./senders.js";
import { readInput, UsageError } from "./usage.js";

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

const COMMON: Definition<"secret-file" | "option" | "json">["flags"] = {
  "secret-file": ["FILE", "Read the secret from a file, not from HOOKLATCH_SECRET"],
  option: ["NAME=VALUE", "An option of the provider's, such as Twilio's url. May repeat"],
  json: ["", "Print JSON"],
};

export function defineSenderCommand<Flag extends string>(
  definition: Omit<Definition<Flag>, "run"> & { run(call: Call<Flag>): Promise<number> },
): Command {
  return defineCommand({
    ...definition,
    flags: { ...definition.flags, ...COMMON },
    async run({ positionals: [name = "", target = ""], flags, given }) {
      const options = given.flatMap(([flag, value]) => (flag === "option" ? value : []));
      const sender = findSender(name, options);
      const secret = await readSecret(flags["secret-file"]);
      return definition.run({ sender, target, ...secret, json: "json" in flags, flags });
    },
  });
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
