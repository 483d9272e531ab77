import { WebhookError } from "../delivery/errors.js";
import { idFrom } from "../delivery/key.js";
import { toText } from "../util/bytes.js";
import { parseExactJson } from "./exact-json.js";
import type { Scheme } from "./scheme.js";

export type Fields = Record<string, unknown>;

/** `fault` goes on from "the body", and is also given by itself, for a caller that has checked no signature. */
export function invalidPayload(fault: string): WebhookError {
  const message = `The signature is right, but the body ${fault}. Check that this endpoint has the provider for this sender.`;
  return Object.defineProperty(new WebhookError("invalid_payload", message), "bodyFault", { value: fault });
}

export function parseJson(body: Uint8Array | string): unknown {
  return parseDecoded(body, toText(body));
}

/** For a caller that needs the body's text too, so that it is decoded once. */
export function parseDecoded(body: Uint8Array | string, text: string): unknown {
  try {
    return parseExactJson(text, typeof body === "string" ? undefined : body);
  } catch {
    // The parser's own message quotes the body, so it is not passed on.
    throw invalidPayload("is not JSON");
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseObject(body: Uint8Array | string): Fields {
  return asObject(parseJson(body));
}

export function asObject(value: unknown): Fields {
  if (!isFields(value)) throw invalidPayload("is not a JSON object");
  return value;
}

export function requireText(fields: Fields, name: string): string {
  const value = fields[name];
  if (typeof value !== "string") throw invalidPayload(`has no "${name}" field that is text`);
  return value;
}

export function attemptNumber(header: string | undefined): number | undefined {
  return header && /^\d{1,9}$/.test(header) ? Number(header) || undefined : undefined;
}

/** For senders whose users choose the body. What is not JSON is given as `{ text }`. */
export function parseAnything(body: Uint8Array): unknown {
  try {
    return parseJson(body);
  } catch {
    return { text: toText(body) };
  }
}

/** A name that repeats gets a list of its values. */
export function parseForm(body: Uint8Array | string): Record<string, string | string[]> {
  const lists = new Map<string, string[]>();
  for (const [name, value] of new URLSearchParams(toText(body))) {
    if (!lists.get(name)?.push(value)) lists.set(name, [value]);
  }
  return Object.fromEntries([...lists].map(([name, list]) => [name, list.length > 1 ? list : (list[0] as string)]));
}

/** A JSON object, as it is or in a form's `payload`, or else the form. The body decides: Content-Type is not signed. */
export function parseJsonOrForm(body: Uint8Array): Fields {
  const text = toText(body);
  if (!/^\w+=/.test(text)) return asObject(parseDecoded(body, text));
  const form = parseForm(text);
  return typeof form.payload === "string" ? parseObject(form.payload) : form;
}

export function fieldOf(value: unknown, name: string): unknown {
  return (value as Fields | null | undefined)?.[name];
}

/** A parsed id as text, whether it was sent as text or as a number. */
export function exactId(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** Joins the parts that are text with dots. A genuine request is not refused for naming no event. */
export function typeOf(...parts: unknown[]): string {
  return parts.filter((part) => part && typeof part === "string").join(".") || "unknown";
}

/** Reads a JSON object that holds its own type and id. */
export function jsonContent(typeField: string, idField: string): Scheme["readContent"] {
  return (body) => {
    const event = parseObject(body);
    return { event, type: typeOf(event[typeField]), id: idFrom(event[idField], body) };
  };
}

/**
 * An event's own time for `about`: undefined if it states none, and `NaN` if that cannot be read. Beside ISO 8601 it reads the forms that
 * Postgres and Ruby write, such as `2026-01-05 13:00:00+00` and `2026-01-05 13:00:00 UTC`. It needs a zone.
 */
export function statedTime(value: unknown): number | undefined {
  if (value === undefined || value === null) return undefined;
  const [, day, clock, offsetHours = "+00", offsetMinutes = "00"] =
    (typeof value === "string" && ZONED_TIME.exec(value)) || [];
  return isoTime(`${day}T${clock}${offsetHours}:${offsetMinutes}`);
}

const ZONED_TIME = /^([\d-]{10})[T ]([\d:.]{5,21}) ?(?:Z|UTC|([+-]\d\d)(?::?(\d\d))?)$/;

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,12})?)?(Z|[+-]\d\d:?\d\d)$/;

/** `NaN` unless it is ISO 8601 with a zone: `Date.parse` would guess at other formats, and at the zone. */
export function isoTime(value: unknown): number {
  return typeof value === "string" && ISO_TIME.test(value) ? Date.parse(value) : Number.NaN;
}
