// Words for messages.

/** Says what a value is. It never quotes text, which could be a secret or a connection string. */
export function describeValue(value: unknown): string {
  if (value === undefined || value === null || typeof value === "boolean") return String(value);
  if (typeof value === "number" || typeof value === "bigint") return `the number ${value}`;
  if (typeof value === "string") return value ? "text" : "empty text";
  if (Array.isArray(value)) return "a list";
  if (value instanceof Promise) return "a promise";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** The message of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  // A refused connection is an AggregateError with a code and no message.
  const error = thrown as { message?: unknown; code?: unknown } | null | undefined;
  const text = error?.message || error?.code || thrown;
  return typeof text === "string" && text ? text : `${describeValue(thrown)} was thrown, with no message`;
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
