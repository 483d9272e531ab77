import { expect, test } from "vitest";
import { MAX_WORKER_BYTES } from "../../packages/inbox/src/working/bodies.ts";
import { planLanes } from "../../packages/inbox/src/working/lane-plan.ts";

const WORKER = { burst: { quietMs: 1000, maxWaitMs: 5000, maxEvents: 50 }, now: 100, ownTokens: new Map() };
const event = (ref, more) => ({
  ref,
  state: "waiting",
  receivedAt: 100,
  subject: "chat",
  bytes: 2,
  cutOffs: 0,
  ...more,
});
const plan = (events) => planLanes([{ lane: "chat" }], [events], WORKER)[0];

test("a burst's retry waits for the member whose next try is last", () => {
  const members = [50, 400].map((nextTryAt, ref) => event(ref, { state: "retrying", isInBurst: true, nextTryAt }));
  expect(plan(members)).toMatchObject({ kind: "release", restMs: 300 });
});

test("a burst that has reached the budget in bytes does not wait for quiet", () => {
  const events = [1, 2].map((ref) => event(ref, { bytes: MAX_WORKER_BYTES }));
  expect(plan(events).planned).toEqual({ lane: "chat", kind: "newBurst", events: [events[0]] });
});

test("of several suspects, the one that has been cut off least starts, wherever it stands", () => {
  const events = [3, 2, 4].map((cutOffs, ref) => [event(ref, { state: "retrying", cutOffs })]);
  const lanes = ["a", "b", "c"].map((lane) => ({ lane }));
  const plans = planLanes(lanes, events, { ...WORKER, burst: undefined });
  expect(plans.map(({ kind }) => kind)).toEqual(["release", "start", "release"]);
});
