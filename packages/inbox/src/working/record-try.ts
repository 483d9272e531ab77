// Writes down how a try has ended, gives its lane up, and says what became of its events.
import type { HeldLane, RunningEvent, State, TryEnd } from "../storage/values.js";
import { afterFailure } from "./failure.js";
import { keepWriting } from "./keep-writing.js";
import type { InboxOutcome } from "./settings.js";
import type { WorkerContext } from "./worker-context.js";

const NOT_COMMITTED =
  "The handler called completeIn and returned, but its transaction was rolled back, so nothing was written. After an SQL error, Postgres turns COMMIT into ROLLBACK. Let the error reach the handler's caller, or use a savepoint.";
const LOCKED = "The event is locked by an open transaction. Commit or roll back before the handler ends.";

export type HandlerResult =
  | { readonly kind: "returned"; readonly calledCompleteIn: boolean }
  | { readonly kind: "threw"; readonly error: unknown }
  /** The worker has ended the try, through no fault of the event's. It does not count. */
  | { readonly kind: "interrupted"; readonly error: Error };

export interface EndedTry {
  readonly lane: HeldLane;
  readonly events: readonly RunningEvent[];
  readonly stateBefore: State;
  readonly result: HandlerResult;
  readonly durationMs: number;
}

export interface EventOutcome extends Pick<InboxOutcome, "outcome" | "error"> {
  readonly event: RunningEvent;
}

export function asHandled(events: readonly RunningEvent[], durationMs: number): TryEnd[] {
  return events.map((event) => ({ event, state: "handled", durationMs: Math.round(durationMs) }));
}

/** It tries for a minute at most, and never rejects. */
export async function recordTry(
  worker: WorkerContext,
  ended: EndedTry,
  log: (text: string) => void,
): Promise<EventOutcome[]> {
  const { lane, events, result } = ended;
  let decided: Decision | undefined;
  /** The state that the try has left each event in, which `completeIn` or another worker may have decided. */
  let stored: (State | undefined)[] | undefined;

  await keepWriting(async () => {
    // After `completeIn` there is nothing left to write, unless its transaction has not committed.
    if (result.kind === "returned" && result.calledCompleteIn && !stored) {
      const seen = await Promise.all(events.map((event) => worker.readTryResult(event)));
      if (!seen.includes("running")) stored = seen;
    }
    if (!stored) {
      decided ??= decide(worker, ended);
      stored = await Promise.all(decided.ends.map((end) => writeEnd(worker, end)));
    }
    await worker.releaseAndWake(lane, { failed: decided?.ends[0]?.state === "retrying" });
  }, log);

  return events.map((event, index) => {
    const outcome = outcomeOf(decided?.ends[index], stored?.[index]);
    if (result.kind !== "returned") return { event, outcome, error: result.error };
    return { event, outcome, error: outcome === "failed" || outcome === "dead" ? decided?.error : undefined };
  });
}

interface Decision {
  readonly ends: readonly TryEnd[];
  readonly error?: unknown;
}

function decide({ inbox, settings }: WorkerContext, { events, stateBefore, result, durationMs }: EndedTry): Decision {
  if (result.kind === "interrupted") {
    const state = stateBefore === "waiting" ? "waiting" : "retrying";
    return { ends: events.map((event) => ({ event, state, givenBack: true })) };
  }
  if (result.kind === "returned" && !result.calledCompleteIn) return { ends: asHandled(events, durationMs) };
  const error = result.kind === "threw" ? result.error : new Error(NOT_COMMITTED);
  const endedAt = (events[0] as RunningEvent).startedAt + Math.round(durationMs);
  return { ends: afterFailure(inbox, settings, events, { error, endedAt }), error };
}

/** Gives the state that the try has left the event in. Where the write changes nothing, the stored row says who came first. */
async function writeEnd(worker: WorkerContext, end: TryEnd): Promise<State | undefined> {
  if (await worker.endTry(end)) return end.state;
  const state = await worker.readTryResult(end.event);
  if (state === "running") throw new Error(LOCKED);
  return state;
}

function outcomeOf(end: TryEnd | undefined, stored: State | undefined): InboxOutcome["outcome"] {
  if (stored === "handled") return "handled";
  if (!end || "givenBack" in end || stored !== end.state) return "interrupted";
  return stored === "dead" ? "dead" : "failed";
}
