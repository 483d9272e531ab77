// What a worker does at moments that are the same on every database: before it calls a handler, after that, and while it stops.
import { DatabaseSync } from "@photostructure/sqlite";
import { withSchemas } from "hooklatch";
import { deskcomm } from "hooklatch/providers";
import { sqliteStore } from "hooklatch/stores";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MAX_WORKER_BYTES } from "../../packages/inbox/src/working/bodies.ts";
import { captureLog, down, fakeTimers, gate, silent } from "../support/control.js";
import { broken, inboxIn, openSqlite } from "../support/inbox.js";
import { onFakeClock, pass } from "../support/tenants.js";

const LEASE_MS = 3000;

/** `store` adds an event in a subject of its own, for the tenant that its id starts with. The clock is a fake one. */
async function start(options) {
  const log = captureLog();
  fakeTimers();
  const made = await inboxIn(openSqlite(DatabaseSync), options);
  const outcomes = [];
  const onOutcome = ({ id, outcome }) => outcomes.push(`${id} ${outcome}`);
  function store(id, bytes = 0) {
    const body = Buffer.from(JSON.stringify({ event: "lead.created", text: "x".repeat(bytes) }));
    const event = { keyHash: id, lane: id, tenant: id[0], id, type: "lead.created", secretIndex: 0, toleranceMs: 0 };
    return made.storage.insertEvents([{ ...event, body }]);
  }
  function work(handler, workOptions) {
    const worker = made.work(handler, { onOutcome, pollMs: 600_000, ...workOptions });
    // Stopping a worker whose handler never ends takes a timer.
    onTestFinished(() => onFakeClock(worker.stop({ timeoutMs: 0 })).then(() => vi.useRealTimers()));
    return worker;
  }
  return { ...made, log, outcomes, store, work };
}

/** Lets all happen that needs no time. */
async function settle() {
  for (let turn = 0; turn < 20; turn++) await pass(0);
}

describe("while an event's schema is being checked", () => {
  /** `endCheck` lets the schema answer, and waits for what follows. The worker has one slot. */
  async function whileChecking() {
    const [began, checked] = [gate(), gate()];
    const validate = () => began.open() ?? checked.opened.then(() => ({}));
    const made = await start({ provider: withSchemas(deskcomm(), { "lead.created": { "~standard": { validate } } }) });
    await made.store("a1");
    const handler = vi.fn();
    made.work(handler, { concurrency: 1, leaseMs: LEASE_MS, maxHandlerMs: 60_000, backoffMs: () => 600_000 });
    await began.opened;
    async function endCheck() {
      await settle();
      checked.open();
      await settle();
    }
    return { ...made, handler, endCheck };
  }

  test.each([
    ["the inbox is paused", ({ inbox }) => inbox.pause()],
    ["its tenant is paused", ({ inbox }) => inbox.pause({ tenant: "a" })],
    ["maxHandlerMs passes", () => pass(60_000)],
    ["it is erased", ({ inbox }) => inbox.erase({ id: "a1" }).then(() => pass(LEASE_MS / 3))],
    [
      "its lane passes to another worker",
      ({ query }) => query("UPDATE @lanes SET token = 'rival' RETURNING 1").then(() => pass(LEASE_MS / 3)),
    ],
  ])("the handler is not called if %s", async (_what, change) => {
    const made = await whileChecking();
    await change(made);
    await made.endCheck();
    expect(made.handler).not.toHaveBeenCalled();
  });

  test("a pause of another tenant does not interrupt the try", async () => {
    const { inbox, endCheck, outcomes } = await whileChecking();
    await inbox.pause({ tenant: "b" });
    await endCheck();
    expect(outcomes).toEqual(["a1 handled"]);
  });
});

describe("large bodies", () => {
  const OVER_HALF = MAX_WORKER_BYTES / 2 + 1;

  test("one that is larger than a worker's whole budget is handled", async () => {
    const { store, work, outcomes } = await start();
    await store("a1", MAX_WORKER_BYTES);
    work(() => {});
    await settle();
    expect(outcomes).toEqual(["a1 handled"]);
  });

  test("one that cannot be read fails its try, which backs off", async () => {
    const { store, work, storage, one } = await start();
    await store("a1", 2 ** 20);
    vi.spyOn(storage, "readBodies").mockImplementationOnce(down);
    work(() => {});
    await settle();
    expect(await one("a1")).toMatchObject({
      state: "retrying",
      history: [{ error: expect.stringContaining("The body could not be read") }],
    });
  });

  test("stop() gives back a try that waits for room, and calls no handler for it", async () => {
    const { store, work, outcomes } = await start();
    for (const id of ["a1", "b1"]) await store(id, OVER_HALF);
    const held = gate();
    const worker = work(() => held.opened);
    await settle();
    const stopping = worker.stop();
    held.open();
    await onFakeClock(stopping);
    expect(outcomes.toSorted()).toEqual(["a1 handled", "b1 interrupted"]);
  });

  test("a try that is given back while it waits for room makes none for the next", async () => {
    const { store, work, inbox } = await start();
    for (const id of ["a1", "b1", "c1"]) await store(id, OVER_HALF);
    const ran = [];
    work(({ id }) => ran.push(id) && silent());
    await settle();
    await inbox.pause({ tenant: "b" });
    await settle();
    expect(ran).toEqual(["a1"]);
  });
});

test("a handler that returns although a store's completeIn was rolled back has failed", async () => {
  const { store, work, db, one } = await start();
  const marks = sqliteStore(db.outside);
  await marks.migrate();
  await store("a1");
  work((job) => db.transaction((open) => marks.completeIn(open, job) ?? broken()).catch(() => {}), {
    backoffMs: () => 600_000,
  });
  await pass(0).then(settle);
  await pass(2000).then(settle);
  expect(await one("a1")).toMatchObject({
    state: "retrying",
    history: [{ error: expect.stringContaining("had not committed") }],
  });
});

test("an end that cannot be recorded for a minute is logged, and its slot is freed", async () => {
  const { store, work, storage, log } = await start();
  for (const id of ["a1", "b1"]) await store(id);
  const finish = vi.spyOn(storage, "finish").mockImplementation(down);
  const ran = [];
  work(({ id }) => ran.push(id), { concurrency: 1 });
  onTestFinished(() => finish.mockRestore());
  for (let second = 0; second < 55; second++) await pass(1000).then(settle);
  expect(ran).toEqual(["a1"]);
  for (let second = 0; second < 15; second++) await pass(1000).then(settle);
  expect(ran).toEqual(["a1", "b1"]);
  expect(log.join("\n")).toContain("could not be recorded for a minute");
});

test("a running try keeps its lane when a call that answers too late has taken that lane over", async () => {
  const { store, work, query, before } = await start();
  await store("a1");
  const began = gate();
  work(({ signal }) => began.open(signal) ?? silent(), { pollMs: 1000, leaseMs: 60_000 });
  const signal = await began.opened;
  await settle();
  const connectionIsFree = gate();
  before("take", () => connectionIsFree.opened);
  await pass(1000).then(settle);
  await pass(10_000);
  await query("UPDATE @lanes SET due_at = 0 RETURNING 1");
  connectionIsFree.open();
  await settle();
  // The lease is renewed within this time.
  await pass(10_000).then(settle);
  expect(signal.aborted).toBe(false);
});

describe("stop()", () => {
  test("resolves only once the tries that it has aborted are given back", async () => {
    const { store, work, before: beforeNext, one } = await start();
    await store("a1");
    const worker = work(silent);
    await settle();
    beforeNext("finish", () => new Promise((resolve) => setTimeout(resolve, 500)));
    await onFakeClock(worker.stop({ timeoutMs: 0 }));
    expect((await one("a1")).state).toBe("waiting");
  });

  test("waits for the pruning that is under way, so that the database can be closed", async () => {
    const { work, before: beforeNext } = await start();
    const [pruning, held] = [gate(), gate()];
    beforeNext("dropBodies", () => pruning.open() ?? held.opened);
    const worker = work(() => {});
    await pruning.opened;
    const onStopped = vi.fn();
    const stopping = worker.stop().then(onStopped);
    await settle();
    expect(onStopped).not.toHaveBeenCalled();
    held.open();
    await stopping;
  });

  test("does not wait for the steps of pruning that have not begun", async () => {
    const { work, before: beforeNext, storage } = await start();
    const stopped = gate();
    const forget = vi.spyOn(storage, "forgetEvents");
    beforeNext("dropBodies", () => stopped.open(worker.stop()));
    const worker = work(() => {});
    await stopped.opened;
    expect(forget).not.toHaveBeenCalled();
  });
});
