import { randomBytes } from "node:crypto";
import { duration, signedTime } from "@hooklatch/core/internal/command";
import type { Command } from "./command.js";
import { likelyCause } from "./hints.js";
import { paint, printable, toJson } from "./output.js";
import { type Outgoing, post, signRequest } from "./post.js";
import { sampleToSend } from "./samples.js";
import { defineSenderCommand } from "./sender-command.js";
import { type Sender, succeeded } from "./senders.js";
import { readUrl } from "./usage.js";

interface Probe {
  name: string;
  /** Whether it must be accepted. */
  good: boolean;
  /** What the wrong answer would let happen. */
  risk: string;
  request: Outgoing;
}

const WARNING = "This sends real events, which your receiver will handle.";
const BLIND_SPOT = "From outside, it cannot see whether the copy ran your handler twice.";

export const check: Command = defineSenderCommand<"type">({
  usage: "check <provider> <url>",
  summary: "Audit your own receiver from outside",
  about: `${WARNING}\n${BLIND_SPOT}`,
  flags: { type: ["EVENT", "The event to send. Choose one that does no harm"] },
  examples: [
    "hooklatch check deskcomm http://localhost:3000/hooks/crm",
    "hooklatch check zazz http://localhost:8000/chat --type webhook.test",
  ],

  async run({ sender, target, secret, json, flags }) {
    const probes = await makeProbes(sender, secret, readUrl(target), flags.type);
    const say = (line: string): void => void (json || console.log(line));
    const results = [];
    for (const { name, good, risk, request } of probes) {
      const reply = await post(request, sender.scheme.timeoutMs);
      const { status, error } = reply;
      if (name === "genuine") {
        if (error && !json) throw new Error(error);
        say(`${WARNING}\n`);
      }
      const accepted = good ? succeeded(sender, status) : status !== undefined && status >= 200 && status < 300;
      const ok = !error && accepted === good;
      const cause = name === "genuine" ? ` ${likelyCause(sender, reply) ?? "The receiver's log should say why."}` : "";
      // A genuine request with no answer usually means that the receiver is not running, which is no weakness of it.
      const danger =
        name === "genuine" ? "" : " A receiver that hangs or crashes on a request can be stopped by anyone.";
      const problem = error ? error + danger : risk + cause;
      results.push({ name, ok, status, ...(!ok && { problem }) });
      say(
        `${ok ? paint("green", "pass") : paint("red", "FAIL")}  ${name.padEnd(21)}${status ?? "---"}${ok ? "" : `\n      ${printable(problem)}`}`,
      );
      // A receiver that refuses everything would pass the rest.
      if (name === "genuine" && !ok) break;
    }
    const failed = results.filter(({ ok }) => !ok).length;
    const skipped = probes.length - results.length;
    const tally = skipped
      ? "The other checks would prove nothing, and were not run."
      : failed
        ? `${failed} of ${results.length} checks failed.`
        : `All ${results.length} checks passed.`;
    say(`\n${tally} ${BLIND_SPOT}`);
    if (json) console.log(toJson({ ok: failed === 0, checks: results, notes: [WARNING, BLIND_SPOT] }, 2));
    return failed ? 1 : 0;
  },
});

/** Each bad request is a new event, or a receiver could rightly answer it as a duplicate. */
async function makeProbes(sender: Sender, secret: string, url: URL, type: string | undefined): Promise<Probe[]> {
  const { scheme, simulator } = sender;
  const sign = (
    nowMs: number,
    key = secret,
    { body, ...sample } = sampleToSend(sender, nowMs, type),
  ): Promise<Outgoing> => signRequest(sender, key, url, body, { ...sample, nowMs });
  const without = (request: Outgoing, names: string[]): Outgoing => ({
    ...request,
    headers: Object.fromEntries(Object.entries(request.headers).filter(([name]) => !names.includes(name))),
  });
  const now = Date.now();
  // A ping may have no id, and differ only by its time.
  let tick = 0;
  const fresh = (key?: string): Promise<Outgoing> => sign(now + ++tick, key);
  const genuine = await fresh();
  const signatureHeaders = Object.keys(scheme.template.headers).filter((name) =>
    scheme.template.headers[name]?.includes("{signature}"),
  );

  const probes: Probe[] = [
    {
      name: "genuine",
      good: true,
      request: genuine,
      risk: "Real events are refused, and lost once the sender gives up.",
    },
    {
      name: "copy",
      good: true,
      request: genuine,
      risk: "The sender takes a handled event for a failed one, and retries it or disables the webhook.",
    },
  ];
  const bad = (name: string, request: Outgoing, risk: string): void =>
    void probes.push({ name, request, risk, good: false });

  if (sender.scheme.sendsSecret) {
    bad("wrong-secret", await fresh(randomBytes(16).toString("hex")), "Anyone can send you events, with any token.");
  } else {
    const request = await fresh();
    const text = request.body.toString();
    const usual = text.includes("{") ? text.replace("{", '{"altered":true,') : `${text}&Altered=true`;
    const body = Buffer.from(simulator.alter?.(text) ?? usual);
    bad(
      "altered",
      { ...request, body },
      "The signature is not checked against the body, so anyone can forge an event.",
    );
  }
  const unsigned = without(await fresh(), [...signatureHeaders, ...(simulator.otherSignatureHeaders ?? [])]);
  for (const name of simulator.signatureParameters ?? []) unsigned.url.searchParams.delete(name);
  bad("unsigned", unsigned, "Anyone can forge an event by leaving the signature out.");

  const timeInHeader = scheme.template.signedText.includes("{time}");
  if (timeInHeader || simulator.timeFields) {
    const farMs = Math.max(86_400_000, 2 * scheme.toleranceMs);
    bad(
      "stale",
      await sign(now - farMs),
      `A captured request can be replayed ${duration(farMs)} later, or at any time. Refuse a signed time that is too old.`,
    );
    bad(
      "future",
      await sign(now + farMs),
      `A request dated ${duration(farMs)} ahead can be replayed until then. Refuse a signed time that is too far in the future.`,
    );
    if (timeInHeader) {
      const old = await sign(now - farMs - 1);
      bad(
        "refreshed-timestamp",
        refreshed(sender, old, now - farMs - 1, now),
        "A captured request can be replayed with a new timestamp. Take the age from the signed time.",
      );
    }
  }
  if (simulator.legacy) bad("legacy-only", without(await fresh(), signatureHeaders), simulator.legacy.risk);
  return probes;
}

/** What a replayer can do: put the present in place of the time. Where an unsigned header repeats it, that alone changes. */
function refreshed(
  { scheme, simulator: { unsignedTimeHeader } }: Sender,
  old: Outgoing,
  oldMs: number,
  nowMs: number,
): Outgoing {
  const from = String(signedTime(scheme, oldMs));
  const to = String(signedTime(scheme, nowMs));
  const headers = Object.entries(old.headers).map(([header, value]) => [
    header,
    unsignedTimeHeader && header !== unsignedTimeHeader ? value : value.replace(from, to),
  ]);
  return { ...old, headers: Object.fromEntries(headers) };
}
