// Plays one seeded schedule: several processes with the real worker, an operator, and the real SQL on SQLite behind an
// unreliable network.

import { randomUUID } from "node:crypto";
import { aboutLead } from "../support/about-lead.js";
import { NOTE_REPLAY, noteWrite } from "../support/journal.js";
import { seeded } from "../support/seeded.js";
import { SECRET } from "../support/senders.js";
import { commitNow } from "../support/sqlite-transaction.js";
import { send } from "./network.js";
import { resumeAll } from "./operator.js";
import { must } from "./receiver-rules.js";
import { emptyDatabaseFor, STEM } from "./worker-database.js";
import { NEXT_SECRET, planWorkers } from "./worker-plan.js";
import { Referee } from "./worker-rules.js";
import { Process, World } from "./world.js";

const GETTER_FAULT = "The getter has thrown.";
const UNREADABLE = {
  get message() {
    throw new Error(GETTER_FAULT);
  },
};

/** The schedule's times count from here, so that each event arrives after it has happened. */
const START = 5000;
const SIGNED_AT = 1_800_000_000_000;
const LOCAL = ["migrate", "isDataError", "keepConnection", "endTriesIn"];
const calm = (usualMs) => ({ usualMs, faultRate: 0, outages: [] });

/**
 * Throws if a rule is broken. Gives the outcomes and the journal. With `released`, a worker of that version runs too. It has faults
 * of its own in a failover and when the clock steps, so the schedule then has neither.
 */
export async function playWorkers(product, seed, { released, withTurns = seed % 2 === 0 } = {}) {
  const { createInbox, sqliteStorage, sqliteInbox, webhook, deskcomm, NonRetryableError } = product;
  const random = seeded(seed);
  // A schedule that breaks a rule leaves its workers behind, and a later one must not wake them.
  const schedule = randomUUID();
  const [world, plan] = [new World(), planWorkers(random, withTurns)];
  if (released && plan.disturbances) Object.assign(plan.disturbances, { failover: undefined, clockStepAt: undefined });
  const { db, rows, copyToReplica, failOver } = await emptyDatabaseFor(product);
  const referee = new Referee(world, plan, rows);
  const options = { name: "crm", provider: deskcomm() };
  const direct = sqliteInbox(db, { ...options, keepRefused: true, ...plan.disturbances?.receiverLimits });
  const storage = sqliteStorage(product.connectionDriver(db), STEM)({ name: "crm" });
  // Once each has looked at the tables, its operations take effect at the moment of the call.
  await Promise.all([direct.count(), storage.readAsOf()]);

  /** An inbox whose storage is across the network. With a stem of its own, it hears of no other process's receipts. */
  function inboxOf(process, weather) {
    const remote = { ...storage, stem: `process ${plan.processes.indexOf(process)} of ${schedule}` };
    const call = (name, land) =>
      send(world, random, weather, { process, method: name === "renewLanes" ? "renew" : "claim" }, land);
    for (const [name, operation] of Object.entries(storage)) {
      if (typeof operation === "function" && !LOCAL.includes(name))
        remote[name] = (...values) => call(name, () => operation(...values));
    }
    for (const name of ["startTries", "startBursts"]) {
      remote[name] = async (...values) => {
        const sentAt = world.now;
        const land = async () => {
          const events = await storage[name](...values);
          return { events, started: referee.onStarted(process, events) };
        };
        const { events, started } = await call(name, land);
        referee.onStartAnswered(started, sentAt);
        return events;
      };
    }
    // Chance alone hardly ever lets a lane pass to another worker in the middle of a takeover, so this call may stall until it has.
    remote.readRunningEvents = async (lane) => {
      const startOfTry = async () => (await storage.readRunningEvents(lane)).events[0]?.startedAt;
      const cutOff = await startOfTry();
      for (let steps = weather.faultRate > 0 && random.chance(0.7) ? 16 : 0; steps > 0; steps--) {
        await world.pass(plan.options.leaseMs / 4);
        if (((await startOfTry()) ?? cutOff) !== cutOff) break;
      }
      return call("readRunningEvents", () => storage.readRunningEvents(lane));
    };
    remote.endTries = (ends) => call("endTries", () => referee.watchEnds(ends, () => storage.endTries(ends)));
    remote.takeOverTries = (ends, lane) =>
      call("takeOverTries", async () => {
        const written = await storage.takeOverTries(ends, lane);
        if (written[0]) referee.onTakenOver(process, ends[0].event);
        return written;
      });
    // A schedule has too few events to fill a step, so here each step of a replay has one.
    remote.replayEvents = async (targets) => {
      const lanes = [];
      for (const event of targets.events)
        lanes.push(...(await call("replayEvents", () => storage.replayEvents({ ...targets, events: [event] }))));
      return lanes;
    };
    const { inbox, context } = createInbox(() => remote, {
      ...options,
      retentionMs: plan.disturbances && 1,
      keepBodyMs: plan.disturbances?.receiverLimits.keepBodyMs,
    });
    context.log.write = ({ text }) =>
      referee.check(!text.includes(GETTER_FAULT), "A try was not recorded because of what its handler threw.");
    return inbox;
  }

  /** `given` is a job, or those of a burst. */
  function commit(given, then, inbox = direct) {
    commitNow(db, () => {
      inbox.completeIn(db, given);
      for (const job of [given].flat()) db.exec(noteWrite(job));
      then?.();
    });
  }

  /** The handler reads its event during its transaction, rolls that back, and returns as if all were well. */
  function rollBackUnnoticed(given) {
    const [job] = [given].flat();
    const successes = `SELECT 1 FROM journal WHERE state = 'handled' AND id = '${job.id}'`;
    const checkRead = ([event]) => {
      const isSound = event?.state !== "handled" || event.id !== job.id || rows(successes).length > 0;
      referee.check(isSound, "A read showed a state that was then rolled back.");
    };
    try {
      commit(given, () => {
        // This read is one statement, and so is tried at once.
        storage.listEvents([Number(job.ref)]).then(checkRead);
        throw new Error("An SQL error.");
      });
    } catch {
      // The error is swallowed, which is the handler's fault.
    }
  }

  async function handle(process, given) {
    const jobs = [given].flat();
    const planned = plan.events.find(({ id }) => id === jobs[0].id)?.tries.shift();
    const { takesMs, ending } = planned ?? { takesMs: 0, ending: "returns" };
    const runs = jobs.map((job) => referee.onHandlerCalled(process, job));
    await world.pass(takesMs);
    for (const run of runs) run.ended = true;
    if (ending === "throws") throw new Error("broke");
    if (ending === "gives up") throw new NonRetryableError("never");
    if (ending === "throws what cannot be read") throw UNREADABLE;
    if (ending === "rolls back") return rollBackUnnoticed(given);
    if (plan.withCompleteIn) referee.onCommitted(runs[0], commit(given));
    for (const run of runs) run.succeeded = true;
  }

  function startReleasedWorker(process) {
    const inbox = released.sqliteInbox(db, { name: "crm", provider: released.deskcomm(), retentionMs: Infinity });
    async function handler(job) {
      const run = referee.onReleasedHandlerCalled(process, job);
      await world.pass(random(plan.options.leaseMs));
      run.ended = true;
      if (random.chance(0.3)) throw new Error("broke");
      if (plan.withCompleteIn) commit(job, undefined, inbox);
      run.succeeded = true;
    }
    const { leaseMs, pollMs, backoffMs } = plan.options;
    const worker = inbox.work(handler, { leaseMs, pollMs, backoffMs, onOutcome() {} });
    world.at(START + random(leaseMs * 8), process, () => worker.stop());
  }
  if (released) {
    const process = new Process();
    world.at(START, process, () => startReleasedWorker(process));
  }
  const workOptionsOf = (process) => ({ ...plan.options, onOutcome: (outcome) => referee.onOutcome(process, outcome) });

  const receiver = new Process();
  const keys = plan.tenants.a ? { tenant: ({ tenant }) => ({ id: tenant, secret: SECRET }) } : { secret: SECRET };
  const hook = webhook({ inbox: direct, ...keys, now: () => SIGNED_AT, toleranceMs: 10_000, onOutcome() {} });
  // Its first request has the receiver record its limits before any worker starts, as in an inbox that has been in use.
  const earlier = { id: "earlier", subject: "a", happened: 0, at: -START, refusedFor: "its age" };
  for (const { id, subject, happened, at, refusedFor } of plan.disturbances ? [earlier, ...plan.events] : plan.events) {
    const { headers, body } = aboutLead(id, subject, happened, {
      from: 0,
      now: SIGNED_AT - (refusedFor === "its age" ? 240_000 : 0),
      secret: refusedFor === "its secret" ? NEXT_SECRET : SECRET,
    });
    const request = {
      method: "POST",
      url: "/",
      tenant: plan.tenants[subject],
      headers: new Headers({ ...headers, "content-length": body.length }),
      arrayBuffer: async () => Buffer.from(body),
    };
    world.at(START + at, receiver, () => hook(request));
  }

  for (const process of plan.processes) {
    world.at(START, process, () => {
      const worker = inboxOf(process, plan.weather).work((job) => handle(process, job), workOptionsOf(process));
      world.at(START + process.stopAt, process, async () => {
        const from = world.now;
        process.stopping = true;
        await worker.stop({ timeoutMs: process.timeoutMs });
        const isInTime = world.now <= from + process.timeoutMs + 2005 || process.pausesBetween(from, world.now);
        referee.check(isInTime, "stop() took too long.");
      });
    });
  }

  const operating = [];
  if (plan.disturbances) {
    const { replays, otherCalls, operatorDelayMs, failover, clockStepAt } = plan.disturbances;
    for (const calls of [replays, otherCalls]) {
      const operator = new Process();
      async function operate() {
        const inbox = inboxOf(operator, calm(operatorDelayMs));
        for (const { afterMs, call } of calls) {
          await world.pass(afterMs);
          if (calls === replays) db.exec(NOTE_REPLAY);
          await call(inbox).catch((error) => referee.check(false, `An operator's call failed: ${error.message}`));
        }
      }
      world.at(START, operator, () => operating.push(operate()));
    }
    const upsetLeases = (at, change) =>
      world.at(START + at, undefined, () => {
        change();
        referee.leasesUpsetAt = world.now;
      });
    if (failover) {
      world.at(START + failover.copiedAt, undefined, copyToReplica);
      // A replay that is under way may revive again what the replica had not seen it revive.
      upsetLeases(failover.at, () => failOver() ?? db.exec(NOTE_REPLAY));
    }
    if (clockStepAt) upsetLeases(clockStepAt, () => db.exec(`UPDATE ${STEM}_lanes SET due_at = 0`));
  }

  // When all is calm, a last worker takes what is left.
  const last = new Process();
  world.at(plan.calmAt, last, async () => {
    await Promise.all(operating);
    const inbox = inboxOf(last, calm(0));
    await resumeAll(inbox);
    for (let round = 0; round < 60 && rows(`SELECT 1 FROM ${STEM}_lanes`).length; round++) {
      await inbox.workOnce((job) => handle(last, job), workOptionsOf(last));
      await world.pass(plan.options.leaseMs * 2);
    }
  });

  await world.run(() => must(!referee.broken, referee.broken));
  return { outcomes: referee.outcomes, journal: referee.finish() };
}
