// Plays one seeded schedule of a Durable Object: the real inbox and alarm, on a platform that resets the object at any moment and
// never repeats an alarm. No other worker comes at the end, so an alarm that is lost leaves an event unhandled.
import { NOTE_REPLAY } from "../support/journal.js";
import { seeded } from "../support/seeded.js";
import { commitNow } from "../support/sqlite-transaction.js";
import { resumeAll } from "./operator.js";
import { requestsOf, setStage } from "./stage.js";
import { planWorkers, START } from "./worker-plan.js";
import { Process } from "./world.js";

const MINUTE_MS = 60_000;
/** The platform ends an alarm after this long. */
const ALARM_LIMIT_MS = 15 * MINUTE_MS;
/** An object that is never evicted would prune for weeks, so no alarm rings this long after the schedule's calm. */
const HORIZON_MS = 24 * 60 * MINUTE_MS;
/** No plan has a greater `concurrency`, so an alarm starts this many tries at most while none of its handlers runs long. */
const TRIES_PER_ALARM = 10;

function planObject(random, withTurns) {
  // With this lease, a handler can outlast an alarm.
  const leaseMs = random.chance(0.25) ? 5 * MINUTE_MS : undefined;
  const plan = planWorkers(random, withTurns, { leaseMs, mostEvents: 20 });
  // Events that come all at once are more than one alarm may start.
  if (random.chance(0.3)) for (const event of plan.events) event.at /= 1000;
  const spanMs = plan.options.leaseMs * 6;
  const resets = Array.from({ length: random.whole(4) }, () => START + random(spanMs));
  return { ...plan, resets, syncMs: random.pick(0, 5, 100), ringsLateMs: random.pick(0, 50, 3000) };
}

/** Throws if a rule is broken. Gives the outcomes, the journal, and each alarm with how it came to its `end`. */
export async function playAlarms(product, seed, { withTurns = seed % 2 === 0 } = {}) {
  const random = seeded(seed);
  const plan = planObject(random, withTurns);
  const stage = await setStage(product, plan);
  const { world, referee, db, rows } = stage;
  if (rows("SELECT 1 FROM sqlite_master WHERE name = 'hooklatch_refused_rows'").length > 0)
    db.exec("DELETE FROM hooklatch_refused_rows");
  const alarms = [];
  let alarmAt = null;
  let ringing;
  let object;

  function setAlarm(time) {
    alarmAt = time;
    if (ringing) ringing.cleared = true;
    if (time === null || time > plan.calmAt + HORIZON_MS) return;
    ringing = world.at(Math.max(time, world.now) + random(plan.ringsLateMs), undefined, ring);
  }

  function transactionSync(work) {
    let result;
    commitNow(db, () => {
      result = work();
    });
    return result;
  }

  function construct(one) {
    one.storage = {
      sql: { exec: (sql, ...values) => ({ toArray: () => db.prepare(sql).all(...values) }) },
      transactionSync,
      getAlarm: async () => alarmAt,
      setAlarm: async (time) => setAlarm(time),
      deleteAlarm: async () => setAlarm(null),
      sync: () => world.pass(plan.syncMs),
    };
    const options = { name: "crm", provider: product.deskcomm(), keepRefused: true };
    one.inbox = product.durableInbox(one.storage, { ...options, ...plan.disturbances?.receiverLimits });
    const context = product.contextOfInbox(one.inbox);
    stage.watchLog(context);
    Object.assign(
      context.storage,
      stage.watchTries(one, { ...context.storage }, (_name, land) => land()),
    );
    const completeIn = (jobs) => one.inbox.completeIn(one.storage, jobs);
    one.inbox.work((given) => stage.handle(one, completeIn, given), stage.workOptionsOf(one));
    one.hook = stage.hookOn(one.inbox);
  }

  /** Runs `act` in the object, which is constructed only when something comes for it. */
  function enter(act) {
    object ??= new Process();
    const one = object;
    world.at(world.now, one, () => {
      if (!one.storage) construct(one);
      return act(one);
    });
  }

  /** An alarm that is due while the last one runs waits for its end. */
  function ring() {
    if (object?.isInAlarm) return;
    enter(async (one) => {
      const from = world.now;
      const triesBefore = referee.tries.length;
      const outcomesBefore = referee.outcomes.length;
      const alarm = { end: "reset" };
      alarms.push(alarm);
      setAlarm(null);
      one.isInAlarm = true;
      await product.handleAlarm(one.storage);
      one.isInAlarm = false;
      referee.check(world.now - from < ALARM_LIMIT_MS, "An alarm ran for longer than the platform allows.");
      const tries = referee.tries.slice(triesBefore);
      const isLeftRunning = tries.some(({ run }) => run && !run.ended && !run.signal.aborted);
      referee.check(!isLeftRunning, "An alarm left a handler running, and had not aborted its signal.");
      const isOutOfTime = referee.outcomes
        .slice(outcomesBefore)
        .some(({ error }) => error instanceof Error && error.message.includes("time for this run"));
      if (isOutOfTime) alarm.end = "out of time";
      else alarm.end = tries.length >= TRIES_PER_ALARM && (alarmAt ?? Infinity) <= world.now ? "out of tries" : "done";
      setAlarm(alarmAt);
    });
  }

  function reset() {
    if (object) object.killedAt = world.now;
    object = undefined;
    setAlarm(alarmAt);
  }

  const enterAt = (time, act) => world.at(time, undefined, () => enter(act));
  for (const at of plan.resets) world.at(at, undefined, reset);
  for (const { at, request } of requestsOf(plan)) enterAt(at, ({ hook }) => hook(request));
  const { replays = [], otherCalls = [], pauses = [] } = plan.disturbances ?? {};
  let lastCallAt = 0;
  for (const calls of [replays, otherCalls, pauses]) {
    let at = START;
    for (const { afterMs, call } of calls) {
      at += afterMs;
      lastCallAt = Math.max(lastCallAt, at);
      enterAt(at, ({ inbox }) => {
        if (calls === replays) db.exec(NOTE_REPLAY);
        call(inbox).catch((error) => referee.check(false, `An operator's call failed: ${error.message}`));
      });
    }
  }
  // A visit sets an alarm that is missing, so there is one at the end only where an operator may have paused something.
  if (otherCalls.length + pauses.length > 0)
    enterAt(lastCallAt + random(plan.options.leaseMs), ({ inbox }) => resumeAll(inbox));

  return { ...(await stage.play()), alarms };
}
