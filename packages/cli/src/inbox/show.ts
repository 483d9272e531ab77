import { isUtf8 } from "node:buffer";
import { duration } from "@hooklatch/core/internal/command";
import { type EventDetails, type HistoryEntry, jsonTokens, readShown } from "@hooklatch/inbox/internal";
import { paint, printable, toJson } from "../output.js";
import { UsageError } from "../usage.js";
import { bodyFields } from "./lines.js";
import { type Facts, factsOf } from "./list.js";
import { type Task, whyNoMatch } from "./task.js";
import { counted } from "./terminal.js";
import { showTime } from "./times.js";

const MAX_SHOWN_BYTES = 2 ** 16;
const MAX_INDENT = 20;

const WITHOUT_BODY = {
  id: "It has been pruned.",
  nothing: "It has been erased.",
  body: "It is not shown, since it may hold a credential that cannot be found in it.",
};

export async function show(task: Task): Promise<number> {
  const { context, view, filter, json, terminal } = task;
  const { events, cursor } = await terminal.during(() => "Searching", view.find(filter, { limit: 5 }));
  const refs = events.map(({ ref }) => ref);
  if (refs.length > 1)
    throw new UsageError(
      `Several events match: ${refs.join(", ")}${cursor ? " and more" : ""}. Give one ref, or use list.`,
    );
  const event = refs[0] === undefined ? undefined : await view.event(refs[0]);
  const shown = event && (await readShown(context, refs)).get(event.ref);
  if (!event || !shown) throw new Error(await whyNoMatch(task));

  const facts = factsOf(event, shown);
  const { history } = event;
  if (json) {
    await terminal.print([toJson({ ...facts, waitsFor: blockerOf(event)?.ref, history, ...bodyFields(shown.body) })]);
    return 0;
  }
  await terminal.print([
    ...factLines(facts, event),
    ...section("History", history.flatMap(historyLines)),
    ...section("Body", shown.body ? bodyLines(shown.body) : [WITHOUT_BODY[event.kept]]),
  ]);
  return 0;
}

function blockerOf({ ref, state, firstInLine }: EventDetails): EventDetails["firstInLine"] {
  return (state === "waiting" || state === "retrying") && firstInLine?.ref !== ref ? firstInLine : undefined;
}

function factLines(facts: Facts, event: EventDetails): string[] {
  const blocker = blockerOf(event);
  const rows = {
    Ref: facts.ref,
    State: `${facts.state}${facts.late ? ", late" : ""}`,
    "Waits for": blocker && `ref ${blocker.ref}, of the same subject, which is ${blocker.state}`,
    Error: facts.error,
    Tries: String(facts.tries),
    "Next try": facts.nextTryAt === undefined ? undefined : showTime(facts.nextTryAt),
    Type: facts.type,
    Id: facts.id,
    Tenant: facts.tenant,
    Subject: facts.subject,
    Person: facts.person,
    Summary: facts.summary,
    Happened: showTime(facts.happenedAt),
    Received: `${showTime(facts.receivedAt)}${facts.added ? ", added and not delivered" : ""}`,
  };
  return Object.entries(rows).flatMap(([label, value]) =>
    value ? `${paint("dim", label.padEnd(11))}${printable(value)}` : [],
  );
}

/** Every line is indented, so that an event's text cannot pass for a heading. */
function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", paint("dim", heading), ...lines.map((line) => `  ${printable(line)}`)] : [];
}

function historyLines(entry: HistoryEntry): string[] {
  const at = showTime(entry.at);
  if (entry.kind !== "try") return [`${at}  ${entry.kind}ed`];
  const { error, cause, stack, durationMs } = entry;
  const took = durationMs === undefined ? "" : ` in ${duration(durationMs)}`;
  if (error === undefined) return [`${at}  handled${took}`];
  const details = stack?.split("\n") ?? (cause ? [cause] : []);
  return [`${at}  failed${took}: ${error}`, ...details.map((line) => `    ${line}`)];
}

function bodyLines(body: Uint8Array): string[] {
  if (body.length === 0) return ["It is empty."];
  const text = new TextDecoder().decode(body.subarray(0, MAX_SHOWN_BYTES));
  const lines = (/^\s*[{[]/.test(text) ? indented(text) : text).split(/\r?\n/);
  if (body.length > MAX_SHOWN_BYTES)
    lines.push(`This is the start of ${counted(body.length, "byte")}. --json gives them all.`);
  else if (!isUtf8(body)) lines.push("It is not UTF-8. --json gives its exact bytes.");
  return lines;
}

/** Lays JSON out without parsing it, so that numbers keep their digits. */
function indented(json: string): string {
  let text = "";
  let depth = 0;
  let last = "";
  for (const token of jsonTokens(json)) {
    if (/^[ \t\r\n]/.test(token)) continue;
    const hasOpened = last === "{" || last === "[";
    const closes = token === "}" || token === "]";
    if (hasOpened) depth++;
    if (closes) depth--;
    if (hasOpened !== closes || last === ",") text += `\n${"  ".repeat(Math.max(0, Math.min(depth, MAX_INDENT)))}`;
    text += token === ":" ? ": " : token;
    last = token;
  }
  return text;
}
