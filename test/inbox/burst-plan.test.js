import { expect, test } from "vitest";
import { MAX_WORKER_BYTES } from "../../packages/inbox/src/working/bodies.ts";
import { planBurst } from "../../packages/inbox/src/working/burst-plan.ts";

const SETTINGS = { quietMs: 1000, maxWaitMs: 5000, maxEvents: 50, now: 100 };
const candidate = (ref, more) => ({
  ref,
  state: "waiting",
  tries: 0,
  receivedAt: 100,
  hasSubject: true,
  bytes: 2,
  ...more,
});

test("a burst's retry waits for the member whose next try is last", () => {
  const members = [50, 400].map((nextTryAt, ref) => candidate(ref, { state: "retrying", tries: 1, nextTryAt }));
  expect(planBurst(members, [{ ref: 0 }, { ref: 1 }], SETTINGS)).toEqual({ kind: "wait", delayMs: 300 });
});

test("a burst that has reached the budget in bytes does not wait for quiet", () => {
  const events = [1, 2].map((ref) => candidate(ref, { bytes: MAX_WORKER_BYTES }));
  expect(planBurst(events, [], SETTINGS)).toEqual({ kind: "start", isRetry: false, members: [events[0]] });
});
