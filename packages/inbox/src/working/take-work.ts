// One round of a worker: claim lanes, read the first event of each, and start those that are due.
import { fromStoredText } from "@hooklatch/core/internal";
import type { Integer } from "../database/database.js";
import { cutOffsInARow } from "../history.js";
import { endTries } from "./end-tries.js";
import { afterFailure } from "./failure.js";
import { claimLanes, type HeldLane } from "./lanes.js";
import type { Shift } from "./shift.js";
import { type Head, readHeadsAndStart, type Started, startTries } from "./start-tries.js";
import type { TryStart } from "./try.js";

const CUT_OFF =
  "The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.";

const SUSPECT_AFTER = 2;

/** How long a lane is left alone when its first event is due but cannot start. */
const BLOCKED_FOR_MS = 1000;

export interface Round {
  /** How many lanes were claimed. */
  readonly claimed: number;
  readonly starts: readonly TryStart[];
}

export interface Room {
  readonly count: number;
  /** Whether a suspect may start. */
  readonly forSuspect: boolean;
  /** False once the worker has been told to stop. */
  isOpen(): boolean;
}

/**
 * An event whose last two tries were cut off may be what kills its process. A worker runs one such event at a time, so that
 * those which only ran beside the culprit get through.
 */
export function isSuspect(head: Head): boolean {
  return cutOffsInARow(head.history) >= SUSPECT_AFTER;
}

export async function takeWork(shift: Shift, room: Room): Promise<Round> {
  const { context, settings } = shift;
  const askedAt = performance.now();
  const lanes = await shift.inTime(
    claimLanes(context, { count: room.count, leaseMs: settings.leaseMs, notFailedIn: shift.onceId }),
  );
  if (lanes.length === 0) return { claimed: 0, starts: [] };

  const { heads, started } = room.isOpen() ? await startInLanes(shift, lanes, room) : { heads: [], started: [] };
  const headsByLane = new Map(heads.map((head) => [head.lane, head]));
  const startedByRef = new Map(started.map((one) => [String(one.ref), one]));

  const starts: TryStart[] = [];
  for (const lane of lanes) {
    const head = headsByLane.get(lane.lane);
    const started = head && startedByRef.get(String(head.ref));
    if (started) starts.push({ lane, head, started, askedAt });
    else shift.track(giveUpLane(shift, lane, head, room));
  }
  return { claimed: lanes.length, starts };
}

/** An event with too few tries to be a suspect starts as it is read. The others take a second statement. */
async function startInLanes(
  shift: Shift,
  lanes: readonly HeldLane[],
  room: Room,
): Promise<{ heads: Head[]; started: Started[] }> {
  const { context } = shift;
  const token = lanes[0]?.token as string;
  const { heads, started } = await shift.inTime(
    readHeadsAndStart(context, lanes, { token, fewerTriesThan: SUSPECT_AFTER }),
  );
  const left = heads.filter((head) => isDue(head) && Number(head.tries) >= SUSPECT_AFTER);
  const suspect = room.forSuspect ? left.find(isSuspect) : undefined;
  const chosen = left.filter((head) => head === suspect || !isSuspect(head));
  if (chosen.length > 0 && room.isOpen()) started.push(...(await shift.inTime(startTries(context, chosen, token))));
  return { heads, started };
}

function isDue({ due }: Head): boolean {
  return Number(due) === 1;
}

/** For a lane that is empty, is not due, cannot start, or has a try that its last holder never ended. */
async function giveUpLane(shift: Shift, lane: HeldLane, head: Head | undefined, room: Room): Promise<void> {
  const blocked = head?.state === "running" ? !(await endCutOffTry(shift, head)) : head && isDue(head) && room.isOpen();
  await shift.inTime(shift.release(lane, { delayMs: blocked ? BLOCKED_FOR_MS : 0 }));
}

async function endCutOffTry(shift: Shift, head: Head): Promise<boolean> {
  const { context, settings } = shift;
  const error = new Error(CUT_OFF);
  const end = afterFailure(context, settings, head as Started, { error, endedAt: Number(head.now), cutOff: true });
  const ended = await shift.inTime(context.database.write<{ ref: Integer }>(endTries(context, [end], "another's")));
  if (ended.length === 0) return false;
  const [tenant, id, type] = [head.tenant, head.id, head.type].map((text) => fromStoredText(text));
  const outcome = end.state === "dead" ? "dead" : "failed";
  const durationMs = Number(head.now) - Number(head.last_try_at);
  shift.report({ outcome, ref: String(head.ref), tenant, id, type, tries: Number(head.tries), durationMs, error });
  return true;
}
