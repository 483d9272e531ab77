// `workOnce` with a time limit or a signal, on a fake clock.
import { getEventListeners } from "node:events";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test, vi } from "vitest";
import { captureLog, fakeTimers, gate, silent } from "../support/control.js";
import { aboutLead, broken, inboxIn, openSqlite } from "../support/inbox.js";

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `run` gives the result of `workOnce`, and how long it took. */
async function withEvents(ids, options) {
  const made = await inboxIn(openSqlite(DatabaseSync), options);
  for (const id of ids) await made.send(aboutLead(id, id));
  fakeTimers();
  async function run(handler, onceOptions) {
    const startedAt = Date.now();
    let result;
    const running = made
      .once(handler, onceOptions)
      .then((counts) => (result = { ...counts, tookMs: Date.now() - startedAt }));
    while (!result) {
      for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
      if (!result) await vi.advanceTimersByTimeAsync(50);
    }
    return running;
  }
  return { ...made, run };
}

test("it stops taking work in time, and leaves the rest untried", async () => {
  const { run, inbox } = await withEvents("abcdefghijklmnop");
  const { handled, tookMs } = await run(() => wait(1000), { forMs: 10_000, concurrency: 1 });
  expect([handled, tookMs <= 10_000]).toEqual([7, true]);
  expect(await inbox.stats()).toMatchObject({ waiting: 9, running: 0, retrying: 0 });
});

test("at the end a try that had most of the time fails, and one that started late is given back", async () => {
  captureLog();
  const { run, one } = await withEvents("abc");
  const signals = [];
  const handler = ({ id, signal }) => (id === "b" ? wait(6000) : signals.push(signal) && silent());
  const result = await run(handler, { forMs: 10_000, concurrency: 2 });
  expect([result.tookMs <= 10_000, signals.map(({ aborted }) => aborted)]).toEqual([true, [true, true]]);
  expect([await one("a"), await one("c")]).toMatchObject([
    { state: "retrying", tries: 1, history: [{ error: expect.stringContaining("(10 s) was up") }] },
    { state: "waiting", tries: 0 },
  ]);
});

test("its signal gives back what is running, and one that has aborted already takes nothing", async () => {
  const { run, one } = await withEvents("a");
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 3000);
  expect(await run(silent, { signal: controller.signal })).toEqual({ handled: 0, failed: 0, tookMs: 3000 });
  expect(await run(() => {}, { signal: controller.signal })).toEqual({ handled: 0, failed: 0, tookMs: 0 });
  expect(await one("a")).toMatchObject({ state: "waiting", tries: 0 });
});

test("it leaves no listener on a signal that outlives it", async () => {
  const { run } = await withEvents("a");
  const { signal } = new AbortController();
  await run(() => {}, { signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("it leaves no timer behind", async () => {
  const { run } = await withEvents("a");
  await run(() => {}, { maxHandlerMs: 60_000 });
  expect(vi.getTimerCount()).toBe(0);
});

test("it does not try an event again whose backoff ends while another handler runs", async () => {
  const { run } = await withEvents("ab");
  const counts = await run(({ id }) => (id === "a" ? broken() : wait(1000)), { backoffMs: () => 100 });
  expect(counts).toMatchObject({ handled: 1, failed: 1 });
});

test("it ends in time on a database that has fallen silent, and says so", async () => {
  const [{ run, storage }, log] = [await withEvents("a"), captureLog()];
  vi.spyOn(storage, "finish").mockImplementation(silent);
  expect((await run(() => {}, { forMs: 5000 })).tookMs).toBeLessThanOrEqual(5000);
  expect(log).toEqual([expect.stringContaining("had yet to answer")]);
});

test("tries that a late answer has started are given back, and do not count", async () => {
  const { once, storage, one } = await withEvents("a");
  const { take } = storage;
  const connectionIsFree = gate();
  const late = vi
    .spyOn(storage, "take")
    .mockImplementationOnce((request) => connectionIsFree.opened.then(() => take(request)));
  const failed = once(() => {}).catch((error) => error);
  while (late.mock.calls.length === 0) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(10_000);
  vi.useRealTimers();
  connectionIsFree.open();
  await late.mock.results[0].value;
  await expect.poll(() => one("a")).toMatchObject({ state: "waiting", tries: 0 });
  expect((await failed).message).toContain("has not answered");
});

test("with forMs it waits for a burst that will be due in time, even one that an earlier call left, and for no other", async () => {
  const { run } = await withEvents("a");
  const burst = { quietMs: 3000 };
  expect(await run(() => {}, { burst })).toEqual({ handled: 0, failed: 0, tookMs: 0 });
  expect(await run(() => {}, { burst, forMs: 2000 })).toEqual({ handled: 0, failed: 0, tookMs: 0 });
  const { handled, tookMs } = await run(() => {}, { burst, forMs: 60_000 });
  expect([handled, tookMs <= 3100]).toEqual([1, true]);
});

test("it wakes for an event that its process stores while a handler runs", async () => {
  const { run, send } = await withEvents("a");
  const ended = [];
  await run(async ({ id }) => {
    if (id === "a") await send(aboutLead("b", "b")).then(() => wait(1000));
    ended.push(id);
  });
  expect(ended).toEqual(["b", "a"]);
});

test("it prunes last, and only if there is time", async () => {
  captureLog();
  const { run, one } = await withEvents("ab", { keepBodyMs: 0 });
  await run(({ id }) => id === "b" && silent(), { forMs: 1000, backoffMs: () => 60_000 });
  expect((await one("a")).rawBody).toBeDefined();
  await run(() => {}, { forMs: 1000 });
  expect((await one("a")).rawBody).toBeUndefined();
});

test.each([[{ forMs: 0 }], [{ forMs: "1000" }], [{ signal: {} }], [null]])(
  "the options %j are refused",
  async (options) => {
    const { inbox } = await inboxIn(openSqlite(DatabaseSync));
    await expect(inbox.workOnce(broken, options)).rejects.toThrow(TypeError);
    expect(() => inbox.work(broken, options)).toThrow(TypeError);
  },
);

test("it takes an event that its own process stores during its last look", async () => {
  const { once, storage, send } = await inboxIn(openSqlite(DatabaseSync));
  const { take } = storage;
  storage.take = async (request) => {
    storage.take = take;
    const found = await take(request);
    await send(aboutLead("late", "late"));
    return found;
  };
  expect(await once(() => {})).toEqual({ handled: 1, failed: 0 });
});

test("it starts a burst that becomes due while another handler runs", async () => {
  const { once, send, query } = await inboxIn(openSqlite(DatabaseSync));
  const options = { burst: { quietMs: 3_600_000, maxEvents: 2 }, pollMs: 10, forMs: 600_000 };
  await send(aboutLead("a", "resting"));
  await once(() => {}, { ...options, forMs: undefined });
  for (const id of "bc") await send(aboutLead(id, "full"));
  const restingHasRun = gate();
  const counts = await once(async ([{ id }]) => {
    if (id === "a") return restingHasRun.open();
    await wait(50);
    await query("UPDATE @states SET received_at = 0 RETURNING 1");
    await query("UPDATE @lanes SET due_at = 0 WHERE token IS NULL RETURNING 1");
    await restingHasRun.opened;
  }, options);
  expect(counts).toEqual({ handled: 3, failed: 0 });
});
