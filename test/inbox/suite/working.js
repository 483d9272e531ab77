import { NonRetryableError } from "hooklatch/inbox";
import { expect, test } from "vitest";
import { captureLog, gate } from "../../support/control.js";
import { aboutLead, broken } from "../../support/inbox.js";

const MINUTE = 60_000;

export function workingSuite(start) {
  test("a subject's events run one at a time, oldest first and ties by arrival, and an older one that comes later is late", async () => {
    const { send, once, ran, inbox } = await start();
    for (const [id, at] of Object.entries({ c: 30, a: 10, b1: 20, b2: 20 })) await send(aboutLead(id, "lead", at));
    let running = 0;
    const alone = async (job) => {
      expect([++running, job.late]).toEqual([1, false]);
      await new Promise(setImmediate);
      running--;
    };
    expect(await ran(alone)).toEqual(["a", "b1", "b2", "c"]);
    expect(await inbox.count({ state: "handled" })).toBe(4);
    for (const [id, at] of Object.entries({ old: 5, tie: 30, next: 40 })) await send(aboutLead(id, "lead", at));
    await send(aboutLead("other", "another lead", 1));
    const late = {};
    await once((job) => Object.assign(late, { [job.id]: job.late }));
    expect(late).toEqual({ old: true, tie: false, next: false, other: false });
  });

  test("one that is retrying holds its own subject and no other, and a dead one holds nothing", async () => {
    const { send, once, ran, one, inbox, query } = await start();
    for (const id of ["x1", "x2", "y1", "y2", "z1", "z2"]) await send(aboutLead(id, id[0], Number(id[1])));
    const outcomes = [];
    const handler = ({ id }) =>
      (id === "x1" && broken()) || (id === "y1" && Promise.reject(new NonRetryableError("never")));
    const counts = await once(handler, {
      backoffMs: () => 10 * MINUTE,
      onOutcome: ({ id, outcome }) => outcomes.push(`${id} ${outcome}`),
    });
    expect([counts, outcomes.sort()]).toEqual([
      { handled: 3, failed: 2 },
      ["x1 failed", "y1 dead", "y2 handled", "z1 handled", "z2 handled"],
    ]);
    const x1 = await one("x1");
    expect(x1).toMatchObject({ state: "retrying", tries: 1, history: [{ kind: "try", error: "broke" }] });
    expect(x1.nextTryAt - x1.history[0].at).toBeGreaterThanOrEqual(10 * MINUTE);
    await send(aboutLead("x3", "x", 3));
    expect(await ran()).toEqual([]);
    expect(await inbox.stats()).toMatchObject({ waiting: 2, running: 0, retrying: 1, dead: 1, paused: false });
    expect(await inbox.discard({ id: "x1" })).toBe(1);
    expect(await ran()).toEqual(["x2", "x3"]);
    expect(await query("SELECT * FROM @lanes")).toEqual([]);
  });

  test("a handler that throws for an hour loses nothing, and each subject then runs in order", async () => {
    const { send, once, ran, one, age } = await start();
    const sent = [];
    for (let minute = 0; minute < 60; minute += 2) {
      sent.push({ id: `e${minute}`, lead: `lead-${minute % 3}`, at: (minute * 37) % 60 });
      await send(aboutLead(...Object.values(sent.at(-1))));
      expect((await once(broken)).handled).toBe(0);
      await age(2 * MINUTE);
    }
    await age(5 * MINUTE);
    const order = await ran();
    for (const lead of ["lead-0", "lead-1", "lead-2"]) {
      const own = sent
        .filter((event) => event.lead === lead)
        .sort((a, b) => a.at - b.at)
        .map(({ id }) => id);
      expect(order.filter((id) => own.includes(id))).toEqual(own);
    }
    expect((await one("e0")).tries).toBeGreaterThan(10);
  });

  test("the first failure after retryForMs is the last, a replay starts anew, and history keeps the first try and the latest 20", async () => {
    const { send, once, one, age, inbox } = await start();
    await send(aboutLead("a", "lead"));
    const options = { retryForMs: 60 * MINUTE, backoffMs: () => 0 };
    for (let tries = 0; tries < 22; tries++) expect(await once(broken, options)).toEqual({ handled: 0, failed: 1 });
    await age(61 * MINUTE);
    await once(broken, options);
    expect(await one("a")).toMatchObject({ state: "dead", tries: 23, nextTryAt: undefined });
    expect(await inbox.replay({ state: "dead" })).toBe(1);
    await once(broken, options);
    const { state, history } = await one("a");
    expect([state, history.map(({ kind }) => kind)]).toEqual(["retrying", [...Array(20).fill("try"), "replay", "try"]]);
    expect(history.at(-2).at).toBeGreaterThan(Date.UTC(2026, 0, 1));
  });

  test("a long backlog starves no other subject, and no more than `concurrency` run at once", async () => {
    const { send, once } = await start();
    await Promise.all(Array.from({ length: 30 }, (_, n) => send(aboutLead(`busy-${n}`, "busy", n))));
    for (const id of ["a", "b", "c"]) await send(aboutLead(id, id));
    const order = [];
    let [running, most] = [0, 0];
    const handler = async ({ id }) => {
      order.push(id);
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve, 2));
      running--;
    };
    await once(handler, { concurrency: 2 });
    expect([order.length, most]).toEqual([33, 2]);
    expect(order.slice(0, 10)).toEqual(expect.arrayContaining(["a", "b", "c"]));
  });

  test("a receipt, a retry, a replay and resume() wake an idle worker, and pause() holds every worker", async () => {
    const { send, work, inbox, another, ran } = await start();
    const tries = [];
    work((job) => tries.push(job.id) && job.tries === 1 && job.id === "a" && broken(), {
      pollMs: 600_000,
      backoffMs: () => 5,
    });
    await send(aboutLead("a", "lead"));
    await expect.poll(() => inbox.count({ state: "handled" })).toBe(1);
    await another().replay({ state: "handled" });
    await expect.poll(() => tries).toEqual(["a", "a", "a"]);
    await another().pause();
    await send(aboutLead("b", "another lead"));
    expect([await ran(), (await inbox.stats()).paused]).toEqual([[], true]);
    await inbox.resume();
    await expect.poll(() => tries.at(-1)).toBe("b");
  });

  test("stop() waits for running handlers, and at its timeout aborts them without counting the try", async () => {
    const { send, work, one, once } = await start();
    for (const id of ["quick", "stuck"]) await send(aboutLead(id, id));
    const [quick, jobs] = [gate(), {}];
    const worker = work(
      (job) => Object.assign(jobs, { [job.id]: job }) && (job.id === "quick" ? quick.opened : gate().opened),
    );
    await expect.poll(() => Object.keys(jobs).length).toBe(2);
    const patient = worker.stop({ timeoutMs: 600_000 });
    await send(aboutLead("after", "after"));
    quick.open();
    await expect.poll(async () => (await one("quick")).state).toBe("handled");
    await Promise.all([worker.stop({ timeoutMs: 1 }), patient]);
    expect([jobs.quick.signal.aborted, jobs.stuck.signal.aborted, jobs.after]).toEqual([false, true, undefined]);
    expect(await one("stuck")).toMatchObject({ state: "waiting", tries: 0, history: [] });
    expect(await once((job) => expect(job.tries).toBe(1))).toEqual({ handled: 2, failed: 0 });
  });

  test("a handler that outlasts maxHandlerMs is aborted and has failed, and the default log says so", async () => {
    const log = captureLog();
    const { send, once } = await start();
    await send(aboutLead("a", "lead"));
    let signal;
    const stuck = (job) => new Promise(() => (signal = job.signal));
    expect(await once(stuck, { maxHandlerMs: 20, onOutcome: undefined })).toEqual({ handled: 0, failed: 1 });
    expect([signal.aborted, log]).toEqual([
      true,
      [expect.stringMatching(/crm: Try 1 failed, and the event will be tried again.*maxHandlerMs.* id="a"/)],
    ]);
  });

  test("a try that was cut off is taken over when its lease ends, and its worker can no longer commit, even after a replay", async () => {
    const { send, work, once, ran, one, age, inbox, db } = await start();
    await send(aboutLead("a", "lead", 5));
    const [frozen, began, outcomes] = [gate(), gate(), []];
    const commit = (job) => db.transaction((open) => inbox.completeIn(open, job));
    work((job) => frozen.opened.then(() => commit(job), began.open()), {
      concurrency: 1,
      onOutcome: (outcome) => outcomes.push(outcome),
    });
    await began.opened;
    await send(aboutLead("older", "lead", 1));
    expect(await ran()).toEqual([]);
    await age(11 * MINUTE);
    expect(await ran()).toEqual(["older", "a"]);
    expect(await one("a")).toMatchObject({
      tries: 2,
      history: [{ error: expect.stringContaining("cut off") }, { kind: "try" }],
    });

    await inbox.replay({ id: "a", state: "handled" });
    await once(async () => {
      frozen.open();
      await expect.poll(() => outcomes).toMatchObject([{ outcome: "interrupted", error: { code: "already_handled" } }]);
    });
    expect(await one("a")).toMatchObject({ state: "handled", tries: 3 });
  });

  test("completeIn marks with the commit and never with a rollback, and only inside a transaction", async () => {
    const { send, once, one, inbox, db } = await start();
    for (const [at, id] of ["commits and throws", "twice", "rolls back", "outside", "copy"].entries())
      await send(aboutLead(id, id, at));
    const acts = {
      "commits and throws": (job) => db.transaction((open) => inbox.completeIn(open, job)).then(broken),
      twice: (job) =>
        db.transaction(async (open) => (await inbox.completeIn(open, job)) ?? inbox.completeIn(open, job)),
      "rolls back": (job) => db.transaction(async (open) => (await inbox.completeIn(open, job)) ?? broken()),
      outside: (job) => inbox.completeIn(db.outside, job),
      copy: (job) => db.transaction((open) => inbox.completeIn(open, { ...job })),
    };
    expect(await once((job) => acts[job.id](job), { concurrency: 1, backoffMs: () => 10 * MINUTE })).toEqual({
      handled: 1,
      failed: 4,
    });
    expect(await one("commits and throws")).toMatchObject({ state: "handled", history: [{ kind: "try" }] });
    const errors = { twice: /called twice/, "rolls back": /broke/, outside: /"transaction"/, copy: /not a copy/ };
    for (const [id, error] of Object.entries(errors)) {
      expect(await one(id)).toMatchObject({ state: "retrying", history: [{ error: expect.stringMatching(error) }] });
    }
  });

  test("a row that cannot be read is dead, and stops no other", async () => {
    const { send, once, query, one } = await start();
    for (const [at, id] of ["bad", "good"].entries()) await send(aboutLead(id, "lead", at));
    await query("UPDATE @events SET body = substr(body, 1, 5) WHERE id = 'bad' RETURNING 1");
    expect(await once(() => {})).toEqual({ handled: 1, failed: 1 });
    expect(await one("bad")).toMatchObject({
      state: "dead",
      rawBody: Buffer.from('{"eve'),
      history: [{ error: expect.stringContaining("cannot be read") }],
    });
  });
}
