// Claims and leases whose store calls are silent, fail after landing, or land out of turn.
import { memoryStore } from "hooklatch/stores";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { captureLog, fakeTimers } from "../support/control.js";
import { bareReceiver, receiverOnLaggingStore as setUp } from "../support/receiver.js";
import { fromDeskcomm } from "../support/senders.js";

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const NEVER = 2 ** 30;
const fail = () => {
  throw new Error("down");
};
const keyOf = ({ sent }) => `test::${sent.id}`;
const renewalsOf = ({ calls }) => calls.filter((call) => call === "renew").length;

beforeEach(() => {
  fakeTimers();
  captureLog();
});

test("copies that are given different stores do not share an answer", async () => {
  const [sent, busy, free] = [fromDeskcomm(), memoryStore(), memoryStore()];
  busy.claim(keyOf({ sent }), "another", 60_000);
  const { send } = bareReceiver({ store: ({ store }) => store });
  const waiting = send(sent, { context: { store: busy } });
  await pass(5);
  const other = send(sent, { context: { store: free } });
  await pass(500);
  expect([waiting.kind, other.kind]).toEqual([undefined, "run"]);
});

test("a copy does not wait on a claim call that has been silent for the store's whole limit", async () => {
  const world = setUp();
  world.lag = () => (world.calls.length === 1 ? NEVER : 0);
  world.send(world.sent);
  await pass(2000);
  const copy = world.send(world.sent);
  await pass(1);
  expect(copy.kind).toBe("run");
});

test('with "process", a copy of an id that is known to be in flight does not run when the store fails', async () => {
  const world = setUp({ onStoreError: "process" });
  world.inner.claim(keyOf(world), "another", 60_000);
  world.send(world.sent);
  await pass(5);
  world.lag = fail;
  const copy = world.send(world.sent);
  await pass(9000);
  expect(copy.answer.status).toBe(503);
});

test("a claim that failed after it had landed is released when its request gives up", async () => {
  const [inner, sent] = [memoryStore(), fromDeskcomm()];
  const { send } = bareReceiver({ waitMs: 0, store: { ...inner, claim: (...args) => inner.claim(...args) && fail() } });
  const request = send(sent);
  await pass(1);
  expect([request.answer.status, inner.claim(keyOf({ sent }), "the retry", 1000)]).toEqual([503, "claimed"]);
});

test("the store is not asked again once the last copy has stopped waiting", async () => {
  const world = setUp({ waitMs: 1000 });
  world.inner.claim(keyOf(world), "another", 1001);
  const copy = world.send(world.sent);
  await pass(2000);
  expect([copy.answer.status, world.inner.claim(keyOf(world), "the retry", 1000)]).toEqual([503, "claimed"]);
});

test("no more than three renewals are out at once", async () => {
  const world = setUp();
  await world.send(world.sent).over;
  world.lag = () => NEVER;
  await pass(60_000);
  expect(renewalsOf(world)).toBe(3);
});

test("a lease that counts as lost is still renewed, which keeps a copy from its running handler", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  world.lag = fail;
  await pass(9500);
  world.lag = () => 0;
  await pass(30_000);
  expect([run.delivery.signal.aborted, world.inner.claim(keyOf(world), "a copy", 1000)]).toEqual([true, "in_flight"]);
});

test("a process that is paused again and again puts off the loss of its lease only once", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  world.lag = () => NEVER;
  const now = performance.now.bind(performance);
  let pausedMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + pausedMs);
  onTestFinished(() => clock.mockRestore());
  const aborted = [];
  for (const _ of [1, 2]) {
    pausedMs += 20_000;
    await vi.advanceTimersToNextTimerAsync();
    aborted.push(run.delivery.signal.aborted);
  }
  expect(aborted).toEqual([false, true]);
});

test("a lapsed claim that is taken again after the handler has failed is released again", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  world.inner.renew = () => false;
  world.lag = (method) => (method === "claim" ? 500 : 0);
  await pass(3400);
  await run.finish(500);
  await pass(1000);
  expect(world.inner.claim(keyOf(world), "the retry", 1000)).toBe("claimed");
});
