import {
  assertFunction,
  DAY_MS,
  MAX_TIMER_MS,
  readLeaseTerms,
  rejectUnknownOptions,
  wholeNumber,
} from "@hooklatch/core/internal";

/** How one try ended. */
export interface InboxOutcome {
  /** `failed` will be tried again. `interrupted` was stopped, or taken over by another worker, and its end decides nothing. */
  outcome: "handled" | "failed" | "dead" | "interrupted";
  /** The inbox's name. */
  inbox: string;
  ref: string;
  tenant: string | undefined;
  id: string | undefined;
  type: string | undefined;
  tries: number;
  durationMs: number;
  /** What the handler threw, or why the try was ended for it. */
  error: unknown;
}

export interface WorkOptions {
  /** How many handlers run at once in this worker. */
  concurrency?: number | undefined;
  /** From the first try. The first failure after it makes the event dead. */
  retryForMs?: number | undefined;
  /** How long to wait after this many tries. */
  backoffMs?: ((tries: number) => number) | undefined;
  /** How long a subject stays held by a worker that has died. It is renewed while the handler runs. */
  leaseMs?: number | undefined;
  /** When a handler that has not ended counts as failed. */
  maxHandlerMs?: number | undefined;
  /** How often to look for work from other processes. */
  pollMs?: number | undefined;
  /** Called after each try, in place of the default log. */
  onOutcome?: ((outcome: InboxOutcome) => unknown) | undefined;
}

export type WorkSettings = {
  readonly [Name in Exclude<keyof WorkOptions, "onOutcome">]-?: NonNullable<WorkOptions[Name]>;
} & Pick<WorkOptions, "onOutcome">;

/** Doubles from 1 s to 5 min. Up to a quarter is taken off at random, so that events which failed together spread out. */
export function defaultBackoffMs(tries: number): number {
  return Math.min(1000 * 2 ** (tries - 1), 300_000) * (1 - Math.random() / 4);
}

export function readWorkSettings(options: WorkOptions = {}): WorkSettings {
  rejectUnknownOptions(options, [
    "concurrency",
    "retryForMs",
    "backoffMs",
    "leaseMs",
    "maxHandlerMs",
    "pollMs",
    "onOutcome",
  ]);
  const { backoffMs = defaultBackoffMs, onOutcome } = options;
  assertFunction("backoffMs", backoffMs);
  if (onOutcome !== undefined) assertFunction("onOutcome", onOutcome);
  return {
    concurrency: wholeNumber("concurrency", options.concurrency ?? 10, 1, 10_000),
    retryForMs: wholeNumber("retryForMs", options.retryForMs ?? DAY_MS, 0),
    pollMs: wholeNumber("pollMs", options.pollMs ?? 1000, 1, MAX_TIMER_MS),
    ...readLeaseTerms(options),
    backoffMs,
    onOutcome,
  };
}
