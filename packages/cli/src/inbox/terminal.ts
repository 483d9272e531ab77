// How the child process talks. Results go to the command's standard output. Notes, questions and progress go to standard error.
import { createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import type { Writable } from "node:stream";
import { printable } from "../output.js";
import { UsageError } from "../usage.js";

const PROGRESS_EVERY_MS = 250;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

export class Terminal {
  readonly #output: Writable;
  #isClosed = false;
  #hasProgress = false;

  /** Unless the command's standard output is a terminal, the parent process passes on to it what is written to descriptor 3. */
  constructor(isPiped: boolean) {
    this.#output = isPiped ? createWriteStream("", { fd: 3 }) : process.stdout;
    for (const stream of [this.#output, process.stdout, process.stderr]) stream.on("error", () => {});
  }

  /** Whether the reader has gone. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Resolves once the lines have been taken, so a slow reader slows the writer. The caller has made them printable. */
  async print(lines: readonly string[]): Promise<void> {
    if (lines.length === 0 || this.#isClosed) return;
    this.#clearProgress();
    const error = await new Promise((resolve) => this.#output.write(`${lines.join("\n")}\n`, resolve));
    if (error) this.#isClosed = true;
  }

  note(text: string): void {
    this.#clearProgress();
    process.stderr.write(`${printable(text)}\n`);
  }

  /** Shows what `describe` gives while the work lasts, on a terminal only. Quick work shows nothing. */
  async during<Result>(describe: () => string, work: Promise<Result>): Promise<Result> {
    if (!process.stderr.isTTY || process.env.TERM === "dumb") return work;
    const startedAt = performance.now();
    const timer = setInterval(() => {
      const text = `${describe()} (${Math.floor((performance.now() - startedAt) / 1000)} s)`;
      process.stderr.write(`\r${printable(text).slice(0, (process.stderr.columns || 80) - 1)}\u001b[K`);
      this.#hasProgress = true;
    }, PROGRESS_EVERY_MS).unref();
    try {
      return await work;
    } finally {
      clearInterval(timer);
      this.#clearProgress();
    }
  }

  #clearProgress(): void {
    if (this.#hasProgress) process.stderr.write("\r\u001b[K");
    this.#hasProgress = false;
  }

  /** Returns if the user agrees, and throws otherwise. */
  async confirm(question: string): Promise<void> {
    if (!process.stdin.isTTY || !process.stderr.isTTY)
      throw new UsageError("Nothing has been changed, since there is no terminal to ask on. To go ahead, give --yes.");
    process.stderr.write(`${question} [y/N] `);
    const answers = createInterface({ input: process.stdin, terminal: false });
    const { value = "" } = await answers[Symbol.asyncIterator]().next();
    answers.close();
    if (!/^y(es)?$/i.test(value.trim())) throw new Error("Nothing has been changed.");
  }

  async flush(): Promise<void> {
    for (const stream of [process.stdout, process.stderr]) await new Promise((resolve) => stream.write("", resolve));
  }
}
