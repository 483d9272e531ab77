// Starts the tries of the lanes that a worker has claimed, in one commit, so that a failure cannot leave some without a handler.
import type { BurstStart, ClaimedLane, FirstEvent, StartedEvent, UnfinishedEvent } from "../storage/values.js";
import { planBurst } from "./burst-plan.js";
import { inTime } from "./keep-writing.js";
import { BLOCKED_FOR_MS } from "./lane-plan.js";
import type { BurstSettings } from "./settings.js";
import type { WorkerContext } from "./worker-context.js";

interface Claimed {
  readonly lane: ClaimedLane;
  readonly first: FirstEvent;
}

/** An event of a try, with the state that it goes back to if the try does not count. */
export interface Member extends StartedEvent {
  readonly stateBefore: UnfinishedEvent["state"];
}

export type StartResult = Claimed &
  (
    | { readonly kind: "started"; readonly events: [Member, ...Member[]] }
    | { readonly kind: "rest"; readonly delayMs: number }
  );

export async function startTries(
  worker: WorkerContext,
  claimed: readonly Claimed[],
  token: string,
): Promise<StartResult[]> {
  const { inbox, bodies, settings } = worker;
  if (settings.burst) return startBursts(worker, claimed, token, settings.burst);
  const firsts = claimed.map(({ first }) => first);
  const started = byRef(await inTime(inbox.storage.startTries(firsts, token, bodies.smallBytes)));
  return claimed.map((one) => resultOf(one, [one.first], started));
}

async function startBursts(
  { inbox, bodies }: WorkerContext,
  claimed: readonly Claimed[],
  token: string,
  settings: BurstSettings,
): Promise<StartResult[]> {
  const lanes = claimed.map(({ lane }) => lane);
  const { lists, now } = await inTime(inbox.storage.readBurstCandidates(lanes, settings.maxEvents));
  const planned = claimed.map((one, index) => ({
    one,
    plan: planBurst(lists[index] ?? [], one.lane.recorded, { ...settings, now }),
  }));
  const bursts = planned.flatMap(({ one, plan }): BurstStart | [] =>
    plan.kind === "start" ? { ...plan, lane: one.lane.lane } : [],
  );
  const smallBytes = Math.floor(bodies.smallBytes / Math.max(1, ...bursts.map(({ members }) => members.length)));
  const started = byRef(bursts.length > 0 ? await inTime(inbox.storage.startBursts(bursts, token, smallBytes)) : []);
  return planned.map(({ one, plan }) =>
    plan.kind === "start" ? resultOf(one, plan.members, started) : { ...one, kind: "rest", delayMs: plan.delayMs },
  );
}

function byRef(events: readonly StartedEvent[]): Map<number, StartedEvent> {
  return new Map(events.map((event) => [event.ref, event]));
}

function resultOf(
  { lane, first }: Claimed,
  asked: readonly UnfinishedEvent[],
  started: Map<number, StartedEvent>,
): StartResult {
  const [oldest, ...others] = asked.flatMap(({ ref, state }) => {
    const event = started.get(ref);
    return event
      ? Object.assign(event, { stateBefore: state, burstSize: asked.length > 1 ? asked.length : undefined })
      : [];
  });
  return oldest
    ? { lane, first, kind: "started", events: [oldest, ...others] }
    : { lane, first, kind: "rest", delayMs: BLOCKED_FOR_MS };
}
