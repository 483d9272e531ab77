// The lines that `export` writes and `add` reads. A body is given as text, never as parsed JSON, so that every byte of it survives.
import { isUtf8 } from "node:buffer";
import type { EventCopy } from "@hooklatch/inbox/internal";
import { toJson } from "../output.js";
import { assertNotUtf16 } from "../usage.js";

const MAX_LINE_MIB = 64;
/** Escapes can make text six times as long, so a larger body is written in base64, which keeps its line within the limit. */
const MAX_TEXT_BYTES = 2 ** 23;
const LINE_FEED = 0x0a;

/** Its message follows the words "Line 12". */
export class BadLine extends Error {
  constructor(
    readonly number: number,
    fault: string,
  ) {
    super(fault);
  }
}

export function bodyFields(body: Uint8Array | undefined): { body: string | null } | { bodyBase64: string } {
  if (!body) return { body: null };
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  return bytes.length <= MAX_TEXT_BYTES && isUtf8(bytes)
    ? { body: bytes.toString() }
    : { bodyBase64: bytes.toString("base64") };
}

export function toLine({ body, ...facts }: EventCopy): string {
  return toJson({ ...facts, ...bodyFields(body) });
}

/** Gives each line with its number. A line that is too long is refused as soon as it passes the limit. */
export async function* splitLines(
  name: string,
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<{ number: number; bytes: Buffer }> {
  let number = 1;
  let parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    if (number === 1 && length === 0) assertNotUtf16(name, chunk);
    for (let start = 0; start < chunk.length; ) {
      const feedAt = chunk.indexOf(LINE_FEED, start);
      const end = feedAt < 0 ? chunk.length : feedAt;
      parts.push(chunk.subarray(start, end));
      length += end - start;
      if (length > MAX_LINE_MIB * 2 ** 20) throw new BadLine(number, `is longer than ${MAX_LINE_MIB} MiB.`);
      start = end + 1;
      if (feedAt < 0) break;
      yield { number: number++, bytes: Buffer.concat(parts) };
      parts = [];
      length = 0;
    }
  }
  if (length > 0) yield { number, bytes: Buffer.concat(parts) };
}

/** Gives undefined for a blank line. It throws for a bad one, with words that follow "The line". */
export function fromLine(bytes: Buffer): EventCopy | undefined {
  if (!isUtf8(bytes)) throw new TypeError("is not UTF-8.");
  // This also takes away a byte order mark and a carriage return.
  const line = bytes.toString().trim();
  if (line === "") return undefined;
  const fields = parseFields(line);

  function text(name: string): string | undefined {
    const value = fields[name] ?? undefined;
    if (value === undefined || (typeof value === "string" && value !== "")) return value;
    throw new TypeError(`must have text that is not empty as its "${name}".`);
  }
  function whole(name: string): number | undefined {
    const value = fields[name] ?? undefined;
    if (value === undefined || (Number.isSafeInteger(value) && (value as number) >= 0))
      return value as number | undefined;
    throw new TypeError(`must have a whole number as its "${name}".`);
  }
  const { provider, type } = fields;
  if (typeof provider !== "string" || typeof type !== "string")
    throw new TypeError('is not a line that export has written, since it lacks "provider" or "type".');
  return {
    ref: text("ref"),
    provider,
    tenant: text("tenant"),
    id: text("id"),
    type,
    receivedAt: whole("receivedAt"),
    signedAt: whole("signedAt"),
    attempt: whole("attempt"),
    query: text("query"),
    body: readBody(fields),
  };
}

function parseFields(line: string): Record<string, unknown> {
  try {
    if (line.startsWith("{")) return JSON.parse(line);
  } catch {
    // The parser's own message would quote the line.
  }
  throw new TypeError("is not one whole JSON object.");
}

function readBody({ body, bodyBase64 }: Record<string, unknown>): Buffer | undefined {
  if (bodyBase64 !== undefined) {
    const bytes = Buffer.from(String(bodyBase64), "base64");
    if (bytes.toString("base64") === bodyBase64) return bytes;
    throw new TypeError('has a "bodyBase64" that is not base64.');
  }
  if (body === null) return undefined;
  if (typeof body === "string") return Buffer.from(body);
  throw new TypeError('must have text as its "body", as export writes it.');
}
