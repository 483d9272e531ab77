// Checks of what a user passes in. A wrong value is the caller's mistake, so each throws a TypeError.
import { describeValue } from "./describe.js";
import { catchRejection } from "./rejections.js";
import { suggest } from "./suggest.js";

/** `expected` completes the sentence `"name" must be …`. */
export function assertOption(holds: unknown, name: string, expected: string): asserts holds {
  if (!holds) throw new TypeError(`"${name}" must be ${expected}.`);
}

/** The error for a value of the wrong kind, which also says what was given. */
export function wrongOption(name: string, expected: string, given: unknown): TypeError {
  return new TypeError(`"${name}" must be ${expected}, but it is ${describeValue(given)}.`);
}

export function rejectUnknownOptions(options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) throw wrongOption("options", "an object", options);
  for (const name in options) {
    if (!known.includes(name)) throw new TypeError(`There is no option "${name}". ${suggest(name, known)}`);
  }
}

export function assertFunction(name: string, value: unknown): void {
  if (typeof value !== "function") throw wrongOption(name, "a function", value);
}

export function assertText(name: string, value: unknown, expected: string): asserts value is string {
  if (typeof value !== "string" || !value) throw wrongOption(name, expected, value);
}

/** Whether the value has each of these methods, as a client or a store of the right kind does. */
export function hasMethods(value: unknown, ...methods: string[]): boolean {
  return methods.every((method) => typeof (value as Record<string, unknown> | undefined)?.[method] === "function");
}

/** A whole number in the range. `Infinity` passes where the range has no end. */
export function wholeNumber(name: string, value: number, least: number, most = Infinity): number {
  if (Math.floor(value) === value && value >= least && value <= most) return value;
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw wrongOption(name, `a whole number ${name.endsWith("Ms") ? "of milliseconds, " : ""}${range}`, value);
}

/** A time given as a number or as a clock. The clock that it gives checks each reading. */
export function toClock(now: number | (() => number) = Date.now): () => number {
  const checked = (time: number): number => {
    if (Number.isFinite(time)) return time;
    throw new TypeError(`"now" must give epoch milliseconds, as Date.now does, but it gave ${describeValue(time)}.`);
  };
  if (typeof now === "function") return () => checked(catchRejection(now()));
  checked(now);
  return () => now;
}
