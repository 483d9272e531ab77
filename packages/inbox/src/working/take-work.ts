// One round of a worker: claim lanes, read the first event of each, and start those that are due.
import { fromStoredText } from "@hooklatch/core/internal";
import type { Integer } from "../database/database.js";
import { cutOffsInARow } from "../history.js";
import { afterFailure } from "./failure.js";
import { claimLanes, type HeldLane } from "./lanes.js";
import type { Shift } from "./shift.js";
import type { TryStart } from "./try.js";
import { endTries, type Head, readHeads, type Started, startTries } from "./try-statements.js";

const CUT_OFF =
  "The try was cut off: its process ended, or froze or lost its database for longer than leaseMs. If this repeats, check whether the event itself ends the process.";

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
  return cutOffsInARow(head.history) >= 2;
}

export async function takeWork(shift: Shift, room: Room): Promise<Round> {
  const { context, settings } = shift;
  const askedAt = performance.now();
  const lanes = await shift.inTime(
    claimLanes(context, { count: room.count, leaseMs: settings.leaseMs, notFailedIn: shift.onceId }),
  );
  if (lanes.length === 0) return { claimed: 0, starts: [] };

  const heads = new Map((await shift.inTime(readHeads(context, lanes))).map((head) => [head.lane, head]));
  const due = [...heads.values()].filter(isDue);
  const suspect = room.forSuspect ? due.find(isSuspect) : undefined;
  const chosen = room.isOpen() ? due.filter((head) => head === suspect || !isSuspect(head)) : [];
  const startedRows = chosen.length ? await shift.inTime(startTries(context, chosen, lanes[0]?.token as string)) : [];
  const startedByRef = new Map(startedRows.map((started) => [String(started.ref), started]));

  const starts: TryStart[] = [];
  for (const lane of lanes) {
    const head = heads.get(lane.lane);
    const started = head && startedByRef.get(String(head.ref));
    if (started) starts.push({ lane, head, started, askedAt });
    else shift.track(giveUpLane(shift, lane, head, room));
  }
  return { claimed: lanes.length, starts };
}

function isDue({ state, next_try_at, now }: Head): boolean {
  return state !== "running" && Number(next_try_at ?? 0) <= Number(now);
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
