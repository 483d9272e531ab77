// User code can throw anything, such as a revoked proxy or an object whose getters throw in their turn.

import { sentenceOf } from "./describe.js";

/** What the frameworks' error handling and their loggers read from an error, beside its enumerable fields. */
const FIELDS = ["name", "message", "stack", "cause", "code", "status", "statusCode", "headers"];

/** Whether the value can be handled as errors commonly are, without that throwing. */
export function isReadable(thrown: unknown): boolean {
  try {
    const value = Object(thrown) as Record<string, unknown>;
    for (const field of [...FIELDS, ...Object.keys(value)]) Reflect.get(value, field);
    Object.getPrototypeOf(value);
    String(thrown);
    return true;
  } catch {
    return false;
  }
}

/**
 * What to give a framework's error handling: the thrown value itself, or an error in its place if it cannot be read. Express
 * would end the process on such a value. It is not kept as the `cause`, since loggers read that too.
 */
export function readableError(thrown: unknown): unknown {
  if (isReadable(thrown)) return thrown;
  return new Error(
    `The webhook handler threw a value that cannot be read as an error: ${sentenceOf(thrown)} Throw a plain Error.`,
  );
}
