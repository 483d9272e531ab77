// Which of a lane's events make its next burst, and when. Nothing here touches the database.
import { withinBytes } from "../shared/within-bytes.js";
import type { BurstCandidate, RecordedMember } from "../storage/values.js";
import { MAX_WORKER_BYTES } from "./bodies.js";
import type { BurstSettings } from "./settings.js";

export type BurstPlan =
  | { readonly kind: "start"; readonly isRetry: boolean; readonly members: readonly BurstCandidate[] }
  /** With a `delayMs` of 0, the lane has changed since its claim, and is to be looked at again. */
  | { readonly kind: "wait"; readonly delayMs: number };

/** `candidates` are in the order in which they run, and `now` is on the database's clock. */
export function planBurst(
  candidates: readonly BurstCandidate[],
  recorded: readonly RecordedMember[],
  { now, ...settings }: BurstSettings & { readonly now: number },
): BurstPlan {
  const [first] = candidates;
  if (!first || first.state === "running") return { kind: "wait", delayMs: 0 };
  const kept = keptMembers(candidates, recorded);
  const { members, dueAt } =
    kept.length > 0
      ? { members: kept, dueAt: Math.max(...kept.map(({ nextTryAt }) => nextTryAt ?? 0)) }
      : newBurst(first, candidates, settings, now);
  return dueAt <= now ? { kind: "start", isRetry: kept.length > 0, members } : { kind: "wait", delayMs: dueAt - now };
}

/** What is left of a burst that has been started before. A replay of any member dissolves it, which gives none. */
function keptMembers(candidates: readonly BurstCandidate[], recorded: readonly RecordedMember[]): BurstCandidate[] {
  const triesIfWaiting = new Map(recorded.map((member) => [member.ref, member.triesIfWaiting]));
  const members = candidates.filter(({ ref }) => triesIfWaiting.has(ref));
  const wasReplayed = ({ ref, state, tries }: BurstCandidate): boolean =>
    state === "waiting" && tries !== triesIfWaiting.get(ref);
  return members.some(wasReplayed) ? [] : members;
}

function newBurst(
  first: BurstCandidate,
  candidates: readonly BurstCandidate[],
  { quietMs, maxWaitMs, maxEvents }: BurstSettings,
  now: number,
): { members: readonly BurstCandidate[]; dueAt: number } {
  const mustWait = ({ nextTryAt = 0 }: BurstCandidate): boolean => nextTryAt > now;
  if (!first.hasSubject || mustWait(first)) return { members: [first], dueAt: first.nextTryAt ?? 0 };
  // An event whose retry is not due ends the burst, or those behind it would overtake it.
  const heldUpAt = candidates.findIndex(mustWait);
  const members = withinBytes(
    candidates.slice(0, heldUpAt < 0 ? maxEvents : Math.min(heldUpAt, maxEvents)),
    MAX_WORKER_BYTES,
  );
  const isFull = members.length === maxEvents || members.length < candidates.length;
  if (isFull || quietMs === 0) return { members, dueAt: 0 };
  const times = members.map(({ receivedAt }) => receivedAt);
  return { members, dueAt: Math.min(Math.max(...times) + quietMs, Math.min(...times) + maxWaitMs) };
}
