// What a failed try means for its event.
import {
  DAY_MS,
  describeValue,
  isInstance,
  isPromiseLike,
  sentenceOf,
  shareClass,
} from "@hooklatch/core/internal/inbox";
import type { InboxContext } from "../shared/context.js";
import type { RunningEvent, TryEnd } from "../storage/work-values.js";
import { describeFailure } from "./describe-failure.js";
import { defaultBackoffMs, type WorkSettings } from "./settings.js";

/**
 * Throw it from a handler for an event that can never succeed. The event is dead at once, until it is replayed.
 *
 * @example
 * if (!customer) throw new NonRetryableError("No customer has this lead.");
 */
export class NonRetryableError extends Error {
  static {
    shareClass(NonRetryableError, "NonRetryableError");
  }

  override readonly name = "NonRetryableError";
}

/**
 * Throw it from a handler to set the wait before the next try, in place of `backoffMs`. The wait is at least a second, and
 * ends no later than `retryForMs` does. In all else it is an ordinary failure.
 *
 * @example
 * if (response.status === 429) throw new RetryAfterError("Too many requests.", 1000 * Number(response.headers.get("retry-after") ?? 10));
 */
export class RetryAfterError extends Error {
  static {
    shareClass(RetryAfterError, "RetryAfterError");
  }

  override readonly name = "RetryAfterError";
  readonly ms: number;

  constructor(message: string, ms: number, options?: { cause?: unknown }) {
    super(message, options);
    this.ms = ms;
  }
}

const MIN_ASKED_MS = 1000;
const MAX_BACKOFF_MS = 365 * DAY_MS;

export interface Failure {
  readonly error: unknown;
  /** On the database's clock. */
  readonly endedAt: number;
  /** Whether its worker died or froze, so that nobody saw its end. */
  readonly cutOff?: boolean;
}

/** The events of a try fail together. The one that was first tried last decides for all, so that each has its `retryForMs`. */
export function afterFailure(
  context: InboxContext,
  settings: WorkSettings,
  events: readonly RunningEvent[],
  failure: Failure,
): TryEnd[] {
  const deciding = events.reduce((one, other) => (other.firstTryAt > one.firstTryAt ? other : one));
  const facts = {
    ...describeFailure(failure.error),
    // The frames of a try that was cut off would be those of the worker that found it.
    ...(failure.cutOff && { stack: undefined }),
    durationMs: failure.cutOff ? undefined : failure.endedAt - deciding.startedAt,
  };
  const delayMs = delayAfter(context, settings, deciding, failure);
  return events.map((event) =>
    delayMs === undefined ? { event, outcome: "dead", ...facts } : { event, outcome: "retrying", delayMs, ...facts },
  );
}

/** How long the event waits for its next try, or `undefined` if it gets none. */
function delayAfter(
  context: InboxContext,
  settings: WorkSettings,
  event: RunningEvent,
  { error, endedAt, cutOff }: Failure,
): number | undefined {
  // One crash is most often a deploy, and says nothing about the event.
  if (cutOff && event.cutOffs === 0) return 0;
  const leftMs = event.firstTryAt + settings.retryForMs - endedAt;
  if (isInstance(error, NonRetryableError) || leftMs <= 0) return undefined;
  return Math.round(askedDelay(context, error, leftMs) ?? backoffAfter(context, settings, event.tries));
}

/**
 * The wait most often comes from another service's header, so it is not trusted: 0 would make the worker spin, and a date would
 * hold the subject for years. One that is no number must not hide the failure itself. `leftMs` is what is left of `retryForMs`.
 */
function askedDelay({ log }: InboxContext, error: unknown, leftMs: number): number | undefined {
  if (!isInstance(error, RetryAfterError)) return undefined;
  const { ms } = error;
  if (typeof ms === "number" && !Number.isNaN(ms)) return Math.max(Math.min(ms, leftMs, MAX_BACKOFF_MS), MIN_ASKED_MS);
  const text = `A RetryAfterError was given ${describeValue(ms)}, where milliseconds are expected. backoffMs is used instead.`;
  log.write({ kind: "RetryAfterError", text });
  return undefined;
}

function backoffAfter({ log, platform }: InboxContext, { backoffMs }: WorkSettings, tries: number): number {
  try {
    const delayMs = backoffMs(tries);
    // An async function is a mistake, and its rejection must not end the process as well.
    if (isPromiseLike(delayMs)) delayMs.then(undefined, () => {});
    if (typeof delayMs === "number" && delayMs >= 0) return Math.min(delayMs, MAX_BACKOFF_MS);
    throw new TypeError(`It gave ${describeValue(delayMs)}, where milliseconds are expected.`);
  } catch (error) {
    log.write({
      kind: "backoffMs",
      text: `The "backoffMs" function failed: ${sentenceOf(error)} The default is used instead.`,
    });
    return defaultBackoffMs(tries, platform.maxBackoffMs);
  }
}
