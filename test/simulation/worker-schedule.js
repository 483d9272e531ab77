// Plays one seeded schedule: several processes with the real worker, an operator, and the real SQL on SQLite behind an
// unreliable network.
import { randomUUID } from "node:crypto";
import { NOTE_REPLAY } from "../support/journal.js";
import { seeded } from "../support/seeded.js";
import { send } from "./network.js";
import { resumeAll } from "./operator.js";
import { requestsOf, setStage } from "./stage.js";
import { STEM } from "./worker-database.js";
import { planWorkers, START } from "./worker-plan.js";
import { Process } from "./world.js";

const LOCAL = ["migrate", "isDataError", "keepConnection", "endTryIn", "emptyLog"];
/** The names by which the weather knows a worker's calls. */
const METHODS = { renew: "renew", finish: "complete" };
/** How long a worker that has been told to end may take to record its tries, with a little for its timers. */
const RECORDING_MS = 2005;
const calm = (usualMs) => ({ usualMs, faultRate: 0, outages: [] });

/** Throws if a rule is broken. Gives the outcomes and the journal. */
export async function playWorkers(product, seed, { withTurns = seed % 2 === 0 } = {}) {
  const random = seeded(seed);
  // A schedule that breaks a rule leaves its workers behind, and a later one must not wake them.
  const schedule = randomUUID();
  const plan = planWorkers(random, withTurns);
  const stage = await setStage(product, plan);
  const { world, referee, storage, db, rows, copyToReplica, failOver, workOptionsOf } = stage;
  const options = { name: "crm", provider: product.deskcomm() };
  const direct = product.sqliteInbox(db, { ...options, keepRefused: true, ...plan.disturbances?.receiverLimits });
  // Once it has looked at the tables, its operations take effect at the moment of the call.
  await direct.count();
  const handle = (process, given) => stage.handle(process, (jobs) => direct.completeIn(db, jobs), given);

  // Chance alone hardly ever puts a discard between the planning of a burst and its start, so some schedules do that once.
  let losesMember = plan.disturbances && seed % 5 === 0;
  async function start(tries, ...rest) {
    const burst = losesMember && tries.find(({ events }) => events.length > 1);
    if (burst) {
      losesMember = false;
      await storage.discardEvents({ events: burst.events.slice(-1), states: ["waiting", "retrying"] });
    }
    return storage.start(tries, ...rest);
  }

  /** An inbox whose storage is across the network. With a stem of its own, it hears of no other process's receipts. */
  function inboxOf(process, weather) {
    const remote = { ...storage, stem: `process ${plan.processes.indexOf(process)} of ${schedule}` };
    const call = (name, land) => send(world, random, weather, { process, method: METHODS[name] ?? "claim" }, land);
    for (const [name, operation] of Object.entries(storage)) {
      if (typeof operation === "function" && !LOCAL.includes(name))
        remote[name] = (...values) => call(name, () => operation(...values));
    }
    Object.assign(remote, stage.watchTries(process, { ...storage, start }, call));
    // Chance alone hardly ever lets a lane pass to another worker in the middle of a take-over, so this call may stall until it has.
    remote.readLanes = async (lanes, limit) => {
      const running = `SELECT last_try_at FROM ${STEM}_states WHERE state = 'running' AND lane = ?`;
      const startOfTry = () => db.prepare(running).all(lanes[0].lane)[0]?.last_try_at;
      const cutOff = startOfTry();
      for (let steps = cutOff && weather.faultRate > 0 && random.chance(0.7) ? 16 : 0; steps > 0; steps--) {
        await world.pass(plan.options.leaseMs / 4);
        if ((startOfTry() ?? cutOff) !== cutOff) break;
      }
      return call("readLanes", () => storage.readLanes(lanes, limit));
    };
    // A schedule has too few events to fill a step, so here each step of a replay has one.
    remote.replayEvents = async (targets) => {
      const lanes = [];
      for (const event of targets.events)
        lanes.push(...(await call("replayEvents", () => storage.replayEvents({ ...targets, events: [event] }))));
      return lanes;
    };
    const { inbox, context } = product.createInbox(() => remote, {
      ...options,
      retentionMs: plan.disturbances && 1,
      keepBodyMs: plan.disturbances?.receiverLimits.keepBodyMs,
    });
    stage.watchLog(context);
    return inbox;
  }

  const receiver = new Process();
  const hook = stage.hookOn(direct);
  for (const { at, request } of requestsOf(plan)) world.at(at, receiver, () => hook(request));

  function workUntilStopped(process, inbox) {
    const worker = inbox.work((job) => handle(process, job), workOptionsOf(process));
    world.at(START + process.stopAt, process, async () => {
      const from = world.now;
      process.stopping = true;
      await worker.stop({ timeoutMs: process.timeoutMs });
      const isInTime = world.now <= from + process.timeoutMs + RECORDING_MS || process.pausesBetween(from, world.now);
      referee.check(isInTime, "stop() took too long.");
    });
  }

  async function callWorkOnce(process, inbox, { forMs, abortAfterMs }) {
    const from = world.now;
    const controller = new AbortController();
    const signals = new Set();
    let hasEnded = false;
    async function handler(given) {
      referee.check(!hasEnded && !controller.signal.aborted, "A handler started after its workOnce was over.");
      const { signal } = [given].flat()[0];
      signals.add(signal);
      await handle(process, given).finally(() => signals.delete(signal));
    }
    if (abortAfterMs) world.at(from + abortAfterMs, process, () => controller.abort());
    // It rejects when a call to the database fails.
    await inbox
      .workOnce(handler, { ...workOptionsOf(process), forMs, signal: controller.signal })
      .catch(({ message }) =>
        referee.check(/connection reset|not answered/.test(message), `workOnce failed: ${message}`),
      );
    hasEnded = true;
    // No timer is shorter than a millisecond, and a deadline takes two.
    const limitMs = Math.min((forMs ?? Infinity) + 2, (abortAfterMs ?? Infinity) + RECORDING_MS);
    referee.check(world.now <= from + limitMs || process.pausesBetween(from, world.now), "workOnce took too long.");
    const isLeftRunning = [...signals].some(({ aborted }) => !aborted);
    referee.check(!isLeftRunning, "workOnce left a handler running, and had not aborted its signal.");
  }

  for (const process of plan.processes) {
    world.at(START, process, async () => {
      const inbox = inboxOf(process, plan.weather);
      if (!process.calls) return workUntilStopped(process, inbox);
      for (const call of process.calls) {
        await world.pass(call.afterMs);
        await callWorkOnce(process, inbox, call);
      }
    });
  }

  const operating = [];
  if (plan.disturbances) {
    const { replays, otherCalls, pauses, operatorDelayMs, operatorKilledAt, failover, clockStepAt } = plan.disturbances;
    for (const calls of [replays, otherCalls, pauses]) {
      const operator = new Process();
      if (calls !== replays) operator.killedAt = START + operatorKilledAt;
      async function operate() {
        const inbox = inboxOf(operator, calm(operatorDelayMs));
        for (const { afterMs, call } of calls) {
          await world.pass(afterMs);
          if (calls === replays) db.exec(NOTE_REPLAY);
          await call(inbox).catch((error) => referee.check(false, `An operator's call failed: ${error.message}`));
        }
      }
      world.at(START, operator, () => (operator.killedAt < Infinity ? operate() : operating.push(operate())));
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

  return stage.play();
}
