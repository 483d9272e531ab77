import { isoTime } from "@hooklatch/core/internal/command";
import type { Command } from "./command.js";
import { diagnose, reasons } from "./diagnose.js";
import { paint, printable, toJson } from "./output.js";
import { parseRequest } from "./request-file.js";
import { defineSenderCommand } from "./sender-command.js";
import { readInput, UsageError } from "./usage.js";

export const explain: Command = defineSenderCommand<"at">({
  usage: "explain <provider> FILE",
  summary: "Say why a saved or raw HTTP request is refused",
  about: "FILE holds the headers, an empty line, then the body. - is standard input.",
  flags: { at: ["TIME", "When it was received, in ISO 8601, if the file does not say"] },
  examples: [
    "hooklatch explain deskcomm requests/0001.http",
    "hooklatch explain zazz captured.txt --at 2026-01-01T12:00:00Z",
  ],

  async run({ sender, target, secret, secretNote, json, flags }) {
    const request = parseRequest(await readInput(target), target);
    const receivedAt = flags.at === undefined ? request.receivedAt : readTime(flags.at);
    const diagnosis = await diagnose(sender, secret, request, receivedAt ?? Date.now());
    const { refusal, causes, delivery } = diagnosis;
    const undated = receivedAt === undefined && causes[0]?.cause === "clock_skew";
    const notes = [
      request.note,
      secretNote,
      undated && "The file does not say when it was received, so this took the present time. Give --at if it is older.",
    ].filter(Boolean);

    if (json) {
      console.log(toJson({ ok: !refusal, ...refusal, type: delivery?.type, id: delivery?.id, causes, notes }, 2));
    } else {
      const accepted = `${paint("green", "Accepted:")} ${printable(`${delivery?.type}, id ${delivery?.id ?? "none"}`)}`;
      const verdict = refusal ? `${paint("red", "Refused:")} ${refusal.code}` : accepted;
      console.log([verdict, ...reasons(diagnosis), ...notes.map((note) => paint("dim", `Note: ${note}`))].join("\n"));
    }
    return refusal ? 1 : 0;
  },
});

function readTime(text: string): number {
  const time = isoTime(text);
  if (Number.isNaN(time))
    throw new UsageError(`--at takes a time with its zone, as in 2026-01-01T12:00:00Z, not "${text}".`);
  return time;
}
