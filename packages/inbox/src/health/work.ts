// Decides whether due work is being done.
import { OVERLOAD_LASTS_MS, type WorkSigns } from "../storage/health-values.js";
import type { Finding } from "./findings.js";

export const BEHIND_AFTER_MS: number = 15 * 60_000;
const HUNG_AFTER_MS = 60_000;
/** A worker may take this much longer than its `pollMs` to take due work. */
const GRACE_MS = 5000;

/** `isOneTenant` says that `dueAt` may be another tenant's, so that it shows only whether workers are there and moving. */
export function judgeWork(signs: WorkSigns, isOneTenant: boolean): Finding[] {
  const {
    now,
    dueAt = now,
    hasLease,
    lastStartAt,
    lastHandledAt = 0,
    resumedAt = 0,
    pollMs = 0,
    overloadedAt = 0,
    waitingSince = now,
  } = signs;
  const dueSince = Math.max(dueAt, resumedAt);
  const isLeftWaiting = now - dueSince > Math.min(pollMs + GRACE_MS, BEHIND_AFTER_MS);
  // A worker that gives way to an overloaded receiver holds no lease while it rests.
  const mayBeResting = Math.abs(now - overloadedAt) < OVERLOAD_LASTS_MS + GRACE_MS;
  if (isLeftWaiting && !hasLease && !mayBeResting && now - lastHandledAt > GRACE_MS)
    return [{ code: "no_worker", since: dueSince }];

  const movedAt = Math.max(lastStartAt ?? now, lastHandledAt);
  const isHeldUp = isLeftWaiting && (!isOneTenant || signs.waitingSince !== undefined);
  if (isHeldUp && now - movedAt > HUNG_AFTER_MS) return [{ code: "behind", since: movedAt, isHung: true }];

  const since = Math.max(isOneTenant ? waitingSince : Math.min(waitingSince, dueAt), resumedAt);
  return now - since > BEHIND_AFTER_MS ? [{ code: "behind", since, isHung: false }] : [];
}
