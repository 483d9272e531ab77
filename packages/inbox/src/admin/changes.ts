// Replay, discard and erase. Each finds its events first, and changes them in steps. The storage checks each event again as it
// changes it, since a worker or another call may have moved it on.
import type { InboxContext } from "../shared/context.js";
import { nextTurn } from "../shared/next-turn.js";
import { announceNewWork } from "../shared/wake-ups.js";
import { TRANSITIONS } from "../storage/transitions.js";
import type { Change, ScanStep, SearchFilter, SeenEvent, State, Targets, WideFilter } from "../storage/values.js";
import { BurstErrorEraser } from "./erase-burst-errors.js";
import { eraseRefused } from "./erase-refused.js";
import { ReplayList } from "./replay-list.js";
import { STEP, scan } from "./scan.js";

/** The states that this call takes events from. */
function statesFor(change: Change, filter: WideFilter): State[] {
  const { state, ref, group, withRetriesUnderWay, mayNotRerun } = filter;
  const all: readonly State[] = TRANSITIONS[change].from.filter(
    (one) => !(mayNotRerun && change === "replay" && one === "handled"),
  );
  const from = change === "discard" && !withRetriesUnderWay ? all.filter((one) => one !== "running") : all;
  if (state === "retrying" && withRetriesUnderWay) return from.filter((one) => one === state || one === "running");
  if (state !== undefined) return from.filter((one) => one === state);
  if (group !== undefined) return from.filter((one) => one === "retrying" || one === "running" || one === "dead");
  // An event that has ended runs again only if it was asked for by its ref or by its state.
  return change === "replay" && ref === undefined ? ["retrying", "dead"] : [...from];
}

function toTargets(change: Change, filter: WideFilter, events: readonly SeenEvent[]): Targets {
  return { events, states: statesFor(change, filter), changedBefore: filter.changedBefore };
}

/** Walks through the events that a change would take. A step may be empty. */
async function* findTargets(
  context: InboxContext,
  change: Change,
  filter: WideFilter,
): AsyncGenerator<ScanStep["matches"]> {
  const states = statesFor(change, filter);
  // A search for each state reads none of the handled events, which are nearly all of an inbox.
  const isNarrow = (filter.ref ?? filter.state ?? filter.group) !== undefined;
  // With `withRetriesUnderWay`, the search for retrying events finds the running ones too.
  const searched = states.filter((state) => state !== "running");
  let searches: SearchFilter[] = isNarrow ? [filter] : searched.map((state) => ({ ...filter, state }));
  if (change === "erase") searches = [{ ...filter, inAnySpelling: true }];
  if (states.length === 0) return;
  for (const search of searches) {
    for await (const { matches } of scan(context, search)) yield matches.filter(({ state }) => states.includes(state));
  }
}

/** Walks through the steps that a change would take, and gives how many events of each it would change. */
export async function* countTargets(context: InboxContext, change: Change, filter: WideFilter): AsyncGenerator<number> {
  for await (const events of findTargets(context, change, filter))
    yield events.length > 0 ? await context.storage.countTargets(change, toTargets(change, filter, events)) : 0;
}

/** Is told of the events of each step that has changed any. */
type OnStep = (events: readonly SeenEvent[]) => void;

/** Gives how many events it has changed. */
export function applyChange(
  context: InboxContext,
  change: Change,
  filter: WideFilter,
  onStep?: OnStep,
): Promise<number> {
  if (change === "replay") return replay(context, filter, onStep);
  if (change === "erase") return erase(context, filter);
  return takeOut(context, change, filter, (targets) => context.storage.discardEvents(targets), onStep);
}

/**
 * Workers start on each step at once. So every event is found before the first is changed, or the search would meet events that
 * this call has had run. And the oldest go first, or a subject's events would run out of order.
 */
async function replay(context: InboxContext, filter: WideFilter, onStep?: OnStep): Promise<number> {
  const found = new ReplayList();
  for await (const events of findTargets(context, "replay", filter)) found.add(events);
  let total = 0;
  for (const events of found.oldestFirst(STEP)) {
    const { length } = await context.storage.replayEvents(toTargets("replay", filter, events));
    total += length;
    if (length > 0) onStep?.(events);
    announceNewWork(context);
    await nextTurn();
  }
  return total;
}

async function erase(context: InboxContext, filter: WideFilter): Promise<number> {
  const [total = 0] = await eraseEach(context, [filter], () => eraseRefused(context, filter));
  return total;
}

/** Gives how many events it has erased for each filter. The refused requests go first, or one could be readmitted meanwhile. */
export async function eraseEach(
  context: InboxContext,
  filters: readonly SearchFilter[],
  deleteRefused: () => Promise<void>,
): Promise<number[]> {
  const { storage } = context;
  await context.untilRefusedAreKept();
  await context.spool?.moveAll();
  await deleteRefused();
  const burstErrors = new BurstErrorEraser(storage);
  const eraseStep = async (targets: Targets): Promise<string[]> => {
    await burstErrors.before(targets.events);
    return storage.eraseEvents(targets);
  };
  const totals: number[] = [];
  for (const filter of filters) totals.push(await takeOut(context, "erase", filter, eraseStep));
  await burstErrors.afterAll();
  storage.emptyLog();
  return totals;
}

/** `apply` changes one step's events, and gives a lane for each that it has changed. */
async function takeOut(
  context: InboxContext,
  change: "discard" | "erase",
  filter: WideFilter,
  apply: (targets: Targets) => Promise<string[]>,
  onStep?: OnStep,
): Promise<number> {
  const { storage } = context;
  let total = 0;
  for await (const events of findTargets(context, change, filter)) {
    if (events.length === 0) continue;
    const lanes = await apply(toTargets(change, filter, events));
    total += lanes.length;
    if (lanes.length > 0) onStep?.(events);
    // An event that is taken out of a lane may have been its last, or may have held up the rest.
    if (lanes.length > 0) await storage.dropEmptyLanes(lanes);
    announceNewWork(context);
  }
  return total;
}
