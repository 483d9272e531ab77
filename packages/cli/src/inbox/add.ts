// `add`. A file is read twice: first to check and count its lines, and then to store them. A pipe can be read only once.
import { type FileHandle, open } from "node:fs/promises";
import { addCopies, type CheckedCopy, checkCopy } from "@hooklatch/inbox/internal";
import { printable, toJson } from "../output.js";
import { fileFault, UsageError } from "../usage.js";
import { BadLine, fromLine, splitLines } from "./lines.js";
import type { Task } from "./task.js";
import { counted } from "./terminal.js";

/** The most that one commit takes. A larger one would keep the app's own receipts waiting on SQLite. */
const BATCH = { events: 500, bytes: 2 ** 22 };

/** `copy` is undefined for an event whose body is gone. */
type Lines = AsyncIterable<{ number: number; copy: CheckedCopy | undefined }>;

type Counts = Record<"stored" | "duplicates" | "ignored" | "withoutBody", number>;

export async function add(task: Task): Promise<number> {
  const { file, yes, json, view, terminal } = task;
  const name = file === "-" ? "standard input" : file;
  if (file === "-" && process.stdin.isTTY)
    throw new UsageError("add needs a file that export has written, or its lines through a pipe.");
  const { read, isFile } = await openInput(file);
  const lines = (): Lines => checkedLines(task, name, read());

  let total: number | undefined;
  if (isFile) {
    total = await terminal.during(() => `Checking ${name}`, countEvents(name, lines()));
    if (total > 0) {
      terminal.note(
        `${name} has ${counted(total, "event")} for "${view.name}". Its workers will run each one that is new to it.`,
      );
      if (!yes) await terminal.confirm(`Add ${counted(total, "event")}?`);
    }
  } else if (!yes) {
    throw new UsageError(
      `Nothing has been changed, since ${name} cannot be counted before it is added. Give a file, or --yes.`,
    );
  }

  const counts: Counts = { stored: 0, duplicates: 0, ignored: 0, withoutBody: 0 };
  function progress(): string {
    const done = counts.stored + counts.duplicates + counts.ignored;
    return total
      ? `Adding ${counted(total, "event")}: ${Math.floor((100 * done) / total)}%`
      : `Adding: ${counted(done, "event")} so far`;
  }
  try {
    await terminal.during(progress, store(task, name, lines(), counts));
  } finally {
    await terminal.print([json ? toJson({ inbox: view.name, ...counts }) : printable(describe(counts))]);
  }
  return 0;
}

async function openInput(file: string): Promise<{ read(): AsyncIterable<Buffer>; isFile: boolean }> {
  if (file === "-") return { read: () => process.stdin, isFile: false };
  let handle: FileHandle;
  try {
    handle = await open(file);
  } catch (error) {
    throw fileFault("read", file, error);
  }
  const stats = await handle.stat();
  if (stats.isDirectory()) throw fileFault("read", file, { code: "EISDIR" });
  if (!stats.isFile()) return { read: () => handle.createReadStream(), isFile: false };
  // Lines that are appended after the count are not read.
  const range = { start: 0, end: Math.max(0, stats.size - 1), autoClose: false };
  return { read: () => handle.createReadStream(range), isFile: true };
}

async function* checkedLines({ context }: Task, name: string, chunks: AsyncIterable<Buffer>): Lines {
  for await (const { number, bytes } of splitLines(name, chunks)) {
    try {
      const copy = fromLine(bytes);
      if (copy) yield { number, copy: await checkCopy(context, copy) };
    } catch (error) {
      throw new BadLine(number, (error as Error).message);
    }
  }
}

async function countEvents(name: string, lines: Lines): Promise<number> {
  let count = 0;
  try {
    for await (const { copy } of lines) if (copy) count++;
  } catch (error) {
    if (!(error instanceof BadLine)) throw error;
    throw new UsageError(`Line ${error.number} of ${name} ${error.message} Nothing has been added.`);
  }
  return count;
}

/** Each commit ends before the next begins, which keeps the order. `counts` holds what has been committed. */
async function store({ context }: Task, name: string, lines: Lines, counts: Counts): Promise<void> {
  let batch: CheckedCopy[] = [];
  let bytes = 0;
  let firstLine = 1;

  async function commit(): Promise<void> {
    const added = await addCopies(context, batch).catch((error: Error) => {
      throw new Error(
        `The lines from ${firstLine} on may not have been added, and it is safe to add them all again. The database has failed: ${error.message}`,
      );
    });
    for (const key of ["stored", "duplicates", "ignored"] as const) counts[key] += added[key];
    batch = [];
    bytes = 0;
  }

  try {
    for await (const { number, copy } of lines) {
      if (!copy) {
        counts.withoutBody++;
        continue;
      }
      if (batch.push(copy) === 1) firstLine = number;
      bytes += copy.delivery.rawBody.length;
      if (batch.length >= BATCH.events || bytes >= BATCH.bytes) await commit();
    }
  } catch (error) {
    if (!(error instanceof BadLine)) throw error;
    await commit();
    const before =
      error.number > 1 ? "The lines before it have been added, and none after it." : "Nothing has been added.";
    throw new UsageError(`Line ${error.number} of ${name} ${error.message} ${before}`);
  }
  await commit();
}

function describe({ stored, duplicates, ignored, withoutBody }: Counts): string {
  const skipped = [
    duplicates > 0 && `${counted(duplicates, "event")} that the inbox already has`,
    ignored > 0 && `${counted(ignored, "event")} that it ignores`,
    withoutBody > 0 && `${counted(withoutBody, "event")} without a body`,
  ].filter(Boolean);
  return `Added ${counted(stored, "event")}.${skipped.length > 0 ? ` Skipped ${skipped.join(", and ")}.` : ""}`;
}
