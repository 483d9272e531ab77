// Tells SQLite's errors apart, and waits out the ones that only say that the file is locked.
import { Backoff } from "../util/backoff.js";
import { duration, messageOf } from "../util/describe.js";
import { sleep } from "../util/timers.js";

/** Whether the error says only that someone else is writing. */
export function isBusy(error: unknown): boolean {
  return !isMissingTable(error) && /locked|busy/i.test(messageOf(error));
}

export function isMissingTable(error: unknown): boolean {
  return /no such table/.test(messageOf(error));
}

/** SQLite's result codes for a value that is too big, that breaks a constraint or a trigger's rule, or that has the wrong type. */
const DATA_ERRORS = { SQLITE_TOOBIG: 18, SQLITE_CONSTRAINT: 19, SQLITE_MISMATCH: 20 };

/** SQLite's own words for a fault of the file, the machine or the schema. */
const NOT_ABOUT_DATA =
  /^(database |disk I\/O|file is not|unable to open|attempt to write|out of memory|interrupted|locking protocol|access perm|not authorized|no such |malformed |table \S+ has )/;

/** Whether SQLite has refused a value. node:sqlite gives the code as a number, and most other drivers by name. */
export function isSqliteDataError(error: unknown): boolean {
  const { code, errcode } = (error ?? {}) as { code?: unknown; errcode?: number };
  // @photostructure/sqlite gives only the message. A trigger can refuse a row in any words, so the other faults are ruled out.
  if (code === "ERR_SQLITE_ERROR" && errcode === undefined) return !NOT_ABOUT_DATA.test(messageOf(error));
  return Object.entries(DATA_ERRORS).some(
    ([name, number]) => String(code).startsWith(name) || (errcode ?? 0) % 256 === number,
  );
}

const MAX_DELAY_MS = 25;

/** Repeats `work` while someone else is writing. Unlike the driver's own wait, this one lets the process do other things. */
export async function retryWhileBusy<T>(work: () => T, limitMs: number): Promise<T> {
  const giveUpAt = performance.now() + limitMs;
  const backoff = new Backoff(1, MAX_DELAY_MS);
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!isBusy(error)) throw error;
      if (performance.now() >= giveUpAt) throw explainLock(error, limitMs);
      await sleep(backoff.next());
    }
  }
}

function explainLock(error: unknown, waitedMs: number): unknown {
  if (!/locked/.test(messageOf(error))) return error;
  return new Error(
    `The SQLite file has been locked for ${duration(waitedMs)} (${messageOf(error)}). Look for another process or connection with a long transaction. Unless the file is in WAL mode, a reader such as a backup locks it too.`,
    { cause: error },
  );
}
