// Writes down how a try has ended, gives its lane up, and says what became of its events.
import type { HeldLane, RunningEvent, State, TryEnd } from "../storage/values.js";
import { afterFailure } from "./failure.js";
import { keepWriting } from "./keep-writing.js";
import type { InboxOutcome } from "./settings.js";
import type { Member } from "./start-tries.js";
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
  readonly events: readonly Member[];
  readonly result: HandlerResult;
  /** Why each event that the handler was not given cannot be read, by its ref. Such an event dies alone. */
  readonly unreadable: ReadonlyMap<number, unknown>;
  readonly durationMs: number;
}

export interface EventOutcome extends Pick<InboxOutcome, "outcome" | "error"> {
  readonly event: RunningEvent;
}

export function asHandled(events: readonly RunningEvent[], durationMs: number): TryEnd[] {
  return events.map((event) => ({ event, state: "handled", durationMs: Math.round(durationMs) }));
}

/** What is known of one event's end. */
interface Ending {
  /** What this worker would write. It is missing where `completeIn` has left nothing to write. */
  decision?: { readonly end: TryEnd; readonly error: unknown };
  /** The state that the try has left the event in, which `completeIn` or another worker may have decided. */
  stored?: { readonly state: State | undefined };
}

/** It tries for a minute at most, and never rejects. */
export async function recordTry(
  worker: WorkerContext,
  ended: EndedTry,
  log: (text: string) => void,
): Promise<EventOutcome[]> {
  const { lane, events, result, unreadable } = ended;
  const endings = new Map(events.map((event): [RunningEvent, Ending] => [event, {}]));
  const endingOf = (event: RunningEvent): Ending => endings.get(event) as Ending;
  const isOpen = (event: RunningEvent): boolean => !endingOf(event).stored;
  const given = events.filter(({ ref }) => !unreadable.has(ref));
  let hasDecided = false;

  await keepWriting(async () => {
    // After `completeIn` there is nothing left to write, unless its transaction has not committed.
    if (result.kind === "returned" && result.calledCompleteIn && given.some(isOpen)) {
      const seen = await Promise.all(given.map((event) => worker.readTryResult(event)));
      if (!seen.includes("running"))
        for (const [index, event] of given.entries()) endingOf(event).stored = { state: seen[index] };
    }
    if (!hasDecided)
      for (const decision of decide(worker, ended, events.filter(isOpen)))
        endingOf(decision.end.event).decision = decision;
    hasDecided = true;
    const ends = events.filter(isOpen).flatMap((event) => endingOf(event).decision?.end ?? []);
    const states = await writeEnds(worker, ends);
    for (const [index, { event }] of ends.entries()) endingOf(event).stored = { state: states[index] };
    const failed = [...endings.values()].some(({ decision }) => decision?.end.state === "retrying");
    await worker.releaseAndWake(lane, { failed });
  }, log);

  return events.map((event) => {
    const { decision, stored } = endingOf(event);
    const outcome = outcomeOf(decision?.end, stored?.state);
    if (result.kind !== "returned") return { event, outcome, error: decision?.error ?? result.error };
    return { event, outcome, error: outcome === "failed" || outcome === "dead" ? decision?.error : undefined };
  });
}

function decide(
  { inbox, settings }: WorkerContext,
  { result, unreadable, durationMs }: EndedTry,
  events: readonly Member[],
): NonNullable<Ending["decision"]>[] {
  const fail = (failed: readonly Member[], error: unknown): NonNullable<Ending["decision"]>[] => {
    if (!failed[0]) return [];
    const endedAt = failed[0].startedAt + Math.round(durationMs);
    return afterFailure(inbox, settings, failed, { error, endedAt }).map((end) => ({ end, error }));
  };
  const dead = events.flatMap((event) => (unreadable.has(event.ref) ? fail([event], unreadable.get(event.ref)) : []));
  const given = events.filter(({ ref }) => !unreadable.has(ref));
  if (result.kind === "interrupted") {
    const back = given.map(
      (event): TryEnd => ({ event, state: event.stateBefore === "waiting" ? "waiting" : "retrying", givenBack: true }),
    );
    return [...dead, ...back.map((end) => ({ end, error: result.error }))];
  }
  if (result.kind === "returned" && !result.calledCompleteIn)
    return [...dead, ...asHandled(given, durationMs).map((end) => ({ end, error: undefined }))];
  return [...dead, ...fail(given, result.kind === "threw" ? result.error : new Error(NOT_COMMITTED))];
}

/** Gives the state that the try has left each event in. Where the write changes nothing, the stored row says who came first. */
async function writeEnds(worker: WorkerContext, ends: readonly TryEnd[]): Promise<(State | undefined)[]> {
  const written = ends.length > 0 ? await worker.endTry(ends) : [];
  const states = await Promise.all(
    ends.map((end, index) => (written[index] ? end.state : worker.readTryResult(end.event))),
  );
  if (states.includes("running")) throw new Error(LOCKED);
  return states;
}

function outcomeOf(end: TryEnd | undefined, stored: State | undefined): InboxOutcome["outcome"] {
  if (stored === "handled") return "handled";
  if (!end || "givenBack" in end || stored !== end.state) return "interrupted";
  return stored === "dead" ? "dead" : "failed";
}
