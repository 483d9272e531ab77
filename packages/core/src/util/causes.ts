// What lies behind a thrown value. Nothing here throws, whatever the value's getters do.
import { messageOf } from "./describe.js";

const [MAX_CAUSES, MAX_CAUSE_LENGTH] = [10, 300];

export function fieldOfThrown(thrown: unknown, name: string): unknown {
  try {
    return (thrown as Record<string, unknown> | undefined)?.[name];
  } catch {
    return undefined;
  }
}

/** The value and its causes, to the root. Of several errors that came together, as from `Promise.any`, it follows the first. */
export function chainOf(thrown: unknown): unknown[] {
  const chain = [thrown];
  while (chain.length < MAX_CAUSES) {
    const next = fieldOfThrown(chain.at(-1), "cause") ?? fieldOfThrown(fieldOfThrown(chain.at(-1), "errors"), "0");
    if (next === undefined || chain.includes(next)) break;
    chain.push(next);
  }
  return chain;
}

export function cut(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
}

/** An error's code, or else its HTTP status. */
export function codeOf(error: unknown): string | undefined {
  const [code, status] = [
    fieldOfThrown(error, "code"),
    fieldOfThrown(error, "status") ?? fieldOfThrown(error, "statusCode"),
  ];
  if (typeof code === "string" || typeof code === "number") return cut(String(code), 60);
  return typeof status === "number" ? `status ${status}` : undefined;
}

/** The root cause on one line, with its code. It is undefined if it would add nothing to the value's own message. */
export function causeOf(thrown: unknown): string | undefined {
  const chain = chainOf(thrown);
  const [code, message] = [codeOf(chain.at(-1)), cut(messageOf(chain.at(-1)), MAX_CAUSE_LENGTH)];
  const parts = [code && !message.includes(code) && code, chain.length > 1 && message];
  return cut(parts.filter(Boolean).join(": ").replace(/\s+/g, " "), MAX_CAUSE_LENGTH) || undefined;
}

/** The value's message, and then its cause. Each is short enough to leave room for the other in a line of the log. */
export function withCause(thrown: unknown): string {
  const cause = causeOf(thrown);
  return cause === undefined ? messageOf(thrown) : `${cut(messageOf(thrown), 250)} (cause: ${cut(cause, 200)})`;
}
