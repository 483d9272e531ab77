// Words for messages.

/** `instanceof`, for a value that user code has thrown. It never throws itself, as it would for a revoked proxy. */
export function isInstance<T>(value: unknown, type: abstract new (...values: never[]) => T): value is T {
  try {
    return value instanceof type;
  } catch {
    return false;
  }
}

/** Says what a value is. It never quotes text, which could be a secret or a connection string. */
export function describeValue(value: unknown): string {
  if (value === undefined || value === null || typeof value === "boolean") return String(value);
  if (typeof value === "number" || typeof value === "bigint") return `the number ${value}`;
  if (typeof value === "string") return value ? "text" : "empty text";
  if (isInstance(value, Array)) return "a list";
  if (isInstance(value, Promise)) return "a promise";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** Drizzle appends a query's values to its message, and Prisma prints a call's arguments before its last line. */
function withoutOrmValues(message: string): string {
  return message
    .replace(/\nparams: .*/s, "")
    .replace(/(Invalid `[^`]*` invocation)(.*\n(?=.))?/s, (_, start, values) => (values ? `${start}: ` : start));
}

/** The message of whatever was thrown. It never throws, although reading a value can run a getter that does. */
export function messageOf(thrown: unknown): string {
  try {
    // A refused connection is an AggregateError with a code and no message.
    const error = thrown as { message?: unknown; code?: unknown } | null | undefined;
    const text = error?.message || error?.code || thrown;
    return typeof text === "string" && text
      ? withoutOrmValues(text)
      : `${describeValue(thrown)} was thrown, with no message`;
  } catch {
    return `${describeValue(thrown)} was thrown, whose message cannot be read`;
  }
}

/** The same, ending as a sentence does, so that another can follow it. */
export function sentenceOf(thrown: unknown): string {
  const message = messageOf(thrown);
  return /[.!?]$/.test(message) ? message : `${message}.`;
}

const UNITS = [
  { belowMs: 120_000, unitMs: 1000, name: "s" },
  { belowMs: 7_200_000, unitMs: 60_000, name: "min" },
  { belowMs: 172_800_000, unitMs: 3_600_000, name: "h" },
];

export function duration(ms: number): string {
  const size = Math.abs(ms);
  if (size < 1000) return `${Math.round(ms)} ms`;
  const { unitMs, name } = UNITS.find(({ belowMs }) => size < belowMs) ?? { unitMs: 86_400_000, name: "d" };
  return `${Number((ms / unitMs).toFixed(1))} ${name}`;
}

/** Writes each UTF-16 unit of the text as JSON's `\u` escape does. */
export function unicodeEscape(text: string): string {
  return text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
