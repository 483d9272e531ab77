import {
  assertFunction,
  assertOption,
  DAY_MS,
  MAX_TIMER_MS,
  readLeaseTerms,
  rejectUnknownOptions,
  wholeNumber,
} from "@hooklatch/core/internal/inbox";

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
  /** How many of those may be one tenant's. By default there is no such cap. */
  concurrencyPerTenant?: number | undefined;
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

/** What `workOnce` takes besides. */
export interface OnceOptions {
  /** It ends within this time, and gives back what is still running then. */
  forMs?: number | undefined;
  /** When this aborts, it gives back what is running, and ends. */
  signal?: AbortSignal | undefined;
}

/** Without `burst`, the handler gets one job. */
export interface SingleWorkOptions extends WorkOptions {
  burst?: undefined;
}

/** With these options the handler gets a subject's events together, oldest first. */
export interface BurstWorkOptions extends WorkOptions {
  burst: {
    /** A burst is due this long after its last event was received. With 0 it is whatever is there. */
    quietMs: number;
    /** It is also due this long after its first. Five times `quietMs` by default. */
    maxWaitMs?: number | undefined;
    /** It is also due once it has this many. 50 by default. */
    maxEvents?: number | undefined;
  };
}

type Filled<Options> = { readonly [Name in keyof Options]-?: NonNullable<Options[Name]> };
export type BurstSettings = Filled<BurstWorkOptions["burst"]>;

export interface WorkSettings extends Filled<Omit<WorkOptions, "onOutcome">>, Pick<WorkOptions, "onOutcome"> {
  readonly burst: BurstSettings | undefined;
}

/** Doubles from 1 s to `mostMs`. Up to a quarter is taken off at random, so that events which failed together spread out. */
export function defaultBackoffMs(tries: number, mostMs: number): number {
  return Math.min(1000 * 2 ** (tries - 1), mostMs) * (1 - Math.random() / 4);
}

export function readWorkSettings(
  maxBackoffMs: number,
  options: SingleWorkOptions | BurstWorkOptions = {},
): WorkSettings {
  rejectUnknownOptions(options, [
    "concurrency",
    "concurrencyPerTenant",
    "burst",
    "retryForMs",
    "backoffMs",
    "leaseMs",
    "maxHandlerMs",
    "pollMs",
    "onOutcome",
  ]);
  const { backoffMs = (tries: number) => defaultBackoffMs(tries, maxBackoffMs), onOutcome } = options;
  assertFunction("backoffMs", backoffMs);
  if (onOutcome !== undefined) assertFunction("onOutcome", onOutcome);
  return {
    concurrency: wholeNumber("concurrency", options.concurrency ?? 10, 1, 10_000),
    concurrencyPerTenant: wholeNumber("concurrencyPerTenant", options.concurrencyPerTenant ?? Infinity, 1),
    burst: options.burst === undefined ? undefined : readBurstSettings(options.burst),
    retryForMs: wholeNumber("retryForMs", options.retryForMs ?? DAY_MS, 0),
    pollMs: wholeNumber("pollMs", options.pollMs ?? 1000, 1, MAX_TIMER_MS),
    ...readLeaseTerms(options),
    backoffMs,
    onOutcome,
  };
}

function readBurstSettings(burst: BurstWorkOptions["burst"]): BurstSettings {
  assertOption(typeof burst === "object" && burst !== null, "burst", "an object such as { quietMs: 3000 }");
  rejectUnknownOptions(burst, ["quietMs", "maxWaitMs", "maxEvents"]);
  const quietMs = wholeNumber("quietMs", burst.quietMs, 0, DAY_MS);
  const maxWaitMs = wholeNumber("maxWaitMs", burst.maxWaitMs ?? 5 * quietMs, 0);
  assertOption(
    maxWaitMs >= quietMs,
    "maxWaitMs",
    `at least quietMs (${quietMs}). Raise it, or leave it out for five times that`,
  );
  return { quietMs, maxWaitMs, maxEvents: wholeNumber("maxEvents", burst.maxEvents ?? 50, 1, 1000) };
}
