// What is kept of a thrown value: in the history, in the log and on a span. Nothing here throws.
import {
  chainOf,
  codeOf,
  cut,
  type FailureShape,
  fieldOfThrown,
  messageOf,
  toBytes,
} from "@hooklatch/core/internal/inbox";
import type { FailureFacts } from "../storage/work-values.js";

const [MAX_ERROR_LENGTH, MAX_STACK_BYTES] = [1000, 8000];
const MAX_CAUSE_LENGTH = 300;
/** Each error of a chain gets this much, so that the root cause is not crowded out. */
const [MAX_HEADING_LENGTH, MAX_FRAMES, MAX_FRAME_LENGTH] = [200, 12, 250];

export function describeFailure(thrown: unknown): FailureFacts {
  const error = withStatus(thrown, cut(issuesOf(thrown) ?? textOf(thrown), MAX_ERROR_LENGTH));
  return { error: cut(error, MAX_ERROR_LENGTH), cause: rootCauseOf(thrown, error), stack: stackOf(thrown, headingOf) };
}

export function shapeOf(thrown: unknown): FailureShape {
  const chain = chainOf(thrown);
  const cause = labelOf(chain.at(-1)) ?? (chain.length > 1 ? classOf(chain.at(-1)) : undefined);
  return { type: classOf(thrown), cause, stack: stackOf(thrown, classOf) };
}

/** An error without a message still has a class. */
function textOf(error: unknown): string {
  const isMute = fieldOfThrown(error, "message") === "" && !fieldOfThrown(error, "code");
  return isMute ? `${classOf(error)}, with no message` : messageOf(error);
}

function headingOf(error: unknown): string {
  const text = cut(textOf(error), MAX_HEADING_LENGTH);
  return text.startsWith(`${classOf(error)},`) ? text : `${classOf(error)}: ${text}`;
}

/** Failures are grouped by their text, and a 401 has another cause than a 503. */
function withStatus(thrown: unknown, text: string): string {
  const status = fieldOfThrown(thrown, "status") ?? fieldOfThrown(thrown, "statusCode");
  return Number.isInteger(status) && !text.includes(String(status)) ? `${text} (status ${status})` : text;
}

/** The code of a DOMException, such as the 23 of a timeout, says nothing to people, and its name does. */
function labelOf(error: unknown): string | undefined {
  const isDomException = fieldOfThrown(fieldOfThrown(error, "constructor"), "name") === "DOMException";
  return isDomException ? classOf(error) : codeOf(error);
}

/** The root cause on one line, with its class and its code. It is undefined if it would add nothing to `error`. */
function rootCauseOf(thrown: unknown, error: string): string | undefined {
  const chain = chainOf(thrown);
  const root = chain.at(-1);
  const label = labelOf(root);
  if (chain.length === 1) return label && !error.includes(label) ? label : undefined;
  const message = cut(textOf(root), MAX_CAUSE_LENGTH);
  const name = typeof root === "object" && !["Error", "Object", "Thrown"].includes(classOf(root)) && classOf(root);
  const labels = [...new Set([name, label])].filter((one) => one && !message.includes(one));
  return cut([...labels, message].join(": ").replace(/\s+/g, " "), MAX_CAUSE_LENGTH);
}

/** Whether a line of a stack is a frame of the user's own code, and not of the runtime or a library. */
export function isOwnFrame(line: string): boolean {
  return /^\s+at .*:\d+/.test(line) && !/node_modules|[( ]node:|\/(dist\/inbox|inbox\/src)\/working\//.test(line);
}

function classOf(error: unknown): string {
  const [name, type] = [fieldOfThrown(error, "name"), fieldOfThrown(fieldOfThrown(error, "constructor"), "name")];
  const best = [name === "Error" ? type : name, type].find((one) => typeof one === "string" && one);
  return cut(String(best ?? "Thrown"), 60);
}

/** A stack starts with the message, which may hold an ORM's values, and even lines that look like frames. */
function framesOf(error: unknown): string[] {
  const [stack, message] = [fieldOfThrown(error, "stack"), fieldOfThrown(error, "message")];
  if (typeof stack !== "string") return [];
  const messageAt = typeof message === "string" ? stack.indexOf(message) : -1;
  const rest = messageAt < 0 ? stack : stack.slice(messageAt + (message as string).length);
  const frames = rest.slice(0, 50_000).match(/^ +at .*/gm) ?? [];
  const kept = frames.slice(0, MAX_FRAMES).map((frame) => cut(frame, MAX_FRAME_LENGTH));
  return frames.length > MAX_FRAMES ? [...kept, "    …"] : kept;
}

function stackOf(thrown: unknown, toHeading: (error: unknown) => string): string {
  const whole = chainOf(thrown)
    .map((error) => [toHeading(error), ...framesOf(error)].join("\n"))
    .join("\nCaused by ");
  const bytes = toBytes(whole);
  return bytes.length > MAX_STACK_BYTES
    ? `${new TextDecoder().decode(bytes.subarray(0, MAX_STACK_BYTES - 6))}…`
    : whole;
}

/** zod's message is its issues as JSON over many lines, which a list of failures would cut off before it said anything. */
function issuesOf(thrown: unknown): string | undefined {
  try {
    const { issues, message } = thrown as { issues: { path?: PropertyKey[]; message: string }[]; message: string };
    if (!message.startsWith("[")) return undefined;
    const listed = issues
      .slice(0, 20)
      .map(({ path = [], message }) => `${path.map(String).join(".") || "(the whole)"}: ${message}`);
    return listed.join("; ") || undefined;
  } catch {
    return undefined;
  }
}
