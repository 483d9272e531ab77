// A lane's `burst` column holds the members of its last burst as JSON: `[[ref, triesIfWaiting], …]`. Whether they are still a burst
// is worked out from their states, so that no other statement, in this version or an earlier one, has to keep the column up.
import type { BurstCandidate, RecordedMember } from "./values.js";

export function toRecord(members: readonly BurstCandidate[]): string {
  return JSON.stringify(members.map(({ ref, state, tries }) => [ref, state === "waiting" ? tries : null]));
}

export function readRecord(record: string | null | undefined): RecordedMember[] {
  const members: [number, number | null][] = record ? JSON.parse(record) : [];
  return members.map(([ref, tries]) => ({ ref, triesIfWaiting: tries ?? undefined }));
}
