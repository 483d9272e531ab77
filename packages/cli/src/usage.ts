import { readFileSync } from "node:fs";

/** Wrong use, which ends with exit code 2. */
export class UsageError extends Error {}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EEXIST: "it is a file",
  ENOTDIR: "part of its path is a file",
};

export function fileFault(doing: string, path: string, error: unknown): UsageError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot ${doing} ${path}: ${FILE_FAULTS[code] ?? message}.`);
}

/** `-` is standard input. */
export async function readInput(path: string): Promise<Buffer> {
  let bytes: Buffer;
  try {
    bytes = path === "-" ? Buffer.concat(await process.stdin.toArray()) : readFileSync(path);
  } catch (error) {
    throw fileFault("read", path, error);
  }
  assertNotUtf16(path, bytes);
  return bytes;
}

export function assertNotUtf16(path: string, start: Buffer): void {
  if (/^(fffe|feff)/.test(start.toString("hex", 0, 2)))
    throw new UsageError(`${path} is saved as UTF-16, as Windows PowerShell's > does. Save it as UTF-8.`);
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

export function readUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new UsageError(`"${text}" is not a URL. Write it whole, as in http://localhost:3000/hooks.`);
}
