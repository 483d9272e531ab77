import { setTimeout as sleep } from "node:timers/promises";
import { duration } from "@hooklatch/core/internal/command";
import type { Command } from "./command.js";
import { toCurl } from "./curl.js";
import { likelyCause } from "./hints.js";
import { paint, printable, toJson } from "./output.js";
import { type Outgoing, post, type Reply, signRequest } from "./post.js";
import { filesIn, type Payload, readBody, readSaved } from "./replay.js";
import { sampleToSend } from "./samples.js";
import { hideInRequest, hideSecret } from "./secrets.js";
import { type Call, defineSenderCommand } from "./sender-command.js";
import { type Sender, succeeded } from "./senders.js";
import { readUrl, UsageError, wholeNumber } from "./usage.js";

type Flag = "type" | "file" | "from" | "id" | "retry" | "copies" | "curl";

interface Plan extends Call<Flag> {
  url: URL;
  copies: number;
  gapsSeconds: readonly number[];
  /** Whether each line names its file, as it does for a folder. */
  namesFiles: boolean;
}

interface Result {
  ok: boolean;
  type: string | undefined;
  id: string;
  attempts: (Reply & { copy: number; attempt: number })[];
  /** The likely cause of a failure. */
  hint: string | undefined;
}

const STAND_IN_GAPS_SECONDS = [1, 5, 25];

export const send: Command = defineSenderCommand<Flag>({
  usage: "send <provider> <url>",
  summary: "Sign a request as the sender would, and post it",
  flags: {
    type: ["EVENT", "The sample's event"],
    file: ["FILE", "Send this body instead of a sample. - is standard input"],
    from: ["PATH", "Replay a saved request, or a folder of them, signed afresh"],
    id: ["ID", "The delivery's id, to send one twice or make a saved one new"],
    retry: ["", "Try again on the sender's own schedule"],
    copies: ["N", "Send N copies at once"],
    curl: ["", "Print a curl command, and send nothing"],
  },
  examples: [
    "hooklatch send deskcomm http://localhost:3000/hooks/crm --type lead.won --retry",
    "hooklatch send zazz http://localhost:3000/hooks/chat --copies 20",
    "cat event.json | hooklatch send stripe http://localhost:3000/hooks/stripe --file -",
  ],
  run,
});

async function run(call: Call<Flag>): Promise<number> {
  const { sender, flags, json } = call;
  for (const [one, other] of [
    ["file", "from"],
    ["curl", "retry"],
    ["curl", "copies"],
  ] as const) {
    if (one in flags && other in flags) throw new UsageError(`--${one} and --${other} do not go together.`);
  }
  const url = readUrl(call.target);
  const copies = wholeNumber("copies", flags.copies ?? "1", 1, 1000);
  const folder = flags.from === undefined ? undefined : filesIn(flags.from);
  const payloads = await readPayloads(call, folder);
  const gapsSeconds = "retry" in flags ? (sender.simulator.retryGapsSeconds ?? STAND_IN_GAPS_SECONDS) : [];
  if (gapsSeconds === STAND_IN_GAPS_SECONDS)
    console.error(`The exact schedule of ${sender.name} is not known, so this waits 1, 5 and 25 s.`);
  const plan = { ...call, url, copies, gapsSeconds, namesFiles: folder !== undefined };

  const results: (Result | { command: string })[] = [];
  for (const payload of payloads) {
    for (const warning of payload.warnings ?? [])
      console.error(printable(`Warning: ${payload.file ?? flags.file}: ${warning}`));
    results.push(await ("curl" in flags ? printCurl(plan, payload) : deliverCopies(plan, payload)));
  }
  const ok = results.every((result) => "command" in result || result.ok);
  if (json) {
    const whole = folder
      ? { requests: results.map((result, index) => ({ file: folder[index], ...result })) }
      : results[0];
    console.log("curl" in flags ? toJson(whole) : toJson({ ok, provider: sender.name, ...whole }, 2));
  }
  return ok ? 0 : 1;
}

async function sign({ sender, secret, url }: Plan, payload: Payload, attempt: number): Promise<Outgoing> {
  const { body, id, type, method = "POST", headers } = payload;
  const signed = await signRequest(sender, secret, url, body, { nowMs: Date.now(), id, type, attempt });
  return { ...signed, method, headers: { ...headers, ...signed.headers } };
}

async function printCurl(plan: Plan, payload: Payload): Promise<{ command: string }> {
  const { scheme, simulator } = plan.sender;
  const { hidden, ...shown } = hideInRequest(plan.sender, payload.body, payload.headers);
  if (hidden.length) console.error(`These hold credentials, and are not shown: ${hidden.join(", ")}.`);
  const command = toCurl(
    await sign(plan, { ...payload, ...shown }, 1),
    scheme.sendsSecret ? Object.keys(scheme.template.headers)[0] : undefined,
    scheme.sendsSecret ? simulator.signatureParameters?.[0] : undefined,
  );
  if (!plan.json) console.log(command);
  return { command };
}

async function deliverCopies(plan: Plan, payload: Payload): Promise<Result> {
  const { sender, secret, flags, json, copies, gapsSeconds } = plan;
  const attempts: Result["attempts"] = [];
  let hint: string | undefined;

  async function deliver(copy: number): Promise<boolean> {
    for (let attempt = 1; ; attempt++) {
      const reply = await post(await sign(plan, payload, attempt), sender.scheme.timeoutMs);
      const cause = likelyCause(sender, reply);
      reply.body &&= hideSecret(sender, secret, reply.body);
      attempts.push({ copy, attempt, ...reply });
      const ok = succeeded(sender, reply.status);
      const final = reply.status !== undefined && !sender.scheme.retries(reply.status);
      const gap = ok || final ? undefined : gapsSeconds[attempt - 1];
      if (!json) {
        const label = [
          plan.namesFiles && printable(payload.file ?? ""),
          copies > 1 && `copy ${String(copy).padEnd(String(copies).length)}`,
          "retry" in flags && `attempt ${attempt}`,
        ];
        const next =
          gap === undefined
            ? `${sender.name} ${final ? "does not retry this status" : "gives up"}`
            : `next in ${duration(gap * 1000)}`;
        console.log(
          [...label, ...describe(sender, reply), !ok && "retry" in flags && paint("dim", `(${next})`)]
            .filter(Boolean)
            .join("  "),
        );
      }
      if (gap === undefined) {
        hint ??= cause;
        return ok;
      }
      await sleep(gap * 1000);
    }
  }

  const ok = (await Promise.all(Array.from({ length: copies }, (_, index) => deliver(index + 1)))).every(Boolean);
  if (hint && !json) console.log(`${paint("yellow", "Likely cause:")} ${hint}`);
  return { ok, type: payload.type, id: payload.id, attempts, hint };
}

function describe(sender: Sender, { status, body = "", error = "", durationMs }: Reply): (string | false)[] {
  if (status === undefined) return [paint("red", printable(error))];
  const ok = succeeded(sender, status);
  const shown = body.replace(/\s+/g, " ").trim();
  return [
    paint(ok ? "green" : "red", String(status)),
    duration(durationMs),
    printable(shown.length > 120 ? `${shown.slice(0, 120)}...` : shown),
    !ok && status < 300 && `(${sender.name} takes only ${sender.scheme.successStatuses?.join(" or ")} as success)`,
  ];
}

async function readPayloads({ sender, secret, flags }: Call<Flag>, folder: string[] | undefined): Promise<Payload[]> {
  const { type, id } = flags;
  if (id !== undefined && !/^[!-~]+$/.test(id))
    throw new UsageError("--id takes letters, digits and punctuation, without spaces.");
  if (id !== undefined && folder)
    throw new UsageError("--id does not go with a folder, since all its requests would be one delivery.");
  if (flags.from !== undefined) {
    // All are read first, so that a file which is no request stops the run before anything is sent.
    const payloads: Payload[] = [];
    for (const file of folder ?? [flags.from]) payloads.push({ ...(await readSaved(sender, secret, file, id)), type });
    return payloads;
  }
  if (flags.file === undefined) return [sampleToSend(sender, Date.now(), type, id)];
  return [{ ...(await readBody(sender, flags.file, id)), type }];
}
