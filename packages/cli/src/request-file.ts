// A request as a file: plain HTTP/1.1, after the optional lines "# received <time>" and "# verdict <verdict>".
import { UsageError } from "./usage.js";

export interface SavedRequest {
  method: string;
  url: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  body: Buffer;
  receivedAt?: number | undefined;
  /** What `listen` made of it: "accepted", or the code that it was refused with. */
  verdict?: string | undefined;
  /** What is amiss with the file, as apart from the request. */
  note?: string | undefined;
}

/** Four times what Node's server takes. */
const MAX_HEAD_BYTES = 65_536;

/** `rawHeaders` is Node's list of names and values in turn. */
export function formatRequest(
  { method, url, body, receivedAt = 0, verdict }: SavedRequest,
  rawHeaders: string[],
): Buffer {
  const lines = [
    `# received ${new Date(receivedAt).toISOString()}`,
    ...(verdict ? [`# verdict ${verdict}`] : []),
    `${method} ${url} HTTP/1.1`,
  ];
  for (let index = 0; index < rawHeaders.length; index += 2) {
    // The body is saved whole, however it was framed.
    if (!/^(content-length|transfer-encoding)$/i.test(rawHeaders[index] as string))
      lines.push(`${rawHeaders[index]}: ${rawHeaders[index + 1]}`);
  }
  lines.push(`Content-Length: ${body.length}`, "", "");
  return Buffer.concat([Buffer.from(lines.join("\r\n"), "latin1"), body]);
}

export function parseRequest(file: Buffer, path: string): SavedRequest {
  // One character for each byte, so that a place in the text is a place in the file.
  const text = file
    .toString("latin1", 0, MAX_HEAD_BYTES)
    .replace(/^\xEF\xBB\xBF/, "")
    .trimStart();
  const textStart = Math.min(file.length, MAX_HEAD_BYTES) - text.length;
  const gap = /\r?\n[ \t]*\r?\n/.exec(text);
  const head = text.slice(0, gap?.index);
  if (/\r[\w#-]/.test(head)) {
    throw new UsageError(
      `${path} has lines that end in CR alone, which HTTP does not allow. Save it with LF or CRLF line ends.`,
    );
  }
  if (!gap && file.length > MAX_HEAD_BYTES) {
    throw new UsageError(
      `${path} is not an HTTP request: no empty line ends its headers in the first ${MAX_HEAD_BYTES} bytes.`,
    );
  }
  const lines = head.split(/\r?\n/).map((line) => line.trim());
  const received = lines.flatMap((line) => /^# received (\S+)/.exec(line)?.[1] ?? []);
  const fields = lines.filter((line) => line && !line.startsWith("#"));
  const start = /^([A-Z]+)\s+(\S+)(?:\s+HTTP\/[\d.]+)?$/.exec(fields[0] ?? "");

  const headers: Record<string, string> = Object.create(null);
  for (const line of fields.slice(start ? 1 : 0)) {
    const [, name, spaced = ""] = /^([\w!#$%&'*+.^`|~-]+)\s*:([\t -~\x80-\xFF]*)$/.exec(line) ?? [];
    if (!name) {
      throw new UsageError(
        `${path} is not an HTTP request: line ${lines.indexOf(line) + 1} is not a header. It needs the headers, an empty line, then the body.`,
      );
    }
    const value = spaced.trimStart();
    const earlier = headers[name.toLowerCase()];
    headers[name.toLowerCase()] = earlier === undefined ? value : `${earlier}, ${value}`;
  }
  if (Object.keys(headers).length === 0) throw new UsageError(`${path} is not an HTTP request: it has no headers.`);

  const { body, note } = unframe(file.subarray(gap ? textStart + gap.index + gap[0].length : file.length), headers);
  const receivedAt = Date.parse(received[0] ?? headers.date ?? "") || undefined;
  return {
    method: start?.[1] ?? "POST",
    url: start?.[2] ?? "/",
    headers,
    body,
    receivedAt,
    verdict: lines.flatMap((line) => /^# verdict (\w+)$/.exec(line)?.[1] ?? [])[0],
    note,
  };
}

/** The headers tell the body that was sent from what an editor added. */
function unframe(saved: Buffer, headers: Record<string, string>): { body: Buffer; note?: string } {
  if (/chunked/i.test(headers["transfer-encoding"] ?? "")) return { body: joinChunks(saved) ?? saved };
  const length = /^\d+$/.test(headers["content-length"] ?? "") ? Number(headers["content-length"]) : saved.length;
  if (saved.length === length) return { body: saved };
  const fits = (body: Buffer): boolean => body.length >= length && body.subarray(length).every(isWhiteSpace);
  // An exact length comes first, or a last line's CRLF would be cut in two.
  const respelt = withLineEnds(saved, saved.length < length ? "\r\n" : "\n");
  const sent =
    respelt.length === length ? respelt : [respelt, saved].find((body) => saved.length > length && fits(body));
  if (sent) return { body: sent.subarray(0, length) };
  return {
    body: saved,
    note: `The file's body has ${saved.length} bytes, but its Content-Length says ${length}: it changed after it was sent.`,
  };
}

const [LF, CR] = [0x0a, 0x0d];

function isWhiteSpace(byte: number): boolean {
  return byte === 0x20 || (byte >= 0x09 && byte <= CR);
}

/** It works on bytes, since replacing in text takes many times the size of a body that is mostly line ends. */
function withLineEnds(body: Buffer, end: "\n" | "\r\n"): Buffer {
  const result = Buffer.allocUnsafeSlow(body.length * end.length);
  let length = 0;
  for (let index = 0; index < body.length; index++) {
    const byte = body[index] as number;
    if (byte === CR && body[index + 1] === LF) continue;
    if (byte === LF && end === "\r\n") result[length++] = CR;
    result[length++] = byte;
  }
  return result.subarray(0, length);
}

/** `undefined` if the tool that saved the request has joined them already. */
function joinChunks(framed: Buffer): Buffer | undefined {
  const text = framed.toString("latin1");
  const sizeLine = /(?:\r?\n)?([\da-f]+)(?:;.*)?(?:\r?\n|$)/iy;
  const body = Buffer.allocUnsafeSlow(framed.length);
  let length = 0;
  for (let match = sizeLine.exec(text); match; match = sizeLine.exec(text)) {
    const size = Number.parseInt(match[1] as string, 16);
    if (size === 0) return body.subarray(0, length);
    if (size > framed.length) break;
    length += framed.copy(body, length, sizeLine.lastIndex, sizeLine.lastIndex + size);
    sizeLine.lastIndex += size;
  }
  return undefined;
}
