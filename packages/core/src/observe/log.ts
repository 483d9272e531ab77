import { cut } from "../util/causes.js";
import { messageOf, unicodeEscape } from "../util/describe.js";
import { LINES_PER_MINUTE, MAX_LOG_FIELD_LENGTH, MAX_LOG_TEXT_LENGTH } from "../util/limits.js";
import { hasMethods, wrongOption } from "../util/option-checks.js";
import { catchRejection } from "../util/rejections.js";
import { backgroundTimer, type Timer } from "../util/timers.js";

export type LogFields = Readonly<Record<string, string | number | undefined>>;

/** A logger that takes fields before the message, as pino does. */
export interface Logger {
  warn(fields: LogFields, message: string): void;
  error(fields: LogFields, message: string): void;
}

export interface LogLine {
  /** Lines of one kind share an allowance, so that a flood of forgeries hides no other fault. */
  readonly kind: string;
  readonly text: string;
  /** `error` by default. */
  readonly level?: keyof Logger | undefined;
  readonly fields?: LogFields | undefined;
  /** The console by default. */
  readonly logger?: Logger | undefined;
}

/** One kind's lines in the present minute. */
interface Allowance {
  readonly endsAt: number;
  lines: number;
  /** Set once a line has been left out. The timer writes the count when the minute ends. */
  muted?: { readonly first: LogLine; readonly timer: Timer };
}

/** The log of one endpoint. It writes a limited number of lines, and counts those that it leaves out. */
export class Log {
  readonly #name: string;
  readonly #allowances = new Map<string, Allowance>();

  /** `logger` takes the lines that name none of their own. */
  constructor(
    name: string,
    readonly logger?: Logger,
  ) {
    if (logger !== undefined && !hasMethods(logger, "warn", "error"))
      throw wrongOption("logger", "an object with warn(fields, text) and error(fields, text), as pino has", logger);
    this.#name = name;
  }

  write(line: LogLine): void {
    const allowance = this.#allowanceFor(line.kind);
    allowance.lines++;
    if (allowance.lines < LINES_PER_MINUTE) this.#print(line);
    else if (allowance.lines === LINES_PER_MINUTE)
      this.#print(line, " More lines like this are muted for up to a minute.");
    else {
      allowance.muted ??= {
        first: line,
        timer: backgroundTimer(() => this.#endMinute(line.kind), allowance.endsAt - performance.now()),
      };
    }
  }

  #allowanceFor(kind: string): Allowance {
    const present = this.#allowances.get(kind);
    if (present && performance.now() < present.endsAt) return present;
    // A serverless host may have dropped the timer.
    this.#endMinute(kind);
    const fresh = { endsAt: performance.now() + 60_000, lines: 0 };
    this.#allowances.set(kind, fresh);
    return fresh;
  }

  #endMinute(kind: string): void {
    const allowance = this.#allowances.get(kind);
    this.#allowances.delete(kind);
    if (!allowance?.muted) return;
    clearTimeout(allowance.muted.timer);
    const { level, logger = this.logger } = allowance.muted.first;
    const muted = allowance.lines - LINES_PER_MINUTE;
    const text = `${muted} more ${muted === 1 ? "line" : "lines"} about ${kind} went unlogged in one minute.`;
    this.#print({ kind, text, level, logger, fields: logger && { muted } });
  }

  #print({ text, level = "error", fields = {}, logger = this.logger }: LogLine, ending = ""): void {
    const message = `hooklatch ${printable(this.#name, MAX_LOG_FIELD_LENGTH)}: ${printable(text, MAX_LOG_TEXT_LENGTH)}${ending}`;
    const known = Object.entries(fields).filter(([, value]) => value !== undefined);
    if (logger) {
      const safe = known.map(([name, value]) => [
        name,
        typeof value === "string" ? printable(value, MAX_LOG_FIELD_LENGTH) : value,
      ]);
      // A logger that throws or rejects must not change what becomes of a delivery, nor lose the line.
      const fallBack = (error: unknown): void =>
        console[level](
          `${message} (The logger failed on this line: ${printable(messageOf(error), MAX_LOG_FIELD_LENGTH)})`,
        );
      try {
        catchRejection(logger[level]({ endpoint: this.#name, ...Object.fromEntries(safe) }, message), fallBack);
      } catch (error) {
        fallBack(error);
      }
    } else {
      const quoted = known.map(([name, value]) => {
        const shortened = typeof value === "string" ? value.slice(0, MAX_LOG_FIELD_LENGTH) : value;
        return ` ${name}=${printable(JSON.stringify(shortened), Infinity)}`;
      });
      console[level](message + quoted.join(""));
    }
  }
}

/** Writes out control, format and line-break characters, so that text from a request cannot pose as anything else. */
function printable(text: string, maxLength: number): string {
  return cut(text, maxLength).replace(/[\p{C}\u2028\u2029]/gu, unicodeEscape);
}
