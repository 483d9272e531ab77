// Postgres fails over to a copy that lags, while handlers run. The copy gives the lost events' refs to new events, so a try from
// before the failover and one from after it have the same ref and the same fence.
import { NonRetryableError } from "hooklatch";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../support/clients.js";
import { captureLog, gate } from "../support/control.js";
import { endpointOf, QUIET } from "../support/inbox.js";
import { describeWith } from "../support/needs.js";
import { fromDeskcomm } from "../support/senders.js";
import { startPostgres } from "../support/servers.js";
import { switchingRelay } from "../support/switching-relay.js";
import { bodyOf, openInboxes } from "./open-inboxes.js";

/** Its try starts before the copy is made, so the copy knows of that try, and it must still count. */
const RUNNING_IN_COPY = { n: 1, subject: "running in the copy" };
/** The copy has the event, but not the start of its old try. */
const WAITING_IN_COPY = { n: 2, subject: "waiting in the copy", ending: "completeIn" };
/** The copy never gets these. There is one for each way in which a try can end. */
const LOST = ["return", "throw", "give up", "completeIn"].map((ending, index) => ({
  n: 10 + index,
  subject: `lost ${index}`,
  ending,
}));
/** These come after the failover, and get the refs of the lost ones. Each has a follower in its subject. */
const HEIRS = LOST.map((_, index) => ({ n: 20 + index, subject: `new ${index}`, happenedAt: 1 }));
const FOLLOWERS = HEIRS.map(({ n, subject }) => ({ n: n + 10, subject, happenedAt: 2 }));

const numbersOf = (plans) => plans.map(({ n }) => n);

async function startServer(options) {
  const server = await startPostgres(options);
  const pool = connectPostgres(server.url);
  onTestFinished(() => pool.end().then(server.stop));
  return { ...server, query: async (sql) => (await pool.query(sql)).rows };
}

/** Tries that wait at a gate once they have started, and then `end(job)`. */
function heldTries(end) {
  const [refs, held] = [new Map(), gate()];
  return {
    /** The ref of each event that has started, by its number. */
    refs,
    release: held.open,
    started: (plans) => expect.poll(() => [...refs.keys()]).toEqual(expect.arrayContaining(numbersOf(plans))),
    async handle(job) {
      refs.set(job.event.plan.n, job.ref);
      await held.opened;
      await end(job);
    },
  };
}

async function startApp(port) {
  const app = await openInboxes("postgres", `postgres://postgres@127.0.0.1:${port}/postgres`);
  onTestFinished(() => void app.close());
  const inbox = app.inboxes.deskcomm;
  const endpoint = endpointOf(inbox, QUIET);
  return {
    ...app,
    inbox,
    /** Stores events one by one, so that their refs are in this order. */
    async store(plans) {
      for (const plan of plans) {
        const { status } = await endpoint.send(fromDeskcomm({ id: `d${plan.n}`, body: bodyOf("deskcomm", plan) }));
        expect(status).toBe(200);
      }
    },
    /** The lease outlasts the test, so no renewal tells an old try of the failover. */
    work(handler, options) {
      const worker = inbox.work(handler, { ...QUIET, leaseMs: 600_000, pollMs: 20, backoffMs: () => 0, ...options });
      onTestFinished(() => worker.stop({ timeoutMs: 0 }));
    },
    /** Writes the event's number, in one transaction with `completeIn`. */
    complete: (job) => app.commit(inbox, job, { n: job.event.plan.n, tries: job.tries, late: job.late }, () => {}),
  };
}

describeWith("postgres")("after a failover to a copy that lags", () => {
  test.each(["another worker", "the same worker"])("old tries decide nothing for events that %s runs", async (who) => {
    captureLog();
    const primary = await startServer();
    const relay = await switchingRelay(primary.port);
    onTestFinished(relay.stop);
    const app = await startApp(relay.port);
    await app.inbox.migrate();
    await app.createWrites();

    const knownTry = heldTries(app.complete);
    await app.store([RUNNING_IN_COPY]);
    // One inbox object takes one handler, so this worker has an object of its own.
    (await startApp(relay.port)).work(knownTry.handle, { concurrency: 1 });
    await knownTry.started([RUNNING_IN_COPY]);
    await app.store([WAITING_IN_COPY]);
    const copy = await startServer({ copyOf: primary });

    const [oldEvents, oldCompletions, outcomes] = [[WAITING_IN_COPY, ...LOST], [], []];
    const oldTries = heldTries(async (job) => {
      const { ending } = job.event.plan;
      if (ending === "throw") throw new Error("An old try fails.");
      if (ending === "give up") throw new NonRetryableError("An old try gives up.");
      if (ending !== "completeIn") return;
      oldCompletions.push(app.complete(job));
      await oldCompletions.at(-1);
    });
    const newTries = heldTries(app.complete);
    let triesNow = oldTries;
    await app.store(LOST);
    // With no room to spare, this worker leaves the new events to another.
    const concurrency = who === "the same worker" ? 20 : oldEvents.length;
    app.work((job) => triesNow.handle(job), { concurrency, onOutcome: (outcome) => outcomes.push(outcome) });
    await oldTries.started(oldEvents);

    await primary.crash();
    expect(await copy.query("SELECT pg_promote()")).toEqual([{ pg_promote: true }]);
    triesNow = newTries;
    relay.switchTo(copy.port);

    await app.store([...HEIRS, ...FOLLOWERS]);
    if (who === "another worker") {
      (await startApp(relay.port)).work(newTries.handle);
      await newTries.started([WAITING_IN_COPY]);
    }
    await newTries.started(HEIRS);
    expect(
      HEIRS.map(({ n }) => newTries.refs.get(n)),
      "the new events have the lost ones' refs",
    ).toEqual(LOST.map(({ n }) => oldTries.refs.get(n)));

    oldTries.release();
    await expect.poll(() => outcomes.length).toBeGreaterThanOrEqual(oldEvents.length);
    const statesOf = (plans) =>
      Promise.all(plans.map(async ({ n }) => (await app.inbox.find({ id: `d${n}` })).events[0].state));
    expect
      .soft(await statesOf(HEIRS), "the new events, whose handlers have not ended")
      .toEqual(HEIRS.map(() => "running"));
    expect.soft(await statesOf(FOLLOWERS), "the events behind them").toEqual(FOLLOWERS.map(() => "waiting"));
    expect
      .soft(
        (await Promise.allSettled(oldCompletions)).map(({ status }) => status),
        "the old tries' completeIn",
      )
      .toEqual(["rejected", "rejected"]);

    knownTry.release();
    newTries.release();
    await expect.poll(app.inbox.stats).toMatchObject({ waiting: 0, running: 0, retrying: 0 });
    const held = [RUNNING_IN_COPY, WAITING_IN_COPY, ...HEIRS, ...FOLLOWERS];
    const writes = await copy.query("SELECT n, tries, late FROM writes ORDER BY seq");
    const written = numbersOf(writes);
    expect.soft(await statesOf(held), "the events that the copy holds").toEqual(held.map(() => "handled"));
    expect
      .soft(
        written.toSorted((a, b) => a - b),
        "the events whose own handler succeeded",
      )
      .toEqual(numbersOf(held));
    for (const [index, heir] of HEIRS.entries()) {
      const subject = numbersOf([heir, FOLLOWERS[index]]);
      expect
        .soft(
          written.filter((n) => subject.includes(n)),
          `the order in "${heir.subject}"`,
        )
        .toEqual(subject);
    }
    expect(
      writes.filter(({ tries, late }) => tries > 1 || late),
      "writes that were late or took a second try",
    ).toEqual([]);
  });
});
