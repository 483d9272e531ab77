// Each test changes something between two statements, as another process could.
import { expect, onTestFinished, test, vi } from "vitest";
import { captureLog, gate } from "../../support/control.js";
import { aboutLead, broken } from "../../support/inbox.js";

const DAY = 86_400_000;
const [CLAIM, READ_AND_START, START] = ["WITH due", "WITH heads", "WITH ready"];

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
    before(READ_AND_START, () => query(`UPDATE @lanes SET ${change} RETURNING 1`).then(inbox.pause));
    await once(() => {});
    expect(await one("a")).toMatchObject({ state: "waiting", tries: 0 });
  });

  test("a lane whose event could not start rests, unless new work has come for it", async () => {
    for (const newWork of [false, true]) {
      const { before, query, send, inbox, ran } = await withOneEvent();
      let restsUntil;
      before(READ_AND_START, async () => {
        await query("UPDATE @lanes SET due_at = 0 RETURNING 1");
        if (newWork) await send(aboutLead("b", "lead", 6));
        await inbox.pause();
        restsUntil = Date.now() + 1000;
      });
      await ran();
      const dueAt = Number((await query("SELECT due_at FROM @lanes"))[0].due_at);
      if (newWork) expect(dueAt).toBeLessThanOrEqual(Date.now() + 1);
      else expect(dueAt).toBeGreaterThanOrEqual(restsUntil);
    }
  });

  test.each([
    ["discarded", ({ another }) => another().discard({ id: "a" })],
    ["tried by another worker", ({ query }) => query("UPDATE @states SET fence = fence + 1 RETURNING 1")],
  ])("an event that has been %s since it was read does not start", async (_what, change) => {
    const made = await withOneEvent();
    await made.query("UPDATE @states SET tries = 2, state = 'retrying' RETURNING 1");
    made.before(START, () => change(made).then(made.inbox.pause));
    expect(await made.ran()).toEqual([]);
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
    ["claims", CLAIM, 0],
    ["starts", READ_AND_START, 1],
  ])(
    "a worker that is stopped while it %s calls no handler, and the try does not count",
    async (_does, words, fence) => {
      const { before, work, query, one, age, once } = await withOneEvent();
      const [stopped, handler] = [gate(), vi.fn()];
      before(words, () => Promise.resolve().then(() => stopped.open(worker.stop())));
      const worker = work(handler);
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
    before(READ_AND_START, () => vi.spyOn(performance, "now").mockImplementation(() => now() + 300_001));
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
    before("'discarded'", () => work(() => began.open() ?? gate().opened) && began.opened);
    expect(await inbox.discard({ id: "a" })).toBe(0);
  });

  test("an event that is replayed after pruning has found it keeps its body, however long it waits", async () => {
    const { before, inbox, another, ran, age } = await withOneEvent({ keepBodyMs: DAY });
    await ran();
    await age(2 * DAY);
    before("kept = 'id'", () => another().replay({ state: "handled" }));
    expect([await inbox.prune(), await inbox.prune(), await ran()]).toEqual([0, 0, ["a"]]);
  });
}
