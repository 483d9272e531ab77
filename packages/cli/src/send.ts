import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { duration, fieldsOf, toRequestHead } from "@hooklatch/core/internal";
import { type Call, type Command, defineCommand } from "./command.js";
import { toCurl } from "./curl.js";
import { paint, printable, toJson } from "./output.js";
import { type Outgoing, post, type Reply, signRequest } from "./post.js";
import { parseRequest } from "./request-file.js";
import { sampleToSend } from "./samples.js";
import { type Sender, succeeded } from "./senders.js";
import { readInput, readUrl, UsageError, wholeNumber } from "./usage.js";

type Flag = "type" | "file" | "from" | "id" | "retry" | "copies" | "curl";

interface Payload {
  body: Buffer;
  id: string;
  type?: string | undefined;
  method?: string;
  /** A saved request's own headers. */
  headers?: Record<string, string>;
}

const STAND_IN_GAPS_SECONDS = [1, 5, 25];

export const send: Command = defineCommand<Flag>({
  usage: "send <provider> <url>",
  summary: "Sign a request as the sender would, and post it",
  flags: {
    type: ["EVENT", "The sample's event"],
    file: ["FILE", "Send this body instead of a sample. - is standard input"],
    from: ["FILE", "Replay a saved request, signed afresh"],
    id: ["ID", "The delivery's id, to send one delivery twice"],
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
  const { sender, secret, flags, json } = call;
  for (const [one, other] of [
    ["file", "from"],
    ["curl", "retry"],
    ["curl", "copies"],
  ] as const) {
    if (one in flags && other in flags) throw new UsageError(`--${one} and --${other} do not go together.`);
  }
  const url = readUrl(call.target);
  const copies = wholeNumber("copies", flags.copies ?? "1", 1, 1000);
  const { body, id, type, method = "POST", headers } = await readPayload(call);
  const sign = async (attempt: number): Promise<Outgoing> => {
    const signed = await signRequest(sender, secret, url, body, { nowMs: Date.now(), id, type, attempt });
    return { ...signed, method, headers: { ...headers, ...signed.headers } };
  };

  if ("curl" in flags) {
    const command = toCurl(
      await sign(1),
      sender.scheme.sendsSecret ? Object.keys(sender.scheme.template.headers)[0] : undefined,
      sender.scheme.sendsSecret ? sender.simulator.signatureParameters?.[0] : undefined,
    );
    console.log(json ? toJson({ command }) : command);
    return 0;
  }

  const gapsSeconds = "retry" in flags ? (sender.simulator.retryGapsSeconds ?? STAND_IN_GAPS_SECONDS) : [];
  if (gapsSeconds === STAND_IN_GAPS_SECONDS)
    console.error(`The exact schedule of ${sender.name} is not known, so this waits 1, 5 and 25 s.`);
  const attempts: (Reply & { copy: number; attempt: number })[] = [];

  async function deliver(copy: number): Promise<boolean> {
    for (let attempt = 1; ; attempt++) {
      const reply = await post(await sign(attempt), sender.scheme.timeoutMs);
      attempts.push({ copy, attempt, ...reply });
      const ok = succeeded(sender, reply.status);
      const final = reply.status !== undefined && !sender.scheme.retries(reply.status);
      const gap = ok || final ? undefined : gapsSeconds[attempt - 1];
      if (!json) {
        const label = [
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
      if (gap === undefined) return ok;
      await sleep(gap * 1000);
    }
  }

  const ok = (await Promise.all(Array.from({ length: copies }, (_, index) => deliver(index + 1)))).every(Boolean);
  if (json) console.log(toJson({ ok, provider: sender.name, type, id, attempts }, 2));
  return ok ? 0 : 1;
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

async function readPayload({ sender, flags }: Call<Flag>): Promise<Payload> {
  const { type, id } = flags;
  if (id !== undefined && !/^[!-~]+$/.test(id))
    throw new UsageError("--id takes letters, digits and punctuation, without spaces.");
  if (flags.from !== undefined) return { ...(await readSaved(sender, flags.from)), ...(id && { id }), type };
  if (flags.file === undefined) return sampleToSend(sender, Date.now(), type, id);
  const body = await readInput(flags.file);
  return { body, type, id: id ?? idInBody(sender, body) };
}

function idInBody({ simulator }: Sender, body: Buffer): string {
  const own = fieldsOf(body)[simulator.idField ?? ""];
  return typeof own === "string" && /^[!-~]+$/.test(own) ? own : randomUUID();
}

/** Headers that belong to the connection that the request first came on. */
const NOT_REPLAYED = /^(host|connection|keep-alive|content-length|transfer-encoding|expect|upgrade|te|date)$/;

/** Keeps the body, the id and the headers. Only a time that is signed in the body changes. */
async function readSaved(sender: Sender, path: string): Promise<Payload> {
  const saved = parseRequest(await readInput(path), path);
  if (saved.note) console.error(saved.note);
  const { template } = sender.scheme;
  const idHeader = Object.keys(template.headers).find((name) => template.headers[name] === "{id}");
  const head = toRequestHead(saved.headers);
  const id = [idHeader, sender.simulator.idHeader].map((name) => name && head.header(name)).find(Boolean);

  let text = saved.body.toString("latin1");
  const fields = fieldsOf(saved.body);
  for (const [name, now] of Object.entries(sender.simulator.timeFields?.(Date.now()) ?? {})) {
    const old = JSON.stringify(fields[name]);
    text = text.replace(new RegExp(`("${name}"\\s*:\\s*)("[^"]*"|\\d+)`, "g"), (whole, key, value) =>
      value === old ? key + JSON.stringify(now) : whole,
    );
  }
  const oldSignatures = sender.simulator.otherSignatureHeaders ?? [];
  const headers = Object.fromEntries(
    Object.entries(saved.headers).filter(([name]) => !NOT_REPLAYED.test(name) && !oldSignatures.includes(name)),
  );
  return { body: Buffer.from(text, "latin1"), id: id ?? idInBody(sender, saved.body), method: saved.method, headers };
}
