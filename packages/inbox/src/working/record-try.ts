// Writes down how a try has ended, gives its lane up, and says what became of its events.
import { inTime } from "../shared/in-time.js";
import type { State } from "../storage/values.js";
import type { HeldLane, RunningEvent, TryEnd } from "../storage/work-values.js";
import { afterFailure } from "./failure.js";
import { keepWriting } from "./keep-writing.js";
import type { InboxOutcome } from "./settings.js";
import type { WorkerContext } from "./worker-context.js";

const NOT_COMMITTED =
  "The handler called completeIn and returned, but its transaction was rolled back, so nothing was written. After an SQL error, Postgres turns COMMIT into ROLLBACK. Let the error reach the handler's caller, or use a savepoint.";
const LOCKED = "The event is locked by an open transaction. Commit or roll back before the handler ends.";

export type HandlerResult =
  | { readonly kind: "returned"; readonly error?: undefined }
  /** It has called `completeIn`, and returned. */
  | { readonly kind: "completed"; readonly error?: undefined }
  | { readonly kind: "threw"; readonly error: unknown }
  /** The worker has ended the try, through no fault of the event's. It does not count. */
  | { readonly kind: "interrupted"; readonly error: Error };

export interface EndedTry {
  readonly lane: HeldLane;
  readonly events: readonly RunningEvent[];
  readonly result: HandlerResult;
  /** Why each event that the handler was not given cannot be read, by its ref. Such an event dies alone. */
  readonly unreadable: ReadonlyMap<number, unknown>;
  readonly durationMs: number;
}

export interface EventOutcome extends Pick<InboxOutcome, "outcome" | "error" | "durationMs"> {
  readonly event: RunningEvent;
}

export function asHandled(events: readonly RunningEvent[], durationMs: number): TryEnd[] {
  return events.map((event) => ({ event, outcome: "handled", durationMs: Math.round(durationMs) }));
}

/** It tries for a minute at most, and never rejects. */
export async function recordTry(
  worker: WorkerContext,
  ended: EndedTry,
  log: (text: string) => void,
): Promise<EventOutcome[]> {
  const { lane, unreadable, durationMs } = ended;
  let { result } = ended;
  let ends = decide(worker, ended, result);
  let states: readonly (State | undefined)[] = [];

  await keepWriting(async () => {
    states = await worker.finish({ lane, ends });
    if (result.kind === "completed" && states.includes("running")) {
      result = { kind: "threw", error: new Error(NOT_COMMITTED) };
      ends = decide(worker, ended, result);
      states = await worker.finish({ lane, ends });
    }
    if (states.includes("running")) throw new Error(LOCKED);
    // A member that was erased during the try may be quoted in the error that the others have just been given.
    if (result.kind === "threw" && ends.length > 1 && states.includes("discarded")) {
      await inTime(worker.inbox.storage.replaceBurstErrors(ended.events.slice(0, 1)));
    }
  }, log);

  return ends.map((end, index) => {
    const outcome = outcomeOf(end, states[index]);
    const hasFailed = outcome === "failed" || outcome === "dead";
    const error = unreadable.get(end.event.ref) ?? (hasFailed ? result : ended.result).error;
    return { event: end.event, outcome, error, durationMs };
  });
}

/** Gives an end for each of the try's events. */
function decide(
  { inbox, settings }: WorkerContext,
  { events, unreadable, durationMs }: EndedTry,
  result: HandlerResult,
): TryEnd[] {
  const fail = (failed: readonly RunningEvent[], error: unknown): TryEnd[] =>
    failed[0]
      ? afterFailure(inbox, settings, failed, { error, endedAt: failed[0].startedAt + Math.round(durationMs) })
      : [];
  const dead = events
    .filter(({ ref }) => unreadable.has(ref))
    .flatMap((event) => fail([event], unreadable.get(event.ref)));
  const given = events.filter(({ ref }) => !unreadable.has(ref));
  if (result.kind === "returned") return dead.concat(asHandled(given, durationMs));
  if (result.kind === "threw") return dead.concat(fail(given, result.error));
  const outcome = result.kind === "completed" ? "asStored" : "givenBack";
  return dead.concat(given.map((event) => ({ event, outcome })));
}

/** `stored` is the state that the try has left the event in, which `completeIn` or another worker may have decided. */
function outcomeOf(end: TryEnd, stored: State | undefined): InboxOutcome["outcome"] {
  if (stored === "handled") return "handled";
  if (stored !== end.outcome) return "interrupted";
  return stored === "dead" ? "dead" : "failed";
}
