import { WebhookError } from "hooklatch";
import { memoryStore } from "hooklatch/stores";
import { beforeEach, expect, test, vi } from "vitest";
import { captureLog, fakeTimers } from "../support/control.js";
import { bareReceiver, receiverOnLaggingStore as setUp } from "../support/receiver.js";
import { fromDeskcomm, SECRET } from "../support/senders.js";

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const refused = (code) => ({ status: 503, body: JSON.stringify({ error: code }) });
const DUPLICATE = { status: 200, body: '{"status":"duplicate"}' };
const fail = () => {
  throw new Error("down");
};

let log;
beforeEach(() => {
  fakeTimers();
  log = captureLog();
});

test("the lease is renewed at a third of its life, and no longer once the handler has answered", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  await pass(60_100);
  expect(world.calls.filter((call) => call === "renew")).toHaveLength(18);
  const copy = world.send(world.sent);
  await pass(7900);
  expect(copy.answer).toBeUndefined();
  await pass(110);
  expect(copy.answer).toMatchObject(refused("in_flight"));
  expect(await run.finish(200)).toBe(200);
  expect(run.delivery.signal.aborted).toBe(false);
  await pass(250);
  expect(vi.getTimerCount()).toBe(0);
});

test("a waiting copy takes over when a dead owner's lease ends", async () => {
  const world = setUp();
  world.inner.claim(`test::${world.sent.id}`, "dead", 5000);
  const copy = world.send(world.sent);
  await pass(4999);
  expect(copy.run).toBeUndefined();
  await pass(260);
  expect(copy.run).toBeDefined();
});

test("renewal stops at maxHandlerMs, and a late 2xx still marks the id", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  await pass(299_000);
  expect(run.delivery.signal.aborted).toBe(false);
  await pass(1100);
  expect(run.delivery.signal.aborted).toBe(true);
  world.calls.length = 0;
  await pass(60_000);
  expect(world.calls).toEqual([]);
  await run.finish(200);
  expect(world.outcomes).toMatchObject([{ outcome: "failed", status: 0 }]);
  expect((await world.send(fromDeskcomm({ id: world.sent.id })).over).answer).toMatchObject(DUPLICATE);
});

test("the signal aborts when no renewal has got through for nine tenths of a lease, and not before", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  await pass(3400);
  world.lag = fail;
  await pass(8800);
  expect(run.delivery.signal.aborted).toBe(false);
  await pass(200);
  expect(run.delivery.signal.aborted).toBe(true);
  expect(log).toEqual([expect.stringContaining("claim on this id was lost")]);
});

test("a renewal that comes back after the answer aborts nothing", async () => {
  const world = setUp();
  world.lag = (method) => (method === "renew" ? 1000 : 0);
  const { run } = await world.send(world.sent).over;
  await pass(3400);
  await run.finish(200);
  await pass(2000);
  expect(run.delivery.signal.aborted).toBe(false);
});

test("a claim that fails after it has landed is found again under the same token", async () => {
  const inner = memoryStore();
  let calls = 0;
  const claim = (...args) => [inner.claim(...args), ++calls === 1 && fail()][0];
  const world = bareReceiver({ store: { ...inner, claim } });
  const request = world.send(fromDeskcomm());
  await pass(20);
  await request.run.finish(200);
  expect([calls, world.outcomes]).toMatchObject([2, [{ outcome: "handled", code: undefined }]]);
});

test("a slow claim is not sent again, and its late answer is taken", async () => {
  const world = setUp();
  world.lag = () => (world.calls.length === 1 ? 4000 : 0);
  const request = world.send(world.sent);
  await pass(4001);
  expect([world.calls.filter((call) => call === "claim"), request.kind]).toEqual([["claim"], "run"]);
});

test.each([
  [150, "answer"],
  [2500, "run"],
])(
  'with "process" and a short waitMs, a store that takes %i ms to know a handled id gives: %s',
  async (lagMs, kind) => {
    const world = setUp({ onStoreError: "process", waitMs: 100 });
    world.inner.complete(`test::${world.sent.id}`, 60_000);
    world.lag = () => lagMs;
    const request = world.send(world.sent);
    await pass(2001);
    expect(request.kind).toBe(kind);
  },
);

test("5,000 copies of one id share one poll", async () => {
  const world = setUp();
  const copies = Array.from({ length: 5000 }, () => world.send(world.sent));
  await pass(8100);
  expect(copies.filter((copy) => copy.run)).toHaveLength(1);
  expect(copies.filter((copy) => copy.answer?.status === 503)).toHaveLength(4999);
  expect(world.calls.filter((call) => call === "claim").length).toBeLessThan(40);
});

test("a slow completion keeps its lease, so a waiting copy does not run", async () => {
  const world = setUp({ leaseMs: 1000 });
  world.lag = (method) => (method === "complete" ? 1500 : 0);
  const { run } = await world.send(world.sent).over;
  const copy = world.send(world.sent);
  void run.finish(200);
  await pass(1800);
  expect(copy.answer).toMatchObject(DUPLICATE);
});

test("the time that a tenant lookup took comes off the wait", async () => {
  const tenant = () => new Promise((resolve) => setTimeout(resolve, 3000, { id: "t", secret: SECRET }));
  const world = setUp({ tenant });
  world.inner.claim(`test:t:${world.sent.id}`, "another", 60_000);
  const request = world.send(world.sent);
  await pass(8010);
  expect(request.answer).toMatchObject(refused("in_flight"));
});

test("a throw long after maxHandlerMs, and a write that is given up, are logged", async () => {
  const world = setUp({ maxHandlerMs: 1000 });
  const { run } = await world.send(world.sent).over;
  await pass(20_000);
  await run.fail(new Error("very late"));
  world.lag = (method) => (method === "complete" ? fail() : 0);
  await (await world.send(fromDeskcomm()).over).run.finish(200);
  await pass(62_000);
  expect(log.slice(1)).toEqual([
    expect.stringContaining("very late"),
    expect.stringMatching(/gave up.*would run again/),
  ]);
});

test("waitMs cuts a call short, and a claim that lands later is released", async () => {
  const world = setUp({ waitMs: 500 });
  world.lag = (method) => (method === "claim" ? 1500 : 0);
  const request = world.send(world.sent);
  await pass(501);
  expect(request.answer).toMatchObject(refused("store_unavailable"));
  await pass(1100);
  expect(world.calls).toEqual(["claim", "release"]);
  expect(world.inner.claim(`test::${world.sent.id}`, "next", 1)).toBe("claimed");
});

test("a poll that the deadline cuts short is still in_flight, and never runs unguarded", async () => {
  const world = setUp({ waitMs: 1000, onStoreError: "process" });
  await world.send(world.sent).over;
  world.lag = () => 400;
  const copy = world.send(world.sent);
  await pass(1010);
  expect(copy.answer).toMatchObject(refused("in_flight"));
});

test("a store that fails while a copy waits is named as the cause", async () => {
  const world = setUp();
  await world.send(world.sent).over;
  const copy = world.send(world.sent);
  await pass(100);
  world.lag = fail;
  await pass(8000);
  expect(copy.answer).toMatchObject(refused("store_unavailable"));
  expect(world.outcomes[0].error.message).toBe("The store's claim call failed after 0 ms: down.");
});

test("a store that answers nonsense has failed", async () => {
  const world = bareReceiver({ store: { ...memoryStore(), claim: () => true }, waitMs: 0 });
  expect((await world.send(fromDeskcomm()).over).answer).toMatchObject(refused("store_unavailable"));
});

test("an unguarded run is not renewed or aborted, and is marked once the store is back", async () => {
  const world = setUp({ onStoreError: "process" });
  world.lag = fail;
  const { run } = await world.send(world.sent).over;
  world.lag = () => 0;
  await pass(20_000);
  expect(run.delivery.signal.aborted).toBe(false);
  await run.finish(200);
  expect((await world.send(world.sent).over).answer).toMatchObject(DUPLICATE);
});

test("past 1,000 waiting requests the answer comes at once, and the places come back", async () => {
  const world = setUp({ waitMs: 100 });
  await world.send(world.sent).over;
  for (let round = 0; round < 2; round++) {
    const copies = Array.from({ length: 1003 }, () => world.send(world.sent));
    await pass(0);
    expect(copies.filter((copy) => copy.answer)).toHaveLength(3);
    expect((await world.send(fromDeskcomm()).over).run).toBeDefined();
    await pass(110);
  }
});

test("a failed write keeps the claim, and is tried for a minute", async () => {
  const world = setUp({ waitMs: 0 });
  world.lag = (method) => (method === "complete" ? fail() : 0);
  const { run } = await world.send(world.sent).over;
  expect(await run.finish(200)).toBe(200);
  expect(world.background).toHaveLength(1);
  await pass(59_000);
  expect((await world.send(world.sent).over).answer).toMatchObject(refused("in_flight"));
  await pass(3000);
  expect(vi.getTimerCount()).toBe(0);
});

test("a silent write holds the answer for 2 s", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  world.lag = () => 100_000;
  const finished = vi.fn();
  run.finish(200).then(finished);
  await pass(1999);
  expect(finished).not.toHaveBeenCalled();
  await pass(1);
  expect(finished).toHaveBeenCalledWith(200);
});

test("a failed release is tried again", async () => {
  const world = setUp({ waitMs: 0 });
  const { run } = await world.send(world.sent).over;
  world.lag = fail;
  expect(await run.finish(500)).toBe(500);
  world.lag = () => 0;
  await pass(100);
  expect((await world.send(world.sent).over).run).toBeDefined();
});

test("a long wait still asks four times a second", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  const copy = world.send(world.sent);
  await pass(5200);
  await run.finish(200);
  await pass(251);
  expect(copy.answer).toMatchObject(DUPLICATE);
});

test("waitMs: 0 still gives the store its time to answer", async () => {
  const world = setUp({ waitMs: 0 });
  world.lag = () => 500;
  const request = world.send(world.sent);
  await pass(501);
  expect(request.run).toBeDefined();
});

test("a write is not repeated once it has got through, and a release is given up with its lease", async () => {
  for (const [status, failForMs, quietAfterMs] of [
    [200, 10, 100],
    [500, 100_000, 11_100],
  ]) {
    const world = setUp();
    const { run } = await world.send(world.sent).over;
    const healedAt = Date.now() + failForMs;
    world.lag = () => (Date.now() < healedAt ? fail() : 0);
    await run.finish(status);
    await pass(quietAfterMs);
    expect(vi.getTimerCount()).toBe(0);
  }
});

test("a failed write keeps a short lease too", async () => {
  const world = setUp({ leaseMs: 300, waitMs: 0 });
  world.lag = (method) => (method === "complete" ? fail() : 0);
  await (await world.send(world.sent).over).run.finish(200);
  for (let step = 0; step < 20; step++) {
    await pass(170);
    expect((await world.send(world.sent).over).answer).toMatchObject(refused("in_flight"));
  }
});

test("the first renewal that the store refuses aborts the signal", async () => {
  const world = setUp();
  const { run } = await world.send(world.sent).over;
  world.inner.complete(run.delivery.key, 60_000);
  await pass(3400);
  expect(run.delivery.signal.aborted).toBe(true);
});

test("after a throw, renewal stops, the signal stays quiet, and a second throw changes nothing", async () => {
  const world = setUp();
  world.lag = (method) => (method === "renew" ? 1000 : 0);
  const { run } = await world.send(world.sent).over;
  await pass(3400);
  const first = new Error("first");
  run.handlerEnded();
  for (const error of [first, new Error("second")]) expect(await run.fail(error)).toEqual({ kind: "pass" });
  await pass(9000);
  await run.finish(500);
  expect([world.calls, run.delivery.signal.aborted]).toEqual([["claim", "renew", "release"], false]);
  expect(world.outcomes[0].error).toBe(first);
});

test("only already_handled is taken for a duplicate, and with no store it is believed", async () => {
  const { send } = bareReceiver({ store: false });
  const failWith = async (code) =>
    (await send(fromDeskcomm()).over).run.fail(new WebhookError(code, "Thrown by the handler."));
  expect([await failWith("store_unavailable"), await failWith("already_handled")]).toMatchObject([
    { kind: "pass" },
    { answer: DUPLICATE },
  ]);
});

test.each([
  [199, "release"],
  [299, "complete"],
  [300, "release"],
])("the status %i leads to %s", async (status, call) => {
  const world = setUp();
  await (await world.send(world.sent).over).run.finish(status);
  expect(world.calls).toEqual(["claim", call]);
});

test("a function that never answers is a 500 within the senders' timeout", async () => {
  const request = bareReceiver({ tenant: () => new Promise(() => {}) }).send(fromDeskcomm());
  await pass(8000);
  expect(request.answer).toMatchObject({ status: 500, body: '{"error":"resolver_failed"}' });
});
