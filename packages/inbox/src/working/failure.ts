// What a failed try means for its event.
import { DAY_MS, describeValue, messageOf, sentenceOf, toStoredText } from "@hooklatch/core/internal";
import { cutOffsInARow, withTry } from "../history.js";
import type { InboxContext } from "../options.js";
import type { TryEnd } from "./end-tries.js";
import { defaultBackoffMs, type WorkSettings } from "./settings.js";
import type { Started } from "./start-tries.js";

/**
 * Throw it from a handler for an event that can never succeed. The event is dead at once, until it is replayed.
 *
 * @example
 * if (!customer) throw new NonRetryableError("No customer has this lead.");
 */
export class NonRetryableError extends Error {
  override readonly name = "NonRetryableError";
}

const MAX_ERROR_LENGTH = 1000;
const MAX_BACKOFF_MS = 365 * DAY_MS;

export interface Failure {
  readonly error: unknown;
  /** On the database's clock. */
  readonly endedAt: number;
  /** Whether its worker died or froze, so that nobody saw its end. */
  readonly cutOff?: boolean;
}

export function afterFailure(
  context: InboxContext,
  settings: WorkSettings,
  started: Started,
  failure: Failure,
): TryEnd {
  const { error, endedAt, cutOff } = failure;
  const at = Number(started.last_try_at);
  const text = messageOf(error).slice(0, MAX_ERROR_LENGTH);
  const history = withTry(started.history, { at, durationMs: cutOff ? undefined : endedAt - at, error: text });
  const end = {
    ref: Number(started.ref),
    fence: Number(started.fence),
    uncounted: 0,
    error: toStoredText(text),
    history,
  } as const;
  // One crash is most often a deploy, and says nothing about the event.
  if (cutOff && cutOffsInARow(history) === 1) return { ...end, state: "retrying", delayMs: 0 };
  if (error instanceof NonRetryableError || endedAt - Number(started.first_try_at) >= settings.retryForMs) {
    return { ...end, state: "dead", delayMs: null };
  }
  return { ...end, state: "retrying", delayMs: Math.round(backoffAfter(context, settings, Number(started.tries))) };
}

function backoffAfter({ log }: InboxContext, { backoffMs }: WorkSettings, tries: number): number {
  try {
    const delayMs = backoffMs(tries);
    if (typeof delayMs === "number" && delayMs >= 0) return Math.min(delayMs, MAX_BACKOFF_MS);
    throw new TypeError(`It gave ${describeValue(delayMs)}, where milliseconds are expected.`);
  } catch (error) {
    log.write({
      kind: "backoffMs",
      text: `The "backoffMs" function failed: ${sentenceOf(error)} The default is used instead.`,
    });
    return defaultBackoffMs(tries);
  }
}
