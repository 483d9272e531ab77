// Each test changes something between two operations of the storage, as another process could.
import { NonRetryableError } from "hooklatch/inbox";
import { expect, onTestFinished, test, vi } from "vitest";
import { captureLog, gate } from "../../support/control.js";
import { aboutLead, broken } from "../../support/inbox.js";

const DAY = 86_400_000;
/** A worker with bursts plans each try, and so starts it in another operation than the one that takes its lane. */
const PLANNED = { burst: { quietMs: 0 } };

export function racesSuite(start) {
  async function withOneEvent(options) {
    const made = await start(options);
    await made.send(aboutLead("a", "lead", 5));
    return made;
  }

  test.each([
    ["has run out", "due_at = 0"],
    ["has passed to another worker", "token = 'rival'"],
  ])("no try starts once the lane's lease %s", async (_how, change) => {
    const { before, query, once, one, inbox } = await withOneEvent();
    before("start", async () => {
      await query(`UPDATE @lanes SET ${change} RETURNING 1`);
      before("take", () => inbox.pause());
    });
    await once(() => {}, PLANNED);
    expect(await one("a")).toMatchObject({ state: "waiting", tries: 0 });
  });

  test("a lane whose event could not start rests, unless new work has come for it", async () => {
    for (const newWork of [false, true]) {
      const { before, query, send, inbox, once } = await withOneEvent();
      let restsUntil;
      before("start", async () => {
        await query("UPDATE @lanes SET due_at = 0 RETURNING 1");
        if (newWork) await send(aboutLead("b", "lead", 6));
        await inbox.pause();
        restsUntil = Date.now() + 1000;
      });
      await once(() => {}, PLANNED);
      const dueAt = Number((await query("SELECT due_at FROM @lanes"))[0].due_at);
      if (newWork) expect(dueAt).toBeLessThanOrEqual(Date.now() + 1);
      else expect(dueAt).toBeGreaterThanOrEqual(restsUntil);
    }
  });

  test.each([
    ["discarded", ({ another }) => another().discard({ id: "a" })],
    ["overtaken by an older one", ({ send }) => send(aboutLead("older", "lead", 1))],
    ["tried by another worker", ({ query }) => query("UPDATE @states SET fence = fence + 1 RETURNING 1")],
  ])("an event that has been %s since it was read does not start", async (_what, change) => {
    const made = await withOneEvent();
    made.before("start", async () => {
      await change(made);
      made.before("take", () => made.inbox.pause());
    });
    expect(await made.once(() => {}, PLANNED)).toEqual({ handled: 0, failed: 0 });
  });

  test("a renewal that finds the lane with another worker aborts the handler's signal", async () => {
    const { work, query } = await withOneEvent();
    const aborted = gate();
    const handler = (job) => {
      job.signal.addEventListener("abort", () => aborted.open(job.signal.reason));
      return query("UPDATE @lanes SET token = 'rival' RETURNING 1").then(() => aborted.opened);
    };
    captureLog();
    work(handler, { leaseMs: 900 });
    expect((await aborted.opened).message).toContain("was lost");
  });

  test.each([
    ["takes and starts", "take", {}, 1],
    ["takes a lane for a burst", "take", PLANNED, 0],
    ["starts a burst", "start", PLANNED, 1],
  ])(
    "a worker that is stopped while it %s calls no handler, and the try does not count",
    async (_does, operation, options, fence) => {
      const { before, work, query, one, age, once } = await withOneEvent();
      const [stopped, handler] = [gate(), vi.fn()];
      before(operation, () => Promise.resolve().then(() => stopped.open(worker.stop())));
      const worker = work(handler, options);
      await stopped.opened;
      expect([handler.mock.calls, Number((await query("SELECT fence FROM @states"))[0].fence)]).toEqual([[], fence]);
      // Nor has the time for retries begun.
      await age(2 * DAY);
      await once(broken);
      expect(await one("a")).toMatchObject({ state: "retrying", tries: 1 });
    },
  );

  test("a try whose start took over half of its lease is given back before the handler is called", async () => {
    const { before, once } = await withOneEvent();
    const [now, outcomes] = [performance.now.bind(performance), []];
    onTestFinished(() => vi.restoreAllMocks());
    before("take", () => vi.spyOn(performance, "now").mockImplementation(() => now() + 300_001));
    await once(() => {}, { onOutcome: (outcome) => outcomes.push(outcome) });
    expect(outcomes).toMatchObject([
      { outcome: "interrupted", error: { message: expect.stringContaining("raise leaseMs") } },
      { outcome: "handled", tries: 1 },
    ]);
  });

  test("a try that was cut off can no longer commit once an older event of its subject has started", async () => {
    const { work, send, age, once, db, inbox } = await withOneEvent();
    const [frozen, errors] = [gate(), []];
    work((job) => frozen.open(job) ?? gate().opened, { concurrency: 1 });
    const job = await frozen.opened;
    await send(aboutLead("older", "lead", 1));
    await age(DAY / 2);
    const commit = () => db.transaction((open) => inbox.completeIn(open, job)).catch(({ code }) => errors.push(code));
    await once(({ id }) => id === "older" && commit());
    expect(errors).toEqual(["already_handled"]);
  });

  test("erasing a running event does not free its subject before the handler has ended", async () => {
    const { once, inbox, send, ran } = await withOneEvent();
    const ranBeside = [];
    await once(
      async ({ id }) => {
        if (id !== "a") return;
        await inbox.erase({ id });
        await send(aboutLead("b", "lead", 6));
        ranBeside.push(await ran());
      },
      { concurrency: 1 },
    );
    expect(ranBeside).toEqual([[]]);
  });

  test("an event that starts after discard has found it is not discarded", async () => {
    const { before, inbox, work } = await withOneEvent();
    const began = gate();
    before("discardEvents", () => work(() => began.open() ?? gate().opened) && began.opened);
    expect(await inbox.discard({ id: "a" })).toBe(0);
  });

  test("an event that is replayed just before it would be pruned keeps its body, however long it waits", async () => {
    const { before, inbox, another, ran, age } = await withOneEvent({ keepBodyMs: DAY });
    await ran();
    await age(2 * DAY);
    before("dropBodies", () => another().replay({ state: "handled" }));
    expect([await inbox.prune(), await inbox.prune(), await ran()]).toEqual([0, 0, ["a"]]);
  });

  test.each(["readLanes", "finish"])(
    "a worker that stalls past its lease before %s does not end the try of the lane's next holder",
    async (operation) => {
      const { before, work, query, another, once, one, inbox } = await withOneEvent();
      const [first, healthy, held] = [gate(), gate(), gate()];
      work(() => first.open() ?? gate().opened, { concurrency: 1 });
      await first.opened;
      const expire = () => query("UPDATE @lanes SET due_at = 0 RETURNING 1");
      await expire();
      let rival;
      before(operation, async () => {
        await expire();
        rival = another().workOnce(() => healthy.open() ?? held.opened, { onOutcome() {}, leaseMs: 600_000 });
        await healthy.opened;
      });
      expect(await once(() => {})).toEqual({ handled: 0, failed: 0 });
      held.open();
      await rival;
      expect([(await one("a")).tries, await inbox.count({ state: "handled" })]).toEqual([2, 1]);
    },
  );

  test("a paused tenant's event does not start when its lane is taken over from a worker that had started nothing", async () => {
    const { send, inbox, query, ran } = await start({}, { tenant: () => ({ id: "acme", secret: "key" }) });
    await send(aboutLead("a", "lead", 0, { secret: "key" }));
    await query("UPDATE @lanes SET status = 'leased', token = 'rival', due_at = 0 RETURNING 1");
    await inbox.pause({ tenant: "acme" });
    expect(await ran()).toEqual([]);
  });

  test("a worker does not take over its own try after another has taken the lane and let it go", async () => {
    const { send, work, query, one } = await withOneEvent();
    const ran = [];
    work(({ id }) => ran.push(id) && id === "a" && gate().opened);
    await expect.poll(() => ran).toEqual(["a"]);
    await query("UPDATE @lanes SET status = 'resting', due_at = 0, token = NULL RETURNING 1");
    for (const id of ["first", "second"]) {
      await send(aboutLead(id, id));
      await expect.poll(async () => (await one(id)).state).toBe("handled");
    }
    expect(await one("a")).toMatchObject({ state: "running", tries: 1 });
  });

  test("a try whose start was never answered is taken over by the same worker, at once and with no backoff", async () => {
    const { storage, work, query, one } = await withOneEvent();
    const { take } = storage;
    captureLog();
    vi.spyOn(storage, "take").mockImplementationOnce(async (request) => {
      await take(request);
      await query("UPDATE @lanes SET due_at = 0 RETURNING 1");
      throw new Error("connection reset");
    });
    const handler = vi.fn();
    work(handler, { pollMs: 10, retryForMs: 0, backoffMs: () => DAY });
    await expect.poll(() => one("a")).toMatchObject({ state: "handled", tries: 2 });
    expect(handler).toHaveBeenCalledOnce();
  });

  test("an end whose answer was lost is written once, and does not touch the lane's next try", async () => {
    const { storage, send, work, one } = await withOneEvent();
    await send(aboutLead("b", "lead", 6));
    const { finish } = storage;
    const nextHasBegun = gate();
    vi.spyOn(storage, "finish").mockImplementationOnce(async (laneEnds) => {
      await finish(laneEnds);
      await nextHasBegun.opened;
      throw new Error("connection reset");
    });
    const firstIsReported = gate();
    const outcomes = [];
    const onOutcome = ({ id, outcome }) => firstIsReported.open(outcomes.push(`${id} ${outcome}`));
    work(({ id }) => id === "b" && (nextHasBegun.open() ?? firstIsReported.opened), { pollMs: 10, onOutcome });
    await expect.poll(() => outcomes).toEqual(["a handled", "b handled"]);
    expect((await one("a")).history).toHaveLength(1);
  });

  test.each(["readLanes", "start"])(
    "when %s fails, no try is left without a handler, and none waits for its lease",
    async (operation) => {
      const { before, send, query, work, inbox } = await withOneEvent();
      await query("UPDATE @states SET tries = 2, state = 'retrying' RETURNING 1");
      await send(aboutLead("b", "another lead"));
      captureLog();
      before(operation, broken);
      const outcomes = [];
      work(() => {}, {
        ...PLANNED,
        pollMs: 50,
        onOutcome: ({ id, outcome, tries }) => outcomes.push(`${id} ${outcome} ${tries}`),
      });
      await expect.poll(() => outcomes.toSorted()).toEqual(["a handled 3", "b handled 1"]);
      expect((await inbox.stats()).running).toBe(0);
    },
  );

  test("an event that succeeds after a replay has found it is not run again", async () => {
    const { before, once, ran, inbox, one } = await withOneEvent();
    await once(broken, { backoffMs: () => 0 });
    before("replayEvents", () => ran());
    expect([await inbox.replay({ ref: (await one("a")).ref }), await ran()]).toEqual([0, []]);
  });

  test("an event that dies between a replay's two searches is replayed once, in its subject's order", async () => {
    const { storage, send, once, ran, inbox, query } = await withOneEvent();
    await send(aboutLead("older", "lead", 1));
    await once(({ id }) => Promise.reject(id === "a" ? new Error("broke") : new NonRetryableError("never")));
    const [{ scanEvents, replayEvents }, order] = [{ ...storage }, []];
    storage.scanEvents = async (filter, step) => {
      if (filter.state === "dead") await query("UPDATE @states SET state = 'dead' RETURNING 1");
      return scanEvents(filter, step);
    };
    // A worker that is quicker than the replay runs all that each step has revived.
    storage.replayEvents = (targets) => replayEvents(targets).finally(async () => order.push(...(await ran())));
    expect([await inbox.replay({ subject: "lead" }), order]).toEqual([2, ["older", "a"]]);
  });

  test.each(["replay", "discard", "erase"])(
    "%s does not take a new event that has been given its target's ref by a failover",
    async (change) => {
      const { before, send, once, inbox, loseEverything, one } = await withOneEvent();
      const die = () => once(() => Promise.reject(new NonRetryableError("never")));
      await die();
      before(`${change}Events`, async () => {
        await loseEverything();
        await send(aboutLead("new", "another lead"));
        await die();
      });
      expect([await inbox[change]({ id: "a" }), (await one("new")).state]).toEqual([0, "dead"]);
    },
  );

  test("a try that has committed with completeIn is reported as handled, although a replay came before it returned", async () => {
    const { once, db, inbox } = await withOneEvent();
    const handler = async (job) => {
      await db.transaction((open) => inbox.completeIn(open, job));
      if (job.tries === 1) await inbox.replay({ ref: job.ref });
    };
    expect(await once(handler)).toEqual({ handled: 2, failed: 0 });
  });
}
